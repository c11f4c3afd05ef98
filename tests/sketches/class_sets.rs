//! Worksheets, class sets and long texts on paper.

use std::collections::HashSet;

use crate::support::{Sketch, pages_of, scratch, through};

fn numbers(text: &str) -> Vec<usize> {
    text.split([' ', ','])
        .filter_map(|word| word.parse().ok())
        .collect()
}

#[test]
#[ignore = "needs poppler"]
fn a_set_has_different_numbered_sheets_and_a_key_that_their_paths_bear_out() {
    let pdf = Sketch::Hoppers.export("--level 1 --worksheet --count 28", "pdf");
    let (pages, mut seen) = (pages_of(&pdf), HashSet::new());
    assert!(pages.len() == 29 && pdf.len() < 2 << 20);
    for (number, page) in (1..).zip(&pages[..28]) {
        assert!(
            page.starts_with(&format!("Hoppers, sheet {number} ")),
            "{page}"
        );
        let mut path = numbers(
            page.split("so far:")
                .nth(1)
                .unwrap()
                .split("1. Where")
                .next()
                .unwrap(),
        );
        let jumps: Vec<_> = path
            .windows(2)
            .take(3)
            .map(|hop| (hop[1] + 25 - hop[0]) % 25)
            .collect();
        assert!(
            jumps.iter().all(|jump| (2..=10).contains(jump)) && seen.insert(jumps.clone()),
            "{jumps:?}"
        );
        (12..18).for_each(|hop| path.push((path[hop] - 1 + jumps[hop % 3]) % 25 + 1));
        let listed = |numbers: &[usize]| {
            numbers
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        };
        assert!(
            pages[28].contains(&format!(
                " {number} {} {} ",
                listed(&path[13..]),
                listed(&jumps)
            )),
            "sheet {number}"
        );
        let code = page.rsplit(' ').next().unwrap();
        assert_eq!(
            Sketch::Hoppers.json(&format!("--pattern {code}"))["jumps"],
            serde_json::json!(jumps)
        );
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_poem_has_sets_and_anthologies_on_either_paper() {
    let set = pages_of(&Sketch::Poem.export("--worksheet --count 12", "pdf"));
    assert!(
        set.len() == 13 && set[11].contains("Sheet 12 of 12") && set[12].contains("Answer key")
    );
    let anthology = Sketch::Poem.export("--count 5 --paper letter", "pdf");
    assert!(
        String::from_utf8(through("pdfinfo", "input", &anthology))
            .unwrap()
            .contains("612 x 792")
    );
    let printed = Sketch::Poem
        .run("--seed 1 --count 5 --print")
        .success()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let poems: Vec<_> = pages_of(&anthology)
        .iter()
        .map(|page| page["This Is Just To Say ".len()..page.find(" after W").unwrap()].to_owned())
        .collect();
    assert_eq!(poems.join(" "), printed);
}

#[test]
#[ignore = "needs poppler"]
fn prose_wraps_and_goes_on_to_another_page_with_no_word_lost() {
    let folder = scratch();
    let (file, sentence) = (
        folder.path().join("prose.txt"),
        "One morning the {noun} went for a long walk down to the river. ",
    );
    std::fs::write(&file, sentence.repeat(60)).unwrap();
    for options in ["", "--worksheet"] {
        let pages = pages_of(
            &Sketch::Poem.export(&format!("{options} --template '{}'", file.display()), "pdf"),
        );
        assert!(pages.len() > 1);
        assert_eq!(pages.concat().matches("river.").count(), 60);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_worksheet_is_black_and_white_at_print_size() {
    for sketch in [Sketch::Toads, Sketch::Poem, Sketch::Hoppers] {
        let sheet = sketch.picture("--worksheet --theme dark");
        assert_eq!(
            (sheet.dimensions(), sheet[(0, 0)].0),
            ((2480, 3508), [255; 3])
        );
        assert!(
            sheet
                .pixels()
                .all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]),
            "{sketch:?}"
        );
    }
}

#[test]
fn a_set_that_cannot_be_made_is_refused() {
    let cases = [
        (Sketch::Hoppers, "--count 301", "at most 300"),
        (Sketch::Hoppers, "--count 2 --jumps 1,2", "makes one sheet"),
        (Sketch::Poem, "--count 1001", "at most 1000"),
        (
            Sketch::Poem,
            "--count 2 --fill a,b,c,d,e,f,g --lock 1,2,3,4,5,6,7",
            "only 1 different",
        ),
    ];
    for (sketch, options, cause) in cases {
        sketch
            .run(&format!("{options} --export no/such/folder.pdf"))
            .assert_error(2, &[cause]);
    }
}
