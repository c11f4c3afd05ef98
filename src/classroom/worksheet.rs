//! What every sheet of paper has round its edge.

use crate::prelude::*;

/// In points. Every printer can reach this far.
const MARGIN: f32 = 42.0;

/// The head and the foot of a page [on paper](super::PageSize::PAPER).
pub struct Worksheet<'a> {
    /// What stands at the top left.
    pub title: &'a str,
    /// What stands in the place of the line for a name, such as "Answer key".
    pub instead_of_name: Option<&'a str>,
    /// Small print that tells this sheet from any other.
    pub label: &'a str,
}

impl Worksheet<'_> {
    /// The room between the head and the foot.
    pub fn room(stage: &Stage) -> Rect {
        Self::page(stage).pad_top(56.0).pad_bottom(24.0)
    }

    fn page(stage: &Stage) -> Rect {
        Rect::from_wh(stage.printing.paper).pad(MARGIN)
    }

    /// Draws the head and the foot.
    pub fn draw(&self, stage: &Stage, draw: &Draw) {
        let ink = stage.theme().ink;
        let mut page = Self::page(stage);
        let mut head = page.cut_top(40.0);
        let mut name = head.cut_right(230.0).pad_top(12.0).pad_bottom(4.0);
        Label::new(self.title, 28.0, ink)
            .serif()
            .left()
            .draw(draw, head.pad_right(16.0));
        match self.instead_of_name {
            Some(text) => Label::new(text, 18.0, ink).bold().right().draw(draw, name),
            None => {
                Label::new("Name", 13.0, ink)
                    .left()
                    .draw(draw, name.cut_left(42.0));
                Self::line(stage, draw, name);
            }
        }
        Label::new(self.label, 10.0, ink)
            .right()
            .draw(draw, page.cut_bottom(14.0));
    }

    /// A line to write on, along the bottom of `room`.
    pub fn line(stage: &Stage, draw: &Draw, room: Rect) {
        draw.line()
            .points(room.bottom_left(), room.bottom_right())
            .weight(0.8)
            .color(stage.theme().ink);
    }
}
