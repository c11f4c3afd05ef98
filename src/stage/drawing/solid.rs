//! Surfaces in space, made of triangles.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Picture;
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::warn;
use crate::stage::scene::{Bounds, Corner, Form, Mesh, Shape, WHITE, rgba};

/// A sphere has so many cells round its equator, and half as many from pole to pole.
const SPHERE_CELLS: u32 = 64;
const MOST_CELLS: u32 = 1000;

/// A surface in space, which is white until it is given a colour or a picture. It takes a while to
/// make and nothing to draw again, so keep a large one in the model.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(draw: &Draw) {
/// let eye = perspective(draw, 600.0);
/// eye.lit(&Lights::usual(), |draw| Solid::sphere(80.0).color(CORAL).draw(draw));
/// # }
/// ```
#[derive(Clone)]
#[must_use]
pub struct Solid {
    mesh: Arc<Mesh>,
}

impl Solid {
    /// A smooth ball round the origin. A picture goes round it as a map of the world does.
    pub fn sphere(radius: f32) -> Self {
        let outward = |share: Vec2| {
            let (across, depth) = ((share.x - 0.5) * TAU).sin_cos();
            let (width, height) = (share.y * PI).sin_cos();
            vec3(across * width, height, depth * width)
        };
        let cells = UVec2::new(SPHERE_CELLS, SPHERE_CELLS / 2);
        let mut mesh = grid(cells, |share| outward(share) * radius.abs());
        mesh.normals = Vec::from_iter(mesh.corners.iter().map(|own| outward(own.in_picture)));
        Self::of(mesh)
    }

    /// A box round the origin. A picture goes on each of its faces.
    pub fn cuboid(size: Vec3) -> Self {
        let mut mesh = Mesh::default();
        for turn in turns_to_faces() {
            let on_front = |share: Vec2| vec3(share.x - 0.5, 0.5 - share.y, 0.5);
            // Rounding has the faces meet exactly.
            let face = grid(UVec2::ONE, |share| {
                (turn * on_front(share) * 2.0).round() * size / 2.0
            });
            let first = mesh.corners.len() as u32;
            mesh.indices
                .extend(face.indices.iter().map(|index| first + index));
            mesh.corners.extend(face.corners);
        }
        Self::of(mesh)
    }

    /// Smooth ground of this `size` in x and z, with so many `cells` along each side. `height` gives
    /// the y of each place. A picture lies on it as a map does.
    pub fn heights(size: Vec2, cells: u32, mut height: impl FnMut(Point2) -> f32) -> Self {
        if !(1..=MOST_CELLS).contains(&cells) {
            warn(format!(
                "Ground has 1 to {MOST_CELLS} cells a side, so the nearest is taken."
            ));
        }
        let mesh = grid(UVec2::splat(cells.clamp(1, MOST_CELLS)), |share| {
            let place = (share - 0.5) * size;
            vec3(place.x, height(place), place.y)
        });
        Self::of(mesh).smooth()
    }

    /// Flat triangles. A picture is cast on them from the front.
    pub fn triangles(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        let points = Vec::from_iter(triangles.into_iter().flatten());
        let front = Bounds::of_points(points.iter().map(|point| point.truncate()));
        let size = front.size().max(Vec2::splat(f32::MIN_POSITIVE));
        let corner = |&point: &Vec3| Corner {
            in_picture: vec2(point.x - front.min.x, front.max.y - point.y) / size,
            ..Corner::new(point, WHITE)
        };
        Self::of(Mesh {
            corners: points.iter().map(corner).collect(),
            indices: (0..points.len() as u32).collect(),
            ..Mesh::default()
        })
    }

    fn of(mesh: Mesh) -> Self {
        Self {
            mesh: Arc::new(mesh),
        }
    }

    fn changed(mut self, change: impl FnOnce(&mut Mesh)) -> Self {
        change(Arc::make_mut(&mut self.mesh));
        self
    }

