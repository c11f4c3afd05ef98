//! A texture that is being painted: the triangles that wait for it, and when they must go on.

use super::cache::Tools;
use super::{Geometry, Ink, Mixing, Precision, Sampling, Start, Style, Texture, View};
use crate::nannou::glam::{Affine2, Vec2};
use crate::stage::scene::{Blend, Bounds, CLEAR, Rgba};

/// No more than this waits to be painted, so that any number of shapes needs little memory.
const MOST_VERTICES: usize = 200_000;
const MOST_WAITING_BYTES: u64 = 64 << 20;
const MOST_WAITING_TEXTURES: usize = 256;
/// So many shapes share one backdrop at most, as each is compared with all the others.
const MOST_ON_A_BACKDROP: usize = 512;
/// A faint rectangle is taken for a fade if it covers this share of a layer.
const LEAST_WASH: f32 = 0.4;

pub struct Pass {
    pub geometry: Geometry,
    pub area: Bounds,
    pub precision: Precision,
    /// Whether edges get sixteen samples a pixel, by being painted at twice the size, or four.
    pub is_fine: bool,
    /// The opaque colour that it started from, if it did. A fade leads back to that.
    pub ground: Option<Rgba>,
    /// It is taken when the first triangles go on.
    target: Option<Painted>,
    start: Start,
    /// Where the geometry's backdrop is out of date.
    changed: Vec<Bounds>,
    /// The textures of groups, which the geometry holds until it is painted.
    waiting_textures: usize,
    waiting_bytes: u64,
}

/// A texture, and the pixels that it stands for.
#[derive(Clone)]
pub struct Painted {
    pub texture: Texture,
    pub view: View,
}

impl Pass {
    /// One that starts from a `background`.
    pub fn new(area: Bounds, background: Rgba, precision: Precision, tools: &mut Tools) -> Self {
        let is_opaque = background[3] >= 1.0;
        Self {
            geometry: tools.geometry(),
            area,
            precision,
            is_fine: false,
            ground: is_opaque.then_some(background),
            target: None,
            start: Start::Clear(background),
            changed: Vec::new(),
            waiting_textures: 0,
            waiting_bytes: 0,
        }
    }

    /// One that goes on from what is `painted`, and changes it.
    pub fn onto(painted: Painted, ground: Option<Rgba>, tools: &mut Tools) -> Self {
        let precision = painted.texture.precision();
        let mut pass = Self::new(painted.view.area, CLEAR, precision, tools);
        pass.ground = ground;
        pass.target = Some(painted);
        pass.start = Start::Keep;
        pass
    }

    /// Whether all that it has been given is still in its geometry.
    pub fn is_untouched(&self) -> bool {
        self.target.is_none()
    }

    /// Whether a device has a quick way to `blend` any shape here.
    pub fn blends_quickly(&self, blend: Blend) -> bool {
        self.quick_mixing(blend, false).is_some()
    }

    fn quick_mixing(&self, blend: Blend, is_solid: bool) -> Option<Mixing> {
        let is_on_opaque = self.ground.is_some();
        match blend {
            Blend::Normal if is_solid => Some(Mixing::Replace),
            Blend::Normal => Some(Mixing::Over),
            Blend::Add => Some(Mixing::Add),
            Blend::Subtract => Some(Mixing::Subtract),
            Blend::Screen => Some(Mixing::Screen),
            Blend::Erase => Some(Mixing::Erase),
            Blend::Multiply if is_on_opaque => Some(Mixing::Multiply),
            Blend::Darkest if is_on_opaque && is_solid => Some(Mixing::Least),
            Blend::Lightest if is_on_opaque && is_solid => Some(Mixing::Greatest),
            _ => None,
        }
    }

    /// Makes ready for a shape, and says how to mix it. One that `is_solid` is opaque to its edges.
    pub fn begin_shape(
        &mut self,
        blend: Blend,
        is_solid: bool,
        bounds: impl FnOnce() -> Bounds,
        tools: &mut Tools,
    ) -> Mixing {
        if self.is_full() {
            self.flush(tools);
        }
        if let Some(mixing) = self.quick_mixing(blend, is_solid) {
            self.changed.clear();
            return mixing;
        }
        // A thin shape is drawn a pixel wide, and has a soft edge.
        let bounds = bounds().grown(1.5);
        let can_share = (1..MOST_ON_A_BACKDROP).contains(&self.changed.len())
            && !self.changed.iter().any(|other| other.overlaps(bounds));
        if !can_share {
            self.take_backdrop(tools);
        }
        self.changed.push(bounds);
        Mixing::Backdrop(blend)
    }

