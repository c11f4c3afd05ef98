//! The commands and links in the README and docs/ work. Their Rust code is compiled as doc tests.

use std::path::PathBuf;

use crate::support::{Sketch, files_in, finish, project, scratch};

fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["", "docs", "docs/lessons"].map(|folder| project().join(folder));
    let files = folders
        .iter()
        .flat_map(|folder| files_in(folder).into_iter().map(|name| folder.join(name)));
    let read = |path: PathBuf| (path.clone(), std::fs::read_to_string(path).unwrap());
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(read)
        .collect()
}

/// Runs each line of `text` that starts one of our sketches, and counts them. In place of a window
/// or a file it asks for `--print`, which checks all the same options.
fn try_commands(text: &str) -> usize {
    let folder = scratch();
    let try_command = |line: &str| {
        let words = shlex::split(line.trim().strip_prefix("cargo run --example ")?)?;
        let sketch = Sketch::all().find(|sketch| words[0] == sketch.name())?;
        let mut options: Vec<_> = words
            .into_iter()
            .skip(2)
            .take_while(|word| !["|", ">", "<"].contains(&word.as_str()))
            .collect();
        if let Some(export) = options.iter().position(|option| option == "--export") {
            options.drain(export..export + 2);
        }
        let is_users_file = |option: &String| {
            [".txt", ".csv", ".toml"]
                .iter()
                .any(|end| option.ends_with(end))
        };
        if options.iter().any(is_users_file) {
            return None;
        }
        let ran = finish(sketch.command("--print").args(options).current_dir(&folder));
        assert_eq!(ran.status, Some(0), "{line}: {}", ran.stderr);
        Some(())
    };
    text.lines().filter_map(try_command).count()
}

#[test]
fn the_commands_in_the_manual_and_in_the_help_are_accepted() {
    assert!(
        pages()
            .iter()
            .map(|(_, text)| try_commands(text))
            .sum::<usize>()
            > 30
    );
    for sketch in Sketch::MAIN {
        assert!(try_commands(&sketch.run("--help").success()) >= 3);
    }
}

#[test]
fn every_value_that_a_table_of_options_names_is_accepted() {
    let mut tried = 0;
    for (page, text) in pages() {
        let name = page.file_stem().unwrap().to_str().unwrap();
        let Some(sketch) = Sketch::MAIN
            .into_iter()
            .find(|sketch| name == sketch.name() || name == "stage")
        else {
            continue;
        };
        for row in text.lines().filter(|row| row.starts_with("| `--")) {
            let quoted: Vec<_> = row.split('`').skip(1).step_by(2).collect();
            let Some((option, spelled)) = quoted[0].split_once(' ') else {
                continue;
            };
            let is_word = |value: &&str| {
                value
                    .chars()
                    .all(|letter| letter.is_ascii_lowercase() || letter == '-')
                    && !value.starts_with('-')
            };
            let values = if spelled.contains('|') {
                spelled.split("\\|").collect()
            } else {
                quoted[1..].to_vec()
            };
            for value in values
                .into_iter()
                .filter(is_word)
                .filter(|_| spelled.contains('|') || ["--order", "--template"].contains(&option))
            {
                sketch.run(&format!("{option} {value} --print")).success();
                tried += 1;
            }
        }
    }
    assert!(tried > 25, "{tried}");
}

#[test]
fn every_link_leads_to_a_file() {
    let mut links = 0;
    for (page, text) in pages() {
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.starts_with("http")) {
            assert!(
                page.with_file_name(target).exists(),
                "{}: {target}",
                page.display()
            );
            links += 1;
        }
    }
    assert!(links > 30);
}
