//! Works light into the colours of shapes. What is lit is then ordinary shapes, so pixels, SVG and
//! PDF shade it alike. Light and colour are multiplied in sRGB, as in Processing.

use std::sync::Arc;

use crate::nannou::glam::{Affine2, Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};
use crate::stage::scene::{
    Bounds, Corner, Form, Gradient, GradientKind, Mesh, Paint, Rgba, Shape, Spread, Stop,
    multiplied,
};

/// The pool of light under a lamp is a gradient of so many steps.
const POOL_STEPS: usize = 24;
/// A lamp that is nearer to a plane than this only grazes it.
const LEAST_HEIGHT: f32 = 1e-3;
/// Under a lamp, a triangle is divided until its sides are this share of the way to the lamp,
/// unless the mesh would then have too many.
const LONGEST_SIDE: f32 = 0.2;
const MOST_TRIANGLES: usize = 50_000;

/// Lights, each with its red, green and blue.
#[derive(Clone, Debug, Default)]
pub struct Lights {
    pub(crate) ambient: Vec3,
    pub(crate) lamps: Vec<Lamp>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub color: Vec3,
    /// With w = 1 it is a place. With w = 0 it is the way to a lamp that is endlessly far.
    pub place: Vec4,
}

/// The lights, and the eye, in the units of the `Draw` that is lit.
struct Studio<'a> {
    lights: &'a Lights,
    /// As a lamp's place is given.
    eye: Vec4,
}

/// A point of a surface, and the way that it faces there.
#[derive(Clone, Copy)]
struct Spot {
    at: Vec3,
    normal: Vec3,
}

/// The way from a point to a place that may be endlessly far.
fn way_to(place: Vec4, from: Vec3) -> Vec3 {
    place.xyz() - from * place.w
}

impl Lamp {
    fn on(self, spot: Spot) -> Vec3 {
        let way = way_to(self.place, spot.at).normalize_or_zero();
        self.color * way.dot(spot.normal).max(0.0)
    }
}

impl Lights {
    pub(crate) fn is_finite(&self) -> bool {
        let has_numbers = |lamp: &Lamp| lamp.color.is_finite() && lamp.place.is_finite();
        self.ambient.is_finite() && self.lamps.iter().all(has_numbers)
    }

    fn on(&self, spot: Spot) -> Vec3 {
        let from_lamps: Vec3 = self.lamps.iter().map(|lamp| lamp.on(spot)).sum();
        self.ambient + from_lamps
    }

    /// The `shapes` are in page units, and `transform` takes the lights there too.
    pub(super) fn shine_on(&self, shapes: &mut [Shape], transform: Mat4) {
        let from_page = transform.inverse();
        // What is scaled to nothing has no way back, and does not show.
        if from_page.is_finite() {
            let eye = from_page * Vec4::Z;
            Studio { lights: self, eye }.light_all(shapes, from_page);
        }
    }
}

