//! Breaks a poem into words, and its words into rows. All lengths here are in text sizes.

use sketchbook::nannou::prelude::*;
use sketchbook::poem::{Poem, Span};
use sketchbook::stage::Label;

pub const HINT_SIZE: f32 = 0.74;
pub const HINT_HEIGHT: f32 = 0.85;
pub const PADLOCK_WIDTH: f32 = 0.85;
const STANZA_GAP: f32 = 0.75;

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
    pub word: Option<Word>,
    pub width: f32,
    /// The spaces before it. With none, it may not start a row.
    pub space: String,
}

/// What a piece has if it fills a blank.
#[derive(Clone)]
pub struct Word {
    pub blank: usize,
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

pub fn width_of(text: &str) -> f32 {
    Label::new(text, 1.0, Color::BLACK).serif().width()
}

pub fn rows_of(poem: &Poem, style: Style) -> Vec<Row> {
    let blanks = poem.blanks();
    let row = |spans: Vec<Span>| {
        let whole: String = spans.iter().map(|span| &*span.text).collect();
        let (mut pieces, mut space) = (Vec::new(), String::new());
        for span in spans {
            let Some(index) = span.blank else {
                for part in span.text.split_inclusive([' ', '\t']) {
                    let text = part.trim_end_matches([' ', '\t']);
                    pieces.extend(
                        (!text.is_empty()).then(|| Piece::plain(text, std::mem::take(&mut space))),
                    );
                    space += &part[text.len()..];
                }
                continue;
            };
            let blank = &blanks[index];
            let is_hidden = blank.is_open || style.hides_words && !blank.is_locked;
            let hint = if is_hidden {
                Some(blank.hint.clone())
            } else {
                style.shows_grammar.then(|| blank.label.to_owned())
            };
            let has_padlock = blank.is_locked && !is_hidden && style.shows_locks;
            let width = if is_hidden {
                style.empty_width
            } else {
                width_of(&span.text) + if has_padlock { PADLOCK_WIDTH } else { 0.0 }
            };
            let width = width.max(hint.as_ref().map_or(0.0, |hint| {
                Label::new(hint, HINT_SIZE, Color::BLACK)
                    .bold()
                    .width()
                    .min(12.0)
            }));
            let word = Some(Word {
                blank: index,
                hint,
                is_hidden,
                has_padlock,
            });
            pieces.push(Piece {
                text: span.text,
                word,
                width,
                space: std::mem::take(&mut space),
            });
        }
        Row {
            pieces,
            is_right_to_left: !whole.is_ascii()
                && Label::new(whole, 1.0, Color::BLACK)
                    .serif()
                    .is_right_to_left(),
        }
    };
    if style.hides_words {
        poem.worksheet_lines()
    } else {
        poem.lines()
    }
    .into_iter()
    .map(row)
    .collect()
}

impl Piece {
    fn plain(text: &str, space: String) -> Self {
        Self {
            text: text.to_owned(),
            word: None,
            width: width_of(text),
            space,
        }
    }

    fn full_width(&self) -> f32 {
        width_of(&self.space) + self.width
    }

    /// Scripts such as Chinese have no spaces to break at.
    fn broken(&self, width: f32) -> Vec<Self> {
        if self.word.is_some() || self.width <= width {
            return vec![Self {
                width: self.width.min(width),
                ..self.clone()
            }];
        }
        let lines = Label::new(&self.text, 1.0, Color::BLACK)
            .serif()
            .lines(width);
        lines
            .iter()
            .map(|line| Self::plain(line.text(), " ".to_owned()))
            .collect()
    }
}

impl Row {
    pub fn width(&self) -> f32 {
        self.pieces.iter().map(Piece::full_width).sum()
    }

    pub fn height(&self, style: Style) -> f32 {
        let has_hint = self
            .pieces
            .iter()
            .any(|piece| piece.word.as_ref().is_some_and(|word| word.hint.is_some()));
        if self.pieces.is_empty() {
            STANZA_GAP
        } else {
            style.leading + if has_hint { HINT_HEIGHT } else { 0.0 }
        }
    }

    pub fn wrapped(&self, width: f32) -> Vec<Self> {
        let pieces: Vec<_> = self
            .pieces
            .iter()
            .flat_map(|piece| piece.broken(width))
            .collect();
        let (mut rows, mut used) = (
            vec![Self {
                pieces: Vec::new(),
                ..*self
            }],
            0.0,
        );
        for group in pieces.chunk_by(|_, next| next.space.is_empty()) {
            let together: f32 = group.iter().map(Piece::full_width).sum();
            for (index, mut piece) in group.iter().cloned().enumerate() {
                // A word and its comma go on together, unless they are too long for any row.
                if used > 0.0
                    && used + if index == 0 { together } else { piece.width } > width + 1e-3
                {
                    piece.space.clear();
                    rows.push(Self {
                        pieces: Vec::new(),
                        ..*self
                    });
                    used = 0.0;
                }
                used += piece.full_width();
                rows.last_mut()
                    .into_iter()
                    .for_each(|row| row.pieces.push(piece.clone()));
            }
        }
        rows
    }

    /// With each run of plain words as one piece, which keeps their kerning and their direction.
    pub fn joined(&self) -> Vec<Piece> {
        let join = |run: &[Piece]| {
            let rest: String = run[1..]
                .iter()
                .map(|piece| format!("{}{}", piece.space, piece.text))
                .collect();
            if rest.is_empty() {
                run[0].clone()
            } else {
                Piece::plain(&(run[0].text.clone() + &rest), run[0].space.clone())
            }
        };
        self.pieces
            .chunk_by(|one, next| one.word.is_none() && next.word.is_none())
            .map(join)
            .collect()
    }
}
