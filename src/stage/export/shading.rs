//! Triangles with a colour at each corner, as gradients.
//!
//! Across a triangle, each of red, green, blue and alpha is a linear gradient. If one gradient will
//! do for the three colours, that is all. If not, there is a sheet of triangles for each, and
//! screening the sheets adds them up exactly. Alpha is a mask.

use std::sync::Arc;

use lyon::path::{FillRule, Path};

use super::figures::{BlendMode, Figure, FigureGroup};
use super::perspective::{crossing, seen_at};
use crate::nannou::glam::{Mat2, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, vec2};
use crate::stage::scene::{
    BLACK, Gradient, MaskKind, Mesh, NEAREST, Rgba, Stop, multiplied, polyline,
};

/// Each triangle reaches this many pixels under its neighbours, so that no seam shows.
const OVERLAP: f32 = 0.75;
/// Colours that are nearer than this count as the same.
const SAME_COLOR: f32 = 0.5 / 255.0;
/// A triangle's third colour may be this far off the gradient between the other two.
const NEARLY_IN_LINE: f32 = 6.0 / 255.0;

/// In pixels. All wind the same way.
#[derive(Clone, Copy)]
struct Triangle {
    corners: [Vec2; 3],
    colors: [Vec4; 3],
    nearness: f32,
}

pub fn figures_of(mesh: &Mesh, tint: Rgba, to_pixels: Mat4) -> Vec<Figure> {
    let triangles = visible_triangles(mesh, tint, to_pixels);
    let is_plain = |own: &Triangle| own.colors.iter().all(|&color| color == own.colors[0]);
    // Where facets of two colours meet, what is under them would show through the seam.
    let has_facets = |pair: &[Triangle]| pair[0].colors[0] != pair[1].colors[0];
    let has_seams = tint[3] >= 1.0 && mesh.is_opaque() && triangles.windows(2).any(has_facets);
    if has_seams || !triangles.iter().all(is_plain) {
        return vec![shaded(&triangles)];
    }
    // Triangles of one colour are one path, so no seam shows between them.
    let patches = triangles.chunk_by(|one, next| one.colors[0] == next.colors[0]);
    let figures = patches.map(|patch| Figure::fill(outline_of(patch), patch[0].colors[0].into()));
    figures.collect()
}

/// From the back to the front.
fn visible_triangles(mesh: &Mesh, tint: Rgba, to_pixels: Mat4) -> Vec<Triangle> {
    let mut triangles = Vec::new();
    for corners in mesh.triangles() {
        let places = corners.map(|corner| to_pixels * corner.at.extend(1.0));
        let colors = corners.map(|corner| Vec4::from(multiplied(corner.color, tint)));
        let mut visible = Vec::new();
        for from in 0..3 {
            let to = (from + 1) % 3;
            if places[from].w >= NEAREST {
                visible.push((places[from], colors[from]));
            }
            if let Some(share) = crossing(places[from], places[to]) {
                let place = places[from].lerp(places[to], share);
                visible.push((place, colors[from].lerp(colors[to], share)));
            }
        }
        for last in 2..visible.len() {
            triangles.push(Triangle::new([
                visible[0],
                visible[last - 1],
                visible[last],
            ]));
        }
    }
    triangles.retain(|triangle| triangle.twice_the_area() > 1e-6);
    triangles.sort_by(|one, other| one.nearness.total_cmp(&other.nearness));
    triangles
}

fn outline_of(triangles: &[Triangle]) -> Path {
    let each: Vec<Path> = triangles
        .iter()
        .map(|triangle| polyline(triangle.corners, true))
        .collect();
    each.iter().flatten().collect()
}

fn shaded(triangles: &[Triangle]) -> Figure {
    let mut group = FigureGroup::default();
    if let Some(simple) = with_one_gradient_each(triangles) {
        group.figures = sheet(&simple, |color| color.xyz());
    } else {
        for channel in Vec3::AXES {
            let own = sheet(triangles, |color| color.xyz() * channel);
            let mut figure = Figure::group(FigureGroup::of(own), 1.0);
            figure.mode = BlendMode::Screen;
            group.figures.push(figure);
        }
    }
    group.clip = Some((outline_of(triangles), FillRule::NonZero));
    let first_alpha = triangles[0].colors[0].w;
    let mut colors = triangles.iter().flat_map(|triangle| triangle.colors);
    if colors.all(|color| (color.w - first_alpha).abs() < SAME_COLOR) {
        return Figure::group(group, first_alpha);
    }
    let alphas = sheet(triangles, |color| Vec3::splat(color.w));
    group.mask = Some((alphas, MaskKind::Luminance));
    Figure::group(group, 1.0)
}

