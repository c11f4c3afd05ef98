//! Theme files, whose lines look like `ink = "#202020"`.

use std::collections::BTreeMap;
use std::path::Path;

use toml::{Spanned, Value};

use super::{DARK, LIGHT, Theme};
use crate::files::{text_file, user_files};
use crate::nannou::prelude::{Color, Srgba};

const MOST_BYTES: usize = 64 << 10;

pub type Entries = BTreeMap<String, Spanned<Value>>;

/// What is wrong in a theme file, and where.
#[derive(Debug)]
pub struct Fault {
    pub byte: usize,
    pub problem: String,
}

impl Fault {
    fn in_value(value: &Spanned<Value>, problem: String) -> Self {
        let byte = value.span().start;
        Self { byte, problem }
    }

    fn line_in(&self, text: &str) -> usize {
        let before = text.bytes().take(self.byte);
        1 + before.filter(|&byte| byte == b'\n').count()
    }
}

pub fn built_in(text: &str) -> Theme {
    let entries = toml::from_str(text).expect("a built-in theme is TOML");
    recolour(Theme::default(), &entries).expect("a built-in theme holds only colours")
}

pub fn read(path: &Path) -> Result<Theme, String> {
    let text = text_file::read(path, MOST_BYTES).map_err(|error| error.to_string())?;
    // Word processors curl quotes, and no value here has a use for a curled one.
    let text = text
        .replace(['“', '”'], "\"")
        .replace(['‘', '’'], "'")
        .replace('\u{a0}', " ");
    let theme = parse(&text).map_err(|fault| {
        let line = fault.line_in(&text);
        format!("{}, line {line}: {}", path.display(), fault.problem)
    })?;
    let shared = theme.clone();
    user_files::share_as(path, move || text_of(&shared).into_bytes());
    Ok(theme)
}

pub fn parse(text: &str) -> Result<Theme, Fault> {
    let mut entries: Entries = toml::from_str(text).map_err(|error| Fault {
        byte: error.span().map_or(0, |span| span.start),
        problem: format!("{}; a line looks like ink = \"#202020\"", error.message()),
    })?;
    let base = match entries.remove("base") {
        Some(name) => base_named(&name)?,
        None => LIGHT.clone(),
    };
    recolour(base, &entries)
}

fn base_named(name: &Spanned<Value>) -> Result<Theme, Fault> {
    match name.get_ref().as_str() {
        Some("light") => Ok(LIGHT.clone()),
        Some("dark") => Ok(DARK.clone()),
        _ => Err(Fault::in_value(
            name,
            "base is \"light\" or \"dark\"".into(),
        )),
    }
}

fn recolour(mut theme: Theme, entries: &Entries) -> Result<Theme, Fault> {
    for (name, value) in entries {
        let Some(colour) = theme.colour_mut(name) else {
            let names = Theme::NAMES.join(", ");
            let problem = format!("no colour is called \"{name}\"; use base, {names}");
            return Err(Fault::in_value(value, problem));
        };
        let Some(new_colour) = solid_colour(value.get_ref()) else {
            let problem = format!("{name} is not a colour; write it like \"#1a6b8f\"");
            return Err(Fault::in_value(value, problem));
        };
        *colour = new_colour;
    }
    Ok(theme)
}

fn solid_colour(value: &Value) -> Option<Color> {
    let hex = value.as_str()?.trim();
    if !hex.is_ascii() {
        return None;
    }
    let colour = Srgba::hex(hex).ok()?;
    if colour.alpha < 1.0 {
        return None;
    }
    Some(colour.into())
}

/// The shortest file that gives this theme, as a short link makes a QR code that scans from afar.
pub fn text_of(theme: &Theme) -> String {
    let on_light = changes(&LIGHT, theme);
    let on_dark = format!("base=\"dark\"\n{}", changes(&DARK, theme));
    std::cmp::min_by_key(on_light, on_dark, String::len)
}

fn changes(base: &Theme, theme: &Theme) -> String {
    let mut lines = String::new();
    for name in Theme::NAMES {
        if let Some(colour) = theme.colour(name)
            && base.colour(name) != Some(colour)
        {
            lines += &format!("{name}=\"{}\"\n", colour.to_srgba().to_hex());
        }
    }
    lines
}
