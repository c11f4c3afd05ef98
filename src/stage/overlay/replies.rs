//! What a panel does with what has been filled in, and what the overlay hands back.

use super::info::SketchInfo;
use super::panels::{StagePanel, own_lesson};
use super::state::Overlay;
use super::widgets::FieldId;
use crate::stage::context::{ActionId, Answer, Command, DialogContent, InPanel};

/// What came of an input.
#[derive(Default)]
pub struct Reply {
    pub commands: Vec<Command>,
    /// Whether the input goes on to whatever is under the overlay.
    pub passes: bool,
}

impl Reply {
    pub(super) const PASS: Self = Self {
        commands: Vec::new(),
        passes: true,
    };
    pub(super) const NOTHING: Self = Self {
        commands: Vec::new(),
        passes: false,
    };

    pub(super) fn of(command: Command) -> Self {
        Self {
            commands: vec![command],
            passes: false,
        }
    }

    pub(super) fn and_pass(self) -> Self {
        Self {
            passes: true,
            ..self
        }
    }
}

impl Overlay {
    pub fn respond(&mut self, info: &SketchInfo, response: InPanel) -> Reply {
        if let (InPanel::OpenScene(index), Some(StagePanel::OwnLesson(lesson))) =
            (response, self.open_panel())
        {
            let form = own_lesson::form_with(&lesson.scenes[index]);
            self.stage_panel = Some((StagePanel::SceneForm(Some(index)), form));
        }
        let Some(state) = self.state() else {
            return Reply::NOTHING;
        };
        match response {
            InPanel::Answer(action) => return self.answer(info, action),
            InPanel::SubmitScene(scene) => {
                return Reply::of(Command::EditLesson(own_lesson::edit_in(state, scene)));
            }
            InPanel::TurnTo(page) => {
                state.page = Some(page);
                state.is_page_turned = true;
            }
            InPanel::Pick(choice) => state.choice = Some(choice),
            InPanel::Reveal => state.is_revealed = !state.is_revealed,
            InPanel::OpenScene(_) => {}
        }
        Reply::NOTHING
    }

    /// Does what the form's first button does.
    pub(super) fn submit(&mut self, info: &SketchInfo) -> Reply {
        match self
            .shown_dialog(info)
            .and_then(|form| form.buttons().next())
        {
            Some((_, action)) => self.answer(info, action),
            None => Reply::NOTHING,
        }
    }

    fn answer(&mut self, info: &SketchInfo, action: ActionId) -> Reply {
        let Some(state) = self.state() else {
            return Reply::NOTHING;
        };
        let answer = Answer {
            text: state.field(FieldId::Answer).text(),
            choice: state.choice.unwrap_or(0),
        };
        if let Some(form) = &info.controls.dialog
            && form
                .buttons()
                .next()
                .is_some_and(|(_, submit)| submit == action)
            && form.objection(&answer.text).is_some()
        {
            return Reply::NOTHING;
        }
        self.is_answered = true;
        Reply::of(Command::Act(action, answer))
    }

    /// A word that is typed in place is taken when its field is left. `None` if there is no such field.
    pub(super) fn leave_field(&mut self, info: &SketchInfo) -> Option<Reply> {
        if !self.shown_dialog(info)?.is_in_place {
            return None;
        }
        let mut reply = Reply::NOTHING;
        if self.state()?.field(FieldId::Answer).was_typed_in() {
            reply = self.submit(info);
        }
        self.is_answered = true;
        reply.commands.push(Command::LeaveForm);
        Some(reply)
    }

    pub(super) fn shown_dialog<'a>(&self, info: &'a SketchInfo) -> Option<&'a DialogContent> {
        info.controls
            .dialog
            .as_ref()
            .filter(|_| self.stage_panel.is_none())
    }
}
