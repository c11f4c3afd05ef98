//! A run with someone watching: what follows each input, and what its window is told.

use std::path::Path;

use super::lesson::Lesson;
use super::pointing::Pointer;
use super::typing::Keyboard;
use super::{Effect, Errand, Input, Invocation, Opening, Playhead, Run, Surroundings};
use crate::nannou::prelude::*;
use crate::stage::context::{Key, Medium, Page, Result};
use crate::stage::overlay::{self, Overlay, Subject};
use crate::stage::scene::{Frame, Recording};
use crate::theme::ThemeChoice;

/// On a machine too slow for its steps, a sketch slows down rather than fall under this frame rate.
const FEWEST_FRAMES_A_SECOND: f64 = 15.0;
/// How long a frame may spend on the way to `--at`.
const HURRYING_SECONDS: f64 = 0.05;
/// A state that changes all the time is told no more often.
const TELLING_SECONDS: f64 = 1.0;

pub struct Session {
    pub run: Run,
    /// The address of the site that has this sketch, ending in a slash.
    pub site: Option<String>,
    pub is_recording: bool,
    pub(super) lesson: Option<Lesson>,
    pub(super) around: Surroundings,
    pub(super) overlay: Overlay,
    /// The whole window, in the overlay's units.
    pub(super) window: Page,
    pub(super) pointer: Pointer,
    pub(super) keyboard: Keyboard,
    pub(super) effects: Vec<Effect>,
    pub(super) is_full_screen: bool,
    /// The platform's time, and how far the sketch's is ahead of it.
    pub(super) now: f64,
    lead: f64,
    /// The moment that the run is hurrying to.
    pub(super) hurrying_to: Option<f64>,
    /// When the last frame was, and the steps that were still due after it.
    last_frame: Option<(f64, f64)>,
    scale_factor: f32,
    /// The title, the size and the like, as the window was last told them.
    told: Vec<Effect>,
    state_told_at: f64,
    pub(super) is_state_untold: bool,
}

impl Session {
    pub fn new(
        Opening {
            run,
            lesson,
            around,
        }: Opening,
    ) -> Self {
        let mut overlay = Overlay::default();
        overlay.theme_file = Some(run.stage.theme_choice.clone())
            .filter(|choice| matches!(choice, ThemeChoice::File(_)));
        let mut session = Self {
            window: overlay::units(run.own_size().as_uvec2(), 1.0),
            site: None,
            is_recording: false,
            run,
            lesson,
            around,
            overlay,
            pointer: default(),
            keyboard: default(),
            effects: Vec::new(),
            is_full_screen: false,
            now: 0.0,
            lead: 0.0,
            hurrying_to: None,
            last_frame: None,
            scale_factor: 1.0,
            told: Vec::new(),
            state_told_at: 0.0,
            is_state_untold: false,
        };
        // A lesson's own question says what to do.
        session.run.stage.is_new = session.lesson.is_none();
        session.begin_run();
        session
    }

    /// Takes up a run that is new, or that was left.
    pub(super) fn begin_run(&mut self) {
        let time = self.run.stage.time;
        if self.run.playhead == Playhead::Resting {
            self.run.playhead = Playhead::Once { since: time };
        }
        self.hurrying_to =
            Some(self.run.wanted_time()).filter(|&wanted| wanted > 0.0 && time == 0.0);
        (self.lead, self.last_frame) = (time - self.now, None);
    }

    /// The size of window that it would like just now, in points.
    pub fn sizes(&self) -> (Vec2, Vec2) {
        (
            self.run.own_size(),
            self.overlay.least_window(&self.subject()),
        )
    }

