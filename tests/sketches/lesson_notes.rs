//! Each answer in the lessons for Hoppers and Just To Say is what its scene gives.
//!
//! A test works the answer out from the scene, and then looks for it in that scene's answer or note.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;
use sketchbook::hoppers::joined;

use crate::support::{Sketch, pages_of, project};

/// One scene of a sketch's `intro` lesson, with its row of the notes.
struct Scene {
    sketch: Sketch,
    options: String,
    title: String,
    question: String,
    answer: String,
    /// How many presses of the remote it takes before the next scene.
    steps: usize,
    minutes: u32,
    row: String,
}

impl Scene {
    fn new(sketch: Sketch, number: usize) -> Self {
        let lesson = lesson_of(sketch);
        let text = lesson.split("\ntitle: ").nth(number).unwrap();
        let notes = notes_of(sketch);
        let start = format!("| {number}. ");
        let row = notes.lines().find(|row| row.starts_with(&start)).unwrap();
        Self {
            sketch,
            options: format!("--lesson intro --scene {number}"),
            title: text.lines().next().unwrap().to_owned(),
            question: field(text, "question: ").unwrap().to_owned(),
            answer: field(text, "answer: ").unwrap().to_owned(),
            steps: field(text, "steps: ")
                .unwrap_or("0")
                .trim_end_matches(" free")
                .parse()
                .unwrap(),
            minutes: row.split('|').nth(2).unwrap().trim().parse().unwrap(),
            row: row.to_owned(),
        }
    }

    fn state(&self) -> Value {
        self.sketch.json(&self.options)
    }

    #[track_caller]
    fn assert_answer(&self, fact: &str) {
        assert!(self.answer.contains(fact), "no {fact:?} in {}", self.answer);
    }

    #[track_caller]
    fn assert_note(&self, phrase: &str) {
        assert!(self.row.contains(phrase), "no {phrase:?} in {}", self.row);
    }
}

fn lesson_of(sketch: Sketch) -> String {
    let path = format!("sketches/{}/intro.lesson", sketch.name());
    fs::read_to_string(project().join(path)).unwrap()
}

fn notes_of(sketch: Sketch) -> String {
    let path = format!("docs/lessons/{}.md", sketch.name());
    fs::read_to_string(project().join(path)).unwrap()
}

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix(name))
}

/// The options of the command in the notes that has this `word`, up to any `--export`.
fn command_with(sketch: Sketch, word: &str) -> String {
    let notes = notes_of(sketch);
    let mut commands = notes.lines().filter(|line| line.starts_with("cargo run"));
    let command = commands.find(|line| line.contains(word)).unwrap();
    let (_, options) = command.split_once(" -- ").unwrap();
    options.split(" --export").next().unwrap().to_owned()
}

#[test]
fn each_scene_has_its_note_and_the_minutes_add_up() {
    for sketch in [Sketch::Hoppers, Sketch::Poem] {
        let mut minutes = 0;
        for number in 1..=lesson_of(sketch).matches("\ntitle: ").count() {
            let scene = Scene::new(sketch, number);
            scene.assert_note(&format!("| {number}. {} |", scene.title));
            minutes += scene.minutes;
        }
        assert!(notes_of(sketch).contains(&format!("| time | {minutes} minutes |")));
    }
}

fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

fn listed(numbers: &[usize]) -> String {
    joined(numbers, ", ")
}

/// The options for a Hoppers scene's pattern after so many more hops.
fn after_hops(state: &Value, more_hops: usize) -> String {
    let level = &state["level"];
    let jumps = joined(&numbers(&state["jumps"]), ",");
    let hops = "hop,".repeat(numbers(&state["path"]).len() - 1 + more_hops);
    format!("--level {level} --jumps {jumps} --guesses '{hops}'")
}

/// Where the next hops of a Hoppers scene land.
fn next_landings(state: &Value, count: usize) -> Vec<usize> {
    let path = numbers(&Sketch::Hoppers.json(&after_hops(state, count))["path"]);
    path[path.len() - count..].to_vec()
}

/// Every pin that a hopper visits if it always makes this jump.
fn pins_visited(jump: usize) -> usize {
    let options = format!("--jumps {jump} --guesses {}", "hop,".repeat(25));
    let path = numbers(&Sketch::Hoppers.json(&options)["path"]);
    path.into_iter().collect::<HashSet<usize>>().len()
}

