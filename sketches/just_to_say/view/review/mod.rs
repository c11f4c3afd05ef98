//! The screen where a teacher sees a list's document, its words, and the words that are banned.

pub mod cards;
mod document;
mod flow;

use sketchbook::classroom::{ClassroomStage, Dialog, Toolbar};
use sketchbook::poem::Choice;
use sketchbook::prelude::*;

use super::layout::{GAP, SMALL_BUTTON, large_room, tall_room};
use crate::model::{Action, Model, Popup, Review, Tab};
use cards::Cards;
use document::DocumentPage;

/// Where everything goes.
struct Places {
    title: Rect,
    tabs: Rect,
    summary: Rect,
    content: Rect,
    list_buttons: Rect,
    /// For more, and for being done.
    onward_buttons: Rect,
    text_size: f32,
}

impl Places {
    fn new(stage: &Stage) -> Self {
        if stage.is_large() {
            Self::large(stage)
        } else {
            Self::small(stage)
        }
    }

    fn large(stage: &Stage) -> Self {
        let mut room = large_room(stage);
        let mut title = room.cut_top(stage.finger());
        let tabs = title.cut_right(420.0);
        let summary = room.cut_top(50.0).pad_top(GAP);
        let mut foot = room.cut_bottom(stage.finger());
        Self {
            title: title.pad_right(GAP),
            tabs,
            summary,
            content: room.pad_bottom(2.0 * GAP),
            list_buttons: foot.cut_left(500.0),
            onward_buttons: foot.cut_right(320.0),
            text_size: 22.0,
        }
    }

    fn small(stage: &Stage) -> Self {
        let mut room = tall_room(stage).pad(8.0);
        let title = room.cut_top(28.0).pad_bottom(4.0);
        let tabs = room.cut_top(SMALL_BUTTON);
        let summary = room.cut_top(42.0).pad_top(4.0);
        let rows = room.cut_bottom(2.0 * SMALL_BUTTON + GAP).rows(2, GAP);
        Self {
            title,
            tabs,
            summary,
            content: room.pad_bottom(GAP),
            list_buttons: rows[0],
            onward_buttons: rows[1],
            text_size: 17.0,
        }
    }
}

/// A word or a tick box, with its name for a screen reader and what a click on it does.
pub struct Target {
    rect: Rect,
    name: String,
    action: Action,
}

/// What a tab has on the page that is shown.
enum Content<'a> {
    Document(DocumentPage<'a>),
    Cards(Cards),
}

impl<'a> Content<'a> {
    fn new(stage: &Stage, model: &'a Model, review: Review) -> Self {
        let room = Places::new(stage).content;
        match review.tab {
            Tab::Document => Self::Document(DocumentPage::new(stage, model, review.top, room)),
            Tab::Listed | Tab::Banned => Self::Cards(Cards::new(stage, model, review, room)),
        }
    }

    fn next_page(&self, review: Review) -> Option<Review> {
        match self {
            Self::Document(page) => page.next.map(|top| Review { top, ..review }),
            Self::Cards(cards) => {
                let page = cards.paging.next_page()?;
                Some(Review { page, ..review })
            }
        }
    }

    fn is_first_page(&self) -> bool {
        match self {
            Self::Document(page) => page.is_first,
            Self::Cards(cards) => cards.paging.page() == 0,
        }
    }

    fn targets(self) -> Vec<Target> {
        match self {
            Self::Document(page) => page.targets(),
            Self::Cards(cards) => cards.targets(),
        }
    }
}

fn heading(model: &Model, tab: Tab) -> String {
    match model.poet.options().words {
        _ if tab == Tab::Banned => "Banned words".to_owned(),
        Some(path) => path.file_name().unwrap_or_default().display().to_string(),
        None if model.poet.page().is_empty() => "No word list".to_owned(),
        None => "Your words".to_owned(),
    }
}

fn summary(model: &Model, tab: Tab) -> String {
    let words = model.poet.listed_words();
    let taken = words.iter().filter(|word| word.is_switched_on()).count();
    let used = words.iter().filter(|word| word.is_used()).count();
    let text = match tab {
        Tab::Banned if cards::count(model, tab) == 0 => {
            "There are none. Right-click a word to ban it."
        }
        Tab::Banned => "These words are never drawn, in any form.",
        _ if model.poet.page().is_empty() => {
            "Add words, or drop a text, a Word document or a spreadsheet here."
        }
        Tab::Document if !Choice::leaving_unsure(model.poet.page()).is_empty() => {
            "A ? marks what may be a name or a note. Click those that are words; Done leaves the rest."
        }
        Tab::Document => match model.poet.remarks_on_file() {
            [] => &format!("Words taken: {taken}. Click a word, or the box of a line or a column."),
            remarks => &format!("Words taken: {taken}. Note: {}.", remarks.join("; ")),
        },
        Tab::Listed => {
            &format!("This template can use {used} of {taken}. Click a word to correct it.")
        }
    };
    text.to_owned()
}

