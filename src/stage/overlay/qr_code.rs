//! A link as a QR code.

use qrcode::EcLevel;

use crate::nannou::prelude::{Color, Draw, Rect};
use crate::stage::drawing::Picture;

/// The white border that a scanner needs, in squares of the code.
const QUIET_ZONE: usize = 4;

#[derive(Clone, PartialEq)]
pub struct QrCode {
    side: usize,
    /// Row by row.
    squares: Vec<qrcode::Color>,
}

impl QrCode {
    /// `None` if the link is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        let code = qrcode::QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        Some(Self {
            side: code.width(),
            squares: code.to_colors(),
        })
    }

    /// Black on white in every theme, which is what scanners look for.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        let side = (self.side + 2 * QUIET_ZONE) as u32;
        let picture = Picture::from_fn(side, side, |x, y| self.colour_at(x as usize, y as usize));
        picture.blocky().draw(draw, picture.fitted_in(rect));
    }

    fn colour_at(&self, x: usize, y: usize) -> Color {
        let inside = QUIET_ZONE..QUIET_ZONE + self.side;
        if !inside.contains(&x) || !inside.contains(&y) {
            return Color::WHITE;
        }
        let square = self.squares[(y - QUIET_ZONE) * self.side + x - QUIET_ZONE];
        square.select(Color::BLACK, Color::WHITE)
    }
}
