//! What a window has to know before it opens.

use serde::{Deserialize, Serialize};

use super::resume_line;
use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::runtime::{Session, Size};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WindowSetup {
    pub name: String,
    /// What starts the sketch again, up to its options.
    pub command: String,
    pub title: String,
    /// In points: the sketch's own size, and the least that it needs just now.
    pub own: Vec2,
    pub least: Vec2,
    pub size: Option<UVec2>,
    pub present: bool,
    pub monitor: Option<usize>,
    /// Whether the monitor is only the one from last time, which may be gone.
    pub continues: bool,
}

impl WindowSetup {
    pub fn of(session: &Session) -> Self {
        let run = session.run();
        let name = run.program.about.name;
        let options = &run.invocation.options;
        Self {
            name: name.to_owned(),
            command: resume_line::own_command(name),
            title: run.title(),
            own: run.window_size(),
            least: session.least_window(),
            size: options.size.and_then(Size::pixels),
            present: options.present,
            monitor: options.monitor,
            continues: options.continues,
        }
    }
}
