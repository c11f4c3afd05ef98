//! The bar over a lesson: the scene's title and question, and the buttons that go on.

use super::info::{Caption, SketchInfo};
use super::widgets::{CONTROL_HEIGHT, GAP, TEXT_SIZE};
use crate::nannou::prelude::{Draw, Point2, Rect, pt2};
use crate::stage::context::{Button, Command, Stage, Travel};
use crate::stage::drawing::{Cut, Label, Rounded, draw_button};

const RULE_WEIGHT: f32 = 1.5;
const STEPS_HEIGHT: f32 = 7.0;
/// A scene of text starts from this size, and shrinks until it fits.
const LARGEST_TEXT: f32 = 54.0;
const TEXT_SHRINKING: f32 = 0.92;

struct Sizes {
    margin: f32,
    button_width: f32,
    title: f32,
    question: f32,
}

const FOR_A_PROJECTOR: Sizes = Sizes {
    margin: 2.0 * GAP,
    button_width: 84.0,
    title: 29.0,
    question: 29.0,
};
const FOR_A_PHONE: Sizes = Sizes {
    margin: GAP,
    button_width: 60.0,
    title: 19.0,
    question: 19.0,
};
const FOR_A_PHONE_ON_ITS_SIDE: Sizes = Sizes {
    margin: GAP,
    button_width: 60.0,
    title: 15.0,
    question: 16.0,
};
const NARROW: f32 = 600.0;
const LOW: f32 = 420.0;

/// What is said about the scene that is up, beside what its lesson says.
#[derive(Default)]
pub struct SceneExtras {
    pub shows_answer: bool,
    pub warning: Option<String>,
}

pub struct Bar {
    pub rect: Rect,
    labels: Vec<(Rect, Label)>,
    buttons: Vec<Button>,
    /// Under the count, in a scene that takes more than one press of Next.
    steps: Option<Rect>,
}

impl Bar {
    pub fn of(info: &SketchInfo, extras: &SceneExtras) -> Option<Self> {
        let scene = info.scene.as_ref()?;
        let theme = info.stage.theme();
        let window = info.window.rect();
        let is_low = window.h() < LOW && window.w() >= NARROW;
        let sizes = if is_low {
            FOR_A_PHONE_ON_ITS_SIDE
        } else if window.w() < NARROW {
            FOR_A_PHONE
        } else {
            FOR_A_PROJECTOR
        };
        let edge = if is_low { 2.0 } else { GAP };
        let mut bar = Self {
            rect: window,
            labels: Vec::new(),
            buttons: Vec::new(),
            steps: None,
        };
        let mut rest = window
            .pad_left(sizes.margin)
            .pad_right(sizes.margin)
            .pad_top(edge);
        let mut top = rest.cut_top(CONTROL_HEIGHT);
        bar.add_controls(info, scene, &sizes, extras, &mut top);

        let title = Label::new(scene.title, sizes.title, theme.accent)
            .bold()
            .left();
        let question = scene
            .question
            .map(|text| Label::new(text, sizes.question, theme.ink));
        match question {
            // With no height to spare, the question goes beside the buttons too.
            Some(question) if is_low && question.width() <= top.w() => {
                bar.labels.push((top.cut_top(CONTROL_HEIGHT / 2.0), title));
                bar.labels.push((top, question.left()));
            }
            question => {
                bar.labels.push((top, title));
                bar.add_lines(question, &mut rest);
            }
        }
        let answer = scene.answer.filter(|_| extras.shows_answer);
        let answer = answer.map(|text| Label::new(text, sizes.question, theme.good).bold());
        bar.add_lines(answer, &mut rest);
        let warning = extras.warning.as_ref();
        bar.add_lines(
            warning.map(|text| Label::new(text, TEXT_SIZE, theme.bad)),
            &mut rest,
        );
        bar.rect = Rect::from_corners(window.top_left(), pt2(window.right(), rest.top() - edge));
        Some(bar)
    }

    /// Takes their room from the right of the `row`.
    fn add_controls(
        &mut self,
        info: &SketchInfo,
        scene: &Caption,
        sizes: &Sizes,
        extras: &SceneExtras,
        row: &mut Rect,
    ) {
        let next = row.cut_right(sizes.button_width);
        let next = Button::new(next, "Next".into(), Command::Next);
        self.buttons.push_mut(next).strong();

        let count = format!("{}/{}", scene.index + 1, scene.count);
        let count = Label::new(count, TEXT_SIZE + 2.0, info.stage.theme().ink);
        let mut count_room = row.cut_right(count.width() + 2.0 * sizes.margin);
        if scene.steps > 0 {
            let strip = count_room.cut_bottom(STEPS_HEIGHT);
            self.steps = Some(strip.pad_left(GAP / 2.0).pad_right(GAP / 2.0));
        }
        self.labels.push((count_room, count));

        let back = row.cut_right(sizes.button_width);
        self.buttons.push(Button::new(
            back,
            "Back".into(),
            Command::Travel(Travel::Back),
        ));
        row.cut_right(GAP);
        if scene.answer.is_some() {
            let answer = row.cut_right(sizes.button_width + 2.0 * GAP);
            let answer = Button::new(answer, "Answer".into(), Command::ShowAnswer);
            self.buttons.push_mut(answer).on(extras.shows_answer);
            row.cut_right(GAP);
        }
    }

    fn add_lines(&mut self, text: Option<Label>, room: &mut Rect) {
        let Some(text) = text else { return };
        for line in text.left().lines(room.w()) {
            self.labels.push((room.cut_top(line.line_height()), line));
        }
    }

    pub fn button_at(&self, point: Point2) -> Option<&Button> {
        self.buttons
            .iter()
            .find(|button| button.rect.contains(point))
    }

    pub fn draw(&self, stage: &Stage, scene: &Caption, pointer: Option<Point2>, draw: &Draw) {
        let theme = stage.theme();
        draw.rect()
            .xy(self.rect.xy())
            .wh(self.rect.wh())
            .color(theme.surface);
        draw.rect()
            .xy(self.rect.mid_bottom())
            .w_h(self.rect.w(), RULE_WEIGHT)
            .color(theme.line);
        for (rect, label) in &self.labels {
            label.draw(draw, *rect);
        }
        for button in &self.buttons {
            let is_hovered = pointer.is_some_and(|point| button.rect.contains(point));
            draw_button(stage, button, is_hovered, TEXT_SIZE, draw);
        }
        if let Some(mut track) = self.steps {
            let radius = STEPS_HEIGHT / 2.0;
            Rounded::new(track, radius).border(draw, theme.line, 1.0);
            let share = (scene.steps_taken + 1) as f32 / (scene.steps as f32 + 1.0);
            Rounded::new(track.cut_left(track.w() * share), radius).fill(draw, theme.accent);
        }
    }
}

/// Covers the sketch in `room` with a scene's `text`, as large as it fits.
pub fn draw_text_scene(stage: &Stage, text: &str, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    draw.rect()
        .xy(room.xy())
        .wh(room.wh())
        .color(theme.background);
    let inside = room.pad(room.wh().min_element() / 10.0);
    let lines_at = |size| Label::new(text, size, theme.ink).left().lines(inside.w());
    let height_of = |lines: &[Label]| lines.iter().map(Label::line_height).sum::<f32>();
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
