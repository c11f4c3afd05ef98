//! What the overlay has open, and how it all stands in the window.

use super::bar::{Bar, SceneExtras, draw_text_scene};
use super::field::Field;
use super::info::SketchInfo;
use super::key_bar::KeyBar;
use super::layout::{Panel, PanelState};
use super::panels::{StagePanel, dialog, own_lesson, settings};
use super::widgets::{FIELD_HEIGHT, FieldId, GAP, Subject, Widget};
use super::{look, notices};
use crate::nannou::prelude::{Draw, Point2, Rect, UVec2, Vec2, vec2};
use crate::stage::context::{Command, ControlList, DialogKind, RecordId, SceneWords};
use crate::stage::drawing::{Cut, shader_mistake};
use crate::theme::ThemeChoice;

/// In points.
const WINDOW_FOR_A_PANEL: Vec2 = vec2(900.0, 640.0);
const WINDOW_FOR_A_DIALOG: Vec2 = vec2(300.0, 500.0);
/// A phone's keyboard can leave less height than this. Then there is room only for the field.
const LOWEST_FORM: f32 = 230.0;
const CATCHING_UP: &str = "Catching up. The controls wait until then.";
const CATCHING_UP_WITH_KEYS: &str =
    "Catching up. The controls wait until then, and Esc stops here.";
const TRAVELLING_WITH_KEYS: &str = "Catching up. The controls wait until then, and Esc cancels.";

#[derive(Default)]
pub struct Overlay {
    /// A message that stays until the next input.
    pub notice: Option<String>,
    /// What is wrong with the theme file. It stays until that is mended.
    pub theme_problem: Option<String>,
    /// Why the work is not being stored. It stays for as long as that is so.
    pub keeping_problem: Option<String>,
    /// The file that `--theme` named, to come back to after trying a built-in theme.
    pub theme_file: Option<ThemeChoice>,
    pub(super) stage_panel: Option<(StagePanel, PanelState)>,
    pub(super) dialog: Option<(DialogKind, PanelState)>,
    /// Whether the dialog has been answered, so that any that follows is another.
    pub(super) is_answered: bool,
    scene: SceneExtras,
}

/// The pixels that are left for the page.
pub struct Room {
    pub corner: UVec2,
    pub pixels: UVec2,
}

impl Overlay {
    pub fn open(&mut self, panel: StagePanel) {
        self.stage_panel = Some((panel, PanelState::default()));
    }

    /// Puts a panel in the place of the open one, and leaves the focus where it is.
    pub fn turn_to(&mut self, panel: StagePanel) {
        let state = self.stage_panel.take().map(|(_, state)| state);
        self.stage_panel = Some((panel, state.unwrap_or_default()));
    }

    /// Opens a panel, or closes it if one of its kind is open.
    pub fn toggle(&mut self, panel: StagePanel) {
        let kind = std::mem::discriminant(&panel);
        if self.open_panel().map(std::mem::discriminant) == Some(kind) {
            self.close_panel();
        } else {
            self.open(panel);
        }
    }

    /// Asks for a new scene's title and question.
    pub fn ask_for_scene(&mut self, title: String) {
        let words = SceneWords {
            title,
            ..SceneWords::default()
        };
        self.stage_panel = Some((StagePanel::SceneForm(None), own_lesson::form_with(&words)));
    }

    /// Returns whether there was one to close.
    pub fn close_panel(&mut self) -> bool {
        self.stage_panel.take().is_some()
    }

    pub fn open_panel(&self) -> Option<&StagePanel> {
        self.stage_panel.as_ref().map(|(panel, _)| panel)
    }

    #[cfg(target_family = "wasm")]
    pub fn is_open(&self) -> bool {
        self.stage_panel.is_some() || self.dialog.is_some()
    }

    /// Shows a message until the next input.
    pub fn tell(&mut self, message: impl ToString) {
        self.notice = Some(message.to_string());
    }

    /// Whether the open panel is about other runs than the one under it.
    pub fn shows_other_runs(&self) -> bool {
        matches!(
            self.open_panel(),
            Some(StagePanel::Seeds(_) | StagePanel::EarlierWork(_) | StagePanel::Remove(_))
        )
    }

    /// The places that the open panel has for pictures.
    pub fn previews(&self, info: &SketchInfo) -> Vec<(Subject, Rect)> {
        let Some(panel) = self.shows_other_runs().then(|| self.panel(info)).flatten() else {
            return Vec::new();
        };
        let previews = panel.shown().filter_map(|(_, placed)| match placed.widget {
            Widget::Preview(subject) => Some((subject, placed.rect)),
            _ => None,
        });
        previews.collect()
    }

