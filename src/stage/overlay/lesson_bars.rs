//! What a lesson adds to the window: the scene's words and buttons above, and its rules below.

use super::bar::Bar;
use super::info::{Caption, SketchInfo};
use super::widgets::{CONTROL_HEIGHT, GAP, TEXT_SIZE, height_of, width_of};
use crate::nannou::prelude::{Draw, Rect, pt2};
use crate::stage::context::{Button, Command, Look, Stage, Travel};
use crate::stage::drawing::{Cut, Label};

const STEPS_HEIGHT: f32 = 7.0;
/// A scene of text starts from this size, and shrinks until it fits.
const LARGEST_TEXT: f32 = 54.0;
const TEXT_SHRINKING: f32 = 0.92;
const NARROW: f32 = 600.0;
const LOW: f32 = 420.0;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Projector,
    Phone,
    PhoneOnItsSide,
}

/// What is said about the scene that is up, beside what its lesson says.
#[derive(Default)]
pub struct SceneExtras {
    pub shows_answer: bool,
    pub warning: Option<String>,
}

impl Screen {
    fn of(window: Rect) -> Self {
        if window.w() < NARROW {
            Self::Phone
        } else if window.h() < LOW {
            Self::PhoneOnItsSide
        } else {
            Self::Projector
        }
    }

    fn text_size(self) -> f32 {
        match self {
            Self::Projector => 29.0,
            Self::Phone => 19.0,
            Self::PhoneOnItsSide => 16.0,
        }
    }

    fn rules_size(self) -> f32 {
        match self {
            Self::Projector => 22.0,
            Self::Phone | Self::PhoneOnItsSide => 14.0,
        }
    }

    /// At a bar's sides.
    fn margin(self) -> f32 {
        if self == Self::Projector {
            2.0 * GAP
        } else {
            GAP
        }
    }

    /// At a bar's top and bottom.
    fn edge(self) -> f32 {
        if self == Self::PhoneOnItsSide {
            2.0
        } else {
            GAP
        }
    }

    fn inside(self, bar: Rect) -> Rect {
        let between_margins = bar.pad_left(self.margin()).pad_right(self.margin());
        between_margins.pad_top(self.edge())
    }
}

pub fn scene_bar(info: &SketchInfo, extras: &SceneExtras) -> Option<Bar> {
    let scene = info.scene.as_ref()?;
    let theme = info.stage.theme();
    let window = info.window.rect();
    let screen = Screen::of(window);
    let mut bar = Bar::empty(window, theme.surface);
    let mut rest = screen.inside(window);
    let mut top = rest.cut_top(CONTROL_HEIGHT);
    add_way_through(&mut bar, info, scene, extras, &mut top);
    let has_buttons_out = !info.stage.are_buttons_away;
    let more = Look::Toggle {
        on: has_buttons_out,
    };
    add_button(
        &mut bar,
        Button::new("More", more, Command::ToggleButtons),
        &mut top,
    );
    if screen != Screen::Phone {
        add_teachers_buttons(&mut bar, info, scene, extras, &mut top);
    } else if has_buttons_out {
        rest.cut_top(GAP / 2.0);
        let mut row = rest.cut_top(CONTROL_HEIGHT);
        add_teachers_buttons(&mut bar, info, scene, extras, &mut row);
    }
    // They were added from the right, and Tab goes from the left.
    bar.buttons.sort_by(|first, second| {
        let by_row = second.rect.y().total_cmp(&first.rect.y());
        by_row.then(first.rect.x().total_cmp(&second.rect.x()))
    });

    let label = |text, color| Label::new(text, screen.text_size(), color).left();
    let title = label(scene.title, theme.accent).bold();
    let mut question = scene.question.map(|text| label(text, theme.ink));
    let fits_beside = |label: &Label| label.width() <= top.w();
    if !fits_beside(&title) {
        let small = Label::new(scene.title, TEXT_SIZE, theme.accent)
            .bold()
            .left();
        add_long_title(&mut bar, title, small, top, &mut rest);
    } else if screen == Screen::PhoneOnItsSide
        && let Some(question) = question.take_if(|question| fits_beside(question))
    {
        bar.labels.push((top.cut_top(CONTROL_HEIGHT / 2.0), title));
        bar.labels.push((top, question));
    } else {
        bar.labels.push((top, title));
    }
    let answer = scene.answer.filter(|_| extras.shows_answer);
    let answer = answer.map(|text| label(text, theme.good).bold());
    let warning = extras.warning.as_ref();
    let warning = warning.map(|text| Label::new(text, TEXT_SIZE, theme.bad).left());
    for paragraph in [question, answer, warning].into_iter().flatten() {
        bar.add_lines(paragraph.lines(rest.w()), &mut rest);
    }
    let bottom = rest.top() - screen.edge();
    bar.rect = Rect::from_corners(window.top_left(), pt2(window.right(), bottom));
    Some(bar)
}

