//! How each screen shares out the height of the large page, above its buttons.

use sketchbook::classroom::{Band, ClassroomStage, bands};
use sketchbook::prelude::*;

use crate::model::{Model, Screen};
use crate::view::board::arrangement::{FULL_SIZE_LINE, LEAST_SCALE, SQUARE};

/// Only a phone's pages are narrower than this.
const NARROW: f32 = 900.0;
/// Only the small page is lower than this.
const LOW: f32 = 500.0;
const HEADLINE: Band = Band::fixed(56.0);
const SMALL_TITLE: Band = Band::fixed(44.0);
/// Room that is kept above the board, so that a piece can hop without reaching the headline.
const SKY: f32 = 34.0;
pub const TABLE_ROW_HEIGHT: f32 = 31.0;
const TABLE_ZOOM_IN_LESSON: f32 = 1.3;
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
        let sentences = if has_one_sentence(stage, model) {
            1.0
        } else {
            2.0
        };
        let words = Band::fixed(sentences * sentence_height(stage));

        if model.screen == Screen::ValueTree {
            Self {
                below: Band::share(1.0),
                ..Self::board_alone(0.0)
            }
        } else if model.screen.is_analysis() {
            Self::analysis(stage, board.is_sum())
        } else if model.screen == Screen::Why {
            Self::why_puzzle(stage)
        } else if stage.is_in_lesson() && model.game().is_puzzle() && !is_low(stage) {
            Self::table_in_lesson(stage, model)
        } else if has_table(stage, model) {
            Self::table(stage)
        } else if model.shows_comparison() {
            let below = Band::fixed(sentence_height(stage)).growing(1.0);
            Self {
                below,
                ..Self::PLAIN
            }
        } else if board.is_sum() || stage.is_in_lesson() || is_low(stage) {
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
        let rows_of_cards = if is_narrow(stage) { 2.0 } else { 1.0 };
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

    /// The board has all that the table will not need, so that nothing moves when a row is added.
    fn table_in_lesson(stage: &Stage, model: &Model) -> Self {
        let rows = 1 + model.solved.rows_with(model.game().start());
        let height = (rows as f32).min(USUAL_TABLE_ROWS) * TABLE_ROW_HEIGHT * table_zoom(stage);
        Self {
            sky: Band::fixed(SKY),
            below: Band::fixed(table_line_height(stage) + height),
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

/// Whether this is one of the pages for a phone.
pub fn is_narrow(stage: &Stage) -> bool {
    stage.window_rect().w() < NARROW
}

/// Whether this is the page for what a phone's keyboard leaves.
pub fn is_low(stage: &Stage) -> bool {
    stage.window_rect().h() < LOW
}

/// The small page has no room for the table.
pub fn has_table(stage: &Stage, model: &Model) -> bool {
    model.shows_table() && !is_low(stage)
}

/// Whether a remark takes the place of the rule under the board, rather than go beneath it.
pub fn has_one_sentence(stage: &Stage, model: &Model) -> bool {
    if model.screen == Screen::SetUp || model.shows_comparison() || is_low(stage) {
        return true;
    }
    stage.is_in_lesson() && !model.shows_row_values()
}

/// On a narrow page a sentence goes on in a second line.
pub fn sentence_height(stage: &Stage) -> f32 {
    if is_narrow(stage) { 56.0 } else { 38.0 }
}

/// How much larger than usual the table is drawn.
pub fn table_zoom(stage: &Stage) -> f32 {
    if stage.is_in_lesson() && !is_narrow(stage) {
        TABLE_ZOOM_IN_LESSON
    } else {
        1.0
    }
}

/// The line above the table has a sentence and a button.
pub fn table_line_height(stage: &Stage) -> f32 {
    if is_narrow(stage) {
        72.0
    } else {
        stage.finger() + 6.0
    }
}