    /// Fills in what reading a record in the list has shown.
    pub fn describe_work(&mut self, id: RecordId, title: String, steps: usize) {
        if let Some((StagePanel::EarlierWork(records), _)) = &mut self.stage_panel
            && let Some(record) = records.iter_mut().find(|record| record.id == id)
        {
            record.title = Some(title);
            record.steps = steps;
        }
    }

    pub fn note_refused_copy(&mut self) {
        match &mut self.stage_panel {
            Some((StagePanel::Share(link), _)) => link.is_copied = false,
            _ => self.notice = Some("Nothing was copied: the clipboard cannot be reached.".into()),
        }
    }

    pub fn begin_scene(&mut self) {
        self.scene = SceneExtras::default();
        self.dialog = None;
    }

    pub fn toggle_answer(&mut self) {
        self.scene.shows_answer = !self.scene.shows_answer;
    }

    /// In a lesson it goes in the bar, where it covers nothing, and stays as long as its scene.
    pub fn warn(&mut self, warning: String, is_in_lesson: bool) {
        if is_in_lesson {
            self.scene.warning = Some(warning);
        } else {
            self.notice = Some(warning);
        }
    }

    /// Takes up the dialog that the sketch has opened or closed. A form that comes back with a
    /// problem is still the same one, and keeps what was typed.
    pub fn follow(&mut self, controls: &ControlList) {
        let was_answered = std::mem::take(&mut self.is_answered);
        let Some(wanted) = &controls.dialog else {
            self.dialog = None;
            return;
        };
        let is_same_kind = self
            .dialog
            .as_ref()
            .is_some_and(|(kind, _)| *kind == wanted.kind);
        if !is_same_kind || was_answered && wanted.problem.is_none() {
            let mut state = PanelState::default();
            let mut field = Field::selected(wanted.text_at_first.clone());
            field.keeps_lines = wanted.keeps_lines;
            state.fields.insert(FieldId::Answer, field);
            self.dialog = Some((wanted.kind, state));
            self.close_panel();
        }
    }

    /// The smallest window, in points, in which what is open is comfortable to read.
    pub fn least_window(&self, info: &SketchInfo) -> Vec2 {
        if self.stage_panel.is_some() || info.scene.is_some() {
            return WINDOW_FOR_A_PANEL;
        }
        match &info.controls.dialog {
            Some(dialog) if !dialog.is_in_place => WINDOW_FOR_A_DIALOG,
            _ => Vec2::ZERO,
        }
    }

    pub(super) fn bar(&self, info: &SketchInfo) -> Option<Bar> {
        Bar::of(info, &self.scene)
    }

    /// The bar of keys makes way for a panel.
    pub(super) fn key_bar(&self, info: &SketchInfo) -> Option<KeyBar> {
        KeyBar::of(info).filter(|_| self.stage_panel.is_none())
    }

    /// The window, less a lesson's bar and the bar of keys.
    pub(super) fn between_bars(&self, info: &SketchInfo) -> Rect {
        let mut room = info.window.rect();
        room.cut_top(self.bar(info).map_or(0.0, |bar| bar.rect.h()));
        room.cut_bottom(self.key_bar(info).map_or(0.0, |bar| bar.rect.h()));
        room
    }

    pub fn room_left(&self, info: &SketchInfo) -> Room {
        let mut room = self.between_bars(info);
        if self.open_panel() == Some(&StagePanel::Settings) {
            settings::cut_room(&mut room);
        }
        let pixel_at = |point| info.window.pixel_at(point).round().as_uvec2();
        let corner = pixel_at(room.top_left());
        Room {
            corner,
            pixels: pixel_at(room.bottom_right()).saturating_sub(corner),
        }
    }

    /// Whether the pointer is the overlay's at `point`. The settings leave the rest of the picture
    /// alive, and so does a message that keeps to a part of it.
    pub fn covers(&self, info: &SketchInfo, point: Point2) -> bool {
        let is_over_panel = |panel: Panel| panel.is_modal || panel.card.contains(point);
        let room = self.between_bars(info);
        point.y > room.top()
            || point.y < room.bottom()
            || self.panel(info).is_some_and(is_over_panel)
    }

    pub fn is_typing(&self, info: &SketchInfo) -> bool {
        self.panel(info)
            .is_some_and(|panel| panel.typing_in().is_some())
    }

