//! How each screen shares out the height of the large page, above its buttons.

use sketchbook::classroom::{Band, bands};
use sketchbook::prelude::*;

use crate::model::{Model, Screen};
use crate::view::board::arrangement::{FULL_SIZE_LINE, LEAST_SCALE, SQUARE};

const HEADLINE: Band = Band::fixed(56.0);
const SMALL_TITLE: Band = Band::fixed(44.0);
/// Room that is kept above the board, so that a piece can hop without reaching the headline.
const SKY: f32 = 34.0;
pub const TABLE_ROW_HEIGHT: f32 = 31.0;
/// With its headings.
const USUAL_TABLE_ROWS: f32 = 6.0;

/// The parts of the page, from the top down.
pub struct Plan {
    title: Band,
    headline: Band,
    sky: Band,
    board: Band,
    below: Band,
}

impl Plan {
    /// A headline, and a board that has all that the other parts leave.
    const PLAIN: Self = Self {
        title: Band::NONE,
        headline: HEADLINE,
        sky: Band::NONE,
        board: Band::share(1.0),
        below: Band::NONE,
    };

    pub fn of_screen(stage: &Stage, model: &Model, width: f32) -> Self {
        let board = model.game().board();
        let is_long = board.square_count() as f32 * SQUARE * LEAST_SCALE > width;
        // Under the board are the rule and a remark. Set up says only one thing at a time.
        let sentences = if model.screen == Screen::SetUp {
            1.0
        } else {
            2.0
        };
        let words = Band::fixed(sentences * sentence_height(stage));

        if model.screen.is_analysis() {
            Self::analysis(stage, board.is_sum())
        } else if model.screen == Screen::Why {
            Self::why_puzzle(stage)
        } else if model.shows_table() {
            Self::table(stage)
        } else if model.shows_comparison() {
            let below = Band::fixed(sentence_height(stage)).growing(1.0);
            Self {
                below,
                ..Self::PLAIN
            }
        } else if board.is_sum() {
            Self {
                below: words,
                ..Self::PLAIN
            }
        } else if is_long {
            Self {
                title: SMALL_TITLE,
                below: words,
                ..Self::PLAIN
            }
        } else {
            Self::short_row(words)
        }
    }

    /// One short row leaves room for a large title. The board still has half of what there is.
    fn short_row(words: Band) -> Self {
        Self {
            title: Band::share(3.0),
            headline: Band::share(3.0),
            sky: Band::NONE,
            board: Band::share(7.0),
            below: words.growing(1.0),
        }
    }

    /// Two sentences, and a small board over the diagrams. A sum needs more, for its values.
    fn analysis(stage: &Stage, is_sum: bool) -> Self {
        let sentence = Band::fixed(sentence_height(stage));
        Self {
            title: sentence,
            headline: sentence,
            sky: Band::NONE,
            board: Band::share(if is_sum { 3.0 } else { 2.0 }),
            below: Band::share(7.0),
        }
    }

    /// On a narrow page the two cards go one under the other, and need twice the share.
    fn why_puzzle(stage: &Stage) -> Self {
        let rows_of_cards = if stage.is_upright() { 2.0 } else { 1.0 };
        Self {
            sky: Band::fixed(SKY / 2.0),
            board: Band::share(3.0),
            below: Band::share(8.0 * rows_of_cards),
            ..Self::PLAIN
        }
    }

    /// Squares of full size. Most of what a taller page has to spare goes to the table.
    fn table(stage: &Stage) -> Self {
        let table = table_line_height(stage) + USUAL_TABLE_ROWS * TABLE_ROW_HEIGHT;
        Self {
            sky: Band::fixed(SKY),
            board: Band::fixed(FULL_SIZE_LINE).growing(1.0),
            below: Band::fixed(table).growing(3.0),
            ..Self::PLAIN
        }
    }

    /// For a screen that lays out all that is under the board by itself.
    pub fn board_alone(height: f32) -> Self {
        Self {
            headline: Band::NONE,
            board: Band::fixed(height),
            ..Self::PLAIN
        }
    }

    /// The places of the title, the headline, the sky, the board and what is below it.
    pub fn divide(self, room: Rect) -> [Rect; 5] {
        let parts = [self.title, self.headline, self.sky, self.board, self.below];
        bands(room, parts)
    }
}

/// On a narrow page a sentence goes on in a second line.
pub fn sentence_height(stage: &Stage) -> f32 {
    if stage.is_upright() { 56.0 } else { 38.0 }
}

/// The line above the table has a sentence and a button.
pub fn table_line_height(stage: &Stage) -> f32 {
    if stage.is_upright() {
        72.0
    } else {
        stage.finger() + 6.0
    }
}
