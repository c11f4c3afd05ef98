//! The options that one run was given, and the words that spell them again.

use std::any::TypeId;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, FromArgMatches};

use super::command_line::{Flags, command_for};
use super::names::{StageOption, is_the_stages};
use super::refusals::in_plain_words;
use super::stage_options::StageOptions;
use super::state_file;
use crate::files::user_files;
use crate::stage::context::{Error, Result};
use crate::stage::runtime::program::Program;

#[derive(Clone)]
pub struct Invocation {
    pub matches: ArgMatches,
    pub options: StageOptions,
    command: Command,
    /// Where the names of its files count from.
    folder: PathBuf,
}

impl Invocation {
    pub fn parse(program: &Program, words: &[impl AsRef<OsStr>]) -> Result<Self> {
        Self::parse_in(Path::new(""), program, words)
    }

    /// For options that were written down in `folder`, as a lesson's are.
    pub fn parse_in(folder: &Path, program: &Program, words: &[impl AsRef<OsStr>]) -> Result<Self> {
        let read = |words: &[&OsStr]| -> Result<Self> {
            let mut invocation = Self::read(command_for(program)?, words)
                .map_err(|refusal| in_plain_words(&refusal))?;
            invocation.folder = folder.to_owned();
            Ok(invocation)
        };
        let words: Vec<&OsStr> = words.iter().map(AsRef::as_ref).collect();
        let given = read(&words)?;
        let Some(file) = &given.options.state else {
            return Ok(given);
        };
        let file = given
            .find_file(&file.to_string_lossy())
            .unwrap_or(folder.join(file));
        let stored = state_file::read(&file)?;
        let mut all: Vec<&OsStr> = stored.iter().map(AsRef::as_ref).collect();
        read(&all)?.refuse_unless_a_state("a state file")?;
        all.extend(words);
        read(&all)
    }

    /// The error is clap's own, which may be `--help`. A state file is not opened.
    pub fn read(mut command: Command, words: &[impl AsRef<OsStr>]) -> Result<Self, clap::Error> {
        let mut line = vec![OsString::from(command.get_name())];
        line.extend(words.iter().map(|word| word.as_ref().to_owned()));
        let matches = command.try_get_matches_from_mut(line)?;
        Ok(Self {
            options: StageOptions::from_arg_matches(&matches)?,
            matches,
            command,
            folder: PathBuf::new(),
        })
    }

