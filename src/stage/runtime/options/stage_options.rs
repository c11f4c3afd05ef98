//! The options that every sketch has.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::names::STAGE_HEADING;
use super::size::{A4, LETTER, MILLIMETRES_AN_INCH, POINTS_AN_INCH, Size};
use crate::nannou::prelude::Vec2;
use crate::stage::runtime::packing::{pack, unpack};
use crate::theme::ThemeChoice;

/// The latest moment that a sketch can be asked for: a day.
pub const MOST_SECONDS: f64 = 86_400.0;
const MOST_KEPT_BYTES: usize = 1 << 20;
const MOST_PAGES_OF_SEEDS: i64 = 2000;
const MOST_SEEDS_ON_A_SHEET: i64 = 100;

#[derive(Args, Clone)]
#[command(next_help_heading = STAGE_HEADING)]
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
    /// The size of the window in points, or of an export in pixels, up to 8192 a side; or on paper, as in 210x297mm, 8.5x11in or a4
    #[arg(long, value_name = "WxH", value_parser = Size::parse)]
    pub size: Option<Size>,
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
    #[arg(id = "stage-seconds", long = "seconds", value_name = "SECONDS")]
    #[arg(value_parser = parse_seconds)]
    pub seconds: Option<f64>,
    /// Export a PDF with a page for each of so many seeds, from --seed on
    #[arg(
        id = "stage-count",
        long = "count",
        value_name = "N",
        requires = "export"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_PAGES_OF_SEEDS))]
    pub count: Option<u32>,
    /// Export one sheet of so many seeds, from --seed on, each with its number
    #[arg(
        id = "stage-contact",
        long = "contact",
        value_name = "N",
        requires = "export"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_SEEDS_ON_A_SHEET))]
    pub contact: Option<u32>,
    /// Start a simulation paused
    #[arg(id = "stage-paused", long = "paused")]
    pub paused: bool,
    /// Clicks and keys to play again, as a resume line gives them
    #[arg(id = "stage-input", long = "input", value_name = "CODE")]
    pub input: Option<String>,
    /// Options that were too long for a line, as a resume line names them
    #[arg(id = "stage-state", long = "state", value_name = "FILE")]
    pub state: Option<PathBuf>,
    /// Read this in place of the lines, the table or the JSON that the sketch opens by name
    #[arg(id = "stage-data", long = "data", value_name = "FILE")]
    pub data: Option<PathBuf>,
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
    /// Offer no answers, answer keys or built-in lessons, as in every link for pupils
    #[arg(id = "stage-for-pupils", long = "for-pupils")]
    pub for_pupils: bool,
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
        value_name = "SCENE,STEPS",
        value_parser = parse_steps_taken,
        requires = "stage-lesson",
        hide = true
    )]
    pub in_scene: Option<StepsTaken>,
    /// Open the latest work, with its other seeds and scenes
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
    /// Words that are never to be shown, as a link packs them
    #[arg(id = "stage-banned", long = "banned", value_parser = unpack_words, hide = true)]
    pub kept_list: Option<KeptLines>,
}

#[derive(Clone)]
pub struct KeptLines(pub Vec<String>);

/// How far a lesson's scene has gone.
#[derive(Clone, Copy)]
pub struct StepsTaken {
    /// From 1.
    pub scene: usize,
    pub steps: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// In points, of which an inch has 72.
    pub fn size(self) -> Vec2 {
        let millimetres = match self {
            Paper::A4 => A4,
            Paper::Letter => LETTER,
        };
        millimetres * POINTS_AN_INCH / MILLIMETRES_AN_INCH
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

fn parse_steps_taken(text: &str) -> Result<StepsTaken, &'static str> {
    const ADVICE: &str = "copy it whole from a resume line, or leave it out";
    let (scene, steps) = text.split_once(',').ok_or(ADVICE)?;
    Ok(StepsTaken {
        scene: scene.parse().map_err(|_| ADVICE)?,
        steps: steps.parse().map_err(|_| ADVICE)?,
    })
}

fn parse_seconds(text: &str) -> Result<f64, String> {
    match text.trim().parse() {
        Ok(seconds) if (0.0..=MOST_SECONDS).contains(&seconds) => Ok(seconds),
        _ => Err(format!("give a number of seconds from 0 to {MOST_SECONDS}")),
    }
}

/// The value of `--banned`. A line that is not fit to be shown must not be read in an address either.
pub fn pack_words(words: &[String]) -> String {
    pack(words.join("\n").as_bytes())
}

fn unpack_words(packed: &str) -> Result<KeptLines, &'static str> {
    let bytes = unpack(packed, MOST_KEPT_BYTES).ok_or("it is cut short or damaged")?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(KeptLines(text.lines().map(str::to_owned).collect()))
}
