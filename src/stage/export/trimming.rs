//! Cuts figures at the page's edge, where a plotter would otherwise go on drawing.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Line, ParamCurve, PathSeg, Rect};
use lyon::path::Path;

use super::THIN;
use super::figures::{Figure, FigureKind};
use crate::nannou::prelude::Affine2;
use crate::stage::geometry::{is_closed, parts_of};
use crate::stage::scene::{Bounds, from_kurbo, in_space, scale_of, to_kurbo};

/// In pixels.
const ROUNDING_ALLOWANCE: f64 = 1e-3;

pub fn trimmed(figures: Vec<Figure>, page: Bounds) -> Vec<Figure> {
    let each = figures
        .into_iter()
        .map(|figure| trimmed_figure(figure, page));
    each.flatten().collect()
}

fn trimmed_figure(mut figure: Figure, page: Bounds) -> Option<Figure> {
    let bounds = figure.bounds();
    if page.contains(bounds) {
        return Some(figure);
    }
    if !page.overlaps(bounds) {
        return None;
    }
    let to_pixels = figure.transform;
    match &mut figure.kind {
        FigureKind::Fill(path, _) => *path = Arc::new(cut_fill(path, to_pixels, page)?),
        FigureKind::Stroke(path, pen) => {
            let scale = scale_of(in_space(to_pixels));
            // A wide stroke goes on until its end is out of sight.
            let is_thin = pen.width.abs() * scale <= THIN * page.size().max_element();
            let mut area = page;
            if !is_thin && figure.pen_layer.is_none() {
                area = page.grown(pen.reach() * scale);
            }
            *path = Arc::new(cut_stroke(path, to_pixels, area)?);
        }
        FigureKind::Group(group) => {
            group.figures = trimmed(std::mem::take(&mut group.figures), page);
            group.figures.first()?;
        }
        FigureKind::Text(_) | FigureKind::Picture { .. } => {}
    }
    Some(figure)
}

/// What lies outside is pressed onto the edge, which leaves all that is inside filled as it was.
pub fn cut_fill(path: &Path, to_pixels: Affine2, area: Bounds) -> Option<Path> {
    cut_each_part(path, to_pixels, area, |mut part, area| {
        part.close_path();
        let pressed = |at: kurbo::Point| {
            kurbo::Point::new(at.x.clamp(area.x0, area.x1), at.y.clamp(area.y0, area.y1))
        };
        let mut kept = BezPath::new();
        for piece in pieces_of(&part, area) {
            if kept.elements().is_empty() {
                kept.move_to(pressed(piece.start()));
            }
            if is_inside(piece, area) {
                kept.push(piece.as_path_el());
            } else if kept.current_position() != Some(pressed(piece.end())) {
                kept.line_to(pressed(piece.end()));
            }
        }
        let has_edge_inside = pieces_of(&part, area).any(|piece| is_inside(piece, area));
        let covers_all = kurbo::Shape::winding(&part, area.center()) != 0;
        if kept.elements().is_empty() || !(has_edge_inside || covers_all) {
            return BezPath::new();
        }
        kept.close_path();
        kept
    })
}

fn cut_stroke(path: &Path, to_pixels: Affine2, area: Bounds) -> Option<Path> {
    cut_each_part(path, to_pixels, area, |part, area| {
        let mut pieces = Vec::from_iter(pieces_of(&part, area));
        let Some(first_outside) = pieces.iter().position(|&piece| !is_inside(piece, area)) else {
            return part;
        };
        // A loop starts again from outside, so that it is not broken where it began.
        if is_closed(&part) {
            pieces.rotate_left(first_outside);
        }
        let mut kept = BezPath::new();
        let stretches = pieces.split(|&piece| !is_inside(piece, area));
        for stretch in stretches.filter(|stretch| !stretch.is_empty()) {
            kept.move_to(stretch[0].start());
            kept.extend(stretch.iter().map(PathSeg::as_path_el));
        }
        kept
    })
}