/// It goes `beside` the buttons in `small` letters if those fit there, and else under them.
fn add_long_title(bar: &mut Bar, title: Label, small: Label, beside: Rect, under: &mut Rect) {
    let lines = small.lines(beside.w());
    let spare = beside.h() - height_of(&lines);
    let has_whole_words = small
        .text()
        .split(' ')
        .all(|word| lines.iter().any(|line| line.text().contains(word)));
    if spare >= 0.0 && has_whole_words {
        bar.add_lines(lines, &mut beside.pad_top(spare / 2.0));
    } else {
        bar.add_lines(title.lines(under.w()), under);
    }
}

/// Back, the count of scenes and Next. They take their room from the right of the `row`.
fn add_way_through(
    bar: &mut Bar,
    info: &SketchInfo,
    scene: &Caption,
    extras: &SceneExtras,
    row: &mut Rect,
) {
    add_button(bar, Button::new("Next", Look::Strong, Command::Next), row);
    let count = format!("{}/{}", scene.index + 1, scene.count);
    let count = Label::new(count, TEXT_SIZE + 2.0, info.stage.theme().ink);
    let mut room = row.cut_right(count.width() + GAP);
    row.cut_right(GAP / 2.0);
    let presses = scene.steps + usize::from(scene.answer.is_some());
    if presses > 0 {
        let is_answered = scene.answer.is_some() && extras.shows_answer;
        let done = scene.steps_taken + usize::from(is_answered);
        let share = (done + 1) as f32 / (presses as f32 + 1.0);
        bar.progress = Some((room.cut_bottom(STEPS_HEIGHT), share));
    }
    bar.labels.push((room, count));
    add_button(
        bar,
        Button::plain("Back", Command::Travel(Travel::Back)),
        row,
    );
}

fn add_teachers_buttons(
    bar: &mut Bar,
    info: &SketchInfo,
    scene: &Caption,
    extras: &SceneExtras,
    row: &mut Rect,
) {
    let has_pen = info.tool.is_some();
    let pen = Button::new("Pen", Look::Toggle { on: has_pen }, Command::TogglePen);
    add_button(bar, pen, row);
    if scene.answer.is_some() {
        let on = extras.shows_answer;
        let answer = Button::new("Answer", Look::Toggle { on }, Command::ShowAnswer);
        add_button(bar, answer, row);
    }
}

fn add_button(bar: &mut Bar, button: Button, row: &mut Rect) {
    let place = row.cut_right(width_of(&button) - GAP);
    bar.buttons.push(button.at(place));
    row.cut_right(GAP / 2.0);
}

/// The card of rules, at the bottom of the `room`.
pub fn rules_bar(info: &SketchInfo, mut room: Rect) -> Option<Bar> {
    let scene = info.scene.as_ref().filter(|scene| scene.text.is_none())?;
    let theme = info.stage.theme();
    let screen = Screen::of(info.window.rect());
    let rules = Label::new(scene.rules?, screen.rules_size(), theme.ink);
    let lines = rules.lines(screen.inside(room).w());
    let rect = room.cut_bottom(height_of(&lines) + 2.0 * screen.edge());
    let mut bar = Bar::empty(rect, theme.shade);
    bar.add_lines(lines, &mut screen.inside(rect));
    Some(bar)
}

/// Covers the sketch in `room` with a scene's `text`, as large as it fits.
pub fn draw_text_scene(stage: &Stage, text: &str, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let inside = room.pad(room.wh().min_element() / 10.0);
    let lines_at = |size| Label::new(text, size, theme.ink).left().lines(inside.w());
    let mut size = LARGEST_TEXT.min(inside.w() / 10.0);
    while size > GAP && height_of(&lines_at(size)) > inside.h() {
        size *= TEXT_SHRINKING;
    }
    let lines = lines_at(size);
    let width = lines
        .iter()
        .map(Label::width)
        .fold(0.0, f32::max)
        .min(inside.w());
    let mut block = Rect::from_x_y_w_h(inside.x(), inside.y(), width, height_of(&lines));
    for line in lines {
        line.draw(draw, block.cut_top(line.line_height()));
    }
}