#[test]
fn the_hopper_is_caught_and_then_goes_past_25() {
    let first = Scene::new(Sketch::Hoppers, 1);
    let second = Scene::new(Sketch::Hoppers, 2);
    let jumps = numbers(&first.state()["jumps"]);
    first.assert_answer(&format!("{}, then {}", jumps[0], jumps[1]));

    // The second scene takes up where the first one leaves off.
    let state = second.state();
    let path = numbers(&state["path"]);
    assert_eq!(next_landings(&first.state(), first.steps), path[1..]);
    first.assert_note(&listed(&path));
    let here = path[path.len() - 1];
    let jump = jumps[(path.len() - 1) % jumps.len()];
    assert_eq!(second.title, format!("There is no {}", here + jump));
    let counted: Vec<usize> = (here..here + jump).map(|before| before % 25 + 1).collect();
    second.assert_answer(&listed(&counted));
    assert_eq!(next_landings(&state, second.steps), counted[jump - 1..]);
}

#[test]
fn the_remote_hops_as_the_notes_say() {
    for number in [3, 5, 6] {
        let scene = Scene::new(Sketch::Hoppers, number);
        scene.assert_note(&listed(&next_landings(&scene.state(), scene.steps)));
    }
    let backwards = Sketch::Hoppers.json("--jumps 24 --guesses hop,hop");
    assert_eq!(numbers(&backwards["path"]), [1, 25, 24]);
    Scene::new(Sketch::Hoppers, 3).assert_answer("24 is one step backwards");
}

#[test]
#[ignore = "needs poppler"]
fn the_screen_and_the_worksheet_ask_for_the_same_six_landings() {
    let scene = Scene::new(Sketch::Hoppers, 4);
    let state = scene.state();
    let path = numbers(&state["path"]);
    let landings = next_landings(&state, scene.steps);
    assert_eq!(landings.len(), 6);
    scene.assert_answer(&listed(&numbers(&state["jumps"])));
    scene.assert_answer(&listed(&landings));

    let sheet = command_with(Sketch::Hoppers, "--worksheet");
    let given = pages_of(&Sketch::Hoppers.export(&sheet, "pdf")).concat();
    let key = pages_of(&Sketch::Hoppers.export(&(sheet + " --answer-key"), "pdf")).concat();
    assert!(given.contains(&joined(&path, " ")), "{given}");
    let differences = joined(&numbers(&state["jumps"]).repeat(4), " ");
    for answer in [joined(&landings, " "), differences] {
        assert!(key.contains(&answer) && !given.contains(&answer), "{key}");
    }
}

#[test]
fn the_detective_counts_as_the_answer_says() {
    let scene = Scene::new(Sketch::Hoppers, 5);
    let state = scene.state();
    let mut counts = Vec::new();
    for hops in 0..=scene.steps {
        let later = Sketch::Hoppers.json(&(after_hops(&state, hops) + " --analysis"));
        counts.push(later["candidates"].as_u64().unwrap());
    }
    assert_eq!(counts, [11 * 11 + 11 * 11 * 11, 11 + 11 * 11, 1 + 11, 2, 1]);
    scene.assert_answer(&format!("{} patterns", counts[2]));
    scene.assert_answer(&listed(&numbers(&state["jumps"])));

    let forecast = after_hops(&state, 3) + " --analysis --forecast";
    let picture = String::from_utf8(Sketch::Hoppers.export(&forecast, "svg")).unwrap();
    for chance in ["92%", "8%"] {
        assert!(picture.contains(chance));
        scene.assert_note(chance);
    }
}

#[test]
fn the_thread_visits_the_pins_that_the_answers_say() {
    let tens = Scene::new(Sketch::Hoppers, 7);
    let mut visited = next_landings(&tens.state(), tens.steps);
    assert_eq!(visited.len(), pins_visited(10));
    // The last hop is back to the start, with which the answer begins.
    visited.rotate_right(1);
    tens.assert_answer(&listed(&visited));

    let sevens = Scene::new(Sketch::Hoppers, 8);
    let state = sevens.state();
    let mut pins: HashSet<usize> = numbers(&state["path"]).into_iter().collect();
    assert!(pins.len() < 25, "the scene shows its answer from the start");
    pins.extend(next_landings(&state, sevens.steps));
    assert_eq!(pins.len(), 25);
    sevens.assert_answer("not a multiple of 5");
    for jump in 0..25 {
        assert_eq!(pins_visited(jump) == 25, jump % 5 != 0, "{jump}");
    }
}

fn words(state: &Value) -> Vec<String> {
    serde_json::from_value(state["words"].clone()).unwrap()
}

