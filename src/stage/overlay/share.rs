//! F4: the present state as a QR code, as large as the window allows.

use qrcode::{EcLevel, QrCode};

use super::panel::{Panel, Plan};
use super::rows::{Deed, GAP, Kind, Style, TEXT_SIZE, Widget};
use super::{Sheet, State, Subject};
use crate::nannou::prelude::*;
use crate::stage::context::Command;
use crate::stage::drawing::{Cut, Label, Picture};

/// The white border that a scanner needs, in squares of the code.
const QUIET: usize = 4;

/// Which squares are dark, row by row.
#[derive(Clone, PartialEq)]
pub struct Code(Vec<Vec<bool>>);

impl Sheet {
    pub fn share(page: String, link: &str) -> Self {
        let code = QrCode::with_error_correction_level(link, EcLevel::L)
            .ok()
            .map(|code| {
                let squares: Vec<_> = code
                    .to_colors()
                    .into_iter()
                    .map(|color| color.select(true, false))
                    .collect();
                Code(squares.chunks(code.width()).map(<[bool]>::to_vec).collect())
            });
        Self::Share(page, code)
    }
}

impl Code {
    /// Black on white in every theme, which is what scanners look for.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        let side = (self.0.len() + 2 * QUIET) as u32;
        let square = |x: u32, y: u32| {
            self.0
                .get((y as usize).checked_sub(QUIET)?)?
                .get((x as usize).checked_sub(QUIET)?)
        };
        let picture = Picture::from_fn(side, side, |x, y| {
            if square(x, y) == Some(&true) {
                Color::BLACK
            } else {
                Color::WHITE
            }
        });
        picture.blocky().draw(draw, picture.fitted_in(rect));
    }
}

pub(super) fn panel(subject: &Subject, state: &State, page: &str, code: &Option<Code>) -> Panel {
    let (theme, card) = (subject.stage.theme(), subject.window.rect().pad(GAP));
    let mut room = card;
    let square = if card.w() > card.h() {
        room.cut_left(card.h().min(card.w() - 240.0))
    } else {
        room.cut_top(card.w().min(card.h() - 240.0))
    };
    let footer = vec![("Close".into(), Style::Strong, Deed::Obey(Command::Close))];
    let title = if code.is_some() {
        "Scan to join in"
    } else {
        "Too long for a QR code"
    };
    let plan = Plan {
        theme,
        room: if code.is_some() { room } else { card },
        fills_room: code.is_some(),
        columns: 1,
        title,
        footer,
    };
    let mut panel = plan.lay_out(state, |rows| {
        let address = page.split_once("://").map_or(page, |(_, rest)| rest);
        rows.paragraph(Label::new(address, TEXT_SIZE + 3.0, theme.accent).bold());
        rows.paragraph(Label::new(
            "The whole link is on the clipboard, to paste in a message.",
            TEXT_SIZE,
            theme.ink,
        ));
    });
    if let Some(code) = code {
        panel.card = card;
        panel.widgets.push(Widget {
            rect: square.pad(GAP),
            kind: Kind::Code(code.clone()),
            page: None,
        });
    }
    panel.focused_on(0)
}
