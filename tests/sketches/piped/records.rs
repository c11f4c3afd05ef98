//! Work is never thrown away.

use std::fs;

use super::rig::{Computer, Window};
use crate::support::{SAME_STATE, Sketch, assert_alike, difference, finish, project};

const PAINT: Sketch = Sketch::Gallery("paint");
const TOADS: Sketch = Sketch::Toads;

fn board_of_last_work(computer: &Computer) -> (String, String) {
    let ran = finish(&mut computer.command(TOADS, "--continue --json"));
    let state: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    (state["board"].as_str().unwrap().to_owned(), ran.stderr)
}

fn play(computer: &Computer, keys: &str) {
    let mut window = computer.open(TOADS, "--board TT__FF --no-animation");
    window.keys(keys);
    window.quit();
}

#[test]
fn a_record_that_is_damaged_or_newer_opens_as_far_as_it_can_and_says_so() {
    let computer = Computer::new();
    play(&computer, "2");
    let older = computer.records(TOADS);
    play(&computer, "2 5 1");
    let mut records = computer.records(TOADS).into_iter();
    let record = records.find(|record| !older.contains(record)).unwrap();
    let whole = fs::read_to_string(&record).unwrap();
    let last_step = whole.rfind("{\"Step\"").unwrap();
    let newer =
        whole.replacen("\"sketchbook_work\":2", "\"sketchbook_work\":3", 1) + "{\"Ink\":[]}\n";
    for (text, board, notice) in [
        (whole.as_str(), "_TTF_F", ""),
        (&whole[..last_step + 20], "T_TF_F", "cut short or damaged"),
        (&newer, "_TTF_F", "newer version"),
        ("", "TTT___FFF", "does not open"),
    ] {
        fs::write(&record, text).unwrap();
        let (found, said) = board_of_last_work(&computer);
        assert_eq!(found, board);
        assert!(
            said.contains(notice) && said.is_empty() == notice.is_empty(),
            "{said}"
        );
    }

    fs::write(&record, &newer).unwrap();
    let mut window = computer.open(TOADS, "--continue");
    assert!(window.status.contains("newer version"), "{}", window.status);
    window.keys("6");
    window.close();
    assert_eq!(fs::read_to_string(&record).unwrap(), newer);
    assert_eq!(board_of_last_work(&computer).0, "_TTFF_");
}

#[test]
fn a_moved_theme_list_and_lesson_do_not_block_the_work() {
    let computer = Computer::new();
    let files = [
        computer.save("night.toml", "base = \"dark\""),
        computer.save("list.txt", "castle\nisland\n"),
        computer.save(
            "monday.txt",
            "title: Ours\nresume: --words list.txt\ntitle: Theirs\n",
        ),
    ];
    let mut window = computer.open(Sketch::Poem, "--lesson monday.txt --theme night.toml");
    let first_scene = window.status.clone();
    window.keys("Next");
    window.quit();
    for file in files {
        fs::remove_file(file).unwrap();
    }
    let mut window = computer.open(Sketch::Poem, "--continue");
    window.keys("Prior");
    assert_eq!(window.status, first_scene);
    assert!(window.quit().contains("night.toml"));
}

#[test]
#[ignore = "needs a graphics driver"]
fn saved_work_opens_on_another_computer_with_its_picture_and_its_way_back() {
    let pointillism = Sketch::Gallery("pointillism");
    let computer = Computer::new();
    let photo = computer.save(
        "mine.png",
        fs::read(project().join("docs/pictures/flow.png")).unwrap(),
    );
    let mut window = computer.open(pointillism, "--seed 1 --paused --size 400x300");
    let coffee = window.saved_picture();
    window.drop_file(&photo);
    let mine = window.saved_picture();
    assert!(difference(&coffee, &mine) > 0.1);
    window.resize(900, 900);
    window.keys("F2");
    window.press_button("Work as a file");
    let saved = window.saved.pop().unwrap();
    fs::remove_file(photo).unwrap();

    let other = Computer::new();
    let mut window = other.open(pointillism, "--paused --size 400x300");
    window.drop_file(&saved);
    assert_alike(&window.saved_picture(), &mine, 0.0);
    window.keys("Prior");
    assert_alike(&window.saved_picture(), &coffee, 0.0);
    let by_name = format!("--state '{}' --size 400x300", saved.display());
    assert_alike(&other.exported(pointillism, &by_name), &mine, SAME_STATE);
    TOADS
        .run(&format!("{by_name} --print"))
        .assert_error(2, &["work of pointillism"]);
}

fn paint(computer: &Computer, seed: u32) -> Window {
    let mut window = computer.open(PAINT, &format!("--seed {seed}"));
    window.drag(&[(500, 100), (600, 60 * seed), (700, 120)]);
    window
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_list_has_a_picture_of_each_and_removes_one_or_all_once_that_is_confirmed() {
    /// In a window of 900 by 640 with three records, the middle of the second one's picture.
    const SECOND_PICTURE: (u32, u32) = (183, 317);
    const PAINTS_BACKGROUND: [u8; 3] = [18, 18, 33];
    let computer = Computer::new();
    paint(&computer, 1).quit();
    paint(&computer, 2).quit();
    let mut window = paint(&computer, 3);
    window.resize(900, 640);
    window.keys("ctrl+e Down");
    assert_eq!(window.focused().unwrap(), "paint: seed 2 Just now · 1 step");
    assert_eq!(window.picture()[SECOND_PICTURE].0, PAINTS_BACKGROUND);

    window.keys("Right Return Return");
    assert_eq!(computer.records(PAINT).len(), 3);
    window.keys("Down Right Return");
    window.press_button("Remove for good");
    assert_eq!(computer.records(PAINT).len(), 2);
    window.keys("Down Return");
    assert_eq!(window.title(), "paint: seed 1");

    window.keys("ctrl+e");
    window.press_button("Remove all");
    window.press_button("Remove for good");
    assert!(
        window.status.contains("There is none yet"),
        "{}",
        window.status
    );
    assert!(!window.quit().contains("--input"));
    assert_eq!(computer.records(PAINT).len(), 0);
}