    /// Which of the overlay's controls is at `point`.
    pub fn control_at(&self, info: &SketchInfo, point: Point2) -> Option<Rect> {
        if let Some(panel) = self.panel(info)
            && let Some(index) = panel.control_at(point)
        {
            return Some(panel.widgets[index].rect);
        }
        self.bar_button_at(info, point).map(|(rect, _)| rect)
    }

    /// The place and the command of the button at `point`, in either bar.
    pub(super) fn bar_button_at(
        &self,
        info: &SketchInfo,
        point: Point2,
    ) -> Option<(Rect, Command)> {
        let bar = self.bar(info);
        let key_bar = self.key_bar(info);
        let in_bar = bar.as_ref().and_then(|bar| bar.button_at(point));
        let button = in_bar.or(key_bar.as_ref().and_then(|bar| bar.button_at(point)))?;
        Some((button.rect, button.command.clone()))
    }

    /// The topmost panel.
    pub(super) fn panel(&self, info: &SketchInfo) -> Option<Panel> {
        let panel = match &self.stage_panel {
            Some((panel, state)) => panel.lay_out(
                info,
                state,
                self.between_bars(info),
                self.theme_file.as_ref(),
            ),
            None => {
                let (_, state) = self.dialog.as_ref()?;
                dialog::panel(
                    info,
                    state,
                    self.between_bars(info),
                    info.controls.dialog.as_ref()?,
                )
            }
        };
        Some(with_field_in_sight(panel, info.window.rect()))
    }

    pub(super) fn state(&mut self) -> Option<&mut PanelState> {
        match (&mut self.stage_panel, &mut self.dialog) {
            (Some((_, state)), _) | (None, Some((_, state))) => Some(state),
            (None, None) => None,
        }
    }

    /// All that is shown, for someone who cannot see it.
    pub fn in_words(&self, info: &SketchInfo, status: String) -> String {
        let mut parts = match self.panel(info) {
            Some(panel) => panel.words(),
            None => self.page_in_words(info, status),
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
        let focused = info
            .stage
            .focus()
            .and_then(|index| info.controls.buttons.get(index));
        parts.extend(focused.map(|button| button.label.clone()));
        parts
    }

    /// What has to be said just now.
    fn message(&self, info: &SketchInfo) -> Option<&str> {
        let words = if info.stage.is_touch_screen() {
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

    pub fn draw(&self, info: &SketchInfo, pointer: Option<Point2>, draw: &Draw) {
        if let Some(scene) = &info.scene
            && let Some(bar) = self.bar(info)
        {
            if let Some(text) = scene.text {
                draw_text_scene(info.stage, text, self.between_bars(info), draw);
            }
            bar.draw(info.stage, scene, pointer, draw);
        }
        if let Some(key_bar) = self.key_bar(info) {
            key_bar.draw(info.stage, pointer, draw);
        }
        let mut message = self.message(info).map(str::to_owned);
        match self.panel(info) {
            Some(panel) => look::draw_panel(info, &panel, pointer, draw),
            None => message = message.or(welcome(info)),
        }
        if let Some(message) = message {
            notices::draw_notice(info, &message, self.between_bars(info), draw);
        }
        if let Some(mistake) = shader_mistake() {
            notices::draw_report(
                self.between_bars(info),
                &mistake.place,
                &mistake.cause,
                draw,
            );
        }
    }
}

/// What tells a newcomer how to begin.
fn welcome(info: &SketchInfo) -> Option<String> {
    if !info.stage.is_new() {
        return None;
    }
    match info.about.hint {
        Some(hint) => Some(info.stage.for_device(hint)),
        None if info.is_paused && info.stage.is_touch_screen() => {
            Some("Paused. The Pause button goes on.".to_owned())
        }
        None if info.is_paused => Some("Paused. Space goes on.".to_owned()),
        None => None,
    }
}

/// In a window too low for its panel, the field that is being typed in is all that is shown.
fn with_field_in_sight(mut panel: Panel, mut window: Rect) -> Panel {
    let is_lone_field =
        matches!(panel.widgets[..], [_]) || !panel.is_modal && panel.focus == Some(0);
    let Some(focus) = panel.focus else {
        return panel;
    };
    if window.h() >= LOWEST_FORM
        || is_lone_field
        || !matches!(panel.focused(), Some(Widget::Field(..)))
    {
        return panel;
    }
    // The other widgets keep their places in the list, so that Tab and Enter work as before.
    for placed in &mut panel.widgets {
        placed.page = Some(usize::MAX);
    }
    panel.card = window.cut_bottom(FIELD_HEIGHT + 2.0 * GAP);
    panel.widgets[focus].rect = panel.card.pad(GAP);
    panel.widgets[focus].page = None;
    panel
}
