//! The screen where a teacher checks what was read from a list, and which words are banned.

use sketchbook::poem::{ListedWord, Verdict};
use sketchbook::prelude::*;

use super::layout::{GAP, SMALL_BUTTON, large_room, tall_room};
use crate::model::{Action, Model, Popup, Review, Tab};

const CARD_CORNER: f32 = 8.0;

/// One word, as the screen shows it.
struct Card {
    word: String,
    caption: String,
    is_ticked: bool,
    /// Whether it is ticked, and yet needs the teacher's eye.
    is_in_doubt: bool,
    on_tick: Action,
    on_word: Action,
}

/// Where everything goes.
struct Places {
    title: Rect,
    tabs: Rect,
    summary: Rect,
    cards: Vec<Rect>,
    /// For the template, for removing the list, for more words and for being done.
    buttons: Vec<Rect>,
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
        let tabs = title.cut_right(340.0);
        let summary = room.cut_top(54.0).pad_top(GAP);
        let mut foot = room.cut_bottom(stage.finger());
        let mut buttons = foot.cut_left(400.0).columns(2, GAP);
        buttons.extend(foot.cut_right(340.0).columns(2, GAP));
        Self {
            title: title.pad_right(GAP),
            tabs,
            summary,
            cards: grid(room.pad_bottom(2.0 * GAP), 4, 56.0),
            buttons,
            text_size: 22.0,
        }
    }

    fn small(stage: &Stage) -> Self {
        let mut room = tall_room(stage).pad(8.0);
        let title = room.cut_top(28.0).pad_bottom(4.0);
        let tabs = room.cut_top(SMALL_BUTTON);
        let summary = room.cut_top(42.0).pad_top(4.0);
        let mut buttons = Vec::new();
        for row in room.cut_bottom(2.0 * SMALL_BUTTON + GAP).rows(2, GAP) {
            buttons.extend(row.columns(2, GAP));
        }
        Self {
            title,
            tabs,
            summary,
            cards: grid(room.pad_bottom(GAP), 1, 37.0),
            buttons,
            text_size: 17.0,
        }
    }

    fn pages(&self, model: &Model, tab: Tab) -> usize {
        card_count(model, tab).div_ceil(self.cards.len()).max(1)
    }

    /// The last page stands in for one that has gone, as when its one word was allowed again.
    fn page(&self, model: &Model, review: Review) -> usize {
        review.page.min(self.pages(model, review.tab) - 1)
    }

    /// The cards of the page on show, each with its place.
    fn cards_on_show(&self, model: &Model, review: Review) -> Vec<(Card, Rect)> {
        let first = self.page(model, review) * self.cards.len();
        let indices = first..card_count(model, review.tab);
        let cards = indices.map(|index| card(model, review.tab, index));
        cards.zip(self.cards.iter().copied()).collect()
    }
}

/// As many cards as fit, down each column in turn.
fn grid(room: Rect, columns: usize, least_height: f32) -> Vec<Rect> {
    let rows = ((room.h() + GAP) / (least_height + GAP)).max(1.0) as usize;
    let mut cards = Vec::new();
    for column in room.columns(columns, GAP) {
        cards.extend(column.rows(rows, GAP));
    }
    cards
}

/// The square with a card's tick, and the rest of the card.
fn halves(mut card: Rect) -> [Rect; 2] {
    let tick = card.cut_left(card.h().min(44.0));
    [tick, card]
}

fn card_count(model: &Model, tab: Tab) -> usize {
    match tab {
        Tab::Listed => model.poet.listed_words().len(),
        Tab::Banned => model.poet.options().banned.len(),
    }
}

