//! Writes the present values of parameters into a sketch's source, as their defaults.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use super::unwritable::cannot_write;
use crate::files::writing;
use crate::stage::context::{Parameter, Range, Result, Value, as_label};

/// How the calls end that declare a parameter, up to its name.
const DECLARATIONS: [&str; 5] = ["::text(", "::new(", "::switch(", "::color(", "::choice("];

/// Returns the files that it changed, or `None` if the source is not here to be changed.
pub fn write(moved: &[&Parameter]) -> Result<Option<Vec<PathBuf>>> {
    let Some(sources) = changed_sources(moved) else {
        return Ok(None);
    };
    for (file, source) in &sources {
        writing::replace(file, source.as_bytes()).map_err(cannot_write(file))?;
    }
    Ok(Some(sources.into_keys().collect()))
}

/// The new text of each file that declares one of these parameters.
fn changed_sources(moved: &[&Parameter]) -> Option<BTreeMap<PathBuf, String>> {
    let mut sources = BTreeMap::new();
    for parameter in moved {
        let file = source_file(parameter)?;
        let source = match sources.remove(&file) {
            Some(source) => source,
            None => fs::read_to_string(&file).ok()?,
        };
        sources.insert(file, with_default(&source, parameter)?);
    }
    Some(sources)
}

/// The compiler names a file from the project's folder, which is this one or one above it.
fn source_file(parameter: &Parameter) -> Option<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    for folder in here.ancestors() {
        let file = folder.join(parameter.source.file());
        if file.is_file() {
            return Some(file);
        }
    }
    None
}

/// Its value as Rust writes it. A choice lacks the name of its enum.
pub fn literal(parameter: &Parameter) -> String {
    let is_whole = match parameter.range {
        Range::Numbers { are_whole, .. } => are_whole,
        _ => false,
    };
    match &parameter.value {
        Value::Text(text) => format!("{text:?}"),
        Value::Number(number) if is_whole => number.to_string(),
        Value::Number(number) => format!("{number:?}"),
        Value::Switch(is_on) => is_on.to_string(),
        Value::Colour([red, green, blue]) => format!("Color::srgb_u8({red}, {green}, {blue})"),
        choice => parameter.spell(choice).split('-').map(as_label).collect(),
    }
}

fn with_default(source: &str, parameter: &Parameter) -> Option<String> {
    let mut start = start_of_default(source, parameter)?;
    let end = start + length_of_argument(&source[start..])?;
    if let Value::Choice(_) = parameter.value {
        // The name of the enum stays.
        start += source[start..end].rfind("::")? + "::".len();
    }
    let mut changed = source.to_owned();
    changed.replace_range(start..end, &literal(parameter));
    Some(changed)
}

/// The default is the argument after the name. The source may have moved since it was compiled, so
/// this takes the declaration that is nearest to where it was.
fn start_of_default(source: &str, parameter: &Parameter) -> Option<usize> {
    let name = format!("\"{}\",", parameter.name);
    let mut declarations = Vec::new();
    for (place, _) in source.match_indices(&name) {
        let before = source[..place].trim_end();
        if DECLARATIONS.iter().any(|call| before.ends_with(call)) {
            let line = source[..place].lines().count();
            let distance = line.abs_diff(parameter.source.line() as usize);
            declarations.push((distance, place));
        }
    }
    let (_, place) = declarations.into_iter().min()?;
    let rest = source[place + name.len()..].trim_start();
    Some(source.len() - rest.len())
}

/// Up to the first comma that is in no brackets.
fn length_of_argument(code: &str) -> Option<usize> {
    let mut depth = 0;
    let mut is_in_text = false;
    let mut is_escaped = false;
    for (place, letter) in code.char_indices() {
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_in_text = !is_in_text,
            _ if is_in_text => {}

            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => return Some(place),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nannou::prelude::Color;
    use crate::stage::context::Param;

    #[test]
    fn each_kind_of_default_is_rewritten_and_nothing_else() {
        let cases = [
            (
                Param::new("a", 1.0, -9.0..=9.0, "").erased(),
                "-2",
                "f(\"a\", 1); Param::new(\n\"a\", 1.5, x)",
                "f(\"a\", 1); Param::new(\n\"a\", -2.0, x)",
            ),
            (
                Param::<usize>::new("a", 1, 0..=9, "").erased(),
                "7",
                "::new(\"a\", 1, x)",
                "::new(\"a\", 7, x)",
            ),
            (
                Param::color("a", Color::BLACK, "").erased(),
                "ff0001",
                "::color(\"a\", f(1, 2), x)",
                "::color(\"a\", Color::srgb_u8(255, 0, 1), x)",
            ),
            (
                Param::choice("a", clap::ColorChoice::Auto, "").erased(),
                "never",
                "::choice(\"a\", C::Auto, x)",
                "::choice(\"a\", C::Never, x)",
            ),
        ];
        for (mut parameter, value, before, after) in cases {
            parameter.value = parameter.parse(value).unwrap();
            assert_eq!(with_default(before, &parameter).as_deref(), Some(after));
        }
    }
}
