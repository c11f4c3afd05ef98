//! Colours: the two built-in themes, and theme files.
//!
//! A theme dresses the classroom's animals as well as the stage, so it is not part of the stage.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::nannou::prelude::{Color, Srgba};
use toml::Spanned;

use crate::{text_file, user_files};

const MAX_FILE_BYTES: usize = 64 << 10;

/// Declares each colour once, as a field and as a key of a theme file.
macro_rules! theme {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// The colours that sketches draw with.
        #[derive(Clone, Debug, Default, PartialEq)]
        #[non_exhaustive]
        pub struct Theme {
            $($(#[$doc])* pub $name: Color,)*
        }

        impl Theme {
            const NAMES: &[&str] = &[$(stringify!($name)),*];

            fn colour_mut(&mut self, name: &str) -> Option<&mut Color> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

theme! {
    /// Behind everything.
    background,
    /// Cards, buttons and light squares.
    surface,
    /// Dark squares and quiet panels.
    shade,
    /// Behind whatever needs attention now.
    highlight,
    /// Text.
    ink,
    /// Text that matters less.
    soft_ink,
    /// Borders and rules.
    line,
    /// Chosen words, main buttons and the focus.
    accent,
    /// What is right, or wins.
    good,
    /// What is wrong, or loses.
    bad,
    /// A toad's skin.
    toad,
    /// A frog's skin.
    frog,
    /// The hopper's fur.
    hopper,
}

static LIGHT: LazyLock<Theme> =
    LazyLock::new(|| built_in(include_str!("../../assets/themes/light.toml")));
static DARK: LazyLock<Theme> =
    LazyLock::new(|| built_in(include_str!("../../assets/themes/dark.toml")));
pub static PAPER: LazyLock<Theme> =
    LazyLock::new(|| built_in(include_str!("../../assets/themes/paper.toml")));

fn built_in(text: &str) -> Theme {
    let entries = toml::from_str(text).expect("a built-in theme is TOML");
    recolour(Theme::default(), &entries).expect("a built-in theme holds only colours")
}

type Entries = BTreeMap<String, Spanned<toml::Value>>;

/// What is wrong in a theme file, and at which byte.
#[derive(Debug)]
struct Fault {
    at: usize,
    problem: String,
}

fn parse(text: &str) -> Result<Theme, Fault> {
    let mut entries: Entries = toml::from_str(text).map_err(|error| Fault {
        at: error.span().map_or(0, |span| span.start),
        problem: format!("{}; a line looks like ink = \"#202020\"", error.message()),
    })?;
    let base = match entries
        .remove("base")
        .map(|base| (base.span().start, base.into_inner()))
    {
        None => &LIGHT,
        Some((_, base)) if base.as_str() == Some("light") => &LIGHT,
        Some((_, base)) if base.as_str() == Some("dark") => &DARK,
        Some((at, _)) => {
            return Err(Fault {
                at,
                problem: "base is \"light\" or \"dark\"".into(),
            });
        }
    };
    recolour(Theme::clone(base), &entries)
}

fn recolour(mut theme: Theme, entries: &Entries) -> Result<Theme, Fault> {
    for (name, value) in entries {
        let fault = |problem| Fault {
            at: value.span().start,
            problem,
        };
        let colour = theme.colour_mut(name).ok_or_else(|| {
            fault(format!(
                "no colour is called \"{name}\"; use base, {}",
                Theme::NAMES.join(", ")
            ))
        })?;
        let hex = value
            .get_ref()
            .as_str()
            .map(str::trim)
            .filter(|hex| hex.is_ascii());
        *colour = hex
            .and_then(|hex| Srgba::hex(hex).ok())
            .filter(|colour| colour.alpha == 1.0)
            .ok_or_else(|| fault(format!("{name} is not a colour; write it like \"#1a6b8f\"")))?
            .into();
    }
    Ok(theme)
}

fn read(path: &Path) -> Result<Theme, String> {
    let text = text_file::read(path, MAX_FILE_BYTES).map_err(|error| error.to_string())?;
    // Word processors curl quotes, and no value here has a use for a curled one.
    let text = text
        .replace(['“', '”'], "\"")
        .replace(['‘', '’'], "'")
        .replace('\u{a0}', " ");
    parse(&text).map_err(|Fault { at, problem }| {
        let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        format!("{}, line {line}: {problem}", path.display())
    })
}

/// What `--theme` names.
#[derive(Clone, Debug, PartialEq)]
pub enum ThemeChoice {
    Light,
    Dark,
    File(PathBuf),
}

impl ThemeChoice {
    pub fn load(&self) -> Result<Theme, String> {
        match self {
            ThemeChoice::Light => Ok(LIGHT.clone()),
            ThemeChoice::Dark => Ok(DARK.clone()),
            ThemeChoice::File(path) => read(path),
        }
    }
}

impl From<std::ffi::OsString> for ThemeChoice {
    fn from(name: std::ffi::OsString) -> Self {
        match name.to_ascii_lowercase().to_str() {
            Some("light") => ThemeChoice::Light,
            Some("dark") => ThemeChoice::Dark,
            _ => ThemeChoice::File(name.into()),
        }
    }
}

/// As an option that works from any folder.
impl fmt::Display for ThemeChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ThemeChoice::Light => f.write_str("light"),
            ThemeChoice::Dark => f.write_str("dark"),
            ThemeChoice::File(path) => user_files::from_anywhere(path).display().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests;
