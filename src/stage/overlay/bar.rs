//! The bar over a lesson: the scene's title and question, and the buttons that go on.

use super::Subject;
use super::rows::{CONTROL_HEIGHT, GAP, TEXT_SIZE};
use crate::nannou::prelude::*;
use crate::stage::context::{Button, Command, Look, Stage, Travel};
use crate::stage::drawing::{Cut, Label, draw_button};

pub struct Caption<'a> {
    pub title: &'a str,
    pub question: Option<&'a str>,
    pub index: usize,
    pub count: usize,
}

pub struct Bar {
    pub rect: Rect,
    labels: Vec<(Rect, Label)>,
    buttons: [Button; 2],
}

impl Bar {
    pub fn of(subject: &Subject) -> Option<Self> {
        let (scene, theme, window) = (
            subject.scene.as_ref()?,
            subject.stage.theme(),
            subject.window.rect(),
        );
        let is_narrow = window.w() < 600.0;
        let (margin, button_width, size) = if is_narrow {
            (GAP, 60.0, 19.0)
        } else {
            (2.0 * GAP, 84.0, 29.0)
        };
        let mut rest = window.pad_left(margin).pad_right(margin).pad_top(GAP);
        let mut top = rest.cut_top(CONTROL_HEIGHT);
        let next = Button::new(
            top.cut_right(button_width),
            "Next".into(),
            Command::Remote(Travel::Forward),
        );
        let count = Label::new(
            format!("{}/{}", scene.index + 1, scene.count),
            TEXT_SIZE + 2.0,
            theme.ink,
        );
        let mut labels = vec![(top.cut_right(count.width() + 2.0 * margin), count)];
        let back = Button::new(
            top.cut_right(button_width),
            "Back".into(),
            Command::Remote(Travel::Back),
        );
        labels.push((
            top.pad_right(GAP),
            Label::new(scene.title, size, theme.accent).bold().left(),
        ));
        for line in scene
            .question
            .iter()
            .flat_map(|text| {
                Label::new(text, size, theme.ink)
                    .left()
                    .lines(rest.w())
                    .into_iter()
            })
            .collect::<Vec<_>>()
        {
            labels.push((rest.cut_top(line.line_height()), line));
        }
        let rect = Rect::from_corners(window.top_left(), pt2(window.right(), rest.top() - GAP));
        Some(Self {
            rect,
            labels,
            buttons: [
                back,
                Button {
                    look: Look::Strong,
                    ..next
                },
            ],
        })
    }

    pub fn button_at(&self, point: Point2) -> Option<&Button> {
        self.buttons
            .iter()
            .find(|button| button.rect.contains(point))
    }

    pub fn draw(&self, stage: &Stage, pointer: Option<Point2>, draw: &Draw) {
        draw.rect()
            .xy(self.rect.xy())
            .wh(self.rect.wh())
            .color(stage.theme().surface);
        draw.rect()
            .xy(self.rect.mid_bottom())
            .w_h(self.rect.w(), 1.5)
            .color(stage.theme().line);
        self.labels
            .iter()
            .for_each(|(rect, label)| label.draw(draw, *rect));
        for button in &self.buttons {
            draw_button(
                stage,
                button,
                pointer.is_some_and(|point| button.rect.contains(point)),
                TEXT_SIZE,
                draw,
            );
        }
    }
}
