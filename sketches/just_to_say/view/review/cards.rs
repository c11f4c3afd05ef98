//! The listed words and the banned ones, each on a card with a tick.

use sketchbook::classroom::{ClassroomStage, Dialog, Paging, down_columns, how_many_fit};
use sketchbook::poem::{ListedWord, Tag, Verdict};
use sketchbook::prelude::*;

use super::Target;
use crate::model::{Action, Model, Popup, Review, Tab};
use crate::view::layout::GAP;

const CARD_CORNER: f32 = 8.0;
/// What a teacher can say that a listed word is.
const PARTS_OF_SPEECH: [Tag; 8] = [
    Tag::Noun,
    Tag::Verb,
    Tag::Adjective,
    Tag::Adverb,
    Tag::Preposition,
    Tag::Pronoun,
    Tag::Conjunction,
    Tag::ProperNoun,
];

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

/// One page of cards.
pub struct Cards {
    shown: Vec<(Card, Rect)>,
    pub paging: Paging,
}

impl Cards {
    pub fn new(stage: &Stage, model: &Model, review: Review, room: Rect) -> Self {
        let (columns, least_height) = if stage.is_large() {
            (4, 56.0)
        } else {
            (1, 37.0)
        };
        let rows = how_many_fit(room.h() + GAP, least_height + GAP);
        let places = down_columns(room, columns, rows, Vec2::splat(GAP));
        let paging = Paging::new(count(model, review.tab), places.len(), review.page);
        let cards = paging.shown().map(|index| card(model, review.tab, index));
        let shown = cards.zip(places).collect();
        Self { shown, paging }
    }

    pub fn draw(&self, stage: &Stage, size: f32, draw: &Draw) {
        for (card, rect) in &self.shown {
            draw_card(stage, card, *rect, size, draw);
        }
    }

    /// The two halves of each card, with what a click there does.
    pub fn targets(self) -> Vec<Target> {
        let mut targets = Vec::new();
        for (card, rect) in self.shown {
            let [tick, text] = halves(rect);
            let state = if card.is_ticked {
                "ticked"
            } else {
                "not ticked"
            };
            targets.push(Target {
                rect: tick,
                name: format!("Box for {}, {state}", card.word),
                action: card.on_tick,
            });
            targets.push(Target {
                rect: text,
                name: format!("{}, {}", card.word, card.caption),
                action: card.on_word,
            });
        }
        targets
    }
}

/// The square with a card's tick, and the rest of the card.
fn halves(mut card: Rect) -> [Rect; 2] {
    let tick = card.cut_left(card.h().min(44.0));
    [tick, card]
}

pub fn count(model: &Model, tab: Tab) -> usize {
    match tab {
        Tab::Document | Tab::Listed => model.poet.listed_words().len(),
        Tab::Banned => model.poet.options().banned.len(),
    }
}

fn card(model: &Model, tab: Tab, index: usize) -> Card {
    if tab == Tab::Banned {
        let word = model.poet.options().banned.remove(index);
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
    Card {
        word: word.text.clone(),
        caption: caption(word),
        is_ticked: word.is_switched_on(),
        is_in_doubt: word.is_switched_on() && word.verdict != Verdict::Used,
        on_tick: Action::Choose(word.toggling()),
        on_word: Action::Open(Popup::ListedWordMenu(index)),
    }
}

pub fn caption(word: &ListedWord) -> String {
    let labels: Vec<&str> = word.tags.iter().map(|tag| tag.label()).collect();
    let parts = labels.join(", ");
    match word.verdict {
        Verdict::LeftOut => "switched off".to_owned(),
        Verdict::Banned => "banned".to_owned(),
        _ if labels.is_empty() => "which part of speech?".to_owned(),
        Verdict::Used | Verdict::NoPartOfSpeech => parts,
        Verdict::FitsNoBlank => format!("{parts}: fits no blank"),
        Verdict::Guessed => format!("{parts}: a guess"),
        Verdict::Unexpected => format!("{parts}: is that right?"),
    }
}

fn draw_card(stage: &Stage, card: &Card, rect: Rect, size: f32, draw: &Draw) {
    let theme = stage.theme();
    let is_hovered = stage.hover().is_some_and(|mouse| rect.contains(mouse));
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
pub fn draw_tick_box(theme: &Theme, is_ticked: bool, draw: &Draw) {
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

pub fn word_menu(model: &Model, index: usize) -> Dialog<Action> {
    let word = &model.poet.listed_words()[index];
    let respelling = Popup::Respelling(index);
    let mut menu = Dialog::menu(&word.text, 0, Action::ClosePopup);
    menu = menu.item("Change the spelling…", Action::Open(respelling));
    for tag in PARTS_OF_SPEECH {
        let mut options = model.poet.options();
        word.set_tag(tag, &mut options);
        menu = menu.item(tag.label(), Action::Configure(options.into()));
    }
    menu
}

pub fn respelling_form(model: &Model, index: usize) -> Dialog<Action> {
    let form = Dialog::form(
        "The right spelling",
        move |answer| Action::Respell(index, answer.text),
        Action::ClosePopup,
    );
    form.filled(&model.poet.listed_words()[index].text)
}