    /// Whether a faint colour over these `bounds` is a fade, which the device's rounding would stop
    /// short of its end.
    pub fn would_stall(&self, bounds: Bounds, tools: &Tools) -> bool {
        let covered = bounds.intersection(self.area).size().max(Vec2::ZERO);
        self.precision == Precision::SixteenBits
            && covered.element_product() >= LEAST_WASH * self.area.size().element_product()
            && tools.device.has_half_floats()
    }

    /// Makes ready for such a fade.
    pub fn begin_wash(&mut self, tools: &mut Tools) -> Mixing {
        self.take_backdrop(tools);
        Mixing::Wash
    }

    /// Samples are slow with sixteen bits a colour. So a whole picture that waits goes on first,
    /// and only the pixels near the edges that follow get any.
    pub fn expect_edges(&mut self, tools: &mut Tools) {
        let is_slow = self.precision == Precision::SixteenBits && !self.is_fine;
        if is_slow && self.waiting_textures > 0 && !self.geometry.needs_samples() {
            self.flush(tools);
        }
    }

    /// Notes that the geometry holds the texture of a group or a layer.
    pub fn hold(&mut self, texture: &Texture) {
        self.waiting_textures += 1;
        self.waiting_bytes += texture.bytes();
    }

    fn is_full(&self) -> bool {
        // The triangles of solid shapes stay after a flush, so it would not help.
        let has_many_triangles =
            self.geometry.buffers.vertices.len() > MOST_VERTICES && !self.geometry.has_depth;
        has_many_triangles
            || self.waiting_bytes > MOST_WAITING_BYTES
            || self.waiting_textures > MOST_WAITING_TEXTURES
    }

    fn take_backdrop(&mut self, tools: &mut Tools) {
        let so_far = self.flush(tools).texture;
        let copy = tools.texture(so_far.size(), so_far.precision());
        if !tools.cache.pool.has_run_out() {
            tools.device.copy(&so_far, &copy);
        }
        self.geometry.backdrop = Some(copy);
    }

    /// What follows goes over all that is there, however near that is.
    pub fn forget_depths(&mut self, tools: &mut Tools) {
        if self.geometry.has_depth {
            self.flush(tools);
            self.geometry.clear();
        }
    }

    /// Paints the triangles that wait.
    fn flush(&mut self, tools: &mut Tools) -> Painted {
        let target = self.target.get_or_insert_with(|| {
            let scale = if self.is_fine { 2.0 } else { 1.0 };
            let view = View {
                area: self.area,
                scale,
            };
            let texture = tools.texture(view.texture_size(), self.precision);
            Painted { texture, view }
        });
        let has_work = !self.geometry.batches.is_empty() || matches!(self.start, Start::Clear(_));
        if has_work && !tools.cache.pool.has_run_out() {
            let Painted { texture, view } = &target;
            tools
                .device
                .paint(&self.geometry, texture, *view, self.start);
        }
        if self.geometry.has_depth {
            self.geometry.keep_only_depths();
        } else {
            self.geometry.clear();
        }
        self.start = Start::Keep;
        self.changed.clear();
        self.waiting_textures = 0;
        self.waiting_bytes = 0;
        target.clone()
    }

    pub fn finish(mut self, tools: &mut Tools) -> Painted {
        self.is_fine &= self.geometry.has_edges;
        let painted = self.flush(tools);
        tools.give_back(self.geometry);
        painted
    }
}

impl Painted {
    /// From pixels to the texture's own square, from 0 to 1.
    pub fn to_inside(&self) -> Affine2 {
        let area = self.view.area;
        Affine2::from_scale(Vec2::ONE / area.size()) * Affine2::from_translation(-area.min)
    }

    /// Adds it to `geometry`, over the pixels that it stands for.
    pub fn add_to(&self, geometry: &mut Geometry, style: Style) {
        let picture = (self.texture.clone(), Sampling::Smooth);
        geometry.add_picture(picture, self.view.area, style);
    }

    /// The same picture on a new texture, at another `scale`.
    pub fn resampled(&self, scale: Vec2, tools: &mut Tools) -> Texture {
        let size = (self.texture.size().as_vec2() * scale).ceil().as_uvec2();
        let view = View::whole(size);
        let mut pass = Pass::new(view.area, CLEAR, self.texture.precision(), tools);
        let picture = (self.texture.clone(), Sampling::Smooth);
        let style = Style::flat(Ink::Textured, Mixing::Replace);
        pass.geometry.add_picture(picture, view.area, style);
        pass.finish(tools).texture
    }
}
