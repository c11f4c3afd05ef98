//! Colours: the two built-in themes, and theme files.
//!
//! A theme dresses the classroom's animals as well as the stage, so it is not part of the stage.

mod choice;
mod file;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use self::choice::ThemeChoice;
use crate::nannou::prelude::{Color, ColorToComponents, Srgba};

const LIGHT_FILE: &str = include_str!("../../assets/themes/light.toml");
const DARK_FILE: &str = include_str!("../../assets/themes/dark.toml");
const PAPER_FILE: &str = include_str!("../../assets/themes/paper.toml");

static LIGHT: LazyLock<Theme> = LazyLock::new(|| file::built_in(LIGHT_FILE));
static DARK: LazyLock<Theme> = LazyLock::new(|| file::built_in(DARK_FILE));
pub static PAPER: LazyLock<Theme> = LazyLock::new(|| file::built_in(PAPER_FILE));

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

            fn colour(&self, name: &str) -> Option<Color> {
                match name {
                    $(stringify!($name) => Some(self.$name),)*
                    _ => None,
                }
            }

            fn colour_mut(&mut self, name: &str) -> Option<&mut Color> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

/// A theme as a journal stores it: each colour by its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredTheme(Vec<(String, [f32; 4])>);

impl StoredTheme {
    pub fn of(theme: &Theme) -> Self {
        let stored = |&name: &&str| {
            let colour = theme.colour(name)?;
            Some((name.to_owned(), colour.to_srgba().to_f32_array()))
        };
        Self(Theme::NAMES.iter().filter_map(stored).collect())
    }

    pub fn put_on(&self, theme: &mut Theme) {
        for (name, stored) in &self.0 {
            if let Some(colour) = theme.colour_mut(name) {
                *colour = Srgba::from_f32_array(*stored).into();
            }
        }
    }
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
