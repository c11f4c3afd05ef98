//! Work as it stands in a window: with the overlay over it, a pointer, keys and a clock.

use std::path::PathBuf;

use super::hands::{Keyboard, Pointer};
use super::pacing::{self, Pacer};
use super::pen::Pen;
use super::previews::Previews;
use crate::nannou::prelude::{Point2, UVec2};
use crate::stage::context::{Command, ControlList, Event, Ink, Page, Result};
use crate::stage::overlay::{self, Caption, Overlay, SketchInfo};
use crate::stage::runtime::journal::Entry;
use crate::stage::runtime::lesson::Lesson;
use crate::stage::runtime::messages::{Effect, FileRequest, RecordUse};
use crate::stage::runtime::run::playing;
use crate::stage::runtime::work::Work;
use crate::theme::ThemeChoice;

pub struct Presentation {
    pub work: Work,
    pub overlay: Overlay,
    /// The sketch's, as they were after the last input.
    pub controls: ControlList,
    pub previews: Previews,
    pub pen: Pen,
    /// Whether the sketch's buttons have been asked for in a lesson.
    pub wants_buttons: bool,
    /// What has been asked for, but has to wait until the run has caught up.
    pub waiting: Vec<Command>,
    /// The file of the user's lesson, and its text before its last edit.
    pub lesson_before: Option<(PathBuf, String)>,
    pub pacer: Pacer,
    pub pointer: Pointer,
    pub keyboard: Keyboard,
    /// The whole window, in the overlay's units.
    pub window: Page,
    pub scale_factor: f32,
    pub is_full_screen: bool,
    pub is_recording: bool,
    pub is_touch_screen: bool,
    /// Whether a phone's keyboard has been brought up for the sketch itself.
    pub has_keyboard_up: bool,
    /// What the window has still to be told.
    pub effects: Vec<Effect>,
}

impl Presentation {
    pub fn new(mut work: Work) -> Self {
        // A lesson's own question says what to do, and whoever has left work here knows already.
        work.run.stage.is_new = work.lesson.is_none() && !work.has_been_worked_on();
        playing::play_loop_once(&mut work.run);
        let mut presentation = Self {
            window: overlay::units(work.run.window_size().as_uvec2(), 1.0),
            work,
            overlay: Overlay::default(),
            controls: ControlList::default(),
            previews: Previews::default(),
            pen: Pen::default(),
            wants_buttons: false,
            waiting: Vec::new(),
            lesson_before: None,
            pacer: Pacer::default(),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            scale_factor: 1.0,
            is_full_screen: false,
            is_recording: false,
            is_touch_screen: false,
            has_keyboard_up: false,
            effects: Vec::new(),
        };
        presentation.note_theme_file();
        presentation.lay_out();
        presentation
    }

    /// Follows up a `change` that may have put another run in the window.
    pub fn take_up(&mut self, change: Result) {
        let run = &mut self.work.run;
        if let Err(error) = change {
            self.overlay.tell(error);
        }
        self.pacer.follow(run);
        // A short replay is over before the next input comes.
        if let Some(until) = run.catching_up_to {
            self.pacer.catch_up(run, until);
        }
        self.note_theme_file();
    }

    /// The last of the work so far goes to its keeper first.
    pub fn replace_work(&mut self, mut work: Work) {
        self.tell_keeper();
        work.run.take_over_from(&self.work.run);
        self.work = work;
        self.overlay.begin_scene();
    }

    pub fn tell_keeper(&mut self) {
        self.work.note_changes();
        let updates = self.work.take_updates();
        if !updates.is_empty() {
            self.effects.push(Effect::State(updates));
        }
    }

    /// Whether the sketch's time stands still. It does behind the pictures of other runs.
    pub fn is_stopped(&self) -> bool {
        self.work.run.is_paused || self.overlay.shows_other_runs()
    }

