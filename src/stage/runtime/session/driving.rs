//! The session, as a platform drives it.

use super::announcer::{Announcer, Occasion, TELLING_SECONDS};
use super::presentation::Presentation;
use super::previews::Previews;
use super::touch::Touches;
use super::{commands, earlier_work, focus, key_input, own_lesson, pointer_input};
use crate::files::user_files;
use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::context::{Command, Key};
use crate::stage::overlay::{self, StagePanel};
use crate::stage::runtime::journal::WHEEL_PAUSE_SECONDS;
use crate::stage::runtime::messages::{Effect, FileRequest, Finger, Input, RecordUse};
use crate::stage::runtime::run::{Run, playing};
use crate::stage::runtime::work::Work;

/// So few notches of the wheel may be no more than a hand brushing it.
const STRAY_NOTCHES: f32 = 2.0;
/// Where a held finger means something, it waits so long for a second one.
const HOLDING_SECONDS: f64 = 0.12;

pub struct Session {
    pub(super) shown: Presentation,
    announcer: Announcer,
    touches: Touches,
}

impl Session {
    pub fn new(work: Work) -> Self {
        Self {
            shown: Presentation::new(work),
            announcer: Announcer::default(),
            touches: Touches::default(),
        }
    }

    pub fn work(&self) -> &Work {
        &self.shown.work
    }

