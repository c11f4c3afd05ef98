//! Breaks a poem into words, and its words into rows. All lengths here are in text sizes.

use std::mem::take;

use sketchbook::poem::{Blank, Poem, Span};
use sketchbook::prelude::*;

pub const HINT_SIZE: f32 = 0.74;
pub const PADLOCK_WIDTH: f32 = 0.85;
/// What rounding may add to a length.
pub const SLACK: f32 = 1e-3;
const HINT_HEIGHT: f32 = 0.85;
const WIDEST_HINT: f32 = 12.0;
const STANZA_GAP: f32 = 0.75;
const SPACES: [char; 2] = [' ', '\t'];

/// How the words of a poem are shown.
#[derive(Clone, Copy)]
pub struct Style {
    pub shows_grammar: bool,
    pub hides_words: bool,
    pub shows_locks: bool,
    pub empty_width: f32,
    pub leading: f32,
}

/// A blank, or some of the template's own text.
#[derive(Clone)]
pub struct Piece {
    pub text: String,
    pub filling: Option<Filling>,
    pub width: f32,
    /// The spaces before it. With none, it may not start a row.
    pub space: String,
}

/// What a piece has if it fills a blank.
#[derive(Clone)]
pub struct Filling {
    pub blank: usize,
    /// What is written under it.
    pub hint: Option<String>,
    pub is_hidden: bool,
    pub has_padlock: bool,
}

/// A line of the poem, or as much of one as fits across. An empty one parts two stanzas.
#[derive(Clone, Default)]
pub struct Row {
    pub pieces: Vec<Piece>,
    pub is_right_to_left: bool,
}

fn measured(text: &str) -> Label {
    Label::new(text, 1.0, Color::BLACK).serif()
}

pub fn width_of(text: &str) -> f32 {
    measured(text).width()
}

pub fn rows_of(poem: &Poem, style: Style) -> Vec<Row> {
    let blanks = poem.blanks();
    let lines = if style.hides_words {
        poem.worksheet_lines()
    } else {
        poem.lines()
    };
    let rows = lines.iter().map(|spans| Row::new(spans, &blanks, style));
    rows.collect()
}

impl Piece {
    fn plain(text: &str, space: String) -> Self {
        Self {
            text: text.to_owned(),
            filling: None,
            width: width_of(text),
            space,
        }
    }

    fn of_blank(index: usize, blank: &Blank, space: String, style: Style) -> Self {
        let is_hidden = blank.is_open || (style.hides_words && !blank.is_locked);
        let has_padlock = blank.is_locked && !is_hidden && style.shows_locks;
        let mut width = width_of(&blank.word);
        let mut hint = None;
        if is_hidden {
            width = style.empty_width;
            hint = Some(blank.hint.clone());
        } else if style.shows_grammar {
            hint = Some(blank.label.to_owned());
        }
        if has_padlock {
            width += PADLOCK_WIDTH;
        }
        if let Some(hint) = &hint {
            let hint_width = Label::new(hint, HINT_SIZE, Color::BLACK).bold().width();
            width = width.max(hint_width.min(WIDEST_HINT));
        }
        let filling = Filling {
            blank: index,
            hint,
            is_hidden,
            has_padlock,
        };
        Self {
            text: blank.word.clone(),
            filling: Some(filling),
            width,
            space,
        }
    }

    pub fn blank(&self) -> Option<usize> {
        self.filling.as_ref().map(|filling| filling.blank)
    }

    pub fn has_hint(&self) -> bool {
        self.filling.as_ref().is_some_and(|it| it.hint.is_some())
    }

    fn full_width(&self) -> f32 {
        width_of(&self.space) + self.width
    }

    /// In parts no wider than `width`. Scripts such as Chinese have no spaces to break at.
    fn broken(&self, width: f32) -> Vec<Self> {
        if self.filling.is_some() || self.width <= width {
            let mut whole = self.clone();
            whole.width = self.width.min(width);
            return vec![whole];
        }
        let mut parts = Vec::new();
        for line in measured(&self.text).lines(width) {
            parts.push(Self::plain(line.text(), " ".to_owned()));
        }
        parts
    }
}

impl Row {
    fn new(spans: &[Span], blanks: &[Blank], style: Style) -> Self {
        let mut pieces = Vec::new();
        let mut space = String::new();
        let mut whole = String::new();
        for span in spans {
            whole += &span.text;
            if let Some(index) = span.blank {
                pieces.push(Piece::of_blank(
                    index,
                    &blanks[index],
                    take(&mut space),
                    style,
                ));
                continue;
            }
            for part in span.text.split_inclusive(SPACES) {
                let word = part.trim_end_matches(SPACES);
                if !word.is_empty() {
                    pieces.push(Piece::plain(word, take(&mut space)));
                }
                space += &part[word.len()..];
            }
        }
        Self {
            pieces,
            is_right_to_left: !whole.is_ascii() && measured(&whole).is_right_to_left(),
        }
    }

    pub fn is_stanza_gap(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn width(&self) -> f32 {
        self.pieces.iter().map(Piece::full_width).sum()
    }

    pub fn height(&self, style: Style) -> f32 {
        if self.is_stanza_gap() {
            STANZA_GAP
        } else if self.pieces.iter().any(Piece::has_hint) {
            style.leading + HINT_HEIGHT
        } else {
            style.leading
        }
    }

    pub fn wrapped(&self, width: f32) -> Vec<Self> {
        let pieces: Vec<Piece> = self.pieces.iter().flat_map(|it| it.broken(width)).collect();
        let mut rows = Vec::new();
        let mut row = Vec::new();
        let mut used = 0.0;
        for group in pieces.chunk_by(|_, next| next.space.is_empty()) {
            for (index, piece) in group.iter().enumerate() {
                // A word and its comma go on together, unless they are too long for any row.
                let needed = if index == 0 {
                    group.iter().map(Piece::full_width).sum()
                } else {
                    piece.width
                };
                let mut piece = piece.clone();
                if used > 0.0 && used + needed > width + SLACK {
                    rows.push(self.with_pieces(take(&mut row)));
                    piece.space.clear();
                    used = 0.0;
                }
                used += piece.full_width();
                row.push(piece);
            }
        }
        rows.push(self.with_pieces(row));
        rows
    }

    fn with_pieces(&self, pieces: Vec<Piece>) -> Self {
        Self { pieces, ..*self }
    }

    /// With each run of plain words as one piece, which keeps their kerning and their direction.
    pub fn joined(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for run in self.pieces.chunk_by(are_both_plain) {
            let first = &run[0];
            let mut text = first.text.clone();
            for piece in &run[1..] {
                text += &piece.space;
                text += &piece.text;
            }
            if run.len() == 1 {
                pieces.push(first.clone());
            } else {
                pieces.push(Piece::plain(&text, first.space.clone()));
            }
        }
        pieces
    }
}

fn are_both_plain(one: &Piece, next: &Piece) -> bool {
    one.filling.is_none() && next.filling.is_none()
}
