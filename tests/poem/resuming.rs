//! The arguments that bring a poem back.

use proptest::prelude::*;
use sketchbook::poem::shipped_templates;

use crate::support::*;

#[derive(Clone, Debug)]
enum Action {
    Next,
    Redraw(usize),
    Lock(usize),
    Type(usize, String),
}

fn action() -> impl Strategy<Value = Action> {
    let text = prop_oneof![r#"[-,\\"' a=é$]{1,6}"#, "[a-z]{38,40}", r"\PC{1,5}"];
    prop_oneof![
        Just(Action::Next),
        (0..12_usize).prop_map(Action::Redraw),
        (0..12_usize).prop_map(Action::Lock),
        (0..12_usize, text).prop_map(|(blank, text)| Action::Type(blank, text)),
        r#"[-,\\ a]{1,4}"#.prop_map(|text| Action::Type(0, text)),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_is_done_to_a_poem_it_comes_back(
        template in prop::sample::select(shipped_templates().collect::<Vec<_>>()),
        seed: u64,
        actions in prop::collection::vec(action(), 0..12),
    ) {
        let poet = poet(&["--template", template, "--vocabulary", "easy", "--keep-sense"]);
        let mut chance = Seed(seed).chance(1);
        let mut poem = poet.first(Seed(seed));
        for action in actions {
            match action {
                Action::Next => poem = poet.after(&poem, &mut chance),
                Action::Redraw(blank) => poem = poet.redraw(&poem, blank, &mut chance),
                Action::Lock(blank) => poem.toggle_lock(blank),
                Action::Type(blank, text) => {
                    poem = poet.put(&poem, blank, &text, &mut chance).unwrap_or(poem);
                }
            }
        }
        let resumed = Poet::new(&options(&resume_arguments(&poet, &poem))).unwrap();
        prop_assert_eq!(resumed.first(SEED).text(), poem.text());
        prop_assert_eq!(resumed.first(SEED), poem);
        prop_assert_eq!(resumed.options(), poet.options());
    }
}

#[test]
fn the_arguments_spell_the_words_out() {
    let poet = poet(&[
        "--fill",
        r"a\,b,c\\,d,e,f,g,h",
        "--lock",
        "3",
        "--count",
        "2",
    ]);
    let poem = poet.first(SEED);
    assert_eq!(words(&poem)[..2], ["a,b", r"c\"]);
    assert_eq!(
        resume_arguments(&poet, &poem),
        ["--fill", r"a\,b,c\\,d,e,f,g,h", "--lock", "3"]
    );
}

#[test]
fn files_are_named_so_that_any_folder_finds_them() {
    let relative = "assets/templates/haiku.txt";
    let poet = poet(&["--template", relative]);
    let resumed = options(&poet.options().to_arguments());
    assert_eq!(
        resumed.template.unwrap(),
        std::env::current_dir().unwrap().join(relative)
    );
}