    pub fn run(&self) -> &Run {
        &self.shown.work.run
    }

    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.shown.work.run
    }

    /// Deals with an input that came `time` seconds after the start.
    pub fn handle(&mut self, time: f64, input: Input) -> Vec<Effect> {
        self.shown.pacer.now = time;
        let mut inputs = Vec::new();
        if let Input::Touch(finger, pixel) = input {
            inputs = self.follow_finger(finger, pixel);
        }
        if let Some(patience) = self.patience_with_finger() {
            inputs.extend(self.touches.pass_time(time, patience));
        }
        if !matches!(input, Input::Touch(..)) {
            inputs.push(input);
        }
        for input in inputs {
            self.take_input(input);
        }
        if self.patience_with_finger().is_some() {
            self.shown.effects.push(Effect::RedrawAfter(0.0));
        }
        std::mem::take(&mut self.shown.effects)
    }

    /// A finger on a key's button stays a finger. Any other becomes the inputs of a mouse.
    fn follow_finger(&mut self, finger: Finger, pixel: Option<Vec2>) -> Vec<Input> {
        let shown = &self.shown;
        let is_holding = key_input::is_holding_a_key(shown, finger);
        let is_on_key = |pixel| key_input::key_at(shown, pixel).is_some();
        match pixel {
            Some(_) if is_holding => Vec::new(),
            None if is_holding => vec![Input::Touch(finger, None)],
            Some(at) if is_on_key(at) && !self.touches.is_down(finger) => {
                vec![Input::Touch(finger, pixel)]
            }
            _ => self
                .touches
                .follow(finger, pixel, shown.pacer.now, shown.scale_factor),
        }
    }

    /// How many seconds a finger that keeps still may wait for a second, before it is a press. With
    /// `None` it waits until it moves or is lifted, however late the second comes.
    fn patience_with_finger(&self) -> Option<f64> {
        let hears_holding =
            self.shown.cares_what_is_held() || self.run().program.about.takes_releases;
        if !self.touches.is_waiting() {
            None
        } else if self.shown.pen.is_up {
            Some(0.0)
        } else {
            hears_holding.then_some(HOLDING_SECONDS)
        }
    }

    /// A key or a click brings a blank screen back, and does nothing else.
    fn ends_blank(&self, input: &Input) -> bool {
        let is_deliberate = match input {
            Input::Pressed(_) | Input::Control(..) => true,
            Input::KeyDown(stroke) => stroke.meaning(|_| false).is_some_and(|key| {
                !key.is_modifier() && self.shown.info().command(key) != Some(Command::Quit)
            }),
            _ => false,
        };
        self.shown.overlay.is_blank && is_deliberate
    }

    fn take_input(&mut self, input: Input) {
        if self.ends_blank(&input) {
            self.shown.overlay.is_blank =
                matches!(input, Input::KeyDown(stroke) if stroke.is_repeat);
            return self.follow_up(Occasion::Other);
        }
        if self.shown.work.is_travelling() {
            if self.is_escape(&input) {
                let change = self.shown.work.turn_back();
                self.shown.take_up(change);
                return self.follow_up(Occasion::Other);
            }
        } else if self.shown.is_catching_up() && self.stops_catching_up(&input) {
            self.shown.work.stop_catching_up();
            self.shown.take_up(Ok(()));
        }
        self.shown.follow_clock();
        self.follow_gestures(&input);
        let ends_welcome = matches!(
            input,
            Input::Pressed(_)
                | Input::KeyDown(_)
                | Input::Dropped(_)
                | Input::Control(..)
                | Input::Touch(..)
        );
        let occasion = match input {
            Input::Pointer(_) => Occasion::PointerMoved,
            Input::Frame => Occasion::Frame,
            _ => Occasion::Other,
        };
        if self.dispatch(input) {
            if ends_welcome {
                self.run_mut().stage.is_new = false;
            }
            self.follow_up(occasion);
        } else if occasion == Occasion::Other && self.announcer.is_state_untold {
            self.announcer.tell_state(&mut self.shown);
        }
    }

    /// A key or a click settles for the moment that has been reached. While recorded input is still
    /// to come only Esc does, since going on from here leaves the rest of it behind.
    fn stops_catching_up(&self, input: &Input) -> bool {
        let has_only_time_to_pass = self.run().input_ends().is_none();
        match input {
            _ if self.is_escape(input) => true,
            Input::Pressed(_) | Input::Control(..) => has_only_time_to_pass,
            Input::KeyDown(stroke) => match stroke.meaning(|_| false) {
                None | Some(Key::F(_) | Key::Command(_)) => false,
                Some(Key::Escape | Key::PageUp | Key::PageDown) => false,
                Some(key) => has_only_time_to_pass && !key.is_modifier(),
            },
            _ => false,
        }
    }

    /// Whether it is Esc, with no panel for that to close.
    fn is_escape(&self, input: &Input) -> bool {
        let is_key = matches!(input, Input::KeyDown(stroke) if stroke.meaning(|_| false) == Some(Key::Escape));
        is_key && self.shown.overlay.open_panel().is_none()
    }

    /// Each click, drag, key and turn of the wheel is one step, if it changes anything.
    fn follow_gestures(&mut self, input: &Input) {
        let Presentation {
            work,
            pointer,
            pacer,
            ..
        } = &mut self.shown;
        match input {
            Input::KeyDown(stroke) if stroke.is_repeat => {}
            Input::Pressed(_)
            | Input::KeyDown(_)
            | Input::Text(_)
            | Input::Dropped(_)
            | Input::Control(..)
            | Input::Touch(_, Some(_)) => {
                pointer.wheel_turned_at = None;
                work.begin_gesture();
            }
            Input::Wheel(notches) => {
                let before = pointer.wheel_turned_at.replace(pacer.now);
                if before.is_none_or(|then| pacer.now - then > WHEEL_PAUSE_SECONDS) {
                    work.begin_gesture();
                }
                pointer.notches += notches.length();
                work.set_stray(pointer.notches <= STRAY_NOTCHES);
            }
            _ => {}
        }
    }

    /// Returns whether anything may have changed.
    fn dispatch(&mut self, input: Input) -> bool {
        let shown = &mut self.shown;
        match input {
            Input::Pointer(pixel) => return pointer_input::moved(shown, pixel),
            Input::Pressed(button) => return pointer_input::pressed(shown, button),
            Input::Released(button) => return pointer_input::released(shown, button),
            Input::Wheel(notches) => return pointer_input::wheel_turned(shown, notches),
            Input::KeyDown(stroke) => return key_input::key_down(shown, &stroke),
            Input::KeyUp(code) => return key_input::key_up(shown, &code),
            Input::Text(text) => return key_input::text_came(shown, &text),
            Input::FocusLost => {
                let had_keys = key_input::release_all(shown);
                let had_buttons = pointer_input::release_all(shown);
                return had_keys || had_buttons;
            }
            Input::Resized {
                pixels,
                scale_factor,
                is_full_screen,
            } => {
                shown.window = overlay::units(pixels.max(UVec2::ONE), scale_factor);
                shown.scale_factor = scale_factor;
                shown.is_full_screen = is_full_screen;
            }
            Input::Touch(finger, pixel) => key_input::finger_on_key(shown, finger, pixel),
            Input::Control(id, wanted) => focus::use_control(shown, id, wanted),
            Input::OfferToSave => commands::carry_out(shown, Command::OfferToSave),
            Input::Focus(id) => focus::move_to(shown, id),
            Input::TouchScreen(is_so) => shown.is_touch_screen = is_so,
            Input::Frame => shown.pass_time(),
            Input::CopyRefused => shown.overlay.note_refused_copy(),
            Input::Dropped(files) => commands::take_files(shown, &files),
            Input::Notice(message) => {
                shown.overlay.notice = Some(message).filter(|message| !message.is_empty());
            }
            Input::Warning(message) => {
                let is_in_lesson = shown.work.lesson.is_some();
                shown.overlay.warn(without_folders(message), is_in_lesson);
            }
            Input::Records(records) => shown.overlay.open(StagePanel::EarlierWork(records)),
            Input::Record(RecordUse::Open, stored) => earlier_work::open(shown, stored),
            Input::Record(RecordUse::Preview, stored) => earlier_work::preview(shown, stored),
            Input::KeepingProblem(problem) => shown.overlay.keeping_problem = problem,
            Input::PainterLost => {
                shown.previews = Previews::default();
                let change = shown.work.paint_again();
                shown.take_up(change);
            }
            Input::LessonWritten {
                file,
                is_scene_added,
            } => own_lesson::take_up(shown, &file, is_scene_added),
        }
        true
    }

    /// Follows up an input, so that the next one meets the state that this one left.
    fn follow_up(&mut self, occasion: Occasion) {
        self.shown.lay_out();
        if !self.shown.is_catching_up() {
            if playing::wake_for_news(self.run_mut()) {
                self.shown.lay_out();
            }
            for command in std::mem::take(&mut self.shown.waiting) {
                commands::carry_out(&mut self.shown, command);
            }
        }
        if occasion == Occasion::Frame {
            self.shown.work.note_own_moves();
        }
        self.take_requests();
        if !matches!(
            self.shown.overlay.open_panel(),
            Some(StagePanel::OpenAs(..))
        ) {
            user_files::withdraw_offer();
        }
        self.announcer.announce(&mut self.shown, occasion);
        if occasion != Occasion::Frame {
            self.shown.effects.push(Effect::Redraw);
        }
    }

    /// Passes on what the sketch has asked the stage for.
    fn take_requests(&mut self) {
        let shown = &mut self.shown;
        let requests = &shown.work.run.stage.requests;
        if let Some(notice) = requests.notice.take() {
            shown.overlay.notice = Some(notice);
        }
        if let Some(text) = requests.copy.take() {
            shown.effects.push(Effect::Copy(text));
        }
        if let Some(options) = requests.pdf.take() {
            shown
                .effects
                .push(Effect::Files(FileRequest::SavePdf(options)));
        }
    }

    /// Whatever of the state has not been told yet, for when the window is about to go.
    pub fn last_words(&mut self) -> Vec<Effect> {
        self.announcer.tell_state(&mut self.shown);
        std::mem::take(&mut self.shown.effects)
    }

    /// The smallest window, in points, that it would like just now.
    pub fn least_window(&self) -> Vec2 {
        self.shown
            .overlay
            .least_window(&self.shown.info(), self.run().window_size())
    }

    pub fn pixels(&self) -> UVec2 {
        self.shown.window.pixels
    }

    pub fn set_recording(&mut self, is_recording: bool) {
        self.shown.is_recording = is_recording;
    }

    pub fn has_settings_open(&self) -> bool {
        self.shown.overlay.open_panel() == Some(&StagePanel::Settings)
    }

    pub fn open_settings(&mut self) {
        self.shown.overlay.open(StagePanel::Settings);
        self.shown.lay_out();
    }

    /// Reads the chosen theme again, and gives its problem if it has one.
    pub fn read_theme(&mut self) -> Option<&str> {
        self.shown.read_theme()
    }

    /// How many seconds after the frame just drawn the next is due, if any is.
    pub fn next_frame(&self) -> Option<f64> {
        if self.patience_with_finger().is_some() {
            return Some(0.0);
        }
        let for_telling = self.announcer.is_state_untold.then_some(TELLING_SECONDS);
        if !self.shown.previews.is_finished() {
            return Some(0.0);
        }
        if self.shown.is_stopped() && !self.shown.is_catching_up() {
            return for_telling;
        }
        self.shown.pacer.next_motion(self.run()).or(for_telling)
    }
}

/// The room need not read whose computer this is.
fn without_folders(mut message: String) -> String {
    for file in user_files::opened() {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        message = message.replace(&*file.to_string_lossy(), &name);
    }
    message
}
