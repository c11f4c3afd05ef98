//! What the viewer and a build say to each other, as one line of JSON each.

use std::io::{self, BufRead, Write};
use std::net::TcpStream;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::nannou::prelude::UVec2;
use crate::stage::platform::native::window_setup::WindowSetup;
use crate::stage::runtime::{Effect, Input, Record};

/// Holds the viewer's address, a space, and the password that it knows its sketch by.
pub const VARIABLE: &str = "SKETCHBOOK_VIEWER";

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Comes first.
    Begin(Box<Beginning>),
    Give(Input),
    /// The last picture is up, so another may come.
    Shown,
    Wake,
    Leave,
}

/// What a build takes over from the one before.
#[derive(Serialize, Deserialize)]
pub struct Beginning {
    /// `None` for the first build.
    pub record: Option<Record>,
    pub from_start: bool,
    pub has_settings_open: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Ready(WindowSetup),
    /// The answer to an input. Its state leaves out the parameters that are at their defaults.
    Effects(Vec<Effect>),
    /// It has dealt with all that it was given so far.
    Idle {
        has_settings_open: bool,
    },
    /// It has heard that it is to leave, and may have a recording to finish first.
    Leaving,
    /// It has begun a picture.
    Drawing,
    /// Its bytes follow.
    Picture(UVec2),
    Opened(Vec<PathBuf>),
    Failed(Trouble),
}

/// What is shown over the last picture.
#[derive(Serialize, Deserialize)]
pub struct Trouble {
    pub heading: String,
    pub details: String,
}

impl Trouble {
    pub fn new(heading: impl ToString, details: impl ToString) -> Self {
        Self {
            heading: heading.to_string(),
            details: details.to_string(),
        }
    }
}

pub fn send(mut stream: &TcpStream, message: &impl Serialize) -> io::Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    stream.write_all(line.as_bytes())
}

pub fn receive<T: DeserializeOwned>(stream: &mut impl BufRead) -> Option<T> {
    let mut line = String::new();
    stream.read_line(&mut line).ok()?;
    serde_json::from_str(&line).ok()
}
