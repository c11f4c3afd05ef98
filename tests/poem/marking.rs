//! What is marked in a teacher's document, what is asked about, and the choices that settle it.

use sketchbook::poem::{Choice, MarkedLine, Sort};

use crate::support::*;

const ANY: &str = "{word}";

fn read(list: &str, arguments: &[&str]) -> Poet {
    let file = File::new("w.txt", list);
    poet_of(ANY, &[&["--words", file.path()], arguments].concat())
}

fn unsure(poet: &Poet) -> String {
    let pieces = poet.page().iter().flat_map(MarkedLine::pieces);
    let asked = pieces.filter(|it| it.sort == Sort::Unsure);
    let texts: Vec<&str> = asked.map(|it| it.text.as_str()).collect();
    texts.join(", ")
}

fn text_of(line: &MarkedLine) -> String {
    line.pieces().map(|piece| piece.text.as_str()).collect()
}

#[test]
fn ordinary_lists_give_their_words_and_nothing_else() {
    let lists = [
        "Farm: barn, hen, gate\nFruit: pear, plum, lime",
        "Spring 1 word bank\nVikings: barn, hen and gate\nPlants & trees: pear, plum, lime, etc.\n\
         Hand in: Friday",
        "Unit 2 Vocabulary\nMr. Ade | Room 4\n____\n* barn (n.) – a farm building[a]\n   \
         * Example: hay, straw\n* hen – a bird\n   * rooster\n\nExtra Words\n☐ gate\n☐ pear\n\
         ☐ plum\n☐ lime\nTest Monday!\n[a]Kofi sits at the front",
        "Monday,Friday\nbarn,hen\ngate,pear\nplum,lime",
        "Source,Office\nMade by,Sam\nWord,Spelling rule,Test 1\nbarn,ar,yes\nhen,e,no\ngate\npear\nplum\nlime",
        "```csv\nbarn,hen\ngate,pear\n## Extra\nplum,lime\n```",
        "Spelling Test\nbarn\nhen\ngate\npear\nplum\nlime",
        "- Animals\n  - barn\n  - hen\n  - gate\n- Fruits\n  - pear\n  - plum\n  - lime",
        "Otters,Herons\nbarn,hen\ngate,pear\nplum,lime\nMany thanks, Mr Adeyemi",
        "Surname,Word\nBaker,barn\nHill,hen\nWood,gate\nCook,pear\nKing,plum\nBird,lime\n,Total",
    ];
    for list in lists {
        let poet = read(list, &[]);
        assert_eq!(
            words_read(&poet),
            "barn, hen, gate, pear, plum, lime",
            "{list}"
        );
        assert_eq!(unsure(&poet), "", "{list}");
    }
}

#[test]
fn a_name_that_is_also_a_word_is_not_taken_unasked() {
    for (list, taken, asked) in [
        ("barn\nRose\nhen", "barn, hen", "Rose"),
        ("Tom - barn, hen\nWill – gate", "", "barn, hen, gate"),
        ("Rose - a flower\nBarn - a shed", "Rose, Barn", ""),
    ] {
        let poet = read(list, &[]);
        assert_eq!([words_read(&poet), unsure(&poet)], [taken, asked], "{list}");
    }
}

#[test]
fn a_word_with_a_capital_and_its_synonyms_is_one_word() {
    let poet = read(
        "Ancient: old, worn\nCastle - fort, keep\nKnight: a man in armour",
        &[],
    );
    assert_eq!(words_read(&poet), "Ancient, Castle, Knight");
}

#[test]
fn what_may_be_a_name_or_a_remark_is_asked_about_and_not_used() {
    let lists = [
        ("Mark: barn, hen\nRose: gate", "", "barn, hen, gate"),
        ("Pupil,Comment\nMark,lazy\nRose,absent", "", "lazy, absent"),
        ("Mark,barn\nRose,hen", "", "barn, hen"),
        ("barn\nPriya\nEgypt\nMonday", "barn, Egypt, Monday", "Priya"),
        ("Mr\nMrs\nriver bank", "Mr, Mrs, river bank", ""),
        ("barn, hen, Rose", "barn, hen", "Rose"),
        ("Priya\nRose\nKofi\nBill", "", "Priya, Rose, Kofi, Bill"),
    ];
    for (list, words, asked) in lists {
        let poet = read(list, &[]);
        assert_eq!(words_read(&poet), words, "{list}");
        assert_eq!(unsure(&poet), asked, "{list}");
    }
}

