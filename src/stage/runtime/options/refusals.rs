//! Why the options of a scene or a link were refused, for someone who is not at a command line.

use std::error::Error as _;
use std::num::{ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ErrorKind};

use crate::stage::context::Error;

/// A link spells an option without dashes.
const DASHES: &str = if cfg!(target_family = "wasm") {
    ""
} else {
    "--"
};

pub fn in_plain_words(refusal: &clap::Error) -> Error {
    let said = |kind| refusal.get(kind).map(ToString::to_string);
    let option = said(ContextKind::InvalidArg).unwrap_or_default();
    let value = said(ContextKind::InvalidValue).unwrap_or_default();
    let name = name_of(&option);
    Error::input(match refusal.kind() {
        ErrorKind::UnknownArgument if !option.starts_with('-') => {
            format!("\"{option}\" belongs to no option; put a value with spaces in quotes")
        }
        ErrorKind::UnknownArgument => match said(ContextKind::SuggestedArg) {
            Some(meant) => format!("there is no \"{name}\"; is it \"{}\"?", name_of(&meant)),
            None => format!("there is no \"{name}\" in this sketch; leave it out"),
        },
        ErrorKind::InvalidValue if value.is_empty() => format!("\"{name}\" needs a value"),
        ErrorKind::InvalidValue => {
            let allowed = said(ContextKind::ValidValue).unwrap_or_default();
            format!("\"{name}\" cannot be \"{value:.60}\": give one of {allowed}")
        }
        ErrorKind::ValueValidation => {
            format!("\"{name}\" cannot be \"{value:.60}\": {}", cause(refusal))
        }
        _ => first_paragraph(refusal),
    })
}

/// From `--depth <N>` to `--depth`.
fn name_of(option: &str) -> String {
    let name = option.split([' ', '=']).next().unwrap_or_default();
    format!("{DASHES}{}", name.trim_start_matches('-'))
}

fn cause(refusal: &clap::Error) -> String {
    match refusal.source() {
        Some(cause) if cause.is::<ParseIntError>() => "give a whole number".to_owned(),
        Some(cause) if cause.is::<ParseFloatError>() => "give a number".to_owned(),
        Some(cause) => cause.to_string(),
        None => "give another".to_owned(),
    }
}

fn first_paragraph(refusal: &clap::Error) -> String {
    let whole = refusal.render().to_string();
    let paragraph = whole.split("\n\n").next().unwrap_or_default();
    let words: Vec<&str> = paragraph
        .trim_start_matches("error: ")
        .split_whitespace()
        .collect();
    words.join(" ")
}
