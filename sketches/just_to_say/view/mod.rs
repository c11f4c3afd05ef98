//! How the poem looks: its type, the page round it and its buttons.

pub mod controls;
mod lines;
mod page;
pub mod paper;
mod typeset;

use sketchbook::poem::Span;
use sketchbook::stage::{PageSize, Sketch};

pub use self::page::{Layout, draw_page};
pub use self::typeset::Typeset;
use crate::{Draft, Model};

const ABOUT: &str = "A random variation of \"This Is Just To Say\" by William Carlos Williams (1934), after \
    Mark Sample's @JustToSayBot.\n\
    Any key makes a new poem. Each coloured word is picked at random, from the words of its kind.\n\
    Click a word to draw it again, or right-click it for more.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .about(ABOUT)
        .title(title)
        .status(status)
        .page_size(|model| match model.paper {
            Some(_) => PageSize::PAPER,
            None => PageSize::new([crate::WIDTH, crate::HEIGHT].into()).large(page::LARGE_PAGE),
        })
}

fn title(model: &Model) -> String {
    let Draft { poem, number, .. } = model.history.now();
    format!("{}: poem {number}", poem.title().unwrap_or("Just To Say"))
}

/// For a screen reader. A hidden word is read as what is asked for.
fn status(model: &Model) -> String {
    let (poem, blanks) = (&model.history.now().poem, model.history.now().poem.blanks());
    let read = |span: Span| match span.blank.map(|index| &blanks[index]) {
        Some(blank) if blank.is_open || model.hides_words && !blank.is_locked => {
            format!("({})", blank.hint)
        }
        _ => span.text,
    };
    let lines = if model.hides_words {
        poem.worksheet_lines()
    } else {
        poem.lines()
    };
    lines
        .into_iter()
        .map(|line| line.into_iter().map(read).collect::<String>())
        .collect::<Vec<_>>()
        .join("\n")
}
