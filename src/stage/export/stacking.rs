//! Vectors have no depth. This looks for an order in which whole shapes hide one another as they
//! do in space.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use kurbo::Rect;

use super::perspective::in_front_of_the_eye;
use crate::nannou::glam::{DVec2, DVec3, Mat4, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles};
use crate::stage::geometry::BoxTree;
use crate::stage::scene::{
    Blend, Bounds, Depth, Form, Mesh, Paint, PlacedShape, Rgba, Shape, multiplied, scale_of,
};

/// More would make a file that is larger and slower than its pixels.
const MOST_TRIANGLES: usize = 2000;
/// So many pairs of facets are compared in about a second.
const MOST_OVERLAPS: usize = 2_000_000;
/// Facets that overlap by no more than so many pixels only touch.
const TOUCHING: f64 = 0.05;
/// Depths that differ by less than this are the same.
const SAME_DEPTH: f64 = 1e-3;
/// One facet may poke through another by so many units, if that is also a small share of how far
/// it lies behind. Lifting a stroke off its face does that.
const MOST_POKE: f64 = 0.25;
const MOST_POKE_SHARE: f64 = 0.05;

/// A flat piece of the picture.
struct Facet {
    /// Its transform goes all the way to pixels.
    shape: Shape,
    /// A convex polygon that holds it, in pixels and anticlockwise. It is empty if it cannot be seen.
    hull: Vec<DVec2>,
    /// Its nearness at a pixel is this, times x, y and 1.
    plane: DVec3,
    hides: bool,
}

enum Order {
    Either,
    AsGiven,
    Swapped,
}

/// The shapes, or their flat pieces, from the back to the front, with transforms that go all the
/// way to pixels. It is `None` if they cross, go round in a ring, or are too many.
pub fn stacked(run: &[PlacedShape]) -> Option<Vec<Shape>> {
    let color = one_opaque_color(run.first()?.shape);
    let is_alike = |placed: &PlacedShape| one_opaque_color(placed.shape) == color;
    let is_one_piece = run.len() == 1 && !matches!(run[0].shape.form, Form::Mesh(_));
    if is_one_piece || color.is_some() && run.iter().all(is_alike) {
        return Some(run.iter().map(in_pixels).collect());
    }
    let triangles_of = |placed: &PlacedShape| match &placed.shape.form {
        Form::Mesh(mesh) => mesh.indices.len() / 3,
        _ => 0,
    };
    if run.iter().map(triangles_of).sum::<usize>() > MOST_TRIANGLES {
        return None;
    }
    let mut facets = Vec::new();
    for placed in run {
        facets.extend(facets_of(placed)?);
    }
    let order = in_turn(&what_each_is_under(&facets)?)?;
    Some(
        order
            .into_iter()
            .map(|index| facets[index].shape.clone())
            .collect(),
    )
}

pub fn in_pixels(placed: &PlacedShape) -> Shape {
    Shape {
        transform: placed.transform,
        ..placed.shape.clone()
    }
}

/// Shapes that all have the same one look the same in any order.
fn one_opaque_color(shape: &Shape) -> Option<Rgba> {
    let own: Vec<Rgba> = match &shape.form {
        Form::Fill(..) | Form::Stroke(..) => vec![[1.0; 4]],
        Form::Specks(specks, _) => specks.iter().map(|speck| speck.color).collect(),
        Form::Mesh(mesh) if mesh.picture.is_none() => {
            mesh.corners.iter().map(|corner| corner.color).collect()
        }
        _ => return None,
    };
    let color = multiplied(*own.first()?, shape.color);
    let is_plain = matches!(shape.paint, Paint::Plain) && shape.blend == Blend::Normal;
    (is_plain && color[3] >= 1.0 && own.iter().all(|each| *each == own[0])).then_some(color)
}

