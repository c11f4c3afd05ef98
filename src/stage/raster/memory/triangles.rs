//! Fills triangles as a graphics card does: four samples a pixel, and one colour for all four.

use std::ops::Range;

use super::image::{MemoryImage, Pixel, packed, unpacked};
use super::inks::{Source, blended, mix};
use crate::nannou::glam::{DVec2, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles, dvec2, dvec3};
use crate::stage::raster::{Geometry, Mixing, Style, TextureMap, Vertex, View};
use crate::stage::scene::{Depth, NEAREST};

const ONE_SAMPLE: [DVec2; 1] = [dvec2(0.5, 0.5)];
/// Where nearly every graphics card has them.
const FOUR_SAMPLES: [DVec2; 4] = [
    dvec2(0.375, 0.125),
    dvec2(0.875, 0.375),
    dvec2(0.125, 0.625),
    dvec2(0.625, 0.875),
];

/// The samples of the part of an image that is being painted.
struct Samples<'a> {
    places: &'static [DVec2],
    /// The first pixel, and the one beyond the last.
    from: UVec2,
    to: UVec2,
    colors: Vec<Pixel>,
    /// Empty if nothing has depth.
    nearness: Vec<f32>,
    backdrop: Option<&'a MemoryImage>,
}

/// A triangle on an image's pixels.
struct Triangle {
    corners: [DVec2; 3],
    vertices: [[Vec4; 3]; 3],
    twice_the_area: f64,
}

pub fn paint(
    geometry: &Geometry,
    image: &mut MemoryImage,
    view: View,
    images: &TextureMap<MemoryImage>,
) {
    let mut samples = Samples::of(image, geometry, view);
    samples.backdrop = geometry.backdrop.as_ref().and_then(|own| images.get(own));
    for batch in &geometry.batches {
        let picture = batch.picture.as_ref();
        let source = Source {
            ink: batch.style.ink,
            picture: picture.and_then(|(own, sampling)| Some((images.get(own)?, *sampling))),
            kernel: geometry.kernel,
        };
        let range = batch.indices.start as usize..batch.indices.end as usize;
        for indices in geometry.buffers.indices[range].as_chunks::<3>().0 {
            let whole = indices.map(|index| geometry.buffers.vertices[index as usize]);
            let visible = in_front_of_the_eye(whole);
            for next in 2..visible.len() {
                let triangle = Triangle::new([visible[0], visible[next - 1], visible[next]], view);
                samples.fill(&triangle, batch.style, &source);
            }
        }
    }
    samples.resolve_into(image);
}

/// The corners of the part of a triangle that can be seen.
fn in_front_of_the_eye(triangle: [Vertex; 3]) -> Vec<[Vec4; 3]> {
    let corners = triangle.map(|vertex| vertex.map(Vec4::from));
    let mut visible = Vec::with_capacity(4);
    for (index, from) in corners.into_iter().enumerate() {
        let to = corners[(index + 1) % 3];
        if from[0].w >= NEAREST {
            visible.push(from);
        }
        if (from[0].w >= NEAREST) != (to[0].w >= NEAREST) {
            let share = (NEAREST - from[0].w) / (to[0].w - from[0].w);
            visible.push([0, 1, 2].map(|part| from[part].lerp(to[part], share)));
        }
    }
    visible
}

impl Triangle {
    fn new(vertices: [[Vec4; 3]; 3], view: View) -> Self {
        let corners = vertices.map(|[at, ..]| view.to_texture(at.xy() / at.w).as_dvec2());
        let [a, b, c] = corners;
        Self {
            corners,
            vertices,
            twice_the_area: (b - a).perp_dot(c - a),
        }
    }

    /// The pixels of a `row` whose sample at `place` is inside. Of two triangles that share an
    /// edge, just one has each sample on it.
    fn span(&self, row: u32, place: DVec2) -> Range<u32> {
        let y = f64::from(row) + place.y;
        let mut left = f64::INFINITY;
        let mut right = f64::NEG_INFINITY;
        for index in 0..3 {
            let mut upper = self.corners[index];
            let mut lower = self.corners[(index + 1) % 3];
            if upper.y > lower.y {
                std::mem::swap(&mut upper, &mut lower);
            }
            if (upper.y..lower.y).contains(&y) {
                let x = upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
                left = left.min(x);
                right = right.max(x);
            }
        }
        (left - place.x).ceil() as u32..(right - place.x).ceil() as u32
    }

