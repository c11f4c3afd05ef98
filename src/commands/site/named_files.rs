//! The pictures, fonts and data that a sketch opens by name. A browser has no folders, so they are
//! published beside the sketch.
//!
//! They are found in the source and not by running it, as a sketch may open one only after a key.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rustc_lexer::unescape::unescape_str;
use rustc_lexer::{LiteralKind, TokenKind};

use crate::commands::messages::trouble_with;
use crate::commands::project::{Project, Sketch};
use crate::data;
use crate::stage::{Error, Picture, Result, picture_file};

const PICTURE_ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "gif"];
const OFFICE_ENDINGS: [&str; 3] = ["xlsx", "ods", "docx"];
const OTHER_ENDINGS: [&str; 11] = [
    "svg", "ttf", "otf", "ttc", "woff", "woff2", "txt", "csv", "tsv", "json", "geojson",
];
/// A file whose name is given to one of these is compiled in, or else is the sketch's output.
const NOT_OPENING: [&str; 5] = [
    "include_bytes",
    "include_str",
    "write",
    "create",
    "create_new",
];

/// A string in a sketch's source.
#[derive(Debug, PartialEq)]
struct Literal<'a> {
    /// The function or the macro whose first argument it is, such as `open`, or else nothing.
    given_to: &'a str,
    text: String,
}

/// The bytes to publish for each file, by its name without folders.
pub fn of(project: &Project, sketch: &Sketch) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut paths = BTreeMap::<String, PathBuf>::new();
    for path in paths_named_by(project, sketch)? {
        let name = path.file_name().unwrap_or_default().display().to_string();
        if let Some(other) = paths.insert(name, path.clone())
            && other != path
        {
            return Err(Error::input(format!(
                "{} and {} have the same name, and a browser has no folders; rename one",
                other.display(),
                path.display()
            )));
        }
    }
    let mut files = BTreeMap::new();
    for (name, path) in paths {
        eprintln!("Publishing {} with {}", path.display(), sketch.name);
        files.insert(name, public_form(&path)?);
    }
    Ok(files)
}

fn paths_named_by(project: &Project, sketch: &Sketch) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for file in sketch.sources() {
        let source = fs::read_to_string(&file).map_err(trouble_with(&file))?;
        for Literal { given_to, text } in literals_in(&source) {
            let pattern = project.folder.join(&text);
            let endings = [&PICTURE_ENDINGS[..], &OFFICE_ENDINGS, &OTHER_ENDINGS].concat();
            if NOT_OPENING.contains(&given_to) || !has_ending(&pattern, &endings) {
                continue;
            }
            let found = files_matching(&pattern);
            if found.is_empty() && given_to.starts_with("open") {
                eprintln!(
                    "warning: {} opens {text}, which is not in {}, so the site will lack it.",
                    sketch.name,
                    project.folder.display()
                );
            }
            paths.extend(found);
        }
    }
    Ok(paths)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    endings
        .iter()
        .any(|ending| own.eq_ignore_ascii_case(ending))
}

/// A gap in the file's name, as in `walk/{step}.png`, stands for any number.
fn files_matching(pattern: &Path) -> Vec<PathBuf> {
    if pattern.is_file() {
        return vec![pattern.to_owned()];
    }
    numbered_files(pattern).unwrap_or_default()
}

fn numbered_files(pattern: &Path) -> Option<Vec<PathBuf>> {
    let (before, rest) = pattern.file_name()?.to_str()?.split_once('{')?;
    let (_, after) = rest.split_once('}')?;
    let mut files = Vec::new();
    for entry in fs::read_dir(pattern.parent()?).ok()?.flatten() {
        let name = entry.file_name().display().to_string();
        if let Some(rest) = name.strip_prefix(before)
            && let Some(number) = rest.strip_suffix(after)
            && number.parse::<u32>().is_ok()
        {
            files.push(entry.path());
        }
    }
    Some(files)
}

/// A photo goes without its camera's notes, such as where it was taken, and a workbook without its
/// other sheets.
fn public_form(path: &Path) -> Result<Vec<u8>> {
    if has_ending(path, &OFFICE_ENDINGS) {
        return Ok(data::as_plain_text(path)?.into_bytes());
    }
    let bytes = fs::read(path).map_err(trouble_with(path))?;
    if !has_ending(path, &PICTURE_ENDINGS) {
        return Ok(bytes);
    }
    picture_file::without_notes(&bytes, Picture::LONGEST_SIDE)
        .map_err(|error| Error::input(format!("{}: {error}", path.display())))
}

/// The strings in Rust source, but for those in comments.
fn literals_in(source: &str) -> Vec<Literal<'_>> {
    let mut literals = Vec::new();
    let mut given_to = "";
    let mut rest = source;
    for token in rustc_lexer::tokenize(source) {
        let (code, after) = rest.split_at(token.len);
        rest = after;
        match token.kind {
            TokenKind::Ident => given_to = code,
            // These stand between a function's or a macro's name and its first argument.
            TokenKind::Not | TokenKind::OpenParen | TokenKind::Whitespace => {}
            TokenKind::Literal { kind, .. } => {
                if let Some(text) = text_of_string(kind, code) {
                    literals.push(Literal { given_to, text });
                }
                given_to = "";
            }
            _ => given_to = "",
        }
    }
    literals
}

fn text_of_string(kind: LiteralKind, code: &str) -> Option<String> {
    let (_, from_quote) = code.split_once('"')?;
    let (inside, _) = from_quote.rsplit_once('"')?;
    match kind {
        LiteralKind::RawStr { .. } => Some(inside.to_owned()),
        LiteralKind::Str { .. } => {
            let mut text = String::new();
            unescape_str(inside, &mut |_, letter| text.extend(letter.ok()));
            Some(text)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_are_found_in_code_and_not_in_comments() {
        let source = r###"
            // open("comment.png")
            fn f<'a>(x: &'a str) { g('"', '\"', 1 / 2); /* "gone.png" */
                Picture::open(
                    "art//a \"b\".png");
                let raw = r#"c:\"d"#; include_bytes!("é.png") }"###;
        let mut found = Vec::new();
        for Literal { given_to, text } in literals_in(source) {
            found.push(format!("{given_to}: {text}"));
        }
        let expected = [
            r#"open: art//a "b".png"#,
            r#": c:\"d"#,
            "include_bytes: é.png",
        ];
        assert_eq!(found, expected);
    }
}