fn facets_of(placed: &PlacedShape) -> Option<Vec<Facet>> {
    let whole = |corners: &[Vec2]| Facet::new(placed, placed.shape.form.clone(), &flat(corners));
    let facets = match &placed.shape.form {
        Form::Fill(path, _) => vec![whole(&Bounds::of_path(path).corners())],
        Form::Stroke(path, pen) => {
            let tolerance = 0.1 / scale_of(placed.transform).max(1e-3);
            vec![whole(
                &Bounds::of_path(&pen.outline_of(path, tolerance)).corners(),
            )]
        }
        Form::Text(run) if !run.has_colours() => {
            vec![whole(&Bounds::of_path(&run.outline()).corners())]
        }
        Form::Picture { pixels, .. } if pixels.is_opaque() => {
            vec![whole(&Bounds::centred(Vec2::ONE).corners())]
        }
        Form::Specks(specks, cap) => Vec::from_iter(specks.iter().map(|speck| {
            let along = (speck.to - speck.from).normalize_or(Vec2::X) * speck.weight / 2.0;
            let [from, to, aside] = [speck.from - along, speck.to + along, along.perp()];
            let corners = [from - aside, to - aside, to + aside, from + aside];
            Facet::new(placed, Form::Specks(vec![*speck], *cap), &flat(&corners))
        })),
        Form::Mesh(mesh) if placed.depth == Depth::Written && mesh.has_plain_triangles() => {
            Vec::from_iter(mesh.triangles().map(|corners| {
                let alone = Mesh {
                    corners: corners.to_vec(),
                    indices: vec![0, 1, 2],
                    ..Mesh::default()
                };
                Facet::new(
                    placed,
                    Form::Mesh(Arc::new(alone)),
                    &corners.map(|own| own.at),
                )
            }))
        }
        Form::Group(group) => vec![Facet::level(placed, group.bounds(placed.transform))?],
        Form::Layer(_) if placed.is_flat() => {
            vec![Facet::level(
                placed,
                in_pixels(placed).bounds(Mat4::IDENTITY),
            )?]
        }
        _ => return None,
    };
    Some(facets)
}

fn flat(corners: &[Vec2]) -> Vec<Vec3> {
    corners.iter().map(|corner| corner.extend(0.0)).collect()
}

impl Facet {
    /// The `corners` are in the shape's own units.
    fn new(placed: &PlacedShape, form: Form, corners: &[Vec3]) -> Self {
        let in_space = Vec::from_iter(corners.iter().map(|at| placed.transform * at.extend(1.0)));
        let seen = in_front_of_the_eye(&in_space).into_iter();
        let seen = seen.map(|at| (at.xyz() / at.w + Vec3::Z * placed.lift).as_dvec3());
        Self::through(placed, form, &Vec::from_iter(seen))
    }

    /// A group lies flat, at the depth of its first shape.
    fn level(placed: &PlacedShape, area: Bounds) -> Option<Self> {
        let corners = area
            .corners()
            .map(|at| at.extend(placed.nearness()).as_dvec3());
        let form = placed.shape.form.clone();
        area.size()
            .is_finite()
            .then(|| Self::through(placed, form, &corners))
    }

    fn through(placed: &PlacedShape, form: Form, corners: &[DVec3]) -> Self {
        let first = corners.first().copied().unwrap_or_default();
        let fan = corners
            .array_windows()
            .map(|&[one, next]| (one - first).cross(next - first));
        let normal: DVec3 = fan.sum();
        let mut hull = Vec::from_iter(corners.iter().map(|at| at.xy()));
        if normal.z.abs() < TOUCHING {
            hull.clear();
        } else if normal.z < 0.0 {
            hull.reverse();
        }
        Self {
            shape: Shape {
                form,
                transform: placed.transform,
                paint: placed.shape.paint.clone(),
                pen_layer: placed.shape.pen_layer.clone(),
                ..*placed.shape
            },
            hull,
            plane: (-normal.xy()).extend(normal.dot(first)) / normal.z,
            hides: placed.depth == Depth::Written,
        }
    }

