//! A sketch's own shaders, in exports.

use image::{RgbImage, imageops};

use crate::support::{
    SAME_STATE, Sketch, assert_alike, decode, difference, files_in, finish, project, scratch,
    through,
};

#[track_caller]
fn assert_near(picture: &RgbImage, pixel: (u32, u32), expected: [f32; 3]) {
    let seen = picture[pixel].0;
    let is_near =
        |channel: usize| (f32::from(seen[channel]) - 255.0 * expected[channel]).abs() < 2.0;
    assert!(
        (0..3).all(is_near),
        "{seen:?} at {pixel:?}, not {expected:?}"
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_shader_is_given_its_place_the_time_and_the_parameters_at_any_size() {
    // The larger is painted in tiles.
    for side in [200, 1300] {
        let options = format!("--case shader --much-blue 0.25 --at 3 --size {side}x{side}");
        let picture = Sketch::Probe.picture(&options);
        for (x, y) in [(0, 0), (side / 3, side - 1), (side - 1, side / 5)] {
            let [across, down] = [x, y].map(|pixel| (pixel as f32 + 0.5) / side as f32);
            assert_near(&picture, (x, y), [across, 1.0 - down, 0.55]);
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn its_places_are_those_of_the_draw_and_not_of_each_shape() {
    let picture = Sketch::Probe.picture("--case shader-on-shapes");
    assert_near(&picture, (150, 180), [0.126, 0.549, 0.0]);
    assert_near(&picture, (320, 200), [0.551, 0.499, 0.0]);
    assert_near(&picture, (230, 200), [1.0; 3]);
}

#[test]
#[ignore = "needs a graphics driver"]
fn it_samples_a_picture_or_what_it_filters() {
    let plain = Sketch::Probe.picture("--case effects");
    let mirrored = Sketch::Probe.picture("--case mirrored");
    assert_alike(&mirrored, &imageops::flip_horizontal(&plain), SAME_STATE);
    let sampled = Sketch::Probe.picture("--case sampled");
    assert_near(&sampled, (100, 200), [0.0, 0.0, 1.0]);
    assert_near(&sampled, (300, 200), [1.0, 0.0, 0.0]);
}

#[test]
#[ignore = "needs a graphics driver and rsvg"]
fn the_same_options_give_the_same_picture_in_any_file() {
    let ripples = Sketch::Gallery("ripples");
    let png = ripples.export("--at 1", "png");
    assert!(png == ripples.export("--at 1", "png"));
    for other in ["--at 2", "--at 1 --seed 2", "--at 1 --spacing 90"] {
        assert!(png != ripples.export(other, "png"), "{other}");
    }
    let svg = ripples.export("--at 1", "svg");
    let rendered = decode(&through("rsvg-convert", "input", &svg));
    assert_alike(&rendered, &decode(&png), 0.0);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_mistake_names_its_own_line_and_leaves_no_file() {
    let source = std::fs::read_to_string(project().join("tests/sketches/probe.rs")).unwrap();
    let line = source
        .lines()
        .position(|line| line.contains("const BROKEN"));
    let place = format!("probe.rs:{}, line 2 of the shader: ", line.unwrap() + 1);
    for file in ["a.png", "a.svg", "a.pdf", "a.gif", "a.png --contact 2"] {
        let folder = scratch();
        let mut command = Sketch::Probe.command(&format!("--case broken-shader --export {file}"));
        finish(command.current_dir(&folder)).assert_error(2, &[&place, "`no_such_name`"]);
        assert!(files_in(folder.path()).is_empty());
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn feedback_through_a_shader_keeps_a_thin_bar_black_at_an_odd_size() {
    let picture = Sketch::Probe.picture("--case shader-feedback --at 1 --size 1000x701");
    assert_near(&picture, (640, 350), [0.0; 3]);
    assert_near(&picture, (644, 350), [1.0; 3]);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_layer_of_fixed_pixels_grows_the_same_pattern_at_any_size() {
    let reaction = Sketch::Gallery("reaction");
    let small = reaction.picture("--at 2 --size 320x180");
    assert!(difference(&small, &reaction.picture("--at 1 --size 320x180")) > 0.02);
    for (width, height) in [(640, 360), (1001, 563)] {
        let large = reaction.picture(&format!("--at 2 --size {width}x{height}"));
        let shrunk = imageops::resize(&large, 320, 180, imageops::FilterType::Triangle);
        assert_alike(&shrunk, &small, SAME_STATE);
    }
}

/// The layer is read in memory until it has long forgotten its shapes, and is then mirrored.
#[test]
#[ignore = "needs a graphics driver"]
fn a_layer_that_is_read_back_has_what_a_shader_painted_and_all_before_it() {
    for backend in ["vulkan,metal,dx12", "gl"] {
        if backend == "gl" && !cfg!(target_os = "linux") {
            continue;
        }
        let mut command = Sketch::Probe.command("--case step-and-shade --at 5 --print");
        let printed = finish(command.env("WGPU_BACKEND", backend)).success();
        assert_eq!(printed.trim(), "-RBR", "{backend}");
    }
}