    /// Each triangle catches the light as the flat thing that it is.
    pub fn flat(self) -> Self {
        self.changed(|mesh| mesh.normals.clear())
    }

    /// The light runs smoothly across triangles that share corners, and that go round the same way.
    pub fn smooth(self) -> Self {
        self.changed(|mesh| mesh.normals = mean_normals(mesh))
    }

    /// Gives all of it one colour.
    pub fn color(self, color: impl Into<Color>) -> Self {
        let color = color.into();
        self.colored(|_| color)
    }

    /// Gives each corner the colour that `color_at` has for its place.
    pub fn colored<C: Into<Color>>(self, mut color_at: impl FnMut(Vec3) -> C) -> Self {
        self.changed(|mesh| {
            for corner in &mut mesh.corners {
                corner.color = rgba(color_at(corner.at));
            }
        })
    }

    /// Covers it with a `picture`, which its colours tint.
    pub fn picture(self, picture: &Picture) -> Self {
        self.changed(|mesh| mesh.picture = Some(picture.as_shown()))
    }

    /// Says where in the picture each corner is, from 0 to 1, from the top left.
    pub fn mapped(self, mut in_picture: impl FnMut(Vec3) -> Point2) -> Self {
        self.changed(|mesh| {
            for corner in &mut mesh.corners {
                corner.in_picture = in_picture(corner.at);
            }
        })
    }

    /// Draws it round the origin of `draw`.
    pub fn draw(&self, draw: &Draw) {
        attach(draw, [Shape::white(Form::Mesh(self.mesh.clone()))]);
    }
}

/// What takes the front of a box to each of its faces: right, left, top, bottom, front and back.
pub(super) fn turns_to_faces() -> [Quat; 6] {
    let round = |share: f32| Quat::from_rotation_y(share * TAU);
    let over = |share: f32| Quat::from_rotation_x(share * TAU);
    [
        round(0.25),
        round(0.75),
        over(-0.25),
        over(0.25),
        round(0.0),
        round(0.5),
    ]
}

/// Two triangles a cell. `place` says where each share of the way across and down is.
fn grid(cells: UVec2, mut place: impl FnMut(Vec2) -> Vec3) -> Mesh {
    let mut mesh = Mesh::default();
    for row in 0..=cells.y {
        for column in 0..=cells.x {
            let share = UVec2::new(column, row).as_vec2() / cells.as_vec2();
            let mut corner = Corner::new(place(share), WHITE);
            corner.in_picture = share;
            mesh.corners.push(corner);
        }
    }
    for row in 0..cells.y {
        for column in 0..cells.x {
            let top = row * (cells.x + 1) + column;
            let bottom = top + cells.x + 1;
            // Each cut points at the middle, so that all four corners have the same shape.
            if (2 * row < cells.y) == (2 * column < cells.x) {
                mesh.indices.extend([top, bottom, bottom + 1]);
                mesh.indices.extend([top, bottom + 1, top + 1]);
            } else {
                mesh.indices.extend([top, bottom, top + 1]);
                mesh.indices.extend([top + 1, bottom, bottom + 1]);
            }
        }
    }
    mesh
}

/// Each corner faces as all the triangles at its place do together. Larger ones count for more.
fn mean_normals(mesh: &Mesh) -> Vec<Vec3> {
    // Adding zero turns -0 into 0, whose bits differ.
    let key = |corner: &Corner| (corner.at + 0.0).to_array().map(f32::to_bits);
    let mut sums = FxHashMap::<_, Vec3>::default();
    for [a, b, c] in mesh.triangles() {
        for corner in [a, b, c] {
            *sums.entry(key(&corner)).or_default() += (b.at - a.at).cross(c.at - a.at);
        }
    }
    let normal = |corner| sums.get(&key(corner)).copied().unwrap_or_default();
    let each = mesh.corners.iter().map(normal);
    each.map(Vec3::normalize_or_zero).collect()
}
