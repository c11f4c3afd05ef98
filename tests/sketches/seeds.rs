//! Many seeds in one export.

use image::imageops::{self, FilterType};

use crate::support::{
    Sketch, assert_alike, decode, difference, finish, pages_of, scratch, through,
};

const TREE: Sketch = Sketch::Gallery("tree");

#[test]
#[ignore = "needs poppler"]
fn each_page_of_a_count_is_the_export_of_its_seed() {
    let page = |pdf: &[u8], number: usize| {
        let options = format!("-png -r 36 -f {number} -l {number} -singlefile input");
        decode(&through("pdftoppm", &options, pdf))
    };
    let all = TREE.export("--seed 7 --depth 6 --count 3", "pdf");
    assert_eq!(pages_of(&all).len(), 3);
    for (number, seed) in [(1, 7), (3, 9)] {
        let alone = TREE.export(&format!("--seed {seed} --depth 6"), "pdf");
        assert!(page(&all, number) == page(&alone, 1));
    }
    assert!(page(&all, 1) != page(&all, 2));
}

#[test]
#[ignore = "needs a graphics driver, rsvg and poppler"]
fn a_contact_sheet_has_each_seed_with_its_number() {
    let options = "--seed 8 --contact 2 --size 1308x786";
    let poster = Sketch::Gallery("poster");
    let text = pages_of(&poster.export(options, "pdf"));
    assert!(
        text.len() == 1 && text[0].ends_with("Seed 8 Seed 9"),
        "{text:?}"
    );

    // A cube's page is square, so each picture has 600 pixels a side and 36 round it.
    let cube = Sketch::Gallery("cube");
    let sheet = cube.picture(&format!("{options} --at 1"));
    let second = imageops::crop_imm(&sheet, 672, 54, 600, 600).to_image();
    assert_alike(&second, &cube.picture("--at 1"), 0.0);

    let sheet = poster.picture(options);
    let svg = poster.export(options, "svg");
    assert_alike(
        &decode(&through("rsvg-convert", "input", &svg)),
        &sheet,
        0.01,
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_canvas_that_only_pixels_hold_is_on_the_sheet_too() {
    let flow = Sketch::Gallery("flow");
    // Each picture is 480 by 270.
    let sheet = flow.picture("--contact 2 --at 2 --size 1025x360");
    let small = |picture| imageops::resize(&picture, 96, 54, FilterType::Triangle);
    let second = small(imageops::crop_imm(&sheet, 523, 22, 480, 270).to_image());
    let alone = |seed| small(flow.picture(&format!("--seed {seed} --at 2 --size 480x270")));
    assert_alike(&second, &alone(2), 0.0);
    assert!(difference(&second, &alone(1)) > 0.05);
}

#[test]
fn seeds_are_refused_in_a_file_that_cannot_hold_them() {
    let cases = [
        ("--count 3 --export a.png", "needs a .pdf"),
        (
            "--count 3 --contact 3 --export a.pdf",
            "--contact in its place",
        ),
        ("--contact 3 --export a.gif", "one still sheet"),
        ("--contact 101 --export a.png", "1..=100"),
        ("--count 0 --export a.pdf", "1..=2000"),
        ("--contact 3", "--export"),
    ];
    let folder = scratch();
    for (options, phrase) in cases {
        finish(TREE.command(options).current_dir(&folder)).assert_error(2, &[phrase]);
    }
}