/// Quartering a triangle halves how far its colours are out of line. It is `None` if that would
/// make more figures than three sheets do.
fn with_one_gradient_each(triangles: &[Triangle]) -> Option<Vec<Triangle>> {
    let mut simple = Vec::new();
    let mut waiting = Vec::from_iter(triangles.iter().rev().copied());
    while let Some(triangle) = waiting.pop() {
        if triangle.needs_one_gradient() {
            simple.push(triangle);
        } else if simple.len() + waiting.len() + 4 > Vec3::AXES.len() * triangles.len() {
            return None;
        } else {
            waiting.extend(triangle.quarters());
        }
    }
    Some(simple)
}

/// The triangles, opaque, in the colours that `pick` makes of theirs.
fn sheet(triangles: &[Triangle], pick: impl Fn(Vec4) -> Vec3) -> Vec<Figure> {
    let mut figures = Vec::new();
    for triangle in triangles {
        let colors = triangle.colors.map(&pick);
        let mut figure = Figure::fill(triangle.enlarged(), colors[0].extend(1.0).into());
        figure.gradient = triangle.gradient(colors);
        if figure.gradient.is_some() {
            figure.color = BLACK;
        }
        figures.push(figure);
    }
    figures
}

/// The two of three colours that are furthest apart.
fn extremes(colors: [Vec3; 3]) -> [usize; 2] {
    let distance = |[one, other]: [usize; 2]| colors[one].distance(colors[other]);
    let mut furthest = [0, 1];
    for pair in [[1, 2], [2, 0]] {
        if distance(pair) > distance(furthest) {
            furthest = pair;
        }
    }
    furthest
}

impl Triangle {
    /// From the place and the colour of each corner.
    fn new(corners: [(Vec4, Vec4); 3]) -> Self {
        let mut triangle = Self {
            corners: corners.map(|(place, _)| seen_at(place)),
            colors: corners.map(|(_, color)| color.clamp(Vec4::ZERO, Vec4::ONE)),
            // Adding zero turns -0 into 0, which `total_cmp` would keep apart.
            nearness: corners.iter().map(|(at, _)| at.z / at.w).sum::<f32>() + 0.0,
        };
        if triangle.twice_the_area() < 0.0 {
            triangle.corners.swap(1, 2);
            triangle.colors.swap(1, 2);
        }
        triangle
    }

    fn quarters(&self) -> [Self; 4] {
        // Each corner of a quarter lies half-way between two of the whole.
        let pairs = [
            [(0, 0), (0, 1), (2, 0)],
            [(0, 1), (1, 1), (1, 2)],
            [(2, 0), (1, 2), (2, 2)],
            [(0, 1), (1, 2), (2, 0)],
        ];
        pairs.map(|quarter| Self {
            corners: quarter.map(|(one, other)| self.corners[one].midpoint(self.corners[other])),
            colors: quarter.map(|(one, other)| self.colors[one].midpoint(self.colors[other])),
            nearness: self.nearness,
        })
    }

    fn twice_the_area(&self) -> f32 {
        let [a, b, c] = self.corners;
        (b - a).perp_dot(c - a)
    }

    /// Whether its three colours lie on one line.
    fn needs_one_gradient(&self) -> bool {
        let colors = self.colors.map(|color| color.xyz());
        let [from, to] = extremes(colors).map(|corner| colors[corner]);
        let way = (to - from).normalize_or_zero();
        let is_on_the_line = |&color: &Vec3| (color - from).cross(way).length() < NEARLY_IN_LINE;
        colors.iter().all(is_on_the_line)
    }

    /// The gradient that gives its corners these `colors`, unless they are all the same.
    fn gradient(&self, colors: [Vec3; 3]) -> Option<Gradient> {
        let [first, last] = extremes(colors);
        let change = colors[last] - colors[first];
        if change.length() < SAME_COLOR {
            return None;
        }
        let shares = colors.map(|own| (own - colors[first]).dot(change) / change.length_squared());
        let [a, b, c] = self.corners;
        let sides = Mat2::from_cols(b - a, c - a).transpose();
        let slope = sides.inverse() * vec2(shares[1] - shares[0], shares[2] - shares[0]);
        let from = self.corners[first];
        let stops = [(0.0, first), (1.0, last)].map(|(offset, corner)| Stop {
            offset,
            color: colors[corner].extend(1.0).into(),
        });
        let to = from + slope / slope.length_squared();
        Some(Gradient::between(from, to, Arc::new(stops))).filter(Gradient::is_finite)
    }

    /// With each side moved outwards.
    fn enlarged(&self) -> Path {
        let mut points = Vec::new();
        for index in 0..3 {
            let from = self.corners[index];
            let to = self.corners[(index + 1) % 3];
            let outwards = -(to - from).perp().normalize_or_zero() * OVERLAP;
            points.extend([from + outwards, to + outwards]);
        }
        polyline(points, true)
    }
}
