//! What the overlay has open.

use std::rc::Rc;

use super::field::Field;
use super::layout::PanelState;
use super::lesson_bars::SceneExtras;
use super::panels::{StagePanel, own_lesson};
use super::tree::{Area, ControlId, Tree};
use super::widgets::FieldId;
use crate::stage::context::{ControlList, DialogKind, RecordId, SceneWords, Stage};
use crate::theme::ThemeChoice;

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
    pub(super) scene: SceneExtras,
    pub is_blank: bool,
    /// The focus, while it is on the picture or in a bar. The stage has that of the page.
    pub(super) own_focus: Option<ControlId>,
    /// As it was last laid out.
    pub tree: Rc<Tree>,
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

    pub fn shows_answer(&self) -> bool {
        self.scene.shows_answer
    }

    pub fn show_answer(&mut self, is_shown: bool) {
        self.scene.shows_answer = is_shown;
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

    pub(super) fn state(&mut self) -> Option<&mut PanelState> {
        match (&mut self.stage_panel, &mut self.dialog) {
            (Some((_, state)), _) | (None, Some((_, state))) => Some(state),
            (None, None) => None,
        }
    }

    /// The control that has the keyboard.
    pub fn focused(&self, stage: &Stage) -> Option<ControlId> {
        let in_panel = self.tree.panel.as_ref().and_then(|panel| panel.focus);
        let in_panel = in_panel.map(|index| ControlId(Area::Panel, index));
        in_panel.or(self.focused_outside_panel(stage))
    }

    pub fn focused_outside_panel(&self, stage: &Stage) -> Option<ControlId> {
        let on_page = stage.focus.get().map(|index| ControlId(Area::Page, index));
        on_page.or(self.own_focus)
    }

    pub fn set_focus(&mut self, stage: &Stage, id: Option<ControlId>) {
        if let Some(ControlId(Area::Panel, index)) = id {
            return self.focus_in_panel(Some(index));
        }
        self.own_focus = id.filter(|id| id.0 != Area::Page);
        stage
            .focus
            .set(id.filter(|id| id.0 == Area::Page).map(|id| id.1));
    }

    pub(super) fn focus_in_panel(&mut self, index: Option<usize>) {
        let tree = self.tree.clone();
        let (Some(panel), Some(index), Some(state)) = (&tree.panel, index, self.state()) else {
            return;
        };
        state.take_focus(panel, index);
    }
}
