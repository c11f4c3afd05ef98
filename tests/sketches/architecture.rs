//! Dependencies run one way, as `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{files_in, project};

/// Each may use only those before it.
const STAGE_FOLDERS: [&str; 13] = [
    "context", "scene", "geometry", "text", "capture", "raster", "drawing", "overlay", "runtime",
    "render", "export", "platform", "sketch",
];

/// The parts of a classroom sketch that `main.rs` joins, and what each may use beside itself and the
/// constants of `main.rs`. `extras.rs` does the rest of the joining.
const SKETCH_PARTS: [(&str, &[&str]); 4] = [
    ("model", &[]),
    ("view", &["model"]),
    ("actions", &["model"]),
    ("options", &["model"]),
];

/// A file's use of something else in its crate.
struct Use {
    file: PathBuf,
    /// The thing's whole path, from the crate's root.
    path: Vec<String>,
}

/// Every use in a module and in those within it, tests apart. It is a file or a folder.
fn uses_in(place: &Path, module: &[&str]) -> Vec<Use> {
    let mut uses = Vec::new();
    if place.is_file() {
        for path in paths_in(&fs::read_to_string(place).unwrap(), module) {
            let file = place.to_owned();
            uses.push(Use { file, path });
        }
        return uses;
    }
    for name in files_in(place) {
        let inner_place = place.join(&name);
        let inner_name = name.trim_end_matches(".rs");
        if name == "mod.rs" {
            uses.extend(uses_in(&inner_place, module));
        } else if inner_name != "tests" && (inner_place.is_dir() || name.ends_with(".rs")) {
            uses.extend(uses_in(&inner_place, &[module, &[inner_name]].concat()));
        }
    }
    uses
}

/// The whole paths of all that the source of `module` reaches through `crate::` or `super::`.
fn paths_in(source: &str, module: &[&str]) -> Vec<Vec<String>> {
    let tokens = tokens_of(source);
    let mut rest = tokens.as_slice();
    let mut paths = Vec::new();
    while !rest.is_empty() {
        if let ["crate" | "super", "::", ..] = rest {
            rest = read_paths(rest, module.to_vec(), &mut paths);
        } else {
            rest = &rest[1..];
        }
    }
    paths
}

/// Reads one path, or a tree of them such as `a::{b, c::d}`, and returns the tokens after it.
fn read_paths<'a>(
    mut tokens: &'a [&'a str],
    mut path: Vec<&'a str>,
    found: &mut Vec<Vec<String>>,
) -> &'a [&'a str] {
    while tokens[0] != "{" {
        match tokens[0] {
            "crate" => path.clear(),
            "super" => path.truncate(path.len() - 1),
            name => path.push(name),
        }
        if tokens.get(1) != Some(&"::") {
            found.push(path.into_iter().map(String::from).collect());
            return &tokens[1..];
        }
        tokens = &tokens[2..];
    }
    loop {
        tokens = match tokens[0] {
            "}" => return &tokens[1..],
            "{" | "," => &tokens[1..],
            "as" => &tokens[2..],
            _ => read_paths(tokens, path.clone(), found),
        };
    }
}

/// Words, `::` and single signs, without comments and without the tests at the end.
fn tokens_of(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for line in source.lines().take_while(|line| *line != "mod tests {") {
        let mut code = line.split("//").next().unwrap().trim();
        while !code.is_empty() {
            let (token, rest) = code.split_at(length_of_token(code));
            tokens.push(token);
            code = rest.trim_start();
        }
    }
    tokens
}

fn length_of_token(code: &str) -> usize {
    if code.starts_with("::") {
        return 2;
    }
    let after_word = code.trim_start_matches(|sign: char| sign.is_alphanumeric() || sign == '_');
    let word_length = code.len() - after_word.len();
    word_length.max(code.ceil_char_boundary(1))
}

#[test]
fn paths_are_found_however_they_are_written() {
    let source = "use super::{b::{C as D, e}, F}; // crate::g\n\
        pub(crate) fn h() { crate::i::j(); super::super::k(); }";
    let paths = paths_in(source, &["top", "a"]);
    let paths: Vec<String> = paths.iter().map(|path| path.join(".")).collect();
    assert_eq!(paths, ["top.b.C", "top.b.e", "top.F", "i.j", "k"]);
}

#[test]
fn each_folder_of_the_stage_uses_only_those_before_it() {
    let stage = project().join("src/stage");
    let mut faults = Vec::new();
    for folder in files_in(&stage) {
        if !stage.join(&folder).is_dir() {
            continue;
        }
        let rank = STAGE_FOLDERS.iter().position(|name| *name == folder);
        let allowed = &STAGE_FOLDERS[..=rank.expect("a new folder needs a place in the order")];
        for Use { file, path } in uses_in(&stage.join(&folder), &["stage", &folder]) {
            let is_allowed = match path[0].as_str() {
                "stage" => allowed.contains(&path[1].as_str()),
                // These are built on the whole stage, or belong to one sketch.
                "prelude" | "classroom" | "commands" | "toads" | "poem" | "hoppers" => false,
                _ => true,
            };
            if !is_allowed {
                faults.push(format!("{} uses {}", file.display(), path.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// For each file or folder in a folder of the stage, those beside it that it uses.
fn uses_within(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let place = project().join("src/stage").join(folder);
    let module: Vec<&str> = ["stage"].into_iter().chain(folder.split('/')).collect();
    let list = fs::read_to_string(place.join("mod.rs")).unwrap();
    let handed_on = paths_in(&list.replace("pub use ", "pub use crate::"), &[]);
    let home_of = |name: &String| match handed_on.iter().find(|path| path.last() == Some(name)) {
        Some(path) => path[0].clone(),
        None => name.clone(),
    };
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for Use { file, path } in uses_in(&place, &module) {
        let user = file.strip_prefix(&place).unwrap().iter().next().unwrap();
        let user = user.to_str().unwrap().trim_end_matches(".rs");
        if path.len() > module.len() && path[..module.len()] == module {
            let used = Some(home_of(&path[module.len()])).filter(|used| used != user);
            uses.entry(user.to_owned()).or_default().extend(used);
        }
    }
    uses
}

#[test]
fn no_files_of_a_folder_use_one_another_in_a_ring() {
    for folder in ["capture", "raster", "platform/native"] {
        let mut left = uses_within(folder);
        assert!(left.len() > 5);
        while let Some(last) = left
            .iter()
            .find(|(_, used)| used.iter().all(|it| !left.contains_key(it)))
        {
            left.remove(&last.0.clone());
        }
        assert!(left.is_empty(), "{folder} has a ring among {left:#?}");
    }
}

#[test]
fn the_parts_of_a_classroom_sketch_know_only_its_model() {
    let mut faults = Vec::new();
    for sketch in ["toads_and_frogs", "just_to_say", "hoppers"] {
        let folder = project().join("sketches").join(sketch);
        for name in files_in(&folder) {
            if ["main.rs", "extras.rs", "lessons"].contains(&name.as_str())
                || name.ends_with(".lesson")
            {
                continue;
            }
            let part = name.trim_end_matches(".rs");
            let known = SKETCH_PARTS.iter().find(|(known, _)| *known == part);
            let (_, allowed) = known.expect("a new part needs a place in the order");
            for Use { file, path } in uses_in(&folder.join(&name), &[part]) {
                let is_constant = path[0] == path[0].to_uppercase();
                if path[0] != part && !is_constant && !allowed.contains(&path[0].as_str()) {
                    faults.push(format!("{} uses {}", file.display(), path.join("::")));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