    /// Brings the sketch's time up to that of an input.
    pub fn follow_clock(&mut self) {
        if self.is_stopped() {
            self.pacer.follow(&self.work.run);
        } else if !self.is_catching_up() {
            self.pacer.pass_rest(&mut self.work.run);
        }
    }

    fn note_theme_file(&mut self) {
        let choice = &self.work.run.stage.theme_choice;
        if let ThemeChoice::File(_) = choice {
            self.overlay.theme_file = Some(choice.clone());
        }
    }

    pub fn info(&self) -> SketchInfo<'_> {
        info(&self.work, &self.controls, &self.pen, self.window)
    }

    /// Lends the overlay, to be changed.
    pub fn on_overlay<T>(&mut self, change: impl FnOnce(&mut Overlay, &SketchInfo) -> T) -> T {
        change(
            &mut self.overlay,
            &info(&self.work, &self.controls, &self.pen, self.window),
        )
    }

    pub fn is_catching_up(&self) -> bool {
        self.work.run.catching_up_to.is_some()
    }

    /// Whether input can reach the sketch: it is not catching up, or behind a scene of text.
    pub fn is_sketch_listening(&self) -> bool {
        let lesson = self.work.lesson.as_ref();
        !self.is_catching_up() && lesson.is_none_or(|lesson| lesson.scene().text.is_none())
    }

    /// On a phone, wanting text brings the keyboard up, so there it has to be asked for.
    pub fn wants_text(&self) -> bool {
        let is_for_sketch = if self.is_touch_screen {
            self.has_keyboard_up
        } else {
            self.work.run.program.about.takes_text
        };
        is_for_sketch || self.overlay.tree.is_typing()
    }

    /// Returns whether the sketch had a use for it.
    pub fn deliver(&mut self, event: Event) -> bool {
        self.tell_hands();
        self.is_sketch_listening() && playing::apply(&mut self.work.run, Entry::Event(event))
    }

    /// Lets go of the key of this `code`. Returns whether anything may have changed.
    pub fn release_key(&mut self, code: &str) -> bool {
        let Some(key) = self.keyboard.release(code) else {
            return false;
        };
        self.tell_hands();
        let was_used = !key.is_modifier() && self.deliver(Event::KeyReleased(key));
        was_used || self.cares_what_is_held()
    }

    pub fn lift_pen(&mut self) {
        if let Some(mark) = self.pen.finish() {
            self.work.add_mark(mark);
        }
    }

    pub fn pointer_on_overlay(&self) -> Option<Point2> {
        self.pointer.pixel.map(|pixel| self.window.point_at(pixel))
    }

    /// A drag keeps the pointer, wherever it goes.
    pub fn pointer_on_page(&self) -> Option<Point2> {
        let pixel = self.pointer.pixel?;
        let is_dragging = !self.pointer.held.is_empty();
        let is_covered = self.overlay.tree.covers(self.window.point_at(pixel));
        if self.pen.is_up || is_covered && !is_dragging {
            return None;
        }
        Some(self.work.run.stage.page.point_at(pixel))
    }

    /// Tells the sketch where the mouse is and what is held, unless its journal does.
    pub fn tell_hands(&mut self) {
        if self.is_catching_up() || self.work.run.input_ends().is_some() {
            return;
        }
        let mouse = self.pointer_on_page();
        let run = &mut self.work.run;
        run.stage.mouse = mouse;
        run.stage.last_mouse = self.pointer.point;
        if !run.is_awake || run.is_paused {
            self.pointer.tapped.clear();
        }
        run.stage.buttons_down = self.pointer.held_or_tapped();
        run.stage.keys_down = if run.is_awake {
            self.keyboard.held_or_tapped_keys()
        } else {
            self.keyboard.forget_taps();
            self.keyboard.held_keys()
        };
    }

    /// Whether a button or a key that comes up calls for a frame, even if no function listens for it.
    pub fn cares_what_is_held(&self) -> bool {
        self.work.run.stage.requests.asks_what_is_held.get() || self.is_recording
    }

    /// Brings the run up to the frame that is about to be drawn.
    pub fn pass_time(&mut self) {
        if let Some(until) = self.work.run.catching_up_to {
            self.pacer.catch_up(&mut self.work.run, until);
        } else {
            let until = self.pacer.time_of_frame(&self.work.run);
            self.advance_to(until);
        }
        let requests = &self.work.run.stage.requests;
        requests.another_frame.set(false);
        requests.follow_mouse.set(false);
        match self.previews.work_on(&self.work.run) {
            Ok(None) => {}
            Ok(Some(id)) => {
                let request = FileRequest::ReadRecord(RecordUse::Preview, id);
                self.effects.push(Effect::Files(request));
            }
            Err(error) => {
                self.overlay.close_panel();
                self.overlay.tell(error);
            }
        }
    }

    pub fn advance_to(&mut self, until: f64) {
        while playing::advance(&mut self.work.run, until) {
            self.keyboard.forget_taps();
            self.pointer.tapped.clear();
            self.tell_hands();
        }
    }

    /// Lays out the tree of controls, and gives the page the room that the overlay leaves it.
    pub fn lay_out(&mut self) {
        let stage = &mut self.work.run.stage;
        stage.is_touch_screen = self.is_touch_screen;
        stage.are_buttons_away = self.work.lesson.is_some() && !self.wants_buttons;
        let page_before = stage.page;
        self.controls = self.work.run.controls();
        self.overlay.follow(&self.controls);

        let (tree, room) = self.overlay.lay_out_bars(&self.info());
        self.fit_page(room.corner, room.pixels);
        if self.work.run.stage.page != page_before {
            self.controls = self.work.run.controls();
        }
        self.on_overlay(|overlay, info| overlay.lay_out_rest(info, tree));
        self.previews.follow(self.overlay.previews(), self.window);
        self.tell_hands();
    }

    /// `None` while a lesson's buttons are out, as they move the picture from under it.
    pub fn ink(&self) -> Option<&Ink> {
        let is_moved = self.work.lesson.is_some() && self.wants_buttons;
        (!is_moved).then_some(&self.work.ink)
    }

    pub fn fit_page(&mut self, corner: UVec2, pixels: UVec2) {
        let inked = self.ink().and_then(Ink::page);
        let run = &mut self.work.run;
        run.fit_page(pixels, self.scale_factor);
        run.stage.page.corner = corner;
        if let Some(inked) = inked {
            run.stage.page = inked.scaled_into(corner, pixels);
        }
    }

    /// Reads the chosen theme. A broken one gives its problem, and the last good look stays.
    pub fn read_theme(&mut self) -> Option<&str> {
        let stage = &mut self.work.run.stage;
        self.overlay.theme_problem = None;
        match stage.theme_choice.load() {
            Ok(theme) => stage.theme = theme,
            Err(problem) => self.overlay.theme_problem = Some(problem),
        }
        self.overlay.theme_problem.as_deref()
    }
}

fn info<'a>(work: &'a Work, controls: &'a ControlList, pen: &Pen, window: Page) -> SketchInfo<'a> {
    let run = &work.run;
    let mut lessons = &run.program.lessons[..];
    let mut scene = work.lesson.as_ref().map(Lesson::caption);
    if run.stage.is_for_pupils {
        lessons = &[];
        scene = scene.map(|scene| Caption {
            answer: None,
            ..scene
        });
    }
    SketchInfo {
        stage: &run.stage,
        about: &run.program.about,
        lessons,
        controls,
        tool: pen.is_up.then_some(pen.tool),
        has_ink: work.ink.page().is_some(),
        title: run.title(),
        own_size: run.own_size(),
        is_paused: run.is_paused,
        catching_up: pacing::progress(run),
        is_travelling: work.is_travelling(),
        scene,
        window,
    }
}