    /// How much each corner counts `at` a place, each divided by its w.
    fn weights(&self, at: DVec2) -> Vec3 {
        let [a, b, c] = self.corners.map(|corner| corner - at);
        let areas = dvec3(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let distances = Vec3::from(self.vertices.map(|[at, ..]| at.w));
        (areas / self.twice_the_area).as_vec3() / distances
    }

    fn nearness(&self, at: DVec2) -> f32 {
        let each = Vec3::from(self.vertices.map(|[at, ..]| at.z));
        self.weights(at).dot(each)
    }

    fn color(&self, at: DVec2, source: &Source) -> Option<Vec4> {
        let weights = self.weights(at);
        let weights = weights / weights.element_sum();
        let [a, b, c] = self.vertices;
        let between = |part: usize| a[part] * weights.x + b[part] * weights.y + c[part] * weights.z;
        source.color(between(1), between(2))
    }
}

impl Samples<'_> {
    fn of(image: &MemoryImage, geometry: &Geometry, view: View) -> Self {
        let bounds = geometry.bounds();
        let pixel = |at: Vec2| at.as_uvec2().min(image.size);
        let from = pixel(view.to_texture(bounds.min).floor());
        let to = pixel(view.to_texture(bounds.max).ceil()).max(from);
        let places: &[DVec2] = if geometry.needs_samples() {
            &FOUR_SAMPLES
        } else {
            &ONE_SAMPLE
        };
        let mut colors = Vec::with_capacity((to - from).element_product() as usize * places.len());
        for y in from.y..to.y {
            for &color in &image.pixels[image.index(from.x, y)..image.index(to.x, y)] {
                colors.extend(std::iter::repeat_n(color, places.len()));
            }
        }
        let depths = if geometry.has_depth { colors.len() } else { 0 };
        Self {
            places,
            from,
            to,
            colors,
            nearness: vec![f32::NEG_INFINITY; depths],
            backdrop: None,
        }
    }

    fn fill(&mut self, triangle: &Triangle, style: Style, source: &Source) {
        if !triangle.twice_the_area.is_normal() {
            return;
        }
        let [a, b, c] = triangle.corners.map(|corner| corner.y);
        let top = (a.min(b).min(c) as u32).max(self.from.y);
        let bottom = (a.max(b).max(c).ceil() as u32).min(self.to.y);
        for y in top..bottom {
            let mut spans = [const { 0..0 }; FOUR_SAMPLES.len()];
            let mut left = self.to.x;
            let mut right = self.from.x;
            for (span, &place) in spans.iter_mut().zip(self.places) {
                *span = triangle.span(y, place);
                left = left.min(span.start);
                right = right.max(span.end);
            }
            for x in left.max(self.from.x)..right.min(self.to.x) {
                let covered = spans.each_ref().map(|span| span.contains(&x));
                self.fill_pixel(UVec2::new(x, y), covered, triangle, style, source);
            }
        }
    }

    fn fill_pixel(
        &mut self,
        pixel: UVec2,
        covered: [bool; 4],
        triangle: &Triangle,
        style: Style,
        source: &Source,
    ) {
        let Some(mut color) = triangle.color(pixel.as_dvec2() + 0.5, source) else {
            return;
        };
        if let (Mixing::Backdrop(blend), Some(backdrop)) = (style.mixing, self.backdrop) {
            let under = backdrop.pixels[backdrop.index(pixel.x, pixel.y)];
            color = blended(blend, color, unpacked(under));
        }
        let within = pixel - self.from;
        let first = (within.y * (self.to.x - self.from.x) + within.x) as usize * self.places.len();
        for (sample, place) in self.places.iter().enumerate() {
            if !covered[sample] {
                continue;
            }
            let index = first + sample;
            if style.depth != Depth::Ignored {
                let nearness = triangle.nearness(pixel.as_dvec2() + place);
                if nearness < self.nearness[index] {
                    continue;
                }
                if style.depth == Depth::Written {
                    self.nearness[index] = nearness;
                }
            }
            self.colors[index] = packed(mix(style.mixing, color, unpacked(self.colors[index])));
        }
    }

    /// Each pixel becomes the mean of its samples.
    fn resolve_into(&self, image: &mut MemoryImage) {
        let mut each_pixel = self.colors.chunks(self.places.len());
        for y in self.from.y..self.to.y {
            let row = image.index(self.from.x, y)..image.index(self.to.x, y);
            for (pixel, samples) in image.pixels[row].iter_mut().zip(&mut each_pixel) {
                let sum: Vec4 = samples.iter().copied().map(unpacked).sum();
                *pixel = packed(sum / samples.len() as f32);
            }
        }
    }
}