#[test]
fn a_refusal_names_the_choices_and_an_option_that_settles_them() {
    let list = "Pupil,Missed\nMark,barn\nRose,hen";
    let message = refusal("--words", "w.csv", list);
    assert_has(&message, "\"barn\" (line 2) and \"hen\" (line 3)");
    assert_has(&message, "--take \"column 2\"");
    let settled = read(list, &["--take", "column 2", "--leave-out", "hen"]);
    settled.check_nothing_is_unsure().unwrap();
    assert_eq!(words_read(&settled), "barn");

    let names = refusal("--words", "w.csv", "Type,Missed by\nnoun,Mark\nverb,Rose");
    assert_starts(&names, "w.csv: has no words");
}

#[test]
fn a_choice_that_names_nothing_is_told() {
    for value in ["hen", "line 9", "column 0"] {
        let notes = read("barn", &["--take", value]).notes_on_list();
        assert_has(&notes[0], &format!("there is no \"{value}\""));
    }
}

#[test]
fn the_page_holds_every_letter_of_the_document() {
    let lines = [
        "# from the blue book",
        "Name: ______",
        "1. barn (noun) - a shed, for hay.",
        "Farm: hen, gate and pear, etc.",
        "Learn these by Friday, please!",
    ];
    let poet = read(&lines.join("\n"), &[]);
    assert_eq!(poet.page().iter().map(text_of).collect::<Vec<_>>(), lines);
}

#[test]
fn a_click_takes_or_leaves_a_word_a_line_or_a_column_and_the_options_spell_it() {
    let file = File::new("w.csv", "Word,Opposite\nhot,cold\nwet,dry\nbig,small");
    let mut poet = poet_of(ANY, &["--words", file.path()]);
    let mut click = |choose: fn(&[MarkedLine]) -> Choice| {
        let mut chosen = poet.options();
        choose(poet.page()).make(poet.page(), &mut chosen);
        poet = Poet::with_template(ANY, &options(&chosen.to_arguments())).unwrap();
        words_read(&poet)
    };
    let column = |page: &[MarkedLine]| Choice::toggling(page.iter().flat_map(|it| it.pieces_in(1)));
    let line = |page: &[MarkedLine]| Choice::toggling(page[2].pieces());
    let word = |page: &[MarkedLine]| Choice::toggling(page[1].pieces().take(1));
    assert_eq!(click(column), "hot, cold, wet, dry, big, small");
    assert_eq!(click(line), "hot, cold, big, small");
    assert_eq!(click(word), "cold, big, small");
    assert_eq!(click(column), "big");
    assert_eq!(click(line), "wet, big");
}

#[test]
fn a_typed_list_needs_no_file_and_only_its_words_go_to_pupils() {
    let typed = poet_of(ANY, &[]).options_adding("Word\tMissed by\nbarn\tKofi\nhen\tRose\n");
    let poet = Poet::with_template(ANY, &typed).unwrap();
    let mut more = poet.options_adding("Tutankhamun");
    more.leave_out.push("hen".to_owned());
    let teacher = Poet::with_template(ANY, &options(&more.to_arguments())).unwrap();
    assert_eq!(words_read(&teacher), "barn, Tutankhamun");

    let shared = teacher.options_for_pupils().to_arguments();
    assert!(
        !["Kofi", "Rose", "hen"]
            .iter()
            .any(|it| shared.concat().contains(it))
    );
    let pupil = Poet::with_template(ANY, &options(&shared)).unwrap();
    assert_eq!(words_read(&pupil), "barn, Tutankhamun");
}
