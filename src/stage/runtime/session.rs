//! A run with someone watching: what follows each input, and what its window is told.

use nannou::prelude::*;

use super::routing::Click;
use super::{Effect, Input, Playhead, Run};
use crate::stage::context::{Command, Medium, Page, Travel};
use crate::stage::overlay::{self, Overlay, Sheet, Subject};
use crate::theme::{Theme, ThemeChoice};

pub struct Session {
    pub run: Run,
    pub(super) overlay: Overlay,
    /// The whole window, in the overlay's units.
    pub(super) window: Page,
    /// Where the pointer is, in pixels.
    pub(super) pointer: Option<Vec2>,
    pub(super) last_click: Option<Click>,
    pub(super) effects: Vec<Effect>,
    scale_factor: f32,
    is_full_screen: bool,
    /// The title, the size and the like, as the window was last told them.
    told: Vec<Effect>,
}

impl Run {
    pub(super) fn subject(&self, window: Page) -> Subject<'_> {
        let (stage, about) = (&self.stage, &self.program.about);
        Subject { stage, about, controls: self.controls(), title: self.title(), window }
    }
}

impl Session {
    pub fn new(mut run: Run) -> Self {
        run.playhead = Playhead::Once { since: 0.0 };
        let mut overlay = Overlay::default();
        let choice = run.stage.theme_choice.clone();
        overlay.theme_file = matches!(choice, ThemeChoice::File(_)).then_some(choice);
        Self {
            window: overlay::units(run.own_size().as_uvec2(), 1.0),
            run,
            overlay,
            pointer: None,
            last_click: None,
            effects: Vec::new(),
            scale_factor: 1.0,
            is_full_screen: false,
            told: Vec::new(),
        }
    }

    /// Deals with an input that came `time` seconds after the start.
    pub fn handle(&mut self, time: f64, input: Input) -> Vec<Effect> {
        self.run.stage.time = time;
        let has_changed = match input {
            Input::Resized { pixels, scale_factor, is_full_screen } => {
                self.window = overlay::units(pixels.max(UVec2::ONE), scale_factor);
                (self.scale_factor, self.is_full_screen) = (scale_factor, is_full_screen);
                true
            }
            Input::Frame => {
                self.run.stage.requests.another_frame.set(false);
                self.run.stage.requests.follow_mouse.set(false);
                self.catch_up();
                false
            }
            input => self.route(input),
        };
        if has_changed {
            self.catch_up();
            self.effects.push(Effect::Redraw);
        }
        std::mem::take(&mut self.effects)
    }

    /// Follows up an input, so that the next one meets the state that this one left.
    fn catch_up(&mut self) {
        self.run.update(self.run.stage.time);
        let requests = &self.run.stage.requests;
        self.overlay.notice = requests.notice.take().or(self.overlay.notice.take());
        self.effects.extend(requests.copy.take().map(Effect::Copy));
        self.overlay.follow(&self.run.controls());
        self.run.fit_page(self.overlay.room_left(&self.window), self.scale_factor);
        self.run.stage.mouse = self.pointer_on_page();

        let now = vec![
            Effect::Title(self.run.title()),
            Effect::Size { own: self.run.own_size(), least: self.overlay.least_window() },
            Effect::Typing(self.overlay.is_typing(&self.run.subject(self.window))),
        ];
        self.effects.extend(now.iter().filter(|&effect| !self.told.contains(effect)).cloned());
        self.told = now;
    }

    pub(super) fn pointer_on_overlay(&self) -> Option<Point2> {
        self.pointer.map(|pixel| self.window.point_at(pixel))
    }

    pub(super) fn pointer_on_page(&self) -> Option<Point2> {
        let is_covered =
            self.overlay.covers(&self.run.subject(self.window), self.pointer_on_overlay()?);
        self.pointer.filter(|_| !is_covered).map(|pixel| self.run.stage.page.point_at(pixel))
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Act(action, answer) => self.run.act(action, answer),
            Command::Travel(travel) => self.travel(travel),
            Command::Help => self.overlay.toggle(Sheet::Help),
            Command::Settings => self.overlay.toggle(Sheet::Settings),
            Command::FullScreen => self.set_full_screen(true),
            Command::ToggleFullScreen => self.set_full_screen(!self.is_full_screen),
            Command::Close => self.close_innermost(),
            Command::MoveFocus => self.move_focus(false),
            Command::Play => self.run.play(),
            Command::SetParameter(index, value) => self.run.stage.parameters[index].value = value,
            Command::ResetParameters => {
                self.run.stage.parameters.iter_mut().for_each(|each| each.value = each.default);
            }
            Command::SetSeed(seed) => self.run.set_seed(seed),
            Command::SetTheme(choice) => {
                self.run.stage.theme_choice = choice;
                self.effects.push(Effect::ReadTheme);
            }
            Command::ToggleAnimation => self.run.stage.animates ^= true,
            Command::Save => self.effects.push(Effect::SavePicture),
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn set_full_screen(&mut self, on: bool) {
        self.is_full_screen = on;
        self.effects.push(Effect::FullScreen(on));
    }

    /// A remote has no other way to close an alert, so travelling closes it.
    fn travel(&mut self, travel: Travel) {
        if let Some(dialog) = self.run.controls().dialog {
            self.obey(dialog.close.command());
        }
        self.run.travel(travel);
    }

    fn close_innermost(&mut self) {
        if self.overlay.close_sheet() {
            return;
        }
        let controls = self.run.controls();
        match (controls.dialog, controls.escape) {
            (Some(dialog), _) => self.obey(dialog.close.command()),
            _ if self.run.stage.focus.take().is_some() => {}
            (None, Some(action)) => self.obey(action.command()),
            (None, None) => self.set_full_screen(false),
        }
    }

    /// A broken theme shows its problem, and the last good look stays.
    pub fn set_theme(&mut self, theme: Result<Theme, String>) {
        self.overlay.theme_problem = theme.map(|theme| self.run.stage.theme = theme).err();
    }

    /// The page, with the overlay over it.
    pub fn draw(&self, draw: &Draw) {
        const ABOVE_THE_SKETCH: f32 = 1e9;
        self.run.draw(draw);
        let page = &self.run.stage.page;
        let middle = page.point_at(self.window.pixels.as_vec2() / 2.0).extend(ABOVE_THE_SKETCH);
        let draw = draw.xyz(middle).scale(self.window.zoom / page.zoom);
        self.overlay.draw(&self.run.subject(self.window), self.pointer_on_overlay(), &draw);
    }

    pub fn pixels(&self) -> UVec2 {
        self.window.pixels
    }

    /// Whether the frame just drawn is to be followed by another.
    pub fn is_moving(&self) -> bool {
        self.run.stage.requests.another_frame.get()
    }

    /// Lends the run as an export would have it: in the whole window, with no pointer or focus.
    pub fn posed<T>(&mut self, photograph: impl FnOnce(&Run) -> T) -> T {
        let stage = &mut self.run.stage;
        let live = (stage.medium, stage.page, stage.mouse.take(), stage.focus.take());
        stage.medium = Medium::Picture;
        self.run.fit_page(self.window.pixels, self.scale_factor);
        let taken = photograph(&self.run);
        let stage = &mut self.run.stage;
        (stage.medium, stage.page, stage.mouse, *stage.focus.get_mut()) = live;
        taken
    }
}
