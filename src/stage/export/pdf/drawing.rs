//! Puts figures on a page of a PDF.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::mask::{Mask, MaskType};
use krilla::num::NormalizedF32;
use krilla::paint::{self, Fill, SpreadMethod, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use lyon::path::{Event, FillRule, LineCap, LineJoin, Path};
use rustc_hash::FxHashMap;

use super::picture::image_of;
use crate::nannou::prelude::{Affine2, vec2};
use crate::stage::export::figures::{BlendMode, Figure, FigureGroup, FigureKind, bytes_of};
use crate::stage::scene::{GlyphRun, Gradient, GradientKind, MaskKind, Pen, Pixels, Rgba, Spread};

/// Readers round the size of type, so it is set this large and scaled down.
const TYPE_SIZE: f32 = 100.0;

/// Each font is embedded once. It is known by its file, its place in that, and its weight.
pub type Fonts = FxHashMap<(u64, u32, Option<u16>), Option<Font>>;

pub fn draw_all(surface: &mut Surface, figures: &[Figure], fonts: &mut Fonts) {
    for figure in figures {
        surface.push_transform(&transform_of(figure.transform));
        surface.push_blend_mode(blend_mode_of(figure.mode));
        surface.set_fill(None);
        surface.set_stroke(None);
        match &figure.kind {
            FigureKind::Fill(path, rule) => {
                surface.set_fill(Some(fill_of(figure, *rule)));
                draw_path(surface, path);
            }
            FigureKind::Stroke(path, pen) => {
                surface.set_stroke(Some(stroke_of(figure, pen)));
                draw_path(surface, path);
            }
            FigureKind::Text(run) => draw_text(surface, figure, run, fonts),
            FigureKind::Picture { pixels, is_smooth } => draw_picture(surface, pixels, *is_smooth),
            FigureKind::Group(group) => draw_group(surface, group, figure.color, fonts),
        }
        surface.pop();
        surface.pop();
    }
}

fn draw_group(surface: &mut Surface, group: &FigureGroup, color: Rgba, fonts: &mut Fonts) {
    // The blend mode is for the whole of this, and for nothing inside it.
    surface.push_isolated();
    let mut pushed = 1;
    if let Some((path, rule)) = &group.clip
        && let Some(path) = path_of(path)
    {
        surface.push_clip_path(&path, &rule_of(*rule));
        pushed += 1;
    }
    if let Some((figures, kind)) = &group.mask {
        let mask = mask_of(surface, figures, *kind, fonts);
        surface.push_mask(mask);
        pushed += 1;
    }
    if color[3] < 1.0 {
        surface.push_opacity(opacity_of(color));
        pushed += 1;
    }
    draw_all(surface, &group.figures, fonts);
    for _ in 0..pushed {
        surface.pop();
    }
}

fn mask_of(surface: &mut Surface, figures: &[Figure], kind: MaskKind, fonts: &mut Fonts) -> Mask {
    let mut stream = surface.stream_builder();
    let mut inside = stream.surface();
    draw_all(&mut inside, figures, fonts);
    inside.finish();
    let kind = match kind {
        MaskKind::Alpha => MaskType::Alpha,
        MaskKind::Luminance => MaskType::Luminosity,
    };
    Mask::new(stream.finish(), kind)
}

fn draw_picture(surface: &mut Surface, pixels: &Pixels, is_smooth: bool) {
    if let Some(image) = image_of(pixels, is_smooth)
        && let Some(unit) = Size::from_wh(1.0, 1.0)
    {
        surface.draw_image(image, unit);
    }
}

fn draw_text(surface: &mut Surface, figure: &Figure, run: &GlyphRun, fonts: &mut Fonts) {
    let known = fonts.entry((run.font.data.id(), run.font.index, run.weight));
    let font = known.or_insert_with(|| {
        let axis = run
            .weight
            .map(|weight| (Tag::new(b"wght"), f32::from(weight)));
        Font::new_variable(
            run.font.data.data().to_vec().into(),
            run.font.index,
            axis.as_slice(),
        )
    });
    // Text that nannou set has kept its letters to itself.
    let (Some(font), Some(first), false) = (font, run.glyphs.first(), run.text.is_empty()) else {
        surface.set_fill(Some(fill_of(figure, FillRule::NonZero)));
        return draw_path(surface, &run.outline());
    };
    let from_type = Affine2::from_scale(vec2(1.0, -1.0) / TYPE_SIZE);
    let mut figure = figure.clone();
    if let Some(gradient) = &mut figure.gradient {
        gradient.transform = from_type.inverse() * gradient.transform;
    }
    surface.set_fill(Some(fill_of(&figure, FillRule::NonZero)));
    surface.push_transform(&transform_of(from_type));
    let start = Point::from_xy(first.at.x * TYPE_SIZE, 0.0);
    let glyphs = glyphs_of(run);
    surface.draw_glyphs(start, &glyphs, font.clone(), &run.text, TYPE_SIZE, false);
    surface.pop();
}

fn glyphs_of(run: &GlyphRun) -> Vec<KrillaGlyph> {
    let mut glyphs = Vec::new();
    for (index, glyph) in run.glyphs.iter().enumerate() {
        let next = run.glyphs.get(index + 1).unwrap_or(glyph);
        glyphs.push(KrillaGlyph {
            glyph_id: GlyphId::new(glyph.id),
            text_range: glyph.letters.clone(),
            x_advance: next.at.x - glyph.at.x,
            x_offset: 0.0,
            y_offset: glyph.at.y,
            y_advance: 0.0,
            location: None,
        });
    }
    glyphs
}

fn draw_path(surface: &mut Surface, path: &Path) {
    if let Some(path) = path_of(path) {
        surface.draw_path(&path);
    }
}

fn path_of(path: &Path) -> Option<krilla::geom::Path> {
    let mut traced = PathBuilder::new();
    for event in path {
        match event {
            Event::Begin { at } => traced.move_to(at.x, at.y),
            Event::Line { to, .. } => traced.line_to(to.x, to.y),
            Event::Quadratic { ctrl, to, .. } => traced.quad_to(ctrl.x, ctrl.y, to.x, to.y),
            Event::Cubic {
                ctrl1, ctrl2, to, ..
            } => traced.cubic_to(ctrl1.x, ctrl1.y, ctrl2.x, ctrl2.y, to.x, to.y),
            Event::End { close: true, .. } => traced.close(),
            Event::End { close: false, .. } => {}
        }
    }
    traced.finish()
}

fn fill_of(figure: &Figure, rule: FillRule) -> Fill {
    Fill {
        paint: paint_of(figure),
        opacity: opacity_of(figure.color),
        rule: rule_of(rule),
    }
}

fn stroke_of(figure: &Figure, pen: &Pen) -> Stroke {
    Stroke {
        paint: paint_of(figure),
        opacity: opacity_of(figure.color),
        width: pen.width.abs(),
        miter_limit: pen.miter_limit,
        line_cap: match pen.start_cap {
            LineCap::Butt => paint::LineCap::Butt,
            LineCap::Round => paint::LineCap::Round,
            LineCap::Square => paint::LineCap::Square,
        },
        line_join: match pen.join {
            LineJoin::Miter | LineJoin::MiterClip => paint::LineJoin::Miter,
            LineJoin::Round => paint::LineJoin::Round,
            LineJoin::Bevel => paint::LineJoin::Bevel,
        },
        dash: None,
    }
}

fn paint_of(figure: &Figure) -> paint::Paint {
    match &figure.gradient {
        Some(gradient) => gradient_of(gradient),
        None => color_of(figure.color).into(),
    }
}

fn gradient_of(gradient: &Gradient) -> paint::Paint {
    let stops = gradient.stops.iter().map(|stop| paint::Stop {
        offset: share_of(stop.offset),
        color: color_of(stop.color).into(),
        opacity: opacity_of(stop.color),
    });
    let stops = stops.collect();
    let transform = transform_of(gradient.transform);
    let spread_method = match gradient.spread {
        Spread::Pad => SpreadMethod::Pad,
        Spread::Repeat => SpreadMethod::Repeat,
        Spread::Reflect => SpreadMethod::Reflect,
    };
    match gradient.kind {
        GradientKind::Linear => paint::Paint::from(paint::LinearGradient {
            x1: 0.0,
            y1: 0.0,
            x2: 1.0,
            y2: 0.0,
            transform,
            spread_method,
            stops,
            anti_alias: false,
        }),
        GradientKind::Radial { focus } => paint::Paint::from(paint::RadialGradient {
            fx: focus.x,
            fy: focus.y,
            fr: 0.0,
            cx: 0.0,
            cy: 0.0,
            cr: 1.0,
            transform,
            spread_method,
            stops,
            anti_alias: false,
        }),
    }
}

fn blend_mode_of(mode: BlendMode) -> krilla::blend::BlendMode {
    use krilla::blend::BlendMode as InPdf;
    match mode {
        BlendMode::Normal => InPdf::Normal,
        BlendMode::Multiply => InPdf::Multiply,
        BlendMode::Screen => InPdf::Screen,
        BlendMode::Darken => InPdf::Darken,
        BlendMode::Lighten => InPdf::Lighten,
        BlendMode::Difference => InPdf::Difference,
    }
}

fn rule_of(rule: FillRule) -> paint::FillRule {
    match rule {
        FillRule::EvenOdd => paint::FillRule::EvenOdd,
        FillRule::NonZero => paint::FillRule::NonZero,
    }
}

fn color_of(color: Rgba) -> rgb::Color {
    let [red, green, blue] = bytes_of(color);
    rgb::Color::new(red, green, blue)
}

fn opacity_of([.., alpha]: Rgba) -> NormalizedF32 {
    share_of(alpha)
}

fn share_of(number: f32) -> NormalizedF32 {
    NormalizedF32::new(number.clamp(0.0, 1.0)).unwrap_or(NormalizedF32::ONE)
}

pub fn transform_of(transform: Affine2) -> Transform {
    let [a, b, c, d, e, f] = transform.to_cols_array();
    Transform::from_row(a, b, c, d, e, f)
}
