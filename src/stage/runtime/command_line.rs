//! The options that every sketch has, and its `--help`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use nannou::glam::uvec2;
use nannou::prelude::UVec2;

use super::Program;
use crate::stage::context::{About, Error, Result};
use crate::theme::ThemeChoice;

/// The longest side of a window or an export.
const MAX_SIDE: u32 = 8192;

#[derive(Args)]
#[command(next_help_heading = "Every sketch")]
pub struct StageOptions {
    /// The same seed and options give the same result [default: a random one; 1 for an export]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Describe the state in plain words and exit; needs no display
    #[arg(long, conflicts_with = "export")]
    pub print: bool,
    /// The same as one JSON object a line
    #[arg(long, conflicts_with = "export")]
    pub json: bool,
    /// The size of the window in points, or of an export in pixels; up to 8192 a side
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<UVec2>,
    /// Start full screen
    #[arg(long)]
    pub present: bool,
    /// Start full screen on that monitor, counting from 1
    #[arg(long, value_name = "N")]
    pub monitor: Option<usize>,
    /// Colours: light, dark, or a TOML file, which is read again when it is saved
    #[arg(long, value_name = "light|dark|FILE", default_value = "light")]
    pub theme: ThemeChoice,
    /// Moves land at once
    #[arg(long)]
    pub no_animation: bool,
    /// Write a .png or an animated .gif and exit; needs no display
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
}

impl StageOptions {
    pub fn of(given: &ArgMatches) -> Result<Self> {
        Ok(Self::from_arg_matches(given)?)
    }
}

fn parse_size(text: &str) -> std::result::Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)))
        .ok_or_else(|| format!("give a width and a height from 1 to {MAX_SIDE}, such as 1920x1080"))
}

pub fn command(program: &Program) -> Result<Command> {
    let mut command =
        StageOptions::augment_args((program.add_options)(Command::new(program.about.name)));
    for parameter in &program.parameters {
        let is_taken =
            command.get_arguments().any(|option| option.get_long() == Some(parameter.name));
        if is_taken || ["help", "version"].contains(&parameter.name) {
            let name = parameter.name;
            return Err(Error::failure(format!(
                "--{name} is an option already; rename the parameter"
            )));
        }
        let help = format!(
            "{}: {} [default: {}]",
            parameter.help,
            parameter.expected(),
            parameter.spell(parameter.default)
        );
        let option = Arg::new(parameter.name).long(parameter.name).value_name("N").help(help);
        let parameter = parameter.clone();
        let option = option
            .allow_negative_numbers(true)
            .value_parser(move |text: &str| parameter.parse(text));
        command = command.arg(option.help_heading("Parameters, also under F2"));
    }
    Ok(command
        .version(env!("CARGO_PKG_VERSION"))
        .about(program.about.text)
        .long_about(None)
        .after_help(examples_and_keys(&program.about))
        // An option added after a resume line overrules the one in it.
        .args_override_self(true))
}

fn examples_and_keys(about: &About) -> String {
    const FOR_EVERY_SKETCH: [(&str, &str); 2] = [
        ("--present --theme dark", "Fill a projector"),
        ("--export picture.png --size 1920x1080", "Save a picture, with no window"),
    ];
    let mut text = "Examples:\n".to_owned();
    for (options, purpose) in about.examples.iter().chain(&FOR_EVERY_SKETCH) {
        let _ = writeln!(text, "  # {purpose}\n  cargo run --example {} -- {options}", about.name);
    }
    text += "\nKeys:\n";
    for row in about.all_keys() {
        let _ = writeln!(text, "  {:<12}{}", row.name, row.does);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_have_two_sides_within_the_limit() {
        assert_eq!(parse_size("8192X1"), Ok(uvec2(8192, 1)));
        for bad in ["0x5", "8193x5", "5", "5x", "-1x5", "1x2x3", "1.5x2"] {
            assert!(parse_size(bad).is_err(), "{bad}");
        }
    }
}