fn text(state: &Value) -> &str {
    state["text"].as_str().unwrap()
}

/// Whether the lexicon has `word` as this kind of word.
fn is_kind(word: &str, kind: &str) -> bool {
    let list = Sketch::Poem.run(&format!("--list '{kind}'")).success();
    list.lines().any(|row| row.split('\t').next() == Some(word))
}

#[test]
fn the_note_on_the_fridge_has_the_lines_that_its_note_quotes() {
    let scene = Scene::new(Sketch::Poem, 1);
    let state = scene.state();
    scene.assert_note("\"to share\"");
    scene.assert_answer("\"Forgive me\"");
    for quoted in ["to share", "Forgive me"] {
        assert!(text(&state).lines().any(|line| line == quoted));
    }
    let (_, praise) = text(&state).split_once("Forgive me\n").unwrap();
    assert_eq!(praise.lines().count(), 3);
    scene.assert_answer("three lines");
    assert_eq!(words(&state)[..2], ["plums", "icebox"]);
}

#[test]
fn the_machine_shows_the_five_poems_that_the_teacher_has_read() {
    let scene = Scene::new(Sketch::Poem, 2);
    scene.assert_note("five poems");
    scene.assert_answer("Seven");
    assert_eq!(1 + scene.steps, 5);

    let command = command_with(Sketch::Poem, "--print").replace("--print", "--json");
    let printed = Sketch::Poem.run(&command).success();
    let poems: HashSet<&str> = printed.lines().collect();
    assert_eq!(poems.len(), 5);
    for (number, line) in (1..).zip(printed.lines()) {
        let read: Value = serde_json::from_str(line).unwrap();
        let shown = Sketch::Poem.json(&format!("{} --poem {number}", scene.options));
        assert_eq!(read, shown);
        assert_eq!(words(&shown).len(), 7);
    }
    // So the last scene has no words that the teacher has not read.
    assert_eq!(
        words(&Scene::new(Sketch::Poem, 6).state()),
        words(&scene.state())
    );
}

#[test]
fn the_broken_poem_has_just_the_three_faults_that_its_note_explains() {
    let scene = Scene::new(Sketch::Poem, 3);
    let state = scene.state();
    let whole = words(&Scene::new(Sketch::Poem, 1).state());
    let mut changed = words(&state);
    changed.retain(|word| !whole.contains(word));
    assert!(scene.question.contains("Three words"));

    let faults = [
        (
            "{}\nthat were in",
            "plural noun",
            "\"That *were* in\" needs more than one plum",
        ),
        ("to {}", "verb", "\"to\" needs something that you do"),
        ("so {}", "adjective", "\"so\" needs a word that describes"),
    ];
    assert_eq!(changed.len(), faults.len());
    assert_eq!(scene.steps, faults.len());
    for (word, (place, kind, reason)) in changed.iter().zip(faults) {
        assert!(text(&state).contains(&place.replace("{}", word)), "{word}");
        assert!(!is_kind(word, kind), "{word}");
        scene.assert_note(reason);
    }
    assert!(is_kind(&whole[0], "plural noun"));
}

#[test]
#[ignore = "needs poppler"]
fn the_class_has_seven_blanks_and_then_a_start() {
    let together = Scene::new(Sketch::Poem, 4);
    let drawn = words(&together.state());
    together.assert_note("seven pupils");
    assert_eq!(drawn.len(), 7);
    let blank = pages_of(&Sketch::Poem.export(&together.options, "pdf")).remove(0);
    assert!(blank.contains("I have eaten"), "{blank}");
    assert!(!blank.contains(&format!("the {}", drawn[0])), "{blank}");

    let alone = Scene::new(Sketch::Poem, 5);
    alone.assert_note("The screen has a start");
    let started = pages_of(&Sketch::Poem.export(&alone.options, "pdf")).remove(0);
    for word in &words(&alone.state())[..2] {
        assert!(started.contains(word), "{started}");
    }
}

#[test]
fn the_challenge_asks_for_the_syllables_that_the_machine_can_keep() {
    let template = project().join("assets/templates/just-to-say.txt");
    let template = fs::read_to_string(template).unwrap();
    let syllables = field(&template, "{keep syllables: ").unwrap();
    let (others, last) = syllables.trim_end_matches('}').rsplit_once(", ").unwrap();
    Scene::new(Sketch::Poem, 5).assert_note(&format!("ask for {others} and {last} syllables"));
}
