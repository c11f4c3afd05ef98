//! F1: what the sketch is, and its keys.

use egui::{Align, Area, Context, Key, Layout, Order, ScrollArea, Ui, vec2};

use super::style;
use crate::stage::keys::{KeyHelp, STAGE_KEYS};
use crate::stage::show::Show;

/// The widths of a key's name and of a whole column, in text sizes.
const NAME_EMS: f32 = 5.6;
const COLUMN_EMS: f32 = 18.5;

/// Returns whether the help stays open.
pub(super) fn show(context: &Context, show: &Show) -> bool {
    let is_cramped = style::is_cramped(context);
    let card = style::card(context);
    let outer = context.content_rect().shrink(if is_cramped { 0.0 } else { 16.0 });
    let inner = (outer.size() - card.total_margin().sum()).max(vec2(1.0, 1.0));
    let rows: Vec<_> = show.playbill.keys.iter().cloned().chain(STAGE_KEYS.help()).collect();
    let mut is_clicked = false;
    style::veil(context);
    Area::new("help".into()).order(Order::Foreground).fade_in(false).fixed_pos(outer.min).show(
        context,
        |ui| {
            card.corner_radius(if is_cramped { 0 } else { 12 }).show(ui, |ui| {
                ui.set_min_size(inner);
                ui.set_max_size(inner);
                let scrolled = ScrollArea::vertical()
                    .min_scrolled_height(0.0)
                    .auto_shrink(false)
                    .show(ui, |ui| {
                        style::scroll_by_keys(ui);
                        ui.spacing_mut().interact_size.y = 0.0;
                        if !style::is_strip(context) {
                            ui.heading(show.title());
                            ui.label(show.playbill.about);
                            ui.separator();
                        }
                        table(ui, &rows, style::colour(show.stage.theme().accent));
                    });
                let is_on_scroll_bar =
                    |at: egui::Pos2| outer.contains(at) && at.x > scrolled.inner_rect.right();
                is_clicked = ui.input(|input| {
                    input.pointer.any_click()
                        && !input.pointer.interact_pos().is_some_and(is_on_scroll_bar)
                });
            });
        },
    );
    !(is_clicked || context.input(|input| input.key_pressed(Key::Enter)))
}

fn table(ui: &mut Ui, rows: &[KeyHelp], accent: egui::Color32) {
    let em = egui::TextStyle::Body.resolve(ui.style()).size;
    let count = ((ui.available_width() / (COLUMN_EMS * em)) as usize).clamp(1, 3);
    ui.spacing_mut().item_spacing.y = if style::is_strip(ui.ctx()) { 0.0 } else { em / 5.0 };
    ui.columns(count, |columns| {
        for (column, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(count))) {
            for row in rows {
                column.horizontal_top(|ui| {
                    ui.allocate_ui_with_layout(
                        vec2(NAME_EMS * em, 0.0),
                        Layout::top_down(Align::Min),
                        |ui| {
                            ui.set_width(NAME_EMS * em);
                            ui.label(style::strong(&row.keys).color(accent));
                        },
                    );
                    ui.add(egui::Label::new(row.does).wrap());
                });
            }
        }
    });
}
