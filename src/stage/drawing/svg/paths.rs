//! usvg's paths, pens and gradients as ours.

use std::sync::Arc;

use kurbo::PathEl;
use lyon::path::{FillRule, LineCap, LineJoin, Path};
use resvg::tiny_skia::{self, PathSegment, Transform};
use resvg::usvg;

use crate::nannou::prelude::{Affine2, Vec2, vec2};
use crate::stage::scene::{Bounds, Gradient, GradientKind, Pen, Rgba, Spread, Stop, from_kurbo};

/// A focus on the very edge of its circle would leave half of the gradient without a colour.
const FURTHEST_FOCUS: f32 = 0.999;

pub fn path_of(path: &tiny_skia::Path) -> Path {
    let wide = |at: tiny_skia::Point| kurbo::Point::new(at.x.into(), at.y.into());
    from_kurbo(path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(wide(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(wide(to)),
        PathSegment::QuadTo(handle, to) => PathEl::QuadTo(wide(handle), wide(to)),
        PathSegment::CubicTo(first, second, to) => {
            PathEl::CurveTo(wide(first), wide(second), wide(to))
        }
        PathSegment::Close => PathEl::ClosePath,
    }))
}

pub fn affine_of(own: Transform) -> Affine2 {
    Affine2::from_cols_array(&[own.sx, own.ky, own.kx, own.sy, own.tx, own.ty])
}

pub fn transform_of(affine: Affine2) -> Transform {
    let [sx, ky, kx, sy, tx, ty] = affine.to_cols_array();
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

pub fn bounds_of(rect: usvg::Rect) -> Bounds {
    let top_left = vec2(rect.left(), rect.top());
    Bounds::new(top_left, vec2(rect.right(), rect.bottom()))
}

pub fn rule_of(fill: &usvg::Fill) -> FillRule {
    match fill.rule() {
        usvg::FillRule::NonZero => FillRule::NonZero,
        usvg::FillRule::EvenOdd => FillRule::EvenOdd,
    }
}

pub fn pen_of(stroke: &usvg::Stroke) -> Pen {
    let cap = match stroke.linecap() {
        usvg::LineCap::Butt => LineCap::Butt,
        usvg::LineCap::Round => LineCap::Round,
        usvg::LineCap::Square => LineCap::Square,
    };
    let join = match stroke.linejoin() {
        usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => LineJoin::Miter,
        usvg::LineJoin::Round => LineJoin::Round,
        usvg::LineJoin::Bevel => LineJoin::Bevel,
    };
    Pen {
        join,
        miter_limit: stroke.miterlimit().get(),
        builds_up: false,
        ..Pen::new(stroke.width().get()).with_caps(cap)
    }
}

pub fn color_of(color: usvg::Color, opacity: usvg::Opacity) -> Rgba {
    let [red, green, blue] = [color.red, color.green, color.blue].map(f32::from);
    [red / 255.0, green / 255.0, blue / 255.0, opacity.get()]
}

pub fn linear_gradient_of(own: &usvg::LinearGradient) -> Gradient {
    let from = vec2(own.x1(), own.y1());
    let mut gradient = Gradient::between(from, vec2(own.x2(), own.y2()), stops_of(own, 0.0));
    gradient.spread = spread_of(own);
    gradient.transform = affine_of(own.transform()) * gradient.transform;
    gradient
}

pub fn radial_gradient_of(own: &usvg::RadialGradient) -> Gradient {
    let centre = vec2(own.cx(), own.cy());
    let radius = own.r().get();
    let focus = (vec2(own.fx(), own.fy()) - centre) / radius;
    let to_circle = Affine2::from_scale_angle_translation(Vec2::splat(radius), 0.0, centre);
    Gradient {
        kind: GradientKind::Radial {
            focus: focus.clamp_length_max(FURTHEST_FOCUS),
        },
        stops: stops_of(own, (own.fr().get() / radius).min(1.0)),
        spread: spread_of(own),
        transform: affine_of(own.transform()) * to_circle,
    }
}

/// They are spread from `start` to 1.
fn stops_of(gradient: &usvg::BaseGradient, start: f32) -> Arc<[Stop]> {
    let stops = gradient.stops().iter().map(|stop| Stop {
        offset: start + (1.0 - start) * stop.offset().get(),
        color: color_of(stop.color(), stop.opacity()),
    });
    stops.collect()
}

fn spread_of(gradient: &usvg::BaseGradient) -> Spread {
    match gradient.spread_method() {
        usvg::SpreadMethod::Pad => Spread::Pad,
        usvg::SpreadMethod::Repeat => Spread::Repeat,
        usvg::SpreadMethod::Reflect => Spread::Reflect,
    }
}
