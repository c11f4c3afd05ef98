//! The options that every sketch has, and its `--help`.

use std::fmt::Write;
use std::path::PathBuf;

use crate::nannou::glam::uvec2;
use crate::nannou::prelude::{UVec2, Vec2, vec2};
use clap::{Arg, Args, Command, ValueEnum};

use super::Program;
use crate::stage::context::{About, Error, Parameter, Range, Result};
use crate::theme::ThemeChoice;

/// The longest side of a window or an export.
const MAX_SIDE: u32 = 8192;

/// The latest moment that a sketch can be asked for: a day.
pub const MOST_SECONDS: f64 = 86_400.0;
/// Starts the id of an option that a sketch's own of the same name takes the name from.
pub const YIELDING: &str = "stage-";

#[derive(Args, Clone)]
#[command(next_help_heading = "Every sketch")]
#[group(skip)]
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
    /// Write a .png, .svg, .pdf, .gif or .mp4, or frames such as out/%04d.png, and exit; needs no display
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// Run the sketch for so long first, as fast as it goes
    #[arg(id = "stage-at", long = "at", value_name = "SECONDS", value_parser = parse_seconds)]
    pub at: Option<f64>,
    /// The length of a clip, up to 3600
    #[arg(id = "stage-seconds", long = "seconds", value_name = "SECONDS", value_parser = parse_seconds)]
    pub seconds: Option<f64>,
    /// Start a simulation paused
    #[arg(id = "stage-paused", long = "paused")]
    pub paused: bool,
    /// Clicks and keys to play again, as a resume line gives them
    #[arg(id = "stage-input", long = "input", value_name = "CODE")]
    pub input: Option<String>,
    /// The page of a worksheet
    #[arg(
        id = "stage-paper",
        long = "paper",
        value_name = "SIZE",
        default_value = "a4",
        ignore_case = true
    )]
    pub paper: Paper,
    /// Leave the buttons out
    #[arg(id = "stage-bare", long = "bare")]
    pub bare: bool,
    /// Export with no background
    #[arg(id = "stage-transparent", long = "transparent", requires = "export")]
    pub transparent: bool,
    /// Step through a lesson: one that comes with the sketch, such as intro, or a file
    #[arg(id = "stage-lesson", long = "lesson", value_name = "NAME|FILE")]
    pub lesson: Option<String>,
    /// Start the lesson at that scene, from 1
    #[arg(
        id = "stage-scene",
        long = "scene",
        value_name = "N",
        requires = "stage-lesson"
    )]
    pub scene: Option<usize>,
    /// The other options are the whole state of this scene, after so many of its steps
    #[arg(
        id = "stage-in-scene",
        long = "in-scene",
        value_name = "SCENE,STEPS", value_parser = parse_pair,
        requires = "stage-lesson",
        hide = true
    )]
    pub in_scene: Option<(usize, usize)>,
    /// Open the state in which the window last closed
    #[arg(id = "stage-continue", long = "continue")]
    pub continues: bool,
    /// Where the sketches are on the web, for the QR code of F4
    #[arg(
        id = "stage-site",
        long = "site",
        value_name = "URL",
        env = "SKETCHBOOK_SITE"
    )]
    pub site: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// In points, of which an inch has 72.
    pub fn size(self) -> Vec2 {
        match self {
            Paper::A4 => vec2(210.0, 297.0) * 72.0 / 25.4,
            Paper::Letter => vec2(8.5, 11.0) * 72.0,
        }
    }
}

impl StageOptions {
    pub fn exports_a_clip(&self) -> bool {
        self.exports("gif") || self.exports("mp4") || self.frame_file(1).is_some()
    }

    /// The export's name with `number` in the place of its `%d` or `%04d`, if it is a PNG that has one.
    pub fn frame_file(&self, number: usize) -> Option<PathBuf> {
        let path = self.export.as_ref().filter(|_| self.exports("png"))?;
        let (before, rest) = path.file_name()?.to_str()?.rsplit_once('%')?;
        let (digits, after) = rest.split_once('d')?;
        let width = if digits.is_empty() {
            0
        } else {
            digits.strip_prefix('0')?.parse::<u8>().ok()?.into()
        };
        Some(path.with_file_name(format!("{before}{number:0width$}{after}")))
    }

