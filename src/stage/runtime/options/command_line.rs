//! All the options that one sketch takes, and its `--help`.

use clap::{Arg, Args, Command};

use super::names::{StageOption, YIELDING, take_option};
use super::stage_options::StageOptions;
use crate::stage::context::{About, Error, Parameter, Range, Result};
use crate::stage::runtime::program::Program;

const EXAMPLES_FOR_EVERY_SKETCH: [(&str, &str); 2] = [
    ("--present --theme dark", "Fill a projector"),
    (
        "--export picture.png --size 1920x1080",
        "Save a picture, with no window",
    ),
];

/// The sketch's own options, then its parameters, then the stage's.
pub fn command_for(program: &Program) -> Result<Command> {
    let mut command = (program.add_options)(Command::new(program.about.name));
    for parameter in &program.parameters {
        let name = parameter.name;
        if has_option(&command, name) || name == "help" || name == "version" {
            return Err(name_is_taken(name));
        }
        command = command.arg(option_for(parameter));
    }
    for option in StageOptions::augment_args(Command::new("stage")).get_arguments() {
        command = with_stage_option(command, option)?;
    }
    Ok(command
        .version(env!("CARGO_PKG_VERSION"))
        .about(program.about.text)
        .long_about(None)
        .after_help(examples_and_keys(&program.about))
        // An option added after a resume line overrules the one in it.
        .args_override_self(true))
}

fn has_option(command: &Command, name: &str) -> bool {
    let mut options = command.get_arguments();
    options.any(|option| option.get_long() == Some(name))
}

fn with_stage_option(command: Command, option: &Arg) -> Result<Command> {
    let id = option.get_id().to_string();
    let name = option.get_long().unwrap_or_default();
    let option = option.clone().display_order(None);
    if !has_option(&command, name) {
        Ok(command.arg(option))
    } else if id.starts_with(YIELDING) {
        Ok(command.arg(option.long(id).hide(true)))
    } else {
        Err(name_is_taken(name))
    }
}

fn name_is_taken(name: &str) -> Error {
    Error::failure(format!(
        "--{name} is an option already; rename the sketch's own"
    ))
}

fn option_for(parameter: &Parameter) -> Arg {
    let help = format!(
        "{}: {} [default: {}]",
        parameter.help,
        parameter.expected(),
        parameter.spell(&parameter.default)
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
        Range::Text => option.value_name("WORDS").allow_hyphen_values(true),
        Range::Colours => option.value_name("COLOUR"),
        Range::Choices(_) => option.value_name("NAME"),
    };
    let parameter = parameter.clone();
    option.value_parser(move |text: &str| parameter.parse(text))
}

fn examples_and_keys(about: &About) -> String {
    let name = about.name;
    let mut text = "Examples:\n".to_owned();
    for (options, purpose) in about.examples.iter().chain(&EXAMPLES_FOR_EVERY_SKETCH) {
        text += &format!("  # {purpose}\n  cargo run --example {name} -- {options}\n");
    }
    text += "\nKeys:\n";
    for row in about.keys.iter().chain(&about.stage_keys(false)) {
        text += &format!("  {:<12}{}\n", row.name, row.does);
    }
    text
}

/// How a sketch spells the stage's options, some of which may have yielded their names.
#[derive(Clone, Copy)]
pub struct Flags<'a>(pub &'a Command);

impl Flags<'_> {
    pub fn of(self, option: StageOption) -> String {
        let yielded = format!("{YIELDING}{}", option.name());
        if has_option(self.0, &yielded) {
            format!("--{yielded}")
        } else {
            format!("--{}", option.name())
        }
    }

    /// Takes these `options` out of `words`, and gives the words that spelled them.
    pub fn take(self, options: &[StageOption], words: &mut Vec<String>) -> Vec<String> {
        let take = |&option| take_option(words, &self.of(option));
        options.iter().flat_map(take).collect()
    }
}
