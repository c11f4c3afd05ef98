//! Writes the present values of parameters into a sketch's source, as their defaults.

use std::path::PathBuf;

use super::saving::cannot_write;
use crate::files;
use crate::stage::context::{Parameter, Range, Result, Value};

/// Returns the files that it changed, or `None` if the source is not here to be changed.
pub fn write(moved: &[&Parameter]) -> Result<Option<Vec<PathBuf>>> {
    let mut sources = Vec::<(PathBuf, String)>::new();
    for parameter in moved {
        let here = std::env::current_dir().unwrap_or_default();
        let mut places = here
            .ancestors()
            .map(|folder| folder.join(parameter.source.file()));
        let Some(file) = places.find(|file| file.is_file()) else {
            return Ok(None);
        };
        let known = sources
            .extract_if(.., |(other, _)| *other == file)
            .next()
            .map(|(_, text)| text);
        let text = known.or_else(|| std::fs::read_to_string(&file).ok());
        let Some(text) = text.and_then(|text| with_default(&text, parameter)) else {
            return Ok(None);
        };
        sources.push((file, text));
    }
    let save = |(file, text): (PathBuf, String)| {
        files::replace(&file, text.as_bytes())
            .map_err(cannot_write(&file))
            .map(|()| file.clone())
    };
    sources
        .into_iter()
        .map(save)
        .collect::<Result<_>>()
        .map(Some)
}

/// As Rust writes it. A choice lacks the name of its enum.
pub fn literal(parameter: &Parameter) -> String {
    match (parameter.value, &parameter.range) {
        (
            Value::Number(number),
            Range::Numbers {
                are_whole: false, ..
            },
        ) => format!("{number:?}"),
        (Value::Number(number), _) => number.to_string(),
        (Value::Switch(on), _) => on.to_string(),
        (Value::Colour([red, green, blue]), _) => format!("Color::srgb_u8({red}, {green}, {blue})"),
        (value, _) => parameter
            .spell(value)
            .split('-')
            .map(crate::stage::context::as_label)
            .collect(),
    }
}

/// The default is the argument after the name. The source may have moved since it was compiled.
fn with_default(source: &str, parameter: &Parameter) -> Option<String> {
    let name = format!("\"{}\",", parameter.name);
    let is_declared = |&(at, _): &(usize, &str)| {
        ["::new(", "::switch(", "::color(", "::choice("]
            .iter()
            .any(|call| source[..at].trim_end().ends_with(call))
    };
    let declarations = source.match_indices(&name).filter(is_declared);
    let (at, _) = declarations.min_by_key(|&(at, _)| {
        source[..at]
            .lines()
            .count()
            .abs_diff(parameter.source.line() as usize)
    })?;
    let (rest, mut depth) = (source[at + name.len()..].trim_start(), 0);
    let length = rest.find(|letter| {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        letter == ',' && depth == 0
    })?;
    let kept = if let Value::Choice(_) = parameter.value {
        rest[..length].rfind("::")? + 2
    } else {
        0
    };
    Some(format!(
        "{}{}{}",
        &source[..source.len() - rest.len() + kept],
        literal(parameter),
        &rest[length..]
    ))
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
