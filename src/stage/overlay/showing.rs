//! Shows the overlay: in words, and over the picture.

use super::info::SketchInfo;
use super::lesson_bars::draw_text_scene;
use super::state::Overlay;
use super::tree::Area;
use super::{look, notices};
use crate::nannou::prelude::{Color, Draw, Point2};
use crate::stage::context::ClassroomStage;
use crate::stage::drawing::{draw_focus, shader_mistake};

const CATCHING_UP: &str = "Catching up. The controls wait until then.";
const CATCHING_UP_WITH_KEYS: &str =
    "Catching up. The controls wait until then, and Esc stops here.";
const TRAVELLING_WITH_KEYS: &str = "Catching up. The controls wait until then, and Esc cancels.";
const BLANK: &str = "The screen is blank. Any key or click brings it back.";
const FOCUS_GAP: f32 = 3.0;

impl Overlay {
    /// All that is shown, for someone who cannot see it.
    pub fn in_words(&self, info: &SketchInfo, status: String) -> String {
        if self.is_blank {
            return BLANK.to_owned();
        }
        let mut parts = match &self.tree.panel {
            Some(panel) if !panel.words().is_empty() => panel.words(),
            _ => self.page_in_words(info, status),
        };
        parts.extend(self.scene.warning.clone());
        parts.extend(shader_mistake().map(|mistake| mistake.to_string()));
        parts.extend(self.message(info).map(str::to_owned));
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn page_in_words(&self, info: &SketchInfo, status: String) -> Vec<String> {
        let mut parts = Vec::new();
        if let Some(scene) = &info.scene {
            let answer = scene.answer.filter(|_| self.scene.shows_answer);
            let said = [Some(scene.title), scene.question, answer, scene.text];
            parts.extend(said.into_iter().flatten().map(str::to_owned));
            if scene.text.is_some() {
                return parts;
            }
        }
        parts.push(status);
        parts.extend(info.is_paused.then(|| "Paused.".to_owned()));
        parts
    }

    /// What has to be said just now.
    fn message(&self, info: &SketchInfo) -> Option<&str> {
        let words = if info.stage.is_touch_screen {
            CATCHING_UP
        } else if info.is_travelling {
            TRAVELLING_WITH_KEYS
        } else {
            CATCHING_UP_WITH_KEYS
        };
        let catching_up = info.catching_up.map(|_| words);
        self.notice
            .as_deref()
            .or(self.theme_problem.as_deref())
            .or(catching_up)
            .or(self.keeping_problem.as_deref())
    }

    /// A scene of text, which covers the sketch and lies under the ink.
    pub fn draw_text_scene(&self, info: &SketchInfo, text: &str, draw: &Draw) {
        let window = info.window.rect();
        draw.rect()
            .wh(window.wh())
            .color(info.stage.theme().background);
        let page = &info.stage.page;
        draw_text_scene(
            info.stage,
            text,
            page.rect_on(&info.window, page.rect()),
            draw,
        );
    }

    pub fn draw(&self, info: &SketchInfo, pointer: Option<Point2>, draw: &Draw) {
        if self.is_blank {
            draw.rect().wh(info.window.rect().wh()).color(Color::BLACK);
            return;
        }
        let tree = &self.tree;
        for bar in tree.bars() {
            bar.draw(info.stage, pointer, draw);
        }
        let mut message = self.message(info).map(str::to_owned);
        if let Some(panel) = &tree.panel {
            look::draw_panel(info, panel, pointer, draw);
        } else {
            self.draw_own_focus(info, pointer, draw);
            message = message.or(welcome(info));
            if info.is_paused {
                notices::draw_paused(info, tree.room, draw);
            }
        }
        if let Some(message) = message {
            notices::draw_notice(info, &message, tree.room, draw);
        }
        if let Some(mistake) = shader_mistake() {
            notices::draw_report(tree.room, &mistake.place, &mistake.cause, draw);
        }
    }

    fn draw_own_focus(&self, info: &SketchInfo, pointer: Option<Point2>, draw: &Draw) {
        let Some(id) = self.own_focus else { return };
        match (id.0, pointer, self.tree.place_of(id)) {
            (Area::Picture, Some(pointer), _) => look::draw_crosshair(pointer, draw),
            (_, _, Some(rect)) => draw_focus(info.stage, rect, FOCUS_GAP, draw),
            _ => {}
        }
    }
}

/// What tells a newcomer how to begin.
fn welcome(info: &SketchInfo) -> Option<String> {
    let hint = info.about.hint.filter(|_| info.stage.is_new())?;
    Some(info.stage.for_device(hint))
}
