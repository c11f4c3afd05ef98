//! What a sketch for a classroom needs beyond the [prelude](crate::prelude): dialogs, rows of
//! buttons, pages, worksheets, printed reports, work in the background, and links that keep an answer
//! from pupils.

mod artwork;
mod dialog_state;
mod fitting;
mod mark;
mod paging;
mod toolbar;
mod worksheet;

pub use artwork::{Artwork, Part};
pub use dialog_state::DialogState;
pub use fitting::{Band, bands, down_columns, how_many_fit};
pub use mark::Mark;
pub use paging::Paging;
pub use toolbar::{CAPTION_HEIGHT, Toolbar, draw_caption};
pub use worksheet::Worksheet;

pub use crate::stage::{
    Answer, Button, ClassroomSketch, ClassroomStage, Dialog, Job, Medium, Output, PageSize,
    Purpose, Replay, Travel, Worker,
};
