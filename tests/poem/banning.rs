//! Words that a teacher has banned.

use crate::*;

fn banning(banned: &[impl ToString], arguments: &[&str]) -> Poet {
    let mut options = options(arguments);
    options.banned = banned.iter().map(ToString::to_string).collect();
    Poet::new(&options).unwrap()
}

#[test]
fn a_blank_knows_the_base_form_to_ban() {
    let poem = poet(&["--fill", "loaves,icebox,hiding,share,zingy"]).first(SEED);
    let bases: Vec<_> = poem.blanks().into_iter().map(|blank| blank.base).collect();
    assert_eq!(bases[..5], ["loaf", "icebox", "hide", "share", "zingy"]);
}

#[test]
fn a_banned_word_is_not_listed_in_any_form() {
    let (plain, strict) = (poet(&[]), banning(&["LOAF", " Hide ", "painting"], &[]));
    let forms = [
        ("nn", "loaf"),
        ("nns", "loaves"),
        ("vb", "hide"),
        ("vbd", "hid"),
    ];
    for (kind, word) in forms
        .into_iter()
        .chain([("vbg", "hiding"), ("vbg", "painting")])
    {
        let has = |poet| listed_words(poet, kind).iter().any(|it| it == word);
        assert!(has(&plain) && !has(&strict), "{word}");
    }
    assert_eq!(strict.options().banned.len(), 3);
    let poem = plain.first(SEED);
    assert_eq!(
        strict.resume_arguments(&poem),
        plain.resume_arguments(&poem)
    );
}

#[test]
fn a_banned_word_is_not_drawn_from_a_list() {
    let file = File::new("w.csv", "Zorb,noun\nzib,noun");
    let poet = banning(&["zorb"], &["--words", file.path()]);
    assert!(
        poet.poems(SEED)
            .take(50)
            .all(|poem| !poem.text().contains("Zorb"))
    );
    assert!(poet.notes()[0].contains("\"Zorb\" (line 1) is banned"));
}

#[test]
fn banning_every_word_of_a_blank_leaves_it_open() {
    let file = File::new("t.txt", "{colour}");
    let colours = listed_words(&poet(&[]), "colour");
    let poet = banning(&colours, &["--template", file.path()]);
    assert!(poet.first(SEED).blanks()[0].is_open && poet.notes().len() == 1);
}
