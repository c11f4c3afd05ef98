//! Worksheets, class sets and long texts on paper.

use std::collections::HashSet;

use crate::support::{Sketch, pages_of, scratch, through};

/// The part of `text` after `start` and before `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).expect(text);
    let (part, _) = rest.split_once(end).expect(text);
    part
}

fn numbers_in(text: &str) -> Vec<usize> {
    let words = text.split([' ', ',']);
    words.filter_map(|word| word.parse().ok()).collect()
}

fn with_commas(numbers: &[usize]) -> String {
    let words: Vec<String> = numbers.iter().map(usize::to_string).collect();
    words.join(", ")
}

/// The three jumps that a path on the 25 locations starts with.
fn jumps_of(path: &[usize]) -> Vec<usize> {
    let mut jumps = Vec::new();
    for hop in 0..3 {
        jumps.push((path[hop + 1] + 25 - path[hop]) % 25);
    }
    jumps
}

/// The six locations that come after a path.
fn next_locations(path: &[usize], jumps: &[usize]) -> Vec<usize> {
    let last_hop = path.len() - 1;
    let mut location = path[last_hop];
    let mut locations = Vec::new();
    for hop in last_hop..last_hop + 6 {
        location = (location - 1 + jumps[hop % 3]) % 25 + 1;
        locations.push(location);
    }
    locations
}

#[test]
#[ignore = "needs poppler"]
fn a_set_has_different_numbered_sheets_and_a_key_that_their_paths_bear_out() {
    let pdf = Sketch::Hoppers.export("--level 1 --worksheet --count 28", "pdf");
    assert!(pdf.len() < 2 << 20);
    let mut sheets = pages_of(&pdf);
    let key = sheets.pop().unwrap();
    assert_eq!(sheets.len(), 28);
    let mut patterns = HashSet::new();
    for (number, sheet) in (1..).zip(&sheets) {
        let title = format!("Hoppers, sheet {number} ");
        assert!(sheet.starts_with(&title), "{sheet}");
        let path = numbers_in(between(sheet, "circle.", "2. Which"));
        let jumps = jumps_of(&path);
        assert!(jumps.iter().all(|jump| (2..=10).contains(jump)), "{sheet}");
        assert!(patterns.insert(jumps.clone()), "{jumps:?} comes twice");

        let answers = with_commas(&next_locations(&path, &jumps));
        let row = format!(" {number} {answers} {} ", with_commas(&jumps));
        assert!(key.contains(&row), "no {row:?} in {key}");
        let (_, code) = sheet.rsplit_once(' ').unwrap();
        let game = Sketch::Hoppers.json(&format!("--pattern {code}"));
        assert_eq!(game["jumps"], serde_json::json!(jumps));
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_poem_has_sets_and_anthologies_on_either_paper() {
    let set = pages_of(&Sketch::Poem.export("--worksheet --count 12", "pdf"));
    assert_eq!(set.len(), 13);
    assert!(set[11].contains("Sheet 12 of 12"));
    assert!(set[12].contains("Answer key"));

    let anthology = Sketch::Poem.export("--count 5 --paper letter", "pdf");
    let facts = String::from_utf8(through("pdfinfo", "input", &anthology)).unwrap();
    assert!(facts.contains("612 x 792"));
    let pages = pages_of(&anthology);
    assert!(pages[0].contains("An anthology of 5 poems"));
    let mut words_on_paper = Vec::new();
    for page in &pages[1..] {
        words_on_paper.extend(between(page, "This Is Just To Say ", " after W").split(' '));
    }
    let printed = Sketch::Poem.run("--count 5 --print").success();
    let printed_words: Vec<&str> = printed.split_whitespace().collect();
    assert_eq!(words_on_paper, printed_words);
}

#[test]
#[ignore = "needs poppler"]
fn a_set_with_repeats_is_the_same_in_print_and_on_paper() {
    let folder = scratch();
    let file = folder.path().join("few.txt");
    std::fs::write(&file, "<{colour, 2 syllables}>").unwrap();
    let options = format!("--template '{}' --count 30", file.display());
    let printed = Sketch::Poem.run(&format!("{options} --print")).success();
    let pdf = folder.path().join("set.pdf");
    let export = Sketch::Poem.run(&format!("{options} --export '{}'", pdf.display()));
    assert!(export.stderr.contains("so some come again"));
    let pages = pages_of(&std::fs::read(pdf).unwrap());
    assert_eq!(pages.len(), 31);
    for (page, poem) in pages[1..].iter().zip(printed.split_whitespace()) {
        assert_eq!(
            between(page, "<", ">").trim(),
            poem.trim_matches(['<', '>'])
        );
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_word_bank_spells_each_word_as_the_list_does() {
    let folder = scratch();
    let list = folder.path().join("list.txt");
    let template = folder.path().join("template.txt");
    std::fs::write(&list, "February, island, Egypt").unwrap();
    std::fs::write(&template, "{word}. {word}. {word}.").unwrap();
    let files = format!(
        "--words '{}' --template '{}'",
        list.display(),
        template.display()
    );
    let options = format!("{files} --worksheet --count 6");
    for page in &pages_of(&Sketch::Poem.export(&options, "pdf"))[..6] {
        assert!(page.contains("Egypt, February, island"), "{page}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_booklet_reads_in_order_once_it_is_folded() {
    let sides = pages_of(&Sketch::Poem.export("--count 6 --booklet", "pdf"));
    // The cover is page 1, so poem N is on page N + 1, and page 8 is empty.
    let poems_on_side: [&[usize]; 4] = [&[], &[1, 6], &[2, 5], &[3, 4]];
    assert_eq!(sides.len(), poems_on_side.len());
    assert!(sides[0].contains("An anthology of 6 poems"));
    for (side, expected) in sides.iter().zip(poems_on_side) {
        let found: Vec<usize> = (1..=6)
            .filter(|it| side.contains(&format!("Poem {it} of")))
            .collect();
        assert_eq!(found, expected, "{side}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn prose_wraps_and_goes_on_to_another_page_with_no_word_lost() {
    let folder = scratch();
    let file = folder.path().join("prose.txt");
    let sentence = "One morning the {noun} went for a long walk down to the river. ";
    std::fs::write(&file, sentence.repeat(60)).unwrap();
    for more in ["", "--worksheet"] {
        let options = format!("--template '{}' {more}", file.display());
        let pages = pages_of(&Sketch::Poem.export(&options, "pdf"));
        assert!(pages.len() > 1);
        assert_eq!(pages.concat().matches("river.").count(), 60);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_worksheet_is_black_and_white_at_print_size() {
    for sketch in [Sketch::Toads, Sketch::Poem, Sketch::Hoppers] {
        let sheet = sketch.picture("--worksheet --theme dark");
        assert_eq!(sheet.dimensions(), (2480, 3508));
        assert_eq!(sheet[(0, 0)].0, [255; 3]);
        for pixel in sheet.pixels() {
            let [red, green, blue] = pixel.0;
            assert!(red == green && green == blue, "{sketch:?} has {pixel:?}");
        }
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