pub fn draw(stage: &Stage, model: &Model, review: Review, draw: &Draw) {
    let ink = stage.theme().ink;
    let places = Places::new(stage);
    let size = places.text_size;
    let title = Label::new(heading(model, review.tab), size * 1.3, ink);
    title.serif().left().draw(draw, places.title);
    let summary = stage.for_device(&summary(model, review.tab));
    let summary = Label::new(summary, size * 0.8, ink);
    summary.left().draw_wrapped(draw, places.summary);
    match Content::new(stage, model, review) {
        Content::Document(page) => page.draw(stage, draw),
        Content::Cards(cards) => cards.draw(stage, size, draw),
    }
}

pub fn action_at(
    stage: &Stage,
    model: &Model,
    review: Review,
    point: Point2,
    button: MouseButton,
) -> Option<Action> {
    let content = Content::new(stage, model, review);
    if let Content::Document(page) = &content
        && button != MouseButton::Left
    {
        let index = model.poet.listed_index(page.piece_at(point)?)?;
        return Some(Action::Open(Popup::ListedWordMenu(index)));
    }
    let mut targets = content.targets().into_iter();
    Some(targets.find(|it| it.rect.contains(point))?.action)
}

/// PageDown turns the pages, and then shows the poem.
pub fn onward(stage: &Stage, model: &Model, review: Review) -> Action {
    let next = Content::new(stage, model, review).next_page(review);
    next.map_or(Action::CloseReview, Action::ShowReview)
}

pub fn add_controls(stage: &Stage, model: &Model, review: Review, controls: &mut Controls<Action>) {
    let places = Places::new(stage);
    let content = Content::new(stage, model, review);
    let turn = match content.next_page(review) {
        Some(next) => Some(("More", next)),
        None if content.is_first_page() => None,
        None => Some(("To the top", Review::of(review.tab))),
    };
    for Target { rect, name, action } in content.targets() {
        controls.square(rect, name, action);
    }
    let tabs = [
        ("List", Tab::Document),
        ("Words", Tab::Listed),
        ("Banned", Tab::Banned),
    ];
    for ((name, tab), rect) in tabs.into_iter().zip(places.tabs.columns(tabs.len(), GAP)) {
        let show = Action::ShowReview(Review::of(tab));
        controls.button(rect, name, show).on(tab == review.tab);
    }

    let (add, remove) = if stage.is_large() {
        ("Add words…", "Remove list")
    } else {
        ("Add…", "Remove")
    };
    let mut without_list = model.poet.options();
    without_list.set_words(None);
    let mut bar = Toolbar::new(controls);
    bar.button("Template", Action::Open(Popup::Templates))
        .selection();
    bar.button(add, Action::Open(Popup::Adding));
    bar.button(remove, Action::Configure(without_list.into()))
        .enabled(!model.poet.page().is_empty());
    bar.lay_out(&[places.list_buttons], GAP);

    let onward = places.onward_buttons.columns(2, GAP);
    if let Some((label, page)) = turn {
        controls.button(onward[0], label, Action::ShowReview(page));
    }
    controls
        .button(onward[1], "Done", Action::CloseReview)
        .strong();
    controls.on_escape(Action::CloseReview);
}

pub fn adding_form() -> Dialog<Action> {
    let form = Dialog::form(
        "Add words",
        |answer| Action::AddWords(answer.text),
        Action::ClosePopup,
    );
    form.paragraphs(["Type words with commas between them, or paste a whole list."])
        .with_lines()
}

/// A screen reader hears the first of the words, and never the rest of the document.
pub fn read_aloud(model: &Model, review: Review) -> String {
    const MOST_WORDS: usize = 100;
    let mut text = format!(
        "{}. {}",
        heading(model, review.tab),
        summary(model, review.tab)
    );
    if review.tab == Tab::Banned {
        return text + "\n" + &model.poet.options().banned.join("\n");
    }
    for word in model.poet.listed_words().iter().take(MOST_WORDS) {
        text += &format!("\n{} ({})", word.text, cards::caption(word));
    }
    text
}
