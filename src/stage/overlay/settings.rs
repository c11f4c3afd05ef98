//! F2: the parameters, the seed, the theme and the sketch's own settings.

use egui::{
    Align, Area, Button, Context, Layout, Order, Rect, Response, ScrollArea, Slider, TextEdit, Ui,
    vec2,
};

use super::style;
use crate::chance::Seed;
use crate::stage::Answer;
use crate::stage::param::Dial;
use crate::stage::show::Show;
use crate::stage::theme::ThemeChoice;

const PANEL_WIDTH: f32 = 330.0;
const NAME_WIDTH: f32 = 96.0;

pub(super) struct Settings {
    /// Where the panel is, in egui's points.
    pub rect: Rect,
    /// The file that `--theme` named, to come back to after trying a built-in theme.
    theme_file: Option<ThemeChoice>,
    typed_seed: String,
}

impl Settings {
    pub fn new(show: &Show) -> Self {
        let theme_file =
            matches!(show.theme_choice, ThemeChoice::File(_)).then(|| show.theme_choice.clone());
        Self { rect: Rect::NOTHING, theme_file, typed_seed: String::new() }
    }

    /// Returns whether the panel stays open.
    pub fn show(&mut self, context: &Context, show: &mut Show) -> bool {
        let window = context.content_rect();
        let is_strip = style::is_strip(context);
        // The panel leaves as much of the picture in sight as the window's shape allows.
        self.rect = if is_strip {
            window.with_min_x((window.right() - 2.0 * PANEL_WIDTH).max(0.0))
        } else if window.width() < 1.5 * PANEL_WIDTH {
            window.with_min_y(window.height() / 2.0)
        } else {
            window.with_min_x(window.right() - PANEL_WIDTH)
        };
        let card =
            style::card(context).corner_radius(0).inner_margin(if is_strip { 4 } else { 12 });
        let inner = (self.rect.size() - card.total_margin().sum()).max(vec2(1.0, 1.0));
        let mut stays_open = true;
        Area::new("settings".into())
            .order(Order::Foreground)
            .fade_in(false)
            .fixed_pos(self.rect.min)
            .show(context, |ui| {
                card.show(ui, |ui| {
                    ui.set_min_size(inner);
                    ui.set_max_size(inner);
                    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(
                        ui,
                        |ui| {
                            let count =
                                if is_strip && ui.available_width() > 500.0 { 2 } else { 1 };
                            ui.columns(count, |columns| {
                                self.numbers(&mut columns[0], show);
                                stays_open = self.switches(&mut columns[count - 1], show);
                            });
                        },
                    );
                });
            });
        stays_open
    }

    fn numbers(&mut self, ui: &mut Ui, show: &mut Show) {
        for dial in &mut show.stage.dials {
            row(ui, &dial.label(), |ui| slider(ui, dial));
        }
        row(ui, "Seed", |ui| {
            let Seed(before) = show.stage.seed;
            let mut seed = before;
            if is_clicked(ui.button("−")) {
                seed = seed.saturating_sub(1);
            }
            let width = (ui.available_width() - ui.spacing().interact_size.x - 20.0).max(20.0);
            let field = in_view(ui.add(
                TextEdit::singleline(&mut self.typed_seed).char_limit(20).desired_width(width),
            ));
            if field.changed() {
                seed = self.typed_seed.trim().parse().unwrap_or(seed);
            }
            if is_clicked(ui.button("+")) {
                seed = seed.saturating_add(1);
            }
            if !field.has_focus() {
                self.typed_seed = seed.to_string();
            }
            if seed != before {
                show.set_seed(Seed(seed));
            }
        });
    }

    fn switches(&self, ui: &mut Ui, show: &mut Show) -> bool {
        let switch = |ui: &mut Ui, label: &str, on: bool| {
            let theme = ui.visuals().selection.stroke.color;
            let text = if on {
                style::strong(label).color(ui.visuals().window_fill)
            } else {
                label.into()
            };
            let button = Button::new(text).wrap_mode(egui::TextWrapMode::Extend);
            let response = ui.add(if on { button.fill(theme) } else { button });
            if response.has_focus() {
                let ring = egui::Stroke::new(2.0, ui.visuals().text_color());
                ui.painter().rect_stroke(response.rect, 8, ring, egui::StrokeKind::Outside);
            }
            is_clicked(response)
        };
        ui.horizontal_wrapped(|ui| {
            let themes = [
                ("Light", Some(ThemeChoice::Light)),
                ("Dark", Some(ThemeChoice::Dark)),
                ("File", self.theme_file.clone()),
            ];
            for (label, choice) in themes {
                if let Some(choice) =
                    choice.filter(|choice| switch(ui, label, *choice == show.theme_choice))
                {
                    show.theme_choice = choice;
                }
            }
            show.stage.animates ^= switch(ui, "Animation", show.stage.animates);
            ui.end_row();
            for setting in show.face().settings {
                if switch(ui, &setting.label, setting.on) {
                    show.use_control(setting.action, Answer::default());
                    show.stage.request_frame();
                }
            }
            if switch(ui, "Reset sliders", false) {
                show.stage.dials.iter_mut().for_each(|dial| dial.value = dial.default);
            }
            !switch(ui, "Close", false)
        })
        .inner
    }
}

fn row(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let size = vec2(NAME_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(NAME_WIDTH);
            ui.add(egui::Label::new(name).truncate());
        });
        control(ui);
    });
}

fn slider(ui: &mut Ui, dial: &mut Dial) {
    const VALUE_WIDTH: f32 = 52.0;
    ui.spacing_mut().slider_width = (ui.available_width() - VALUE_WIDTH).max(20.0);
    // egui sizes the handle by this, and would make it as tall as a button.
    ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.min(26.0);
    let accent = ui.visuals().selection.stroke.color;
    ui.visuals_mut().selection.bg_fill = accent;
    // Round steps, about a hundred of them, so that the resume line gets short numbers.
    let decimals = if dial.whole {
        0
    } else {
        (1.5 - (dial.range.end() - dial.range.start()).log10()).ceil().clamp(0.0, 6.0) as usize
    };
    let mut value = dial.value;
    let slider = Slider::new(&mut value, dial.range.clone())
        .step_by(0.1_f64.powi(decimals as i32))
        .clamping(egui::SliderClamping::Edits)
        .show_value(false)
        .trailing_fill(true);
    if in_view(ui.add(slider)).changed() {
        dial.value = dial.parse(&format!("{value:.decimals$}")).unwrap_or(dial.value);
    }
    ui.label(dial.value.to_string());
}

/// Scrolls to a control as Tab reaches it.
fn in_view(response: Response) -> Response {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

fn is_clicked(response: Response) -> bool {
    in_view(response).clicked()
}
