//! How the poem looks: its type, the page round it and its buttons.

pub mod controls;
mod page;
mod typeset;

use sketchbook::stage::Sketch;

pub use self::page::{Layout, draw_page};
pub use self::typeset::Typeset;
use crate::{Draft, Model};

const ABOUT: &str = "A random variation of \"This Is Just To Say\" by William Carlos Williams (1934), after \
    Mark Sample's @JustToSayBot. Click a word to draw it again, or right-click it for more.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch.about(ABOUT).title(title).large_page(page::LARGE_PAGE)
}

fn title(model: &Model) -> String {
    let Draft { poem, number, .. } = model.history.now();
    format!("{}: poem {number}", poem.title().unwrap_or("Just To Say"))
}