    /// Whether the export's name has this ending.
    pub fn exports(&self, ending: &str) -> bool {
        self.export
            .as_ref()
            .and_then(|path| path.extension())
            .is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }
}

fn parse_pair(text: &str) -> std::result::Result<(usize, usize), &'static str> {
    let pair = text
        .split_once(',')
        .and_then(|(one, other)| one.parse().ok().zip(other.parse().ok()));
    pair.ok_or("copy it whole from a resume line, or leave it out")
}

fn parse_seconds(text: &str) -> std::result::Result<f64, String> {
    let seconds = text
        .trim()
        .parse()
        .ok()
        .filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {MOST_SECONDS}"))
}

fn parse_size(text: &str) -> std::result::Result<UVec2, String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    };
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)))
        .ok_or_else(|| format!("give a width and a height from 1 to {MAX_SIDE}, such as 1920x1080"))
}

pub fn command(program: &Program) -> Result<Command> {
    let mut command = (program.add_options)(Command::new(program.about.name));
    let is_taken = |command: &Command, name: &str| {
        command
            .get_arguments()
            .any(|option| option.get_long() == Some(name))
    };
    let taken = |name| {
        Error::failure(format!(
            "--{name} is an option already; rename the sketch's own"
        ))
    };
    for parameter in &program.parameters {
        if is_taken(&command, parameter.name) || ["help", "version"].contains(&parameter.name) {
            return Err(taken(parameter.name));
        }
        command = command.arg(option_for(parameter));
    }
    let ours = StageOptions::augment_args(Command::new("stage"));
    for option in ours.get_arguments() {
        let (id, name) = (
            option.get_id().to_string(),
            option.get_long().unwrap_or_default(),
        );
        let option = option.clone().display_order(None);
        command = match is_taken(&command, name) {
            false => command.arg(option),
            true if id.starts_with(YIELDING) => command.arg(option.long(id).hide(true)),
            true => return Err(taken(name)),
        };
    }
    Ok(command
        .version(env!("CARGO_PKG_VERSION"))
        .about(program.about.text)
        .long_about(None)
        .after_help(examples_and_keys(&program.about))
        // An option added after a resume line overrules the one in it.
        .args_override_self(true))
}

fn option_for(parameter: &Parameter) -> Arg {
    let help = format!(
        "{}: {} [default: {}]",
        parameter.help,
        parameter.expected(),
        parameter.spell(parameter.default)
    );
    let option = Arg::new(parameter.name)
        .long(parameter.name)
        .help(help)
        .help_heading("Parameters, also under F2");
    let option = match parameter.range {
        Range::Numbers { .. } => option.value_name("N").allow_negative_numbers(true),
        Range::Switch => option
            .value_name("on|off")
            .num_args(0..=1)
            .default_missing_value("on"),
        Range::Colours => option.value_name("COLOUR"),
        Range::Choices(_) => option.value_name("NAME"),
    };
    let parameter = parameter.clone();
    option.value_parser(move |text: &str| parameter.parse(text))
}

fn examples_and_keys(about: &About) -> String {
    const FOR_EVERY_SKETCH: [(&str, &str); 2] = [
        ("--present --theme dark", "Fill a projector"),
        (
            "--export picture.png --size 1920x1080",
            "Save a picture, with no window",
        ),
    ];
    let mut text = "Examples:\n".to_owned();
    for (options, purpose) in about.examples.iter().chain(&FOR_EVERY_SKETCH) {
        let _ = writeln!(
            text,
            "  # {purpose}\n  cargo run --example {} -- {options}",
            about.name
        );
    }
    text += "\nKeys:\n";
    for row in about.keys.iter().chain(&about.stage_keys()) {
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
