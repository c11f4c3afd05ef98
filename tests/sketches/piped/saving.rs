//! What Save offers in a window.

use super::rig::Computer;
use crate::support::{SAME_STATE, Sketch, assert_alike, open_picture, pages_of};

#[test]
#[ignore = "needs a graphics driver and poppler"]
fn each_kind_of_file_is_what_an_export_gives_whatever_the_windows_shape() {
    for name in ["maze", "sunset"] {
        let sketch = Sketch::named(name);
        let computer = Computer::new();
        let mut window = computer.open(sketch, "--seed 3 --no-animation --size 1100x400");
        for kind in ["PNG", "SVG", "PDF"] {
            window.keys("F2");
            window.press_button("Save");
            window.press_button(kind);
        }
        let [png, svg, pdf] = &window.saved[..] else {
            panic!("{:?}: {}", window.saved, window.status);
        };
        let png = open_picture(png);
        let (width, height) = png.dimensions();
        let exported = sketch.picture(&format!("--seed 3 --size {width}x{height}"));
        assert_alike(&png, &exported, SAME_STATE);
        assert!(
            std::fs::read(svg).unwrap() == sketch.export("--seed 3", "svg"),
            "{name}"
        );
        assert_eq!(pages_of(&std::fs::read(pdf).unwrap()).len(), 1);
    }
}
