//! What a file says about its picture, beside showing it.

use crate::stage::runtime::Run;
use crate::stage::scene::{Frame, Rgba, rgba};

#[derive(Clone)]
pub struct Caption {
    pub title: String,
    /// The picture in words, for someone who cannot see it.
    pub description: String,
    /// Whether it is a document to read, such as a worksheet, and not a picture.
    pub is_a_sheet: bool,
    /// The theme's background, which a transparent picture leaves out.
    pub paper: Rgba,
}

impl Caption {
    /// For the picture that a `run` shows now.
    pub fn of(run: &Run) -> Self {
        Self {
            title: run.title(),
            description: run.description(),
            is_a_sheet: run.stage.printing.is_on_paper,
            paper: rgba(run.stage.theme().background),
        }
    }

    /// The colour that a `frame` was drawn on, whether it shows that or not.
    pub fn paper_of(&self, frame: &Frame) -> Rgba {
        if frame.background[3] >= 1.0 {
            return frame.background;
        }
        let own = frame.scenes.iter().find_map(|scene| scene.background);
        own.unwrap_or(self.paper)
    }
}
