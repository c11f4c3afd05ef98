//! The teacher's notes for Toads and Frogs print their answers in bold. Each must be what its scene
//! gives, and there must be no other.

use serde_json::Value;
use sketchbook::toads::{Board, Budget, Solver, square_list};

use crate::support::{Sketch, project};
use crate::toads::screen_text;

/// One scene of a lesson, with its row of the notes.
struct Scene {
    options: String,
    /// The answers that have yet to be checked, the last first.
    answers: Vec<String>,
}

/// The scenes of `lesson`. The table in `notes` must have a row for each, under its title.
fn scenes<const COUNT: usize>(lesson: &str, notes: &str) -> [Scene; COUNT] {
    let script = read(&format!("sketches/toads_and_frogs/lessons/{lesson}.lesson"));
    let notes = read(&format!("docs/lessons/{notes}.md"));
    let titles = script
        .lines()
        .filter_map(|line| line.strip_prefix("title: "));
    let mut scenes = Vec::new();
    for (index, title) in titles.enumerate() {
        let number = index + 1;
        let start = format!("| {number}. {title} |");
        let row = notes.lines().find(|row| row.starts_with(&start));
        let bold = row.expect(&start).split("**").skip(1).step_by(2);
        let mut answers: Vec<String> = bold.map(str::to_owned).collect();
        answers.reverse();
        let options = format!("--lesson {lesson} --scene {number}");
        scenes.push(Scene { options, answers });
    }
    scenes.try_into().ok().expect("a check for every scene")
}

fn read(path: &str) -> String {
    std::fs::read_to_string(project().join(path)).unwrap()
}

impl Scene {
    #[track_caller]
    fn next_answer(&mut self) -> String {
        self.answers.pop().expect("another answer in the notes")
    }

    #[track_caller]
    fn check(&mut self, expected: impl ToString) {
        assert_eq!(self.next_answer(), expected.to_string(), "{}", self.options);
    }

    /// The next answer must be on the screen, word for word, with `more` options.
    #[track_caller]
    fn check_on_screen(&mut self, more: &str) {
        let text = screen_text(&format!("{} {more}", self.options));
        let answer = self.next_answer();
        assert!(text.contains(&answer), "no {answer:?} in {text}");
    }

    fn json(&self, more: &str) -> Value {
        Sketch::Toads.json(&format!("{} {more}", self.options))
    }

    /// The option that makes the moves which G would make.
    fn solution(&self) -> String {
        let board = self.json("")["board"].as_str().unwrap().parse().unwrap();
        let mut solver = Solver::new(Budget::new(Budget::WINDOW_MEMORY, || false));
        format!(
            "--moves {}",
            square_list(&solver.solution(board).unwrap(), ",")
        )
    }

    #[track_caller]
    fn check_tally(&mut self) {
        self.check_on_screen(&format!("{} --solved ''", self.solution()));
    }

    #[track_caller]
    fn check_winner(&mut self, more: &str) {
        let state = self.json(&format!("{more} --analysis"));
        self.check(match state["outcome"].as_str().unwrap() {
            "L" => "the toads win, whoever starts",
            "R" => "the frogs win, whoever starts",
            "N" => "whoever starts wins",
            _ => "whoever starts loses",
        });
    }

    /// Such as `3 + (−1) = 2`.
    #[track_caller]
    fn check_sum(&mut self) {
        let state = self.json("--analysis");
        let mut rows = Vec::new();
        for row in state["rows"].as_array().unwrap() {
            let value = with_signs(row);
            if value.starts_with('−') {
                rows.push(format!("({value})"));
            } else {
                rows.push(value);
            }
        }
        self.check(format!(
            "{} = {}",
            rows.join(" + "),
            with_signs(&state["value"])
        ));
    }

    /// Such as `{0 | 1} = 1/2`, where a table's cell needs the bar escaped.
    #[track_caller]
    fn check_options(&mut self) {
        let state = self.json("--why");
        let toads = best_options(&state, "toads");
        let frogs = best_options(&state, "frogs");
        self.check(format!(
            "{{{toads} \\| {frogs}}} = {}",
            with_signs(&state["value"])
        ));
    }

