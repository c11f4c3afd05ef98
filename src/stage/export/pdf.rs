//! PDF, with real text and a page for each that the sketch has.

use krilla::blend::BlendMode;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use lyon::path::{Event, FillRule, LineCap, LineJoin, Path};
use rustc_hash::FxHashMap;

use super::FindPainter;
use super::figures::{Figure, Mix, Outline, figures};
use crate::nannou::prelude::{Affine2, vec2};
use crate::stage::context::{Error, Result};
use crate::stage::runtime::Run;
use crate::stage::scene::GlyphRun;

const MOST_PAGES: usize = 2000;

/// Each font is embedded once. It is known by its file and its place in that.
type Fonts = FxHashMap<(u64, u32), Option<Font>>;

pub fn pdf(run: &mut Run, with_painter: FindPainter) -> Result<Vec<u8>> {
    let (pages, pixels) = (run.pages(), run.stage.page.pixels.as_vec2());
    if pages > MOST_PAGES {
        return Err(Error::input(format!(
            "that is {pages} pages, and a PDF has at most {MOST_PAGES}; ask for fewer"
        )));
    }
    let size = if run.stage.printing.is_on_paper && run.invocation.options.size.is_none() {
        run.own_size()
    } else {
        pixels
    };
    let (mut document, mut fonts) = (krilla::Document::new(), Fonts::default());
    document.set_metadata(
        Metadata::new()
            .title(run.title())
            .creator("sketchbook".to_owned()),
    );
    for number in 0..pages {
        run.stage.printing.page = Some(number);
        let settings = PageSettings::from_wh(size.x, size.y)
            .ok_or_else(|| Error::failure("the page has no size"))?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        for figure in figures(&run.frame(), with_painter)? {
            draw(
                &mut surface,
                &Figure {
                    transform: Affine2::from_scale(size / pixels) * figure.transform,
                    ..figure
                },
                &mut fonts,
            );
        }
    }
    document.finish().map_err(|cause| {
        Error::failure(format!(
            "the PDF could not be made ({cause:?}); try another font, or a .png"
        ))
    })
}

fn draw(surface: &mut Surface, figure: &Figure, fonts: &mut Fonts) {
    let [red, green, blue] = figure.rgb();
    let (paint, opacity) = (
        paint::Paint::from(rgb::Color::new(red, green, blue)),
        NormalizedF32::new(figure.color[3]).unwrap_or(NormalizedF32::ONE),
    );
    let fill = |rule| {
        Some(Fill {
            paint: paint.clone(),
            opacity,
            rule,
        })
    };
    push_transform(surface, figure.transform);
    surface.push_blend_mode(match figure.mix {
        Mix::Normal => BlendMode::Normal,
        Mix::Multiply => BlendMode::Multiply,
        Mix::Screen => BlendMode::Screen,
        Mix::Darken => BlendMode::Darken,
        Mix::Lighten => BlendMode::Lighten,
    });
    surface.set_stroke(None);
    match &figure.outline {
        Outline::Fill(path, rule) => {
            surface.set_fill(fill(if *rule == FillRule::EvenOdd {
                paint::FillRule::EvenOdd
            } else {
                paint::FillRule::NonZero
            }));
            trace(surface, path);
        }
        Outline::Stroke(path, pen) => {
            let line_cap = match pen.start_cap {
                LineCap::Butt => paint::LineCap::Butt,
                LineCap::Round => paint::LineCap::Round,
                LineCap::Square => paint::LineCap::Square,
            };
            let line_join = match pen.line_join {
                LineJoin::Round => paint::LineJoin::Round,
                LineJoin::Bevel => paint::LineJoin::Bevel,
                _ => paint::LineJoin::Miter,
            };
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint: paint.clone(),
                width: pen.line_width,
                miter_limit: pen.miter_limit,
                line_cap,
                line_join,
                opacity,
                dash: None,
            }));
            trace(surface, path);
        }
        Outline::Text(run) => {
            surface.set_fill(fill(paint::FillRule::NonZero));
            let embed = || Font::new(run.font.data.data().to_vec().into(), run.font.index);
            // Text that nannou set has kept its letters to itself.
            match fonts
                .entry((run.font.data.id(), run.font.index))
                .or_insert_with(embed)
                .clone()
                .filter(|_| !run.text.is_empty())
            {
                Some(font) => write(surface, run, font),
                None => trace(surface, &run.outline()),
            }
        }
        Outline::Picture { png, is_smooth } => {
            if let (Ok(image), Some(unit)) = (
                Image::from_png(png.clone().into(), *is_smooth),
                Size::from_wh(1.0, 1.0),
            ) {
                surface.draw_image(image, unit);
            }
        }
    }
    surface.pop();
    surface.pop();
}

fn push_transform(surface: &mut Surface, transform: Affine2) {
    let [a, b, c, d, e, f] = transform.to_cols_array();
    surface.push_transform(&Transform::from_row(a, b, c, d, e, f));
}

fn write(surface: &mut Surface, run: &GlyphRun, font: Font) {
    // Readers round the size of type, so it is set large and scaled down.
    const SIZE: f32 = 100.0;
    let Some(start) = run.glyphs.first().map(|glyph| glyph.at.x) else {
        return;
    };
    let glyphs = run
        .glyphs
        .iter()
        .enumerate()
        .map(|(index, glyph)| KrillaGlyph {
            glyph_id: GlyphId::new(glyph.id),
            text_range: glyph.letters.clone(),
            x_advance: run
                .glyphs
                .get(index + 1)
                .map_or(0.0, |next| next.at.x - glyph.at.x),
            x_offset: 0.0,
            y_offset: glyph.at.y,
            y_advance: 0.0,
            location: None,
        });
    push_transform(surface, Affine2::from_scale(vec2(1.0, -1.0) / SIZE));
    surface.draw_glyphs(
        Point::from_xy(start * SIZE, 0.0),
        &glyphs.collect::<Vec<_>>(),
        font,
        &run.text,
        SIZE,
        false,
    );
    surface.pop();
}

fn trace(surface: &mut Surface, path: &Path) {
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
            Event::End { .. } => {}
        }
    }
    traced.finish().inspect(|path| surface.draw_path(path));
}
