//! The options that a sketch was started with, from a command line, a scene or a link.

use std::any::TypeId;
use std::ffi::OsString;
use std::iter::once;
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, FromArgMatches};

use super::options::YIELDING;
use super::{Program, StageOptions, command};
use crate::stage::context::{Error, Result};
use crate::user_files;

#[derive(Clone)]
pub struct Invocation {
    pub matches: ArgMatches,
    pub options: StageOptions,
    command: Command,
}

impl Invocation {
    pub fn parse(program: &Program, words: &[impl Into<OsString> + Clone]) -> Result<Self> {
        Self::read(command(program)?, words).map_err(|refusal| {
            let whole = refusal.render().to_string();
            let cause = whole
                .split("\n\n")
                .next()
                .unwrap_or_default()
                .trim_start_matches("error: ");
            Error::input(cause.split_whitespace().collect::<Vec<_>>().join(" "))
        })
    }

    /// The error is clap's own, which may be `--help`.
    pub fn read(
        mut command: Command,
        words: &[impl Into<OsString> + Clone],
    ) -> std::result::Result<Self, clap::Error> {
        let name = OsString::from(command.get_name());
        let matches = command
            .try_get_matches_from_mut(once(name).chain(words.iter().cloned().map(Into::into)))?;
        Ok(Self {
            options: StageOptions::from_arg_matches(&matches)?,
            matches,
            command,
        })
    }

    /// How this sketch spells one of the stage's options, which may have yielded its name.
    pub fn flag(&self, name: &str) -> String {
        let yielded = format!("{YIELDING}{name}");
        let has_yielded = self
            .command
            .get_arguments()
            .any(|option| option.get_long() == Some(&yielded));
        format!("--{}", if has_yielded { &yielded } else { name })
    }

    /// The first of the stage's options that was given and is one of `names`.
    pub fn first_of<'a>(&self, names: &[&'a str]) -> Option<&'a str> {
        let is_it = |option: &Arg, name| is_the_stages(option) && plain_name(option) == name;
        names
            .iter()
            .copied()
            .find(|name| self.given().any(|option| is_it(option, name.to_string())))
    }

    /// The options that were given and that `keep` picks, with their files as named from anywhere.
    /// A file's name counts from `folder`.
    pub fn words(&self, folder: &Path, keep: impl Fn(&Arg) -> bool) -> Vec<String> {
        self.given()
            .filter(|option| keep(option))
            .flat_map(|option| self.respell(option, folder))
            .collect()
    }

    /// The sketch's own options, less its parameters.
    pub fn own_words(&self, program: &Program) -> Vec<String> {
        let is_parameter = |option: &Arg| {
            program
                .parameters
                .iter()
                .any(|each| option.get_id() == each.name)
        };
        self.words(Path::new(""), |option| {
            !is_the_stages(option) && !is_parameter(option)
        })
    }

    /// The options that a dropped file could be meant for.
    pub fn file_options(&self) -> Vec<String> {
        let takers = self
            .command
            .get_arguments()
            .filter(|option| takes_file(option) && option.get_id() != "export");
        takers
            .filter_map(Arg::get_long)
            .map(str::to_owned)
            .collect()
    }

    fn given(&self) -> impl Iterator<Item = &Arg> {
        let is_known = |option: &&Arg| self.matches.ids().any(|id| id == option.get_id());
        let is_given = |option: &&Arg| {
            self.matches.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        self.command
            .get_arguments()
            .filter(is_known)
            .filter(is_given)
    }

    fn respell(&self, option: &Arg, folder: &Path) -> Vec<String> {
        let id = option.get_id().as_str();
        let flag = option
            .get_long()
            .map(|long| format!("--{long}"))
            .or(option.get_short().map(|short| format!("-{short}")));
        if !option.get_action().takes_values() {
            let times = self
                .matches
                .try_get_one::<u8>(id)
                .ok()
                .flatten()
                .map_or(1, |&count| count.into());
            return flag.into_iter().cycle().take(times).collect();
        }
        let spell = |value: &std::ffi::OsStr| {
            let (value, file) = (
                value.to_string_lossy(),
                user_files::from_anywhere(&folder.join(value)),
            );
            let is_file = takes_file(option)
                && (is_path(option) || value.contains(['.', '/', '\\']))
                && user_files::exists(&file);
            if is_file {
                file.display().to_string()
            } else {
                value.into_owned()
            }
        };
        let occurrences = self.matches.get_raw_occurrences(id).into_iter().flatten();
        let words = occurrences.flat_map(|values| {
            let mut values: Vec<_> = values.map(spell).collect();
            if let Some(delimiter) = option.get_value_delimiter() {
                values = vec![values.join(&delimiter.to_string())];
            }
            match (&flag, &values[..]) {
                (Some(flag), [value])
                    if value.starts_with('-') || option.is_require_equals_set() =>
                {
                    vec![format!("{flag}={value}")]
                }
                _ => flag.iter().cloned().chain(values).collect(),
            }
        });
        words.collect()
    }
}

pub fn is_the_stages(option: &Arg) -> bool {
    option.get_help_heading() == Some("Every sketch")
}

/// The name of one of the stage's options, whether or not it has yielded it.
pub fn plain_name(option: &Arg) -> String {
    option
        .get_id()
        .as_str()
        .trim_start_matches(YIELDING)
        .replace('_', "-")
}

fn is_path(option: &Arg) -> bool {
    option.get_value_parser().type_id() == TypeId::of::<PathBuf>()
}

pub fn takes_file(option: &Arg) -> bool {
    is_path(option)
        || option
            .get_value_names()
            .into_iter()
            .flatten()
            .any(|name| name.contains("FILE"))
}

/// Each option with its values.
pub fn split_options(words: &[String]) -> impl Iterator<Item = &[String]> {
    words.chunk_by(|_, next| !next.starts_with("--"))
}