    pub fn flags(&self) -> Flags<'_> {
        Flags(&self.command)
    }

    /// How this sketch spells one of the stage's options.
    pub fn flag(&self, option: StageOption) -> String {
        self.flags().of(option)
    }

    pub fn has(&self, wanted: StageOption) -> bool {
        self.given().any(|option| wanted.is(option))
    }

    /// Whether the sketch has an option of this name, and it was given.
    pub fn has_own(&self, name: &str) -> bool {
        self.given().any(|option| option.get_long() == Some(name))
    }

    /// Refuses options that do more than describe a state. `source` is what they came in.
    pub fn refuse_unless_a_state(&self, source: &str) -> Result {
        for option in StageOption::NOT_FOR_A_STATE {
            if self.has(option) {
                let name = option.name();
                return Err(Error::input(format!(
                    "{source} cannot have --{name}; leave it out"
                )));
            }
        }
        Ok(())
    }

    /// The options that were given and that `keep` picks, with their files as named from anywhere.
    /// Those of a state file are spelled out in its place.
    pub fn words(&self, keep: impl Fn(&Arg) -> bool) -> Vec<String> {
        let mut words = Vec::new();
        for option in self.given() {
            if keep(option) && !StageOption::State.is(option) {
                words.extend(self.spell(option));
            }
        }
        words
    }

    /// The sketch's own options, less its parameters.
    pub fn own_words(&self, program: &Program) -> Vec<String> {
        let is_parameter = |option: &Arg| {
            let mut parameters = program.parameters.iter();
            parameters.any(|parameter| option.get_id() == parameter.name)
        };
        self.words(|option| !is_the_stages(option) && !is_parameter(option))
    }

    /// Those of the stage's options that were given and that `keep` picks.
    pub fn stage_words(&self, keep: impl Fn(&Arg) -> bool) -> Vec<String> {
        self.words(|option| is_the_stages(option) && keep(option))
    }

    /// The names of the options that read a file, the sketch's own first.
    pub fn file_options(&self) -> Vec<String> {
        let options = self
            .command
            .get_arguments()
            .filter(|option| reads_file(option));
        options
            .filter_map(Arg::get_long)
            .map(str::to_owned)
            .collect()
    }

    /// The first file that an option names and that is not there.
    pub fn missing_file(&self) -> Option<String> {
        for option in self.given().filter(|option| reads_file(option)) {
            for value in self.matches.get_raw(option.get_id().as_str())? {
                let name = value.to_string_lossy();
                if looks_like_a_file(&name) && self.find_file(&name).is_none() {
                    return Some(name.into_owned());
                }
            }
        }
        None
    }

    fn given(&self) -> impl Iterator<Item = &Arg> {
        self.command.get_arguments().filter(|option| {
            let id = option.get_id();
            self.matches.ids().any(|known| known == id)
                && self.matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
        })
    }

    /// A path that was typed on Windows is also found on another system, or beside the lesson.
    fn find_file(&self, name: &str) -> Option<PathBuf> {
        let with_slashes = name.replace('\\', "/");
        let last_part = name.rsplit('\\').next().unwrap_or(name);
        [name, &with_slashes, last_part]
            .into_iter()
            .map(|name| user_files::from_anywhere(&self.folder.join(name)))
            .find(|file| user_files::exists(file))
    }

    fn spell(&self, option: &Arg) -> Vec<String> {
        let id = option.get_id().as_str();
        if !option.get_action().takes_values() {
            let count = self.matches.try_get_one::<u8>(id).ok().flatten();
            let times = usize::from(count.copied().unwrap_or(1));
            return vec![flag_of(option).unwrap_or_default(); times];
        }
        let mut words = Vec::new();
        for values in self.matches.get_raw_occurrences(id).into_iter().flatten() {
            let values = values
                .map(|value| self.spell_value(option, value))
                .collect();
            words.extend(with_flag(option, values));
        }
        words
    }

    fn spell_value(&self, option: &Arg, value: &OsStr) -> String {
        let value = value.to_string_lossy();
        let may_be_a_file = is_path(option) || reads_file(option) && looks_like_a_file(&value);
        if may_be_a_file && let Some(file) = self.find_file(&value) {
            return file.display().to_string();
        }
        value.into_owned()
    }
}

fn flag_of(option: &Arg) -> Option<String> {
    match option.get_long() {
        Some(long) => Some(format!("--{long}")),
        None => option.get_short().map(|short| format!("-{short}")),
    }
}

fn with_flag(option: &Arg, mut values: Vec<String>) -> Vec<String> {
    if let Some(delimiter) = option.get_value_delimiter() {
        values = vec![values.join(&delimiter.to_string())];
    }
    let Some(flag) = flag_of(option) else {
        return values;
    };
    match &values[..] {
        [value] if value.starts_with('-') || option.is_require_equals_set() => {
            vec![format!("{flag}={value}")]
        }
        _ => [vec![flag], values].concat(),
    }
}

fn looks_like_a_file(value: &str) -> bool {
    value.contains(['.', '/', '\\'])
}

fn is_path(option: &Arg) -> bool {
    option.get_value_parser().type_id() == TypeId::of::<PathBuf>()
}

fn reads_file(option: &Arg) -> bool {
    let names = option.get_value_names().unwrap_or_default();
    let takes_file = is_path(option) || names.iter().any(|name| name.contains("FILE"));
    takes_file && !StageOption::Export.is(option)
}
