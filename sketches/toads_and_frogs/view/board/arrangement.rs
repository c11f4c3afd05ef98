//! Where the squares of a board go, within the room that the page has for them.

use sketchbook::prelude::*;

/// The side of a square, before it is scaled.
pub const SQUARE: f32 = 100.0;
pub const GAP: f32 = 10.0;
/// Rather than have smaller squares than this, a row goes on in another line.
pub const LEAST_SCALE: f32 = 0.46;
const MOST_LINES: usize = 8;
/// What the frame round a line adds to its height.
const FRAME: f32 = 2.0;
/// The height in which one line of squares is drawn at full size.
pub const FULL_SIZE_LINE: f32 = SQUARE + GAP + FRAME;

/// Squares that are drawn side by side: a row, or a part of a long one.
pub struct Line {
    pub rect: Rect,
    /// The index of its first square.
    pub first: usize,
    pub count: usize,
}

#[derive(Default)]
pub struct Arrangement {
    pub lines: Vec<Line>,
    /// How large a square is drawn, as a share of `SQUARE`.
    pub scale: f32,
    /// Only a sum has these: the signs between its rows, each row's value, and the total.
    pub plus_signs: Vec<Rect>,
    pub values: Vec<Rect>,
    pub total: Option<Rect>,
}

impl Arrangement {
    /// One line of full-size squares, which is the whole of the small window.
    pub fn strip(count: usize) -> Self {
        let line = Line {
            rect: Rect::from_w_h(SQUARE * count as f32, SQUARE),
            first: 0,
            count,
        };
        Self {
            lines: vec![line],
            scale: 1.0,
            ..Self::default()
        }
    }

    /// A row of `count` squares in the middle of `room`, in as few lines as keep them legible.
    pub fn one_row(count: usize, room: Rect) -> Self {
        let mut best = 1;
        for lines in 2..=MOST_LINES {
            let best_scale = scale_in_lines(count, best, room);
            if best_scale < LEAST_SCALE && scale_in_lines(count, lines, room) > best_scale {
                best = lines;
            }
        }
        let scale = scale_in_lines(count, best, room);
        let side = SQUARE * scale;
        let in_a_line = count.div_ceil(best);
        let line_count = count.div_ceil(in_a_line);
        let width = side * in_a_line as f32;
        let height = (side + GAP) * line_count as f32 - GAP;
        let block = Rect::from_xy_wh(room.xy(), vec2(width, height));

        let mut lines = Vec::new();
        for (number, mut rect) in block.rows(line_count, GAP).into_iter().enumerate() {
            let first = number * in_a_line;
            let count = in_a_line.min(count - first);
            let rect = rect.cut_left(side * count as f32);
            lines.push(Line { rect, first, count });
        }
        Self {
            lines,
            scale,
            ..Self::default()
        }
    }

    /// The square at `index`.
    pub fn square(&self, index: usize) -> Rect {
        let mut line = &self.lines[0];
        for later in &self.lines {
            if later.first <= index {
                line = later;
            }
        }
        let side = SQUARE * self.scale;
        let along = ((index - line.first) as f32 + 0.5) * side;
        Rect::from_xy_wh(line.rect.mid_left() + vec2(along, 0.0), Vec2::splat(side))
    }

    /// The place of a piece that is on its way, whose `index` lies between two whole ones.
    pub fn square_between(&self, index: f32) -> Rect {
        let before = self.square(index.floor() as usize);
        let after = self.square(index.ceil() as usize);
        let middle = before.xy().lerp(after.xy(), index.fract());
        Rect::from_xy_wh(middle, before.wh())
    }
}

/// How large `count` squares can be drawn in `room`, if they are shared out among `lines`.
fn scale_in_lines(count: usize, lines: usize, room: Rect) -> f32 {
    let by_width = room.w() / count.div_ceil(lines) as f32;
    let by_height = room.h() / lines as f32 - GAP - FRAME;
    by_width.min(by_height) / SQUARE
}