impl Studio<'_> {
    fn light_all(&self, shapes: &mut [Shape], to_studio: Mat4) {
        for shape in shapes {
            let to_studio = to_studio * shape.transform;
            match &mut shape.form {
                Form::Mesh(mesh) => {
                    let finer = self.fine_enough_for_lamps(mesh, to_studio);
                    *mesh = Arc::new(self.lit_mesh(finer.as_ref().unwrap_or(mesh), to_studio));
                }
                Form::Group(group) => self.light_all(&mut Arc::make_mut(group).shapes, to_studio),
                Form::Specks(specks, _) => {
                    for dot in specks.iter_mut().filter(|speck| speck.from == speck.to) {
                        let spot = self.spot_on_plane(dot.from, to_studio);
                        dot.color = in_light(dot.color, self.lights.on(spot));
                    }
                }
                Form::Fill(path, _) => {
                    let bounds = Bounds::of_path(path);
                    self.light_face(shape, bounds, to_studio);
                }
                Form::Picture { .. } | Form::Layer(_) => {
                    let spot = self.spot_on_plane(Vec2::ZERO, to_studio);
                    shape.color = in_light(shape.color, self.lights.on(spot));
                }
                // Lines and text keep their colours, as lines do in Processing.
                Form::Stroke(..) | Form::Text(_) | Form::Everywhere => {}
            }
        }
    }

    /// 1 if the side of the `spot` that its normal leaves is the one that is seen, and else -1.
    fn side_seen(&self, spot: Spot) -> f32 {
        way_to(self.eye, spot.at).dot(spot.normal).signum()
    }

    fn spot_on_plane(&self, point: Vec2, to_studio: Mat4) -> Spot {
        let normal = to_studio.x_axis.xyz().cross(to_studio.y_axis.xyz());
        let mut spot = Spot {
            at: (to_studio * point.extend(0.0).extend(1.0)).xyz(),
            normal: normal.normalize_or_zero(),
        };
        spot.normal *= self.side_seen(spot);
        spot
    }

    fn light_face(&self, shape: &mut Shape, bounds: Bounds, to_studio: Mat4) {
        let middle = self.spot_on_plane(bounds.middle(), to_studio);
        if let Paint::Plain = shape.paint
            && let Some(pool) = self.pool_of_light(shape.color, middle, bounds, to_studio)
        {
            shape.paint = Paint::Gradient(Arc::new(pool));
            shape.color = [1.0, 1.0, 1.0, shape.color[3]];
        } else {
            shape.color = in_light(shape.color, self.lights.on(middle));
        }
    }

    /// On a plane, a near lamp makes rings round the point under it. Those of the strongest are
    /// followed, and any other lamp counts as it does in the `middle`.
    fn pool_of_light(
        &self,
        color: Rgba,
        middle: Spot,
        bounds: Bounds,
        to_studio: Mat4,
    ) -> Option<Gradient> {
        let strength = |lamp: &&Lamp| lamp.on(middle).element_sum();
        let near_lamps = self.lights.lamps.iter().filter(|lamp| lamp.place.w != 0.0);
        let lamp = near_lamps.max_by(|one, other| strength(one).total_cmp(&strength(other)))?;
        let height = way_to(lamp.place, middle.at).dot(middle.normal);
        if height < LEAST_HEIGHT {
            return None;
        }
        let from_foot = plane_round(lamp.place.xyz(), middle.normal, to_studio);
        let distances = bounds
            .corners()
            .map(|at| from_foot.transform_point2(at).length());
        let reach = distances.into_iter().fold(0.0, f32::max);
        let other_light = self.lights.on(middle) - lamp.on(middle);

        let mut stops = Vec::new();
        for step in 0..=POOL_STEPS {
            // The light changes most near the foot, so the steps are shortest there.
            let offset = (step as f32 / POOL_STEPS as f32).powi(2);
            let light = other_light + lamp.color * height / height.hypot(offset * reach);
            let [red, green, blue, _] = in_light(color, light);
            let color = [red, green, blue, 1.0];
            stops.push(Stop { offset, color });
        }
        let pool = Gradient {
            kind: GradientKind::Radial { focus: Vec2::ZERO },
            stops: stops.into(),
            spread: Spread::Pad,
            transform: from_foot.inverse() * Affine2::from_scale(Vec2::splat(reach)),
        };
        Some(pool).filter(Gradient::is_finite)
    }

    /// Light is worked out at the corners, so a large triangle would miss the pool under a lamp.
    /// It is `None` if the mesh will do as it is.
    fn fine_enough_for_lamps(&self, mesh: &Mesh, to_studio: Mat4) -> Option<Mesh> {
        let near_lamps = self.lights.lamps.iter().filter(|lamp| lamp.place.w != 0.0);
        let lamps = Vec::from_iter(near_lamps.map(|lamp| lamp.place.xyz()));
        lamps.first()?;
        let mut coarseness = 0.0_f32;
        for corners in mesh.triangles() {
            let [a, b, c] = corners.map(|corner| (to_studio * corner.at.extend(1.0)).xyz());
            let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
            let normal = (b - a).cross(c - a).normalize_or_zero();
            for &lamp in &lamps {
                let height = (lamp - a).dot(normal).abs();
                let least_way = height.max(lamp.distance(a) - longest).max(LEAST_HEIGHT);
                coarseness = coarseness.max(longest / least_way / LONGEST_SIDE);
            }
        }
        let affordable = (MOST_TRIANGLES / mesh.faces().count().max(1)).isqrt();
        let parts = (coarseness.ceil() as usize).min(affordable);
        (parts > 1).then(|| mesh.divided(parts as u32))
    }

    /// Each side of the surface has its own light, so a corner that is seen from both becomes two.
    fn lit_mesh(&self, mesh: &Mesh, to_studio: Mat4) -> Mesh {
        let turn = Mat3::from_mat4(to_studio);
        // Unlike the inverse, this is there even for a solid that is pressed flat.
        let [x, y, z] = [turn.x_axis, turn.y_axis, turn.z_axis];
        let turn_normals = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        let place = |corner: &Corner| (to_studio * corner.at.extend(1.0)).xyz();
        let places: Vec<Vec3> = mesh.corners.iter().map(place).collect();
        let mut lit = Mesh {
            picture: mesh.picture.clone(),
            ..Mesh::default()
        };
        // Where each smooth corner is in the lit mesh, as seen from the back and from the front.
        let mut copies = vec![[None; 2]; mesh.normals.len()];
        for face in mesh.faces() {
            let [a, b, c] = face.map(|index| places[index]);
            let normal = (b - a).cross(c - a).normalize_or_zero();
            let side = self.side_seen(Spot { at: a, normal });
            for index in face {
                let mut add_corner = |normal: Vec3| {
                    let spot = Spot {
                        at: places[index],
                        normal: normal * side,
                    };
                    let mut corner = mesh.corners[index];
                    corner.color = in_light(corner.color, self.lights.on(spot));
                    lit.corners.push(corner);
                    lit.corners.len() as u32 - 1
                };
                let copy = match mesh.normals.get(index) {
                    Some(&own) => {
                        *copies[index][usize::from(side > 0.0)].get_or_insert_with(|| {
                            add_corner((turn_normals * own).normalize_or(normal))
                        })
                    }
                    None => add_corner(normal),
                };
                lit.indices.push(copy);
            }
        }
        lit
    }
}

/// From a flat shape's own units to true lengths in its plane, from the point under a `lamp`.
fn plane_round(lamp: Vec3, normal: Vec3, to_studio: Mat4) -> Affine2 {
    let (across, up) = normal.any_orthonormal_pair();
    let in_plane = |way: Vec3| Vec2::new(way.dot(across), way.dot(up));
    Affine2::from_cols(
        in_plane(to_studio.x_axis.xyz()),
        in_plane(to_studio.y_axis.xyz()),
        in_plane(to_studio.w_axis.xyz() - lamp),
    )
}

fn in_light(color: Rgba, light: Vec3) -> Rgba {
    multiplied(color, light.extend(1.0).into()).map(|channel| channel.min(1.0))
}
