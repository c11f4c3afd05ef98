//! What the teacher takes from a page and leaves on it, which `--take` and `--leave-out` spell.

use rustc_hash::{FxHashMap, FxHashSet};

use super::page::{MarkedLine, Piece, Sort};
use crate::poem::advice::ADD_A_WORD;
use crate::poem::error::{excerpt, in_a_sentence, quoted_with_line};
use crate::poem::options::Options;

/// Some words to take, or to leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    words: Vec<String>,
    takes: bool,
}

impl Choice {
    /// What a click on a word, a line or a column does: it leaves those pieces that are taken, or
    /// takes the likeliest if none is.
    pub fn toggling<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let pieces: Vec<&Piece> = pieces.into_iter().collect();
        let takes = !pieces.iter().any(|it| it.is_taken);
        let mut chosen = likeliest(&pieces);
        if !takes {
            chosen = pieces;
            chosen.retain(|it| it.is_taken);
        }
        let words = chosen.iter().map(|it| it.text.clone()).collect();
        Self { words, takes }
    }

    /// Leaves all that is still asked about.
    pub fn leaving_unsure(page: &[MarkedLine]) -> Self {
        let words = unsure(page).map(|(_, _, it)| it.text.clone()).collect();
        Self {
            words,
            takes: false,
        }
    }

    pub(crate) fn of_word(word: &str, takes: bool) -> Self {
        let words = vec![word.to_owned()];
        Self { words, takes }
    }

    /// Whether it chooses nothing.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Spells it in the options that gave this page. A word that the rules take needs no mention.
    pub fn make(&self, page: &[MarkedLine], options: &mut Options) {
        let mut words: FxHashSet<&String> = self.words.iter().collect();
        options.take.retain(|word| !words.contains(word));
        options.leave_out.retain(|word| !words.contains(word));
        if self.takes
            && options
                .leave_out
                .iter()
                .all(|it| Place::parse(it).is_none())
        {
            for piece in page.iter().flat_map(MarkedLine::pieces) {
                if piece.sort == Sort::Word {
                    words.remove(&piece.text);
                }
            }
        }
        let list = if self.takes {
            &mut options.take
        } else {
            &mut options.leave_out
        };
        // Removing each as it is spelled keeps the page's order, and spells none twice.
        list.extend(self.words.iter().filter(|word| words.remove(word)).cloned());
    }
}

/// The words among some pieces, or else all but their headings, or else those too.
fn likeliest<'a>(pieces: &[&'a Piece]) -> Vec<&'a Piece> {
    let rank = |piece: &Piece| match piece.sort {
        Sort::Word | Sort::Unsure | Sort::Answered => Some(0),
        Sort::Aside | Sort::Passed | Sort::OtherColumn => Some(1),
        Sort::Heading => Some(2),
        Sort::Filler => None,
    };
    let best = pieces.iter().filter_map(|it| rank(it)).min();
    let is_best = |piece: &&Piece| best.is_some() && rank(piece) == best;
    pieces.iter().copied().filter(is_best).collect()
}

/// As in `--take "column 2"`. Both count from 1.
enum Place {
    Line(usize),
    Column(usize),
}

impl Place {
    fn parse(value: &str) -> Option<Self> {
        match value.split_once(' ')? {
            ("line", number) => number.parse().ok().map(Self::Line),
            ("column", number) => number.parse().ok().map(Self::Column),
            _ => None,
        }
    }

    fn words<'a>(&self, page: &'a [MarkedLine]) -> Vec<&'a Piece> {
        let mut pieces = Vec::new();
        for line in page {
            match *self {
                Self::Line(number) if line.number == number => pieces.extend(line.pieces()),
                Self::Line(_) => {}
                Self::Column(number) => pieces.extend(line.pieces_in(number.wrapping_sub(1))),
            }
        }
        likeliest(&pieces)
    }
}

/// Takes the marked words, with the teacher's choices. A choice of a word overrules one of its line
/// or its column, and a `corrected` word is taken. Returns remarks on choices that name nothing.
pub(super) fn apply(page: &mut [MarkedLine], options: &Options, corrected: &[&str]) -> Vec<String> {
    let mut chosen = FxHashMap::default();
    let mut remarks = Vec::new();
    let sides = [(&options.take, true), (&options.leave_out, false)];
    for (values, takes) in sides {
        for place in values.iter().filter_map(|value| Place::parse(value)) {
            chosen.extend(place.words(page).iter().map(|it| (it.text.clone(), takes)));
        }
    }
    chosen.extend(corrected.iter().map(|&word| (word.to_owned(), true)));
    for (values, takes) in sides {
        chosen.extend(values.iter().map(|word| (word.clone(), takes)));
    }
    let texts: FxHashSet<&String> = page
        .iter()
        .flat_map(MarkedLine::pieces)
        .map(|it| &it.text)
        .collect();
    for value in options.take.iter().filter(|it| !texts.contains(it)) {
        if Place::parse(value).is_none_or(|place| place.words(page).is_empty()) {
            remarks.push(format!(
                "there is no \"{}\" to take; {ADD_A_WORD}",
                excerpt(value)
            ));
        }
    }
    for piece in page.iter_mut().flat_map(MarkedLine::pieces_mut) {
        let choice = chosen
            .get(&piece.text)
            .filter(|_| piece.sort != Sort::Filler);
        piece.is_taken = choice.copied().unwrap_or(piece.sort == Sort::Word);
        if piece.sort == Sort::Unsure && choice.is_some() {
            piece.sort = Sort::Answered;
        }
    }
    remarks
}

/// Each piece that is asked about, with its line and its column.
fn unsure(page: &[MarkedLine]) -> impl Iterator<Item = (&MarkedLine, usize, &Piece)> {
    let cells = page
        .iter()
        .flat_map(|line| line.cells.iter().map(move |cell| (line, cell)));
    let pieces =
        cells.flat_map(|(line, cell)| cell.pieces.iter().map(move |it| (line, cell.column, it)));
    pieces.filter(|(_, _, piece)| piece.sort == Sort::Unsure)
}

/// The pieces that are asked about, and a value of `--take` that would settle the first.
pub(crate) fn question(page: &[MarkedLine]) -> Option<(String, String)> {
    let (line, column, _) = unsure(page).next()?;
    let place = if line.role.is_row() && unsure(page).all(|(_, other, _)| other == column) {
        format!("column {}", column + 1)
    } else {
        format!("line {}", line.number)
    };
    let quoted = unsure(page).map(|(line, _, it)| quoted_with_line(&it.text, line.number));
    Some((in_a_sentence(&quoted.collect::<Vec<_>>()), place))
}