/// `cut` is given each unbroken part in pixels. It is `None` if nothing is left.
fn cut_each_part(
    path: &Path,
    to_pixels: Affine2,
    area: Bounds,
    cut: impl Fn(BezPath, Rect) -> BezPath,
) -> Option<Path> {
    let to_pixels = Affine::new(to_pixels.to_cols_array().map(f64::from));
    let [min, max] = [area.min, area.max].map(|corner| corner.as_dvec2());
    let area = Rect::new(min.x, min.y, max.x, max.y);
    let whole = to_pixels * to_kurbo(path);
    let mut kept = Vec::new();
    for part in parts_of(&whole) {
        kept.extend(cut(part, area));
    }
    let back = to_pixels.inverse();
    (!kept.is_empty()).then(|| from_kurbo(kept.into_iter().map(|element| back * element)))
}

fn is_inside(piece: PathSeg, area: Rect) -> bool {
    let area = area.inflate(ROUNDING_ALLOWANCE, ROUNDING_ALLOWANCE);
    area.contains(piece.eval(0.5))
}

/// The path in pieces, none of which crosses the line of a side of the `area`.
fn pieces_of(path: &BezPath, area: Rect) -> impl Iterator<Item = PathSeg> {
    path.segments().flat_map(move |segment| {
        let far = kurbo::Shape::bounding_box(&segment).inflate(1.0, 1.0);
        let sides = [
            Line::new((area.x0, far.y0), (area.x0, far.y1)),
            Line::new((area.x1, far.y0), (area.x1, far.y1)),
            Line::new((far.x0, area.y0), (far.x1, area.y0)),
            Line::new((far.x0, area.y1), (far.x1, area.y1)),
        ];
        let crossings = sides
            .into_iter()
            .flat_map(|side| segment.intersect_line(side));
        let mut shares =
            Vec::from_iter(crossings.map(|crossing| crossing.segment_t.clamp(0.0, 1.0)));
        shares.extend([0.0, 1.0]);
        shares.sort_by(f64::total_cmp);
        shares.dedup();
        let spans = shares.array_windows();
        Vec::from_iter(spans.map(|&[from, to]| segment.subsegment(from..to)))
    })
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;
    use rand::RngExt;

    use super::*;
    use crate::chance::Seed;
    use crate::nannou::prelude::{Vec2, vec2};
    use crate::stage::scene::circle_path;

    const PAGE: Bounds = Bounds::new(Vec2::ZERO, vec2(100.0, 100.0));

    #[test]
    fn a_circle_on_a_corner_leaves_one_quarter_of_its_length() {
        let circle = circle_path(Vec2::ZERO, 50.0);
        let turned = Affine2::from_angle(0.3);
        let kept = to_kurbo(&cut_stroke(&circle, turned, PAGE).unwrap());
        assert!((kept.perimeter(1e-3) - 25.0 * std::f64::consts::PI).abs() < 0.05);
        assert_eq!(kept.to_svg().matches('M').count(), 1);
        let all_round = circle_path(Vec2::splat(50.0), 80.0);
        assert!(cut_stroke(&all_round, Affine2::IDENTITY, PAGE).is_none());
    }

    #[test]
    fn a_cut_fill_stays_on_the_page_and_covers_the_same_points() {
        let mut chance = Seed(1).chance(0);
        let mut within = |range: std::ops::Range<f64>| {
            kurbo::Point::new(
                chance.random_range(range.clone()),
                chance.random_range(range),
            )
        };
        for _ in 0..200 {
            let mut tangle = BezPath::new();
            tangle.move_to(within(-150.0..250.0));
            for _ in 0..3 {
                let [first, second, to] = [(); 3].map(|()| within(-150.0..250.0));
                tangle.curve_to(first, second, to);
            }
            tangle.close_path();
            let cut = cut_fill(&from_kurbo(tangle.clone()), Affine2::IDENTITY, PAGE);
            let cut = cut.map_or(BezPath::new(), |cut| to_kurbo(&cut));
            assert!(Rect::new(-0.01, -0.01, 100.01, 100.01).contains_rect(cut.bounding_box()));
            for _ in 0..20 {
                let point = within(0.1..99.9);
                assert_eq!(
                    cut.winding(point),
                    tangle.winding(point),
                    "{}",
                    tangle.to_svg()
                );
            }
        }
    }
}
