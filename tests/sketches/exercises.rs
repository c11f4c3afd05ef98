//! The worked solutions in `docs/exercises.md` fit the starters, compile and draw.

use std::fs;
use std::process::Command;

use sketchbook::chance::Seed;
use sketchbook::poem::random_word;

use crate::support::{compile, finish, isolated, project, scratch};

struct Exercise {
    /// Such as `toads_starter_3`.
    name: String,
    starter: String,
    text: String,
}

fn page() -> String {
    fs::read_to_string(project().join("docs/exercises.md")).unwrap()
}

/// A section of the page links to its starter, and has a heading for each exercise.
fn exercises() -> Vec<Exercise> {
    let mut exercises = Vec::new();
    for section in page().split("\n## ").skip(1) {
        let (_, link) = section.split_once("](../sketches/starters/").unwrap();
        let (name, _) = link.split_once(".rs)").unwrap();
        let file = project().join(format!("sketches/starters/{name}.rs"));
        for (number, text) in (1..).zip(section.split("\n### ").skip(1)) {
            assert!(text.starts_with(&format!("{number}. ")), "{text}");
            exercises.push(Exercise {
                name: format!("{name}_{number}"),
                starter: fs::read_to_string(&file).unwrap(),
                text: text.to_owned(),
            });
        }
    }
    exercises
}

/// The starter with each `diff` block of the solution applied, as a reader would apply it.
fn solved(exercise: &Exercise) -> String {
    let mut source = exercise.starter.clone();
    for block in exercise.text.split("```diff\n").skip(1) {
        let (diff, _) = block.split_once("```").unwrap();
        let before = lines_without(diff, '+');
        let after = lines_without(diff, '-');
        let places = source.matches(&before).count();
        assert_eq!(places, 1, "{} must have this once:{before}", exercise.name);
        source = source.replace(&before, &after);
    }
    assert_ne!(source, exercise.starter, "{}", exercise.name);
    source
}

/// The whole lines of a diff that do not have this `sign`, with their own signs taken off.
fn lines_without(diff: &str, sign: char) -> String {
    let mut text = String::from("\n");
    for line in diff.lines() {
        if !line.starts_with(sign) {
            text += line.get(1..).unwrap_or("");
            text += "\n";
        }
    }
    text
}

#[test]
fn every_exercise_has_a_hint_and_a_solution_folded_away() {
    let exercises = exercises();
    assert_eq!(exercises.len(), 22);
    for Exercise { name, text, .. } in exercises {
        let parts: Vec<&str> = text.split("<details>").collect();
        let [task, hint, solution] = parts[..] else {
            panic!("{name} needs a hint and a solution");
        };
        assert!(
            !task.contains("```diff") && !hint.contains("```diff"),
            "{name}"
        );
        assert!(hint.starts_with("<summary>Hint</summary>"), "{name}");
        assert!(
            solution.starts_with("<summary>Solution</summary>"),
            "{name}"
        );
        assert!(solution.trim_end().ends_with("</details>"), "{name}");
    }
}

/// One program that holds every solution, since linking takes longer than compiling them all.
/// The variable `EXERCISE` says which is to run.
fn program_of(exercises: &[Exercise]) -> String {
    let mut program = String::from("#![deny(warnings)]\n");
    let mut choices = String::new();
    for exercise in exercises {
        let name = &exercise.name;
        let source = solved(exercise).replace("fn main()", "pub fn main()");
        program += &format!("mod {name} {{\n{source}}}\n");
        choices += &format!("\"{name}\" => {name}::main(),\n");
    }
    program += "fn main() -> std::process::ExitCode {\n";
    program += "match std::env::var(\"EXERCISE\").unwrap().as_str() {\n";
    program + &choices + "_ => unreachable!(),\n}\n}\n"
}

#[test]
fn every_solution_compiles_without_a_warning_and_draws_its_picture() {
    let exercises = exercises();
    let folder = scratch();
    let source = folder.path().join("solutions.rs");
    let program = folder.path().join("solutions");
    fs::write(&source, program_of(&exercises)).unwrap();
    compile(&source, &program);
    for Exercise { name, .. } in exercises {
        let picture = folder.path().join(format!("{name}.svg"));
        let mut command = Command::new(&program);
        isolated(&mut command);
        command
            .env("EXERCISE", &name)
            .args(["--seed", "1", "--export"]);
        finish(command.arg(&picture)).success();
        assert!(picture.exists(), "{name}");
    }
}

#[test]
fn the_starter_can_fill_every_blank_that_the_exercises_offer() {
    let mut chance = Seed(1).chance(0);
    let mut tried = 0;
    for exercise in exercises() {
        if !exercise.name.starts_with("poem") {
            continue;
        }
        // A brace that is followed by a space or a new line is Rust's.
        for rest in exercise.text.split('{').skip(1) {
            if !rest.starts_with(char::is_whitespace) {
                let (kind, _) = rest.split_once('}').unwrap();
                assert!(!random_word(kind, &mut chance).starts_with('{'), "{kind}");
                tried += 1;
            }
        }
    }
    assert!(tried > 20, "{tried}");
}

/// Whether the side whose pieces are `mover` wins by best play, if a hop may pass so many pieces.
/// The mover goes right, and the board is turned round for the other side's reply.
fn first_player_wins(board: &[u8], mover: u8, longest_hop: usize) -> bool {
    let other = if mover == b'T' { b'F' } else { b'T' };
    for from in 0..board.len() {
        let passed = board[from + 1..]
            .iter()
            .take_while(|&&piece| piece == other)
            .count();
        let to = from + passed + 1;
        if board[from] == mover && passed <= longest_hop && board.get(to) == Some(&b'_') {
            let mut next = board.to_vec();
            next.swap(from, to);
            next.reverse();
            if !first_player_wins(&next, other, longest_hop) {
                return true;
            }
        }
    }
    false
}

fn winner(longest_hop: usize) -> &'static str {
    if first_player_wins(b"TTT___FFF", b'T', longest_hop) {
        "toads"
    } else {
        "frogs"
    }
}

#[test]
fn the_solutions_name_the_right_winners() {
    assert!(page().contains(&format!("With hops over one piece, the {} win", winner(1))));
    assert!(page().contains(&format!("With hops over two, the {} win", winner(2))));
}