    fn bounds(&self) -> Rect {
        let bounds = Bounds::of_points(self.hull.iter().map(|at| at.as_vec2()));
        let [min, max] = [bounds.min, bounds.max].map(|corner| corner.as_dvec2());
        Rect::new(min.x, min.y, max.x, max.y)
    }

    /// Which of the two has to be drawn first, if it and a `later` one do not cross.
    fn order_with(&self, later: &Self) -> Option<Order> {
        let overlap = overlap_of(&self.hull, &later.hull);
        let color = one_opaque_color(&self.shape);
        if overlap.is_empty() || color.is_some() && color == one_opaque_color(&later.shape) {
            return Some(Order::Either);
        }
        // What can be seen through is painted in turn, whatever its depth.
        if !self.hides && !later.hides {
            return Some(Order::AsGiven);
        }
        let leads = overlap
            .iter()
            .map(|at| (later.plane - self.plane).dot(at.extend(1.0)));
        let in_front = leads.clone().fold(0.0, f64::max);
        let behind = -leads.fold(0.0, f64::min);
        let (most, least) = (in_front.max(behind), in_front.min(behind));
        if most < SAME_DEPTH {
            // What hides is painted before what does not.
            return Some(if self.hides {
                Order::AsGiven
            } else {
                Order::Swapped
            });
        }
        if least > MOST_POKE.min(MOST_POKE_SHARE * most) {
            return None;
        }
        Some(if in_front > behind {
            Order::AsGiven
        } else {
            Order::Swapped
        })
    }
}

/// The corners of what two convex polygons share, away from the very edge of the `other`.
fn overlap_of(one: &[DVec2], other: &[DVec2]) -> Vec<DVec2> {
    let mut shared = one.to_vec();
    for (from, to) in sides_of(other).filter(|(from, to)| from != to) {
        let inwards = (to - from).normalize().perp();
        let depth = |at: DVec2| (at - from).dot(inwards) - TOUCHING;
        let mut kept = Vec::new();
        for (start, end) in sides_of(&shared) {
            if depth(start) > 0.0 {
                kept.push(start);
            }
            if (depth(start) > 0.0) != (depth(end) > 0.0) {
                kept.push(start.lerp(end, depth(start) / (depth(start) - depth(end))));
            }
        }
        shared = kept;
    }
    shared
}

fn sides_of(corners: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// For each facet, those that have to be drawn after it.
fn what_each_is_under(facets: &[Facet]) -> Option<Vec<Vec<usize>>> {
    let seen = || {
        facets
            .iter()
            .zip(0..)
            .filter(|(facet, _)| !facet.hull.is_empty())
    };
    let tree = BoxTree::new(seen().map(|(facet, index)| (facet.bounds(), index)));
    let mut under = vec![Vec::new(); facets.len()];
    let mut overlaps = 0;
    for (facet, index) in seen() {
        let bounds = facet.bounds();
        let mut near = Vec::new();
        tree.visit(|area| area.overlaps(bounds), |&other| near.push(other));
        near.retain(|&other| other > index);
        overlaps += near.len();
        if overlaps > MOST_OVERLAPS {
            return None;
        }
        for other in near {
            match facet.order_with(&facets[other])? {
                Order::Either => {}
                Order::AsGiven => under[index].push(other),
                Order::Swapped => under[other].push(index),
            }
        }
    }
    Some(under)
}

/// An order in which each comes before all that it is `under`, and otherwise as they were given.
fn in_turn(under: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut waits_for = vec![0; under.len()];
    for &upper in under.iter().flatten() {
        waits_for[upper] += 1;
    }
    let free = (0..under.len()).filter(|&index| waits_for[index] == 0);
    let mut ready = BinaryHeap::from_iter(free.map(Reverse));
    let mut order = Vec::new();
    while let Some(Reverse(index)) = ready.pop() {
        order.push(index);
        for &upper in &under[index] {
            waits_for[upper] -= 1;
            if waits_for[upper] == 0 {
                ready.push(Reverse(upper));
            }
        }
    }
    (order.len() == under.len()).then_some(order)
}
