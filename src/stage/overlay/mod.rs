//! What egui shows over the picture: help, settings, dialogs and notices. None of it is exported.
//!
//! egui gets one pass for each click or key, so input keeps its order however fast it comes.

mod dialog;
mod help;
mod paint;
mod settings;
mod style;

use std::sync::Arc;

use egui::{Align2, Area, Context, Order, Popup, RichText, ViewportId};
use nannou::glam::{UVec2, Vec2, uvec2};
use winit::event::WindowEvent;
use winit::window::Window;

use self::dialog::OpenDialog;
use self::paint::Paint;
use self::settings::Settings;
use super::dialog::Kind;
use super::keys::{Command, STAGE_KEYS};
use super::render::Gpu;
use super::show::Show;
use super::{Answer, Key};

/// The stage's own two overlays. One is open at a time, over any dialog of the sketch's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sheet {
    Help,
    Settings,
}

pub(super) struct Overlay {
    /// A message that stays until the next input.
    pub notice: Option<String>,
    /// What is wrong with the theme file. It stays until that is mended.
    theme_problem: Option<String>,
    sheet: Option<Sheet>,
    dialog: Option<OpenDialog>,
    settings: Settings,
    /// Whether something has opened that egui has not laid out yet.
    is_fresh: bool,
    window: Arc<Window>,
    context: Context,
    input: egui_winit::State,
    paint: Paint,
}

impl Overlay {
    pub fn new(window: Arc<Window>, show: &Show) -> Self {
        let context = style::new_context();
        let scale_factor = Some(window.scale_factor() as f32);
        let input = egui_winit::State::new(
            context.clone(),
            ViewportId::ROOT,
            &window,
            scale_factor,
            None,
            None,
        );
        Self {
            notice: None,
            theme_problem: None,
            sheet: None,
            dialog: None,
            settings: Settings::new(show),
            is_fresh: false,
            window,
            context,
            input,
            paint: Paint::default(),
        }
    }

    pub fn toggle(&mut self, sheet: Sheet) {
        self.sheet = (self.sheet != Some(sheet)).then_some(sheet);
        self.is_fresh = true;
    }

    /// Closes the topmost thing. Returns whether there was one.
    pub fn close_innermost(&mut self, show: &mut Show) -> bool {
        if self.takes_input() && Popup::is_any_open(&self.context) {
            Popup::close_all(&self.context);
        } else if let Some(sheet) = self.sheet {
            self.toggle(sheet);
        } else if let Some(dialog) = show.face().dialog {
            show.use_control(dialog.close, Answer::default());
        } else {
            return false;
        }
        true
    }

    pub fn takes_input(&self) -> bool {
        self.sheet.is_some() || self.dialog.is_some()
    }

    /// The settings leave the rest of the picture alive. Help and dialogs do not.
    fn is_modal(&self) -> bool {
        self.sheet == Some(Sheet::Help) || self.dialog.is_some()
    }

    /// The pixels, from the top left, that the settings leave for the page.
    pub fn room_left(&self, pixels: UVec2) -> UVec2 {
        let corner = self.settings.rect.min * self.context.pixels_per_point();
        match self.sheet {
            Some(Sheet::Settings) if corner.x >= 1.0 => {
                pixels.min(uvec2(corner.x as u32, pixels.y))
            }
            Some(Sheet::Settings) if corner.y >= 1.0 => {
                pixels.min(uvec2(pixels.x, corner.y as u32))
            }
            _ => pixels,
        }
    }

    pub fn covers(&self, pixel: Vec2) -> bool {
        let point = egui::pos2(pixel.x, pixel.y) / self.context.pixels_per_point();
        self.is_modal() || self.sheet == Some(Sheet::Settings) && self.settings.rect.contains(point)
    }

    /// Whether a pressed key is the overlay's.
    pub fn wants(&self, key: Option<Key>, is_repeat: bool) -> bool {
        if !self.takes_input() {
            return false;
        }
        let is_typing = self.context.text_edit_focused()
            || self.dialog.as_ref().is_some_and(|dialog| dialog.kind == Kind::Form);
        match (key, key.and_then(|key| STAGE_KEYS.action(key))) {
            // The Enter that opened an alert must not close it by being held.
            (Some(Key::Enter), _) if is_repeat => false,
            (_, Some(Command::MoveFocus)) => true,
            (_, Some(Command::Travel(_))) => is_typing || self.sheet == Some(Sheet::Help),
            (_, Some(_)) => false,
            (
                Some(Key::Enter | Key::Char(' ') | Key::Left | Key::Right | Key::Up | Key::Down),
                _,
            ) => true,
            _ => is_typing || self.is_modal(),
        }
    }

