//! Poems that are on their way to a printer.

use sketchbook::poem::Poem;

/// What a set of poems is printed as.
#[derive(Clone, Copy, PartialEq)]
pub enum Publication {
    /// One worksheet, with no word bank.
    Worksheet,
    /// A worksheet for each pupil, each with its word bank, and then the key.
    ClassSet,
    Anthology,
    /// An anthology with two pages to a side, to be folded.
    Booklet,
}

pub struct Printout {
    pub publication: Publication,
    pub poems: Vec<Poem>,
    /// In reading order. The view works these out, as it knows how much fits on one.
    pub pages: Vec<PrintedPage>,
}

pub enum PrintedPage {
    Cover,
    /// One page of one of the poems, both counted from 0.
    Poem {
        poem: usize,
        page: usize,
    },
    /// Some lines of the answer key.
    Key(Vec<String>),
}

impl Printout {
    /// How many sides of paper it takes.
    pub fn sides(&self) -> usize {
        if self.publication == Publication::Booklet {
            self.pages_when_folded() / 2
        } else {
            self.pages.len()
        }
    }

    /// Each piece of paper in a booklet makes four pages, so the last few may be empty.
    fn pages_when_folded(&self) -> usize {
        self.pages.len().next_multiple_of(4)
    }

    /// The left and the right page on one side of a booklet's paper. The outermost side has the
    /// last page and the first, the next has the second and the last but one, and so on inwards.
    pub fn spread(&self, side: usize) -> [Option<&PrintedPage>; 2] {
        let early = self.pages.get(side);
        let late = self.pages.get(self.pages_when_folded() - 1 - side);
        if side.is_multiple_of(2) {
            [late, early]
        } else {
            [early, late]
        }
    }
}
