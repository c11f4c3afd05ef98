//! Words that a teacher has banned.

use sketchbook::poem::random_word_except;

use crate::support::*;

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
    let plain = poet(&[]);
    let strict = banning(&["LOAF", " Hide ", "painting"], &[]);
    let forms = [
        ("nn", "loaf"),
        ("nns", "loaves"),
        ("vb", "hide"),
        ("vbd", "hid"),
        ("vbg", "hiding"),
        ("vbg", "painting"),
    ];
    for (kind, word) in forms {
        assert!(can_draw(&plain, kind, word), "{word}");
        assert!(!can_draw(&strict, kind, word), "{word}");
    }
    assert_eq!(strict.options().banned.len(), 3);
    assert_eq!(
        strict.options().to_arguments(),
        plain.options().to_arguments()
    );
}

#[test]
fn a_banned_word_is_not_drawn_from_a_list() {
    let file = File::new("w.csv", "Zorb,noun\nzib,noun");
    let poet = banning(&["zorb"], &["--words", file.path()]);
    for poem in poet.poems(SEED).take(50) {
        assert!(!poem.text().contains("Zorb"));
    }
    assert_has(
        &poet.notes_on_list()[0],
        "a ban keeps \"Zorb\" (line 1) out",
    );
}

#[test]
fn banning_every_word_of_a_blank_leaves_it_open() {
    let file = File::new("t.txt", "{colour}");
    let colours = drawable(&poet(&[]), "colour");
    let poet = banning(&colours, &["--template", file.path()]);
    assert!(poet.first(SEED).blanks()[0].is_open);
    assert_eq!(poet.notes_on_template().len(), 1);
}

#[test]
fn a_ban_changes_only_the_poems_that_had_the_word() {
    let checked: Vec<Poem> = poet(&[]).poems(SEED).take(30).collect();
    let word = checked[4].blanks().remove(0).base;
    let strict = banning(&[&word], &[]);
    for (before, after) in checked.iter().zip(strict.poems(SEED)) {
        let had_it = before.blanks().iter().any(|blank| blank.base == word);
        assert_eq!(*before != after, had_it, "{before}");
    }
}

#[test]
fn a_lone_word_is_never_a_banned_one() {
    let mut banned = drawable(&poet(&["--vocabulary", "easy"]), "colour");
    let allowed = banned.pop().unwrap();
    let mut chance = SEED.chance(0);
    for _ in 0..20 {
        assert_eq!(random_word_except("colour", &banned, &mut chance), allowed);
    }
}
