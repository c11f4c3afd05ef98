//! Tells the stage's options from each other, and from a sketch's own.

use clap::Arg;

pub const STAGE_HEADING: &str = "Every sketch";
/// Starts the id of an option whose name a sketch may take for one of its own. The stage's is then
/// spelled as its id.
pub const YIELDING: &str = "stage-";

/// Those of the stage's options that it has to pick out of a list, or spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageOption {
    Seed,
    Print,
    Json,
    Size,
    Present,
    Monitor,
    Theme,
    NoAnimation,
    Export,
    At,
    Paused,
    Input,
    State,
    Data,
    Paper,
    Bare,
    Lesson,
    Scene,
    InScene,
    Continue,
    Site,
    /// Stored links and records spell it `--banned`.
    KeptList,
    ForPupils,
}

impl StageOption {
    /// What no scene, link or state file may ask for.
    pub const NOT_FOR_A_STATE: [Self; 5] = [
        Self::Export,
        Self::Print,
        Self::Json,
        Self::Continue,
        Self::Site,
    ];
    /// What says where in a lesson we are.
    pub const OF_THE_LESSON: [Self; 3] = [Self::Lesson, Self::Scene, Self::InScene];
    /// What places a window.
    pub const OF_THE_WINDOW: [Self; 3] = [Self::Size, Self::Present, Self::Monitor];
    /// What a sketch looks like, whatever its state.
    pub const OF_THE_LOOK: [Self; 5] = [
        Self::Theme,
        Self::NoAnimation,
        Self::Bare,
        Self::KeptList,
        Self::ForPupils,
    ];

    /// Without its dashes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Print => "print",
            Self::Json => "json",
            Self::Size => "size",
            Self::Present => "present",
            Self::Monitor => "monitor",
            Self::Theme => "theme",
            Self::NoAnimation => "no-animation",
            Self::Export => "export",
            Self::At => "at",
            Self::Paused => "paused",
            Self::Input => "input",
            Self::State => "state",
            Self::Data => "data",
            Self::Paper => "paper",
            Self::Bare => "bare",
            Self::Lesson => "lesson",
            Self::Scene => "scene",
            Self::InScene => "in-scene",
            Self::Continue => "continue",
            Self::Site => "site",
            Self::KeptList => "banned",
            Self::ForPupils => "for-pupils",
        }
    }

    pub fn is(self, option: &Arg) -> bool {
        let id = option.get_id().as_str().trim_start_matches(YIELDING);
        is_the_stages(option) && id.replace('_', "-") == self.name()
    }

    pub fn is_any(ours: &[Self], option: &Arg) -> bool {
        ours.iter().any(|each| each.is(option))
    }
}

pub fn is_the_stages(option: &Arg) -> bool {
    option.get_help_heading() == Some(STAGE_HEADING)
}

/// Each option with its values.
pub fn split_options(words: &[String]) -> impl Iterator<Item = &[String]> {
    words.chunk_by(|_, next| !next.starts_with("--"))
}

/// Takes an option out of `words`, and gives the words that spelled it.
pub fn take_option(words: &mut Vec<String>, flag: &str) -> Vec<String> {
    let is_it = |option: &&[String]| option[0].split('=').next() == Some(flag);
    let (taken, others): (Vec<_>, Vec<_>) = split_options(words).partition(is_it);
    let taken = taken.concat();
    *words = others.concat();
    taken
}

/// The same, giving its value. If it comes twice, the later one counts.
pub fn take_value(words: &mut Vec<String>, flag: &str) -> Option<String> {
    let last = take_option(words, flag).pop()?;
    let joined = last.strip_prefix(&format!("{flag}="));
    Some(joined.unwrap_or(&last).to_owned())
}
