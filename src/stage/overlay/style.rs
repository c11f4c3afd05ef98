//! egui in our fonts and colours, at a size that suits the window.

use std::sync::Arc;

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Frame, Key, RichText, Stroke,
    Style, TextStyle, Ui, Visuals, vec2,
};
use nannou::prelude::{Color, ColorToPacked, Luminance};

use crate::stage::Theme;
use crate::stage::drawing::fonts::Typeface;

/// A window larger than this, in points, has the overlay enlarged with it.
const FULL_SIZE: [f32; 2] = [800.0, 560.0];

const STRIP_HEIGHT: f32 = 240.0;

pub(super) fn new_context() -> Context {
    let mut fonts = FontDefinitions::empty();
    for typeface in Typeface::ALL {
        fonts.font_data.insert(
            typeface.family().to_owned(),
            Arc::new(FontData::from_static(typeface.bytes())),
        );
    }
    let families = [
        (FontFamily::Proportional, Typeface::Sans),
        (FontFamily::Monospace, Typeface::Sans),
        (bold(), Typeface::Bold),
    ];
    for (family, first) in families {
        fonts
            .families
            .insert(family, vec![first.family().to_owned(), Typeface::Serif.family().to_owned()]);
    }
    let context = Context::default();
    context.set_fonts(fonts);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A second pass would act on a click twice.
        options.max_passes = std::num::NonZero::<usize>::MIN;
    });
    context
}

fn bold() -> FontFamily {
    FontFamily::Name(Typeface::Bold.family().into())
}

pub(super) fn strong(text: &str) -> RichText {
    RichText::new(text).family(bold())
}

pub(super) fn colour(color: Color) -> Color32 {
    let [red, green, blue] = color.to_srgba().to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

/// Whether the window is too small for generous text and margins.
pub(super) fn is_cramped(context: &Context) -> bool {
    is_small(context.content_rect().size())
}

/// Whether the window is so low that things must go side by side.
pub(super) fn is_strip(context: &Context) -> bool {
    context.content_rect().height() < STRIP_HEIGHT
}

/// Dims the picture behind a box that takes all input.
pub(super) fn veil(context: &Context) {
    let painter = context.layer_painter(egui::LayerId::background());
    painter.rect_filled(context.content_rect(), 0, Color32::from_black_alpha(90));
}

fn is_small(points: egui::Vec2) -> bool {
    points.x < 480.0 || points.y < 360.0
}

pub(super) fn card(context: &Context) -> Frame {
    Frame::window(&context.global_style()).inner_margin(if is_strip(context) {
        4
    } else if is_cramped(context) {
        10
    } else {
        20
    })
}

/// Lets keys scroll the area that `ui` is in.
pub(super) fn scroll_by_keys(ui: &Ui) {
    let page = ui.clip_rect().height() * 0.8;
    for (key, distance) in
        [(Key::ArrowDown, -40.0), (Key::ArrowUp, 40.0), (Key::PageDown, -page), (Key::PageUp, page)]
    {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

pub(super) fn apply(context: &Context, theme: &Theme, points: egui::Vec2) {
    // In steps, because each zoom has egui draw its glyphs again.
    let zoom = (((points / egui::Vec2::from(FULL_SIZE)).min_elem() * 8.0).floor() / 8.0).max(1.0);
    context.options_mut(|options| options.zoom_factor = zoom);

    let is_small = is_small(points);
    let size = if is_small { 15.0 } else { 18.0 };
    let mut style = Style { visuals: visuals(theme), animation_time: 0.0, ..Style::default() };
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    style.text_styles.values_mut().for_each(|font| *font = FontId::proportional(size));
    style
        .text_styles
        .insert(TextStyle::Heading, FontId::new(size * if is_small { 1.2 } else { 1.6 }, bold()));
    style.spacing.item_spacing = if is_small { vec2(8.0, 4.0) } else { vec2(10.0, 8.0) };
    style.spacing.button_padding = vec2(if is_small { 8.0 } else { 14.0 }, 2.0);
    style.spacing.interact_size = if is_small { vec2(32.0, 26.0) } else { vec2(44.0, 44.0) };
    if points.y < STRIP_HEIGHT {
        (
            style.spacing.interact_size.y,
            style.spacing.item_spacing.y,
            style.spacing.button_padding.y,
        ) = (20.0, 2.0, 0.0);
    }
    style.spacing.icon_width = size + 4.0;
    style.spacing.icon_width_inner = size - 4.0;
    // egui panics on a click in a scroll bar that is shorter than its handle.
    style.spacing.scroll =
        ScrollStyle { foreground_color: true, handle_min_length: 0.0, ..ScrollStyle::solid() };
    context.all_styles_mut(|old| *old = style.clone());
}

fn visuals(theme: &Theme) -> Visuals {
    let mut visuals =
        if theme.background.luminance() < 0.2 { Visuals::dark() } else { Visuals::light() };
    let [ink, line, accent, surface] =
        [theme.ink, theme.line, theme.accent, theme.surface].map(colour);
    visuals.window_fill = surface;
    visuals.window_stroke = Stroke::new(1.5, line);
    visuals.window_corner_radius = 12.into();
    visuals.window_shadow =
        egui::Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(50) };
    visuals.extreme_bg_color = colour(theme.background);
    visuals.weak_text_color = Some(colour(theme.soft_ink));
    visuals.error_fg_color = colour(theme.bad);
    visuals.selection.bg_fill = colour(theme.highlight);
    visuals.selection.stroke = Stroke::new(2.5, accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, accent);
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    let looks = [
        (&mut widgets.noninteractive, theme.surface, Stroke::new(1.0, line)),
        (&mut widgets.inactive, theme.shade, Stroke::new(1.0, line)),
        (&mut widgets.hovered, theme.highlight, Stroke::new(1.0, ink)),
        (&mut widgets.open, theme.highlight, Stroke::new(1.0, ink)),
        // egui shows the focus in this look.
        (&mut widgets.active, theme.highlight, Stroke::new(2.5, accent)),
    ];
    for (look, fill, border) in looks {
        (look.bg_fill, look.weak_bg_fill) = (colour(fill), colour(fill));
        (look.bg_stroke, look.fg_stroke) = (border, Stroke::new(2.0, ink));
        (look.corner_radius, look.expansion) = (8.into(), 0.0);
    }
    visuals
}