    /// The total after the move from a square, such as `square 1 leaves −1/2`.
    #[track_caller]
    fn check_move(&mut self, square: usize) {
        let state = self.json(&format!("--moves {square} --analysis"));
        self.check(format!(
            "square {square} leaves {}",
            with_signs(&state["value"])
        ));
    }

    /// The next answer is a list of squares. This plays them, and gives the state at the end.
    #[track_caller]
    fn play_answer(&mut self) -> Value {
        let squares = self.next_answer();
        self.json(&format!("--moves '{squares}'"))
    }

    #[track_caller]
    fn check_comparison(&mut self, second: &str) {
        let options = format!("--compare {second}");
        let first = with_signs(&self.json(&format!("{options} --analysis"))["rows"][0]);
        let second = match second.parse::<Board>() {
            Ok(_) => {
                with_signs(&Sketch::Toads.json(&format!("--board {second} --analysis"))["value"])
            }
            Err(_) => second.to_owned(),
        };
        let relation = match self.json(&options)["comparison"].as_str().unwrap() {
            "||" => "is confused with".to_owned(),
            sign => sign.to_owned(),
        };
        self.check(format!("{first} {relation} {second}"));
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert!(self.answers.is_empty(), "unchecked: {:?}", self.answers);
        }
    }
}

fn with_signs(value: &Value) -> String {
    let text = value.as_str().unwrap();
    let text = text.replace('-', "−").replace('*', "∗");
    match text.strip_suffix('^') {
        Some("") => "↑".to_owned(),
        Some(number) => format!("{number} + ↑"),
        None => text,
    }
}

fn best_options(state: &Value, side: &str) -> String {
    let mut values = Vec::new();
    for option in state["options"].as_array().unwrap() {
        if option["side"] == side && option["dominated"] == false {
            values.push(with_signs(&option["value"]));
        }
    }
    values.join(", ")
}

#[test]
fn the_answers_of_the_intro_are_those_of_its_scenes() {
    let [
        mut jam,
        mut one,
        mut two,
        mut three,
        mut four,
        mut why,
        mut exit,
        mut extra,
    ] = scenes("intro", "toads_and_frogs");

    jam.check(if jam.json("")["dead_end"] == true {
        "No"
    } else {
        "Yes"
    });
    one.check_tally();
    two.check_tally();
    three.check_tally();
    assert_eq!(three.play_answer()["solved"], true);

    four.check_tally();
    let tested = format!(
        "{} {} --formula '{}'",
        four.options.clone(),
        four.solution(),
        four.next_answer()
    );
    assert!(screen_text(&tested).contains("fits every row"));

    for presses in [0, 0, 1, 1, 2, 3] {
        why.check_on_screen(&format!("{} --revealed {presses}", why.solution()));
    }

    exit.check_tally();
    extra.check_winner("");
    extra.check(format!("{} moves", extra.json("--puzzle")["moves_left"]));
}

#[test]
fn the_answers_of_the_lesson_on_values_are_those_of_its_scenes() {
    let [
        mut spare,
        mut zero,
        mut negatives,
        mut half,
        mut toads_start,
        mut frogs_start,
        mut dominated,
        mut star,
        mut stars,
        mut up,
        mut small,
        mut exit,
    ] = scenes("values", "toads_values");

    for scene in [&mut spare, &mut zero, &mut negatives] {
        scene.check_winner("");
        scene.check_sum();
    }
    for scene in [&mut half, &mut star, &mut stars, &mut up] {
        scene.check_winner("");
        scene.check_options();
    }

    toads_start.check_sum();
    toads_start.check_move(1);
    assert_eq!(toads_start.play_answer()["winner"], "frogs");
    frogs_start.check_move(4);
    frogs_start.check_move(10);
    frogs_start.check_winner("");

    dominated.check_move(1);
    dominated.check_move(5);
    dominated.check_options();
    dominated.check_sum();

    small.check_winner("");
    small.check_comparison("1/4");
    small.check_comparison("1/8");
    small.check_comparison("T_F");

    exit.check_sum();
    exit.check_winner("");
}