fn card(model: &Model, tab: Tab, index: usize) -> Card {
    let mut options = model.poet.options();
    if tab == Tab::Banned {
        let word = options.banned.remove(index);
        return Card {
            caption: "click to allow it again".to_owned(),
            is_ticked: false,
            is_in_doubt: false,
            on_tick: Action::AllowAgain(word.clone()),
            on_word: Action::AllowAgain(word.clone()),
            word,
        };
    }
    let word = &model.poet.listed_words()[index];
    word.toggle(&mut options);
    Card {
        word: word.text.clone(),
        caption: caption(word),
        is_ticked: word.is_switched_on(),
        is_in_doubt: word.is_switched_on() && word.verdict != Verdict::Used,
        on_tick: Action::Configure(options),
        on_word: Action::Open(Popup::ListedWordMenu(index)),
    }
}

fn caption(word: &ListedWord) -> String {
    let labels: Vec<&str> = word.tags.iter().map(|tag| tag.label()).collect();
    let parts = labels.join(", ");
    match word.verdict {
        Verdict::Heading => "read as a heading".to_owned(),
        Verdict::LeftOut => "switched off".to_owned(),
        Verdict::Banned => "banned".to_owned(),
        _ if labels.is_empty() => "which part of speech?".to_owned(),
        Verdict::Used | Verdict::NoPartOfSpeech => parts,
        Verdict::FitsNoBlank => format!("{parts}: fits no blank"),
        Verdict::Guessed => format!("{parts}: a guess"),
        Verdict::Unexpected => format!("{parts}: is that right?"),
    }
}

fn heading(model: &Model, tab: Tab) -> String {
    match (tab, model.poet.options().words) {
        (Tab::Banned, _) => "Banned words".to_owned(),
        (Tab::Listed, None) => "No word list".to_owned(),
        (Tab::Listed, Some(path)) => path.file_name().unwrap_or_default().display().to_string(),
    }
}

fn summary(model: &Model, tab: Tab) -> String {
    let count = card_count(model, tab);
    match tab {
        Tab::Banned if count == 0 => "There are none. Right-click a word to ban it.".to_owned(),
        Tab::Banned => "These words are never drawn, in any form.".to_owned(),
        Tab::Listed if count == 0 => {
            "Drop a text, a Word document or a spreadsheet here to use its words.".to_owned()
        }
        Tab::Listed => {
            let words = model.poet.listed_words();
            let used = words.iter().filter(|word| word.is_used()).count();
            let mut summary = format!("This template can use {used} of {count}. ");
            match model.poet.remarks_on_list().first() {
                Some(remark) => summary += &format!("Note: {remark}."),
                None => summary += "Untick a word to leave it out, or click it to correct it.",
            }
            summary
        }
    }
}

pub fn draw(stage: &Stage, model: &Model, review: Review, draw: &Draw) {
    let theme = stage.theme();
    let places = Places::new(stage);
    let size = places.text_size;
    let title = Label::new(heading(model, review.tab), size * 1.3, theme.ink);
    title.serif().left().draw(draw, places.title);
    let summary = Label::new(
        stage.for_device(&summary(model, review.tab)),
        size * 0.8,
        theme.ink,
    );
    summary.left().draw_wrapped(draw, places.summary);
    for (card, rect) in places.cards_on_show(model, review) {
        draw_card(stage, &card, rect, size, draw);
    }
}

fn draw_card(stage: &Stage, card: &Card, rect: Rect, size: f32, draw: &Draw) {
    let theme = stage.theme();
    let is_hovered = stage.mouse().is_some_and(|mouse| rect.contains(mouse));
    let fill = if card.is_in_doubt {
        theme.highlight
    } else if card.is_ticked {
        theme.surface
    } else {
        theme.background
    };
    let edge = if is_hovered { theme.ink } else { theme.shade };
    Rounded::new(rect, CARD_CORNER)
        .fill(draw, fill)
        .border(draw, edge, 1.5);

    let [tick, text] = halves(rect);
    draw_tick_box(theme, card.is_ticked, &draw.xy(tick.xy()).scale(size));
    let ink = if card.is_ticked {
        theme.ink
    } else {
        theme.soft_ink
    };
    let mut text = Rect::from_w_h(text.w() - GAP, size * 2.0).mid_left_of(text);
    let word = Label::new(&card.word, size, ink).serif().left();
    word.draw(draw, text.cut_top(size * 1.15));
    let caption = Label::new(stage.for_device(&card.caption), size * 0.7, theme.soft_ink).left();
    caption.draw(draw, text);
}