    /// Queues an event for egui's next pass.
    pub fn note(&mut self, event: &WindowEvent) {
        let _ = self.input.on_window_event(&self.window, event);
        if !self.takes_input() {
            self.input.egui_input_mut().events.clear();
        }
    }

    /// Takes up what the sketch has opened, closed or asked for.
    pub fn catch_up(&mut self, show: &mut Show) {
        if let Some(notice) = show.stage.requests.notice.take() {
            self.notice = Some(notice);
        }
        if let Some(text) = show.stage.requests.copy.take() {
            self.input.set_clipboard_text(text);
        }
        let wanted = show.face().dialog.map(|dialog| dialog.content);
        if wanted.as_ref().map(|content| &content.title)
            != self.dialog.as_ref().map(|open| &open.title)
        {
            self.dialog = wanted.as_ref().map(OpenDialog::new);
            self.sheet.take_if(|_| wanted.is_some());
            self.is_fresh = true;
        }
        // egui takes a pass to measure a new box and a pass to place it, before it can be used.
        if std::mem::take(&mut self.is_fresh) && self.takes_input() {
            self.context.memory_mut(|memory| {
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
            });
            for _ in 0..3 {
                self.run(show);
            }
        }
    }

    pub fn load_theme(&mut self, show: &mut Show) {
        let loaded = show.theme_choice.load().map(|theme| show.stage.theme = theme);
        self.theme_problem = loaded.err().map(|error| {
            error.report();
            error.to_string()
        });
    }

    /// One pass of egui: the queued events go in, and whatever they do is done.
    pub fn run(&mut self, show: &mut Show) {
        if !self.takes_input() && self.notice.is_none() && self.theme_problem.is_none() {
            return self.paint.clear();
        }
        let context = self.context.clone();
        let size = self.window.inner_size().to_logical(self.window.scale_factor());
        style::apply(&context, show.stage.theme(), egui::vec2(size.width, size.height));
        let input = self.input.take_egui_input(&self.window);
        let mut output = context.run_ui(input, |ui| self.show_all(ui.ctx(), show));
        self.input
            .handle_platform_output(&self.window, std::mem::take(&mut output.platform_output));
        if output.viewport_output.values().any(|viewport| viewport.repaint_delay.is_zero()) {
            show.stage.request_frame();
        }
        self.paint.keep(&context, output);
    }

    fn show_all(&mut self, context: &Context, show: &mut Show) {
        let stays_open = match self.sheet {
            Some(Sheet::Help) => help::show(context, show),
            Some(Sheet::Settings) => {
                let theme = show.theme_choice.clone();
                let stays_open = self.settings.show(context, show);
                if theme != show.theme_choice {
                    self.load_theme(show);
                }
                stays_open
            }
            None => {
                if let (Some(open), Some(face)) = (&mut self.dialog, show.face().dialog)
                    && let Some(action) = open.show(context, &face, &show.stage)
                {
                    show.use_control(action, open.answer.clone());
                }
                true
            }
        };
        if let (Some(sheet), false) = (self.sheet, stays_open) {
            self.toggle(sheet);
        }
        if let Some(message) = self.notice.as_ref().or(self.theme_problem.as_ref()) {
            show_notice(context, message, show);
        }
    }

    pub fn paint(&mut self, gpu: &Gpu, target: &wgpu::Texture) {
        self.paint.onto(gpu, target);
    }
}

fn show_notice(context: &Context, message: &str, show: &Show) {
    let theme = show.stage.theme();
    let area = Area::new("notice".into()).order(Order::Tooltip).interactable(false).fade_in(false);
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -8.0]).show(context, |ui| {
        ui.set_max_width((context.content_rect().width() - 16.0).max(40.0));
        style::card(context).fill(style::colour(theme.ink)).inner_margin(8).show(ui, |ui| {
            ui.add(
                egui::Label::new(RichText::new(message).color(style::colour(theme.background)))
                    .wrap(),
            );
        });
    });
}