    pub(super) fn subject(&self) -> Subject<'_> {
        subject(&self.run, &self.lesson, self.window)
    }

    /// Lends the overlay, to be changed.
    pub(super) fn on_overlay<T>(&mut self, change: impl FnOnce(&mut Overlay, &Subject) -> T) -> T {
        change(
            &mut self.overlay,
            &subject(&self.run, &self.lesson, self.window),
        )
    }

    /// Deals with an input that came `time` seconds after the start.
    pub fn handle(&mut self, time: f64, input: Input) -> Vec<Effect> {
        self.now = time;
        let is_deliberate = matches!(
            input,
            Input::Pressed(_) | Input::KeyDown(_) | Input::Dropped(_)
        );
        let is_pointing = matches!(input, Input::Pointer(_));
        if self.is_impatient(&input) {
            self.stop_hurrying();
        }
        if self.hurrying_to.is_none() {
            // Whole thousandths keep the journal short.
            self.run
                .set_time((((time + self.lead) * 1e3).round() / 1e3).max(self.run.stage.time));
        }
        let is_frame = matches!(input, Input::Frame);
        let has_changed = match input {
            Input::Resized {
                pixels,
                scale_factor,
                is_full_screen,
            } => {
                self.window = overlay::units(pixels.max(UVec2::ONE), scale_factor);
                (self.scale_factor, self.is_full_screen) = (scale_factor, is_full_screen);
                true
            }
            Input::Frame => self.pass_time(),
            Input::Pointer(pixel) => self.pointer_moved(pixel),
            Input::Pressed(button) => self.pressed(button),
            Input::Released(button) => self.released(button),
            Input::Wheel(notches) => self.wheel_turned(notches),
            Input::KeyDown(stroke) => self.key_down(&stroke),
            Input::KeyUp(code) => self.key_up(&code),
            Input::Text(text) => self.text_came(&text),
            Input::Dropped(file) => self.dropped(file),
            Input::FocusLost => self.release_keys() | self.release_buttons(),
            Input::Notice(message) => {
                self.overlay.notice = Some(message).filter(|message| !message.is_empty());
                true
            }
        };
        if has_changed {
            self.run.stage.is_new &= !is_deliberate;
            self.catch_up(is_pointing, is_frame);
            self.effects.extend((!is_frame).then_some(Effect::Redraw));
        }
        std::mem::take(&mut self.effects)
    }

    pub fn is_hurrying(&self) -> bool {
        self.hurrying_to.is_some()
    }

    /// A key or a click settles for the moment that has been reached. While recorded input is still to
    /// come only Esc does, since going on from here drops the rest of it.
    fn is_impatient(&self, input: &Input) -> bool {
        let key = if let Input::KeyDown(stroke) = input {
            stroke.meaning(|_| false)
        } else {
            None
        };
        let is_plain = !matches!(
            key,
            None | Some(Key::Shift | Key::Control | Key::Alt | Key::F(_) | Key::Command(_))
        );
        key == Some(Key::Escape)
            || self.run.input_ends().is_none() && (is_plain || matches!(input, Input::Pressed(_)))
    }

    fn stop_hurrying(&mut self) {
        if self.hurrying_to.take().is_some() {
            (self.lead, self.last_frame) = (self.run.stage.time - self.now, None);
            self.show_hands();
        }
    }

    fn pass_time(&mut self) -> bool {
        if let Some(until) = self.hurrying_to {
            let elapsed = self.run.stage.stopwatch();
            // Steps that paint are few to a frame, so that the painter keeps up with them.
            let mut steps = 0..if self.run.canvas().is_none() {
                u32::MAX
            } else {
                30
            };
            while self.is_hurrying() && elapsed() < HURRYING_SECONDS && steps.next().is_some() {
                if !self.run.advance(until) {
                    self.stop_hurrying();
                }
            }
        } else if let (Some(rate), false) = (self.run.steps_a_second(), self.run.is_paused) {
            // Half a step in hand keeps a display of the same rate from getting none and then two.
            let due = self
                .last_frame
                .map_or(0.5, |(then, due)| due + (self.now - then) * rate);
            for _ in 0..due.min((rate / FEWEST_FRAMES_A_SECOND).ceil()) as u32 {
                self.take_step();
            }
            self.last_frame = Some((self.now, due.fract()));
        } else {
            self.last_frame = None;
            self.run.play_input();
        }
        self.run.stage.requests.another_frame.set(false);
        self.run.stage.requests.follow_mouse.set(false);
        true
    }

    pub(super) fn take_step(&mut self) {
        self.run.play_input();
        self.run.step();
        self.keyboard.forget_taps();
        self.show_hands();
    }

    /// Tells the sketch where the mouse is and what is held, unless recorded input does.
    pub(super) fn show_hands(&mut self) {
        if !self.is_hurrying() && self.run.input_ends().is_none() {
            self.run.stage.mouse = self.pointer_on_page();
            self.run.stage.buttons_down = self.pointer.held.clone();
            self.run.stage.keys_down = self.keyboard.down(self.run.steps_a_second().is_some());
        }
    }

    /// Follows up an input, so that the next one meets the state that this one left.
    fn catch_up(&mut self, is_pointing: bool, is_frame: bool) {
        if !self.is_hurrying() {
            self.run.update(self.run.stage.time);
        }
        let requests = &self.run.stage.requests;
        self.overlay.notice = requests.notice.take().or(self.overlay.notice.take());
        self.effects.extend(requests.copy.take().map(Effect::Copy));
        self.effects.extend(
            requests
                .pdf
                .take()
                .map(|options| Effect::Errand(Errand::SavePdf(options))),
        );
        self.overlay.follow(&self.run.controls());
        let (corner, pixels) = self.overlay.room_left(&self.subject());
        self.run.fit_page(pixels, self.scale_factor);
        self.run.stage.page.corner = corner;
        self.show_hands();

        let (subject, (own, least)) = (self.subject(), self.sizes());
        let mut now = vec![
            Effect::Title(format!(
                "{}{}",
                self.run.title(),
                if self.is_recording {
                    " (recording)"
                } else {
                    ""
                }
            )),
            Effect::Size { own, least },
            Effect::Typing(self.overlay.is_typing(&subject)),
        ];
        let is_restless =
            is_pointing || is_frame && (self.is_state_untold || self.next_motion().is_some());
        let is_too_soon =
            is_restless && self.now < self.state_told_at + TELLING_SECONDS && !self.told.is_empty();
        if is_too_soon {
            now.extend(self.told[now.len()..].to_vec());
        } else {
            now.extend([
                Effect::Status(self.overlay.in_words(&subject, self.run.status())),
                Effect::State(self.resume_options()),
            ]);
            self.state_told_at = self.now;
        }
        self.effects.extend(
            now.iter()
                .filter(|&effect| !self.told.contains(effect))
                .cloned(),
        );
        // A motion tells its state when it ends. The pointer gives no sign that it has stopped.
        (self.told, self.is_state_untold) =
            (now, is_too_soon && (is_pointing || self.is_state_untold));
    }

    pub fn resume_options(&self) -> Vec<String> {
        self.in_lesson(self.run.resume_options())
    }

    /// The same, for an address that a pupil can see.
    pub fn address_options(&self) -> Vec<String> {
        self.in_lesson(self.run.shared_options())
    }

    fn in_lesson(&self, mut options: Vec<String>) -> Vec<String> {
        options.extend(
            self.hurrying_to
                .into_iter()
                .flat_map(|until| [self.run.invocation.flag("at"), until.to_string()]),
        );
        options.extend(
            self.lesson
                .iter()
                .flat_map(|lesson| lesson.resume_options(&self.run.invocation)),
        );
        options
    }

    /// The run that a PDF with these options would be exported from.
    pub fn run_for_pdf(&self, options: &[String]) -> Result<Run> {
        let (run, seed) = (&self.run, self.run.stage.seed);
        let paper = run
            .invocation
            .words(Path::new(""), |option| option.get_id() == "stage-paper");
        let invocation = Invocation::parse(
            &run.program,
            &[&paper, options, &["--export=sheets.pdf".to_owned()]].concat(),
        )?;
        Run::start(
            run.program.clone(),
            invocation,
            Surroundings {
                medium: Medium::Picture,
                seed,
                ..self.around
            },
        )
    }

    /// Reads the chosen theme. A broken one gives its problem, and the last good look stays.
    pub fn read_theme(&mut self) -> Option<&str> {
        self.overlay.theme_problem = self
            .run
            .stage
            .theme_choice
            .load()
            .map(|theme| self.run.stage.theme = theme)
            .err();
        self.overlay.theme_problem.as_deref()
    }

    /// The page, with the overlay over it.
    pub fn frame(&self) -> Frame<'_> {
        let (mut frame, subject, pointer) =
            (self.run.frame(), self.subject(), self.pointer_on_overlay());
        frame.scenes.push(Recording::of(self.window, |draw| {
            self.overlay.draw(&subject, pointer, draw);
            if let (Some(pointer), true) = (pointer, self.is_recording) {
                overlay::draw_pointer(&subject, pointer, !self.pointer.held.is_empty(), draw);
            }
        }));
        frame
    }

    pub fn pixels(&self) -> UVec2 {
        self.window.pixels
    }

    /// How many seconds after the frame just drawn the next is due, if any is.
    pub fn next_frame(&self) -> Option<f64> {
        self.next_motion()
            .or(self.is_state_untold.then_some(TELLING_SECONDS))
    }

    fn next_motion(&self) -> Option<f64> {
        let is_asked_for = self.run.stage.requests.another_frame.get() || self.is_hurrying();
        match self.run.steps_a_second() {
            // Its time stands still, so a motion that it waits for would never end.
            Some(_) if self.run.is_paused && !self.is_hurrying() => None,
            _ if is_asked_for => Some(0.0),
            Some(rate) => Some((1.0 - self.last_frame.map_or(1.0, |(_, due)| due)) / rate),
            None => self.run.input_ends().map(|_| 0.0),
        }
    }

    /// Lends the run as an export would have it: in the whole window, with no pointer or focus.
    pub fn posed<T>(&mut self, photograph: impl FnOnce(&Run) -> T) -> T {
        let stage = &mut self.run.stage;
        let live = (
            stage.medium,
            stage.page,
            stage.mouse.take(),
            stage.focus.take(),
        );
        stage.medium = Medium::Picture;
        self.run.fit_page(self.window.pixels, self.scale_factor);
        let taken = photograph(&self.run);
        let stage = &mut self.run.stage;
        (
            stage.medium,
            stage.page,
            stage.mouse,
            *stage.focus.get_mut(),
        ) = live;
        taken
    }
}

fn subject<'a>(run: &'a Run, lesson: &'a Option<Lesson>, window: Page) -> Subject<'a> {
    let (stage, about, scene) = (
        &run.stage,
        &run.program.about,
        lesson.as_ref().map(Lesson::caption),
    );
    Subject {
        stage,
        about,
        controls: run.controls(),
        title: run.title(),
        is_paused: run.is_paused,
        scene,
        window,
    }
}
