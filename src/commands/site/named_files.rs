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

const PICTURE_ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "webp"];
const ARTWORK_ENDINGS: [&str; 6] = ["svg", "ttf", "otf", "ttc", "woff", "woff2"];
const OFFICE_ENDINGS: [&str; 3] = ["xlsx", "ods", "docx"];
const TEXT_ENDINGS: [&str; 4] = ["txt", "csv", "tsv", "json"];
/// Data may be a class's marks, so it is published only if its name is given straight to one of these.
const DATA_READERS: [&str; 4] = ["open_lines", "Table::open", "Json::open", "default_value"];
/// A file whose name is given to one of these is compiled in, or else is the sketch's output.
const NOT_OPENING: [&str; 5] = [
    "include_bytes",
    "include_str",
    "write",
    "create",
    "create_new",
];

/// A string in a sketch's source.
struct Literal {
    /// The function, the macro or the setting that it is given to, such as `Svg::open`, if any.
    given_to: String,
    text: String,
}

impl Literal {
    fn is_given_to(&self, names: &[&str]) -> bool {
        let path = format!("::{}", self.given_to);
        names
            .iter()
            .any(|name| path.ends_with(&format!("::{name}")))
    }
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
        for literal in literals_in(&source) {
            paths.extend(paths_to_publish(&project.folder, &sketch.name, &literal));
        }
    }
    Ok(paths)
}

fn paths_to_publish(folder: &Path, sketch: &str, literal: &Literal) -> Vec<PathBuf> {
    let name = &literal.text;
    let pattern = folder.join(name);
    let is_picture =
        has_ending(&pattern, &PICTURE_ENDINGS) || has_ending(&pattern, &ARTWORK_ENDINGS);
    let is_data = has_ending(&pattern, &OFFICE_ENDINGS) || has_ending(&pattern, &TEXT_ENDINGS);
    let is_opened = literal.is_given_to(&["open", "open_lines"]);
    if literal.is_given_to(&NOT_OPENING) || !(is_picture || is_data || is_opened) {
        return Vec::new();
    }
    let found = files_matching(&pattern);
    if found.is_empty() {
        if is_opened {
            let folder = folder.display();
            eprintln!(
                "warning: {sketch} opens {name}, which is not in {folder}, so the site will lack it."
            );
        }
        return found;
    }
    if is_picture || literal.is_given_to(&DATA_READERS) {
        return found;
    }
    eprintln!(
        "warning: {name} is not published with {sketch}. If its page needs it, write the name \
         within open_lines(..), Table::open(..) or Json::open(..)."
    );
    Vec::new()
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
fn literals_in(source: &str) -> Vec<Literal> {
    let mut literals = Vec::new();
    let mut given_to = String::new();
    let mut rest = source;
    for token in rustc_lexer::tokenize(source) {
        let (code, after) = rest.split_at(token.len);
        rest = after;
        match token.kind {
            TokenKind::Ident if given_to.ends_with("::") => given_to += code,
            TokenKind::Ident => given_to = code.to_owned(),
            TokenKind::Colon => given_to += code,
            // These stand between a name and what it is given.
            TokenKind::Not | TokenKind::OpenParen | TokenKind::Eq | TokenKind::Whitespace => {}
            TokenKind::Literal { kind, .. } => {
                let given_to = std::mem::take(&mut given_to);
                literals.extend(text_of_string(kind, code).map(|text| Literal { given_to, text }));
            }
            _ => given_to.clear(),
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
            r#"Picture::open: art//a "b".png"#,
            r#"raw: c:\"d"#,
            "include_bytes: é.png",
        ];
        assert_eq!(found, expected);
    }
}