/// In a square whose side is 1.
fn draw_tick_box(theme: &Theme, is_ticked: bool, draw: &Draw) {
    let square = Rounded::new(Rect::from_w_h(1.0, 1.0), 0.2);
    if !is_ticked {
        square
            .fill(draw, theme.surface)
            .border(draw, theme.line, 0.08);
        return;
    }
    square.fill(draw, theme.accent);
    let tick = [pt2(-0.27, 0.0), pt2(-0.07, -0.22), pt2(0.28, 0.22)];
    Outline::polyline(tick).stroke(draw, theme.background, 0.13);
}

/// The two halves of each card, with what a click there does.
fn targets(places: &Places, model: &Model, review: Review) -> Vec<(Rect, Action)> {
    let mut targets = Vec::new();
    for (card, rect) in places.cards_on_show(model, review) {
        let [tick, text] = halves(rect);
        targets.push((tick, card.on_tick));
        targets.push((text, card.on_word));
    }
    targets
}

pub fn action_at(stage: &Stage, model: &Model, review: Review, point: Point2) -> Option<Action> {
    let mut targets = targets(&Places::new(stage), model, review).into_iter();
    let (_, action) = targets.find(|(rect, _)| rect.contains(point))?;
    Some(action)
}

/// PageDown turns the pages, and then shows the poem.
pub fn onward(stage: &Stage, model: &Model, review: Review) -> Action {
    let page = review.page + 1;
    if page < Places::new(stage).pages(model, review.tab) {
        Action::ShowReview(Review { page, ..review })
    } else {
        Action::CloseReview
    }
}

pub fn add_controls(stage: &Stage, model: &Model, review: Review, controls: &mut Controls<Action>) {
    let places = Places::new(stage);
    for (rect, action) in targets(&places, model, review) {
        controls.target(rect, action);
    }
    let tabs = [("Listed", Tab::Listed), ("Banned", Tab::Banned)];
    for ((name, tab), rect) in tabs.into_iter().zip(places.tabs.columns(2, GAP)) {
        let label = format!("{name} ({})", card_count(model, tab));
        let show = Action::ShowReview(Review::of(tab));
        controls.button(rect, label, show).on(tab == review.tab);
    }

    let choose_template = Action::Open(Popup::Templates);
    controls
        .button(places.buttons[0], "Template", choose_template)
        .selection();
    let mut without_list = model.poet.options();
    let has_list = without_list.words.is_some();
    without_list.set_words(None);
    let remove = Action::Configure(without_list);
    controls
        .button(places.buttons[1], "Remove list", remove)
        .enabled(has_list);

    let pages = places.pages(model, review.tab);
    let page = places.page(model, review);
    if pages > 1 {
        let label = format!("More ({}/{pages})", page + 1);
        let page = (page + 1) % pages;
        controls.button(
            places.buttons[2],
            label,
            Action::ShowReview(Review { page, ..review }),
        );
    }
    controls
        .button(places.buttons[3], "Done", Action::CloseReview)
        .strong();
    controls.on_escape(Action::CloseReview);
}

/// A screen reader hears the first of the words.
pub fn read_aloud(model: &Model, review: Review) -> String {
    const MOST_WORDS: usize = 100;
    let mut text = format!(
        "{}. {}",
        heading(model, review.tab),
        summary(model, review.tab)
    );
    for index in 0..card_count(model, review.tab).min(MOST_WORDS) {
        let card = card(model, review.tab, index);
        text += &format!("\n{} ({})", card.word, card.caption);
    }
    text
}
