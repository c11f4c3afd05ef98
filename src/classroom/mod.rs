//! What a sketch for a classroom needs beyond the [prelude](crate::prelude): dialogs, worksheets,
//! printed reports, work in the background, and links that keep an answer from pupils.

mod artwork;
mod mark;
mod worksheet;

pub use artwork::{Artwork, Part};
pub use mark::Mark;
pub use worksheet::Worksheet;

pub use crate::stage::{
    Answer, Button, Dialog, Job, Medium, Output, PageSize, Purpose, Replay, Travel, Worker,
};
