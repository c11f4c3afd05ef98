//! A whole frame, part by part.

use std::sync::Arc;

use super::cache::Tools;
use super::pass::Pass;
use super::tree::add_shapes;
use super::{
    Cache, Device, Geometry, Ink, Mixing, Precision, Sampling, Start, Style, Texture, View, layers,
};
use crate::stage::context::Result;
use crate::stage::scene::{Bounds, Form, Frame, Inset, Shape};

/// How many samples a pixel an edge gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fineness {
    Four,
    Sixteen,
}

/// Turns one frame into triangles. All but the last step is painted on the way.
pub struct Rasterizer<'a> {
    frame: &'a Frame,
    cache: &'a mut Cache,
}

impl<'a> Rasterizer<'a> {
    /// Brings the frame's layers up to date.
    pub fn new(frame: &'a Frame, cache: &'a mut Cache, device: &mut dyn Device) -> Result<Self> {
        let mut tools = Tools { device, cache };
        tools.start_frame();
        paint_insets(frame, &mut tools);
        layers::catch_up(frame, &mut tools);
        cache.pool.check()?;
        Ok(Self { frame, cache })
    }

    /// Has `finish` paint the triangles of an `area` over the frame's background.
    pub fn paint<D: Device>(
        &mut self,
        area: Bounds,
        fineness: Fineness,
        device: &mut D,
        finish: impl FnOnce(&Geometry, &mut D),
    ) -> Result {
        let cache = &mut *self.cache;
        let geometry = geometry_of(self.frame, area, fineness, &mut Tools { device, cache });
        finish(&geometry, device);
        Tools { device, cache }.give_back(geometry);
        self.cache.pool.check()
    }
}

/// Each is painted once, for as long as it stays.
fn paint_insets(frame: &Frame, tools: &mut Tools) {
    let earlier = std::mem::take(&mut tools.cache.insets);
    let mut insets = Vec::new();
    for Inset { frame, .. } in &frame.insets {
        let texture = match earlier.iter().find(|(own, _)| Arc::ptr_eq(own, frame)) {
            Some((_, texture)) => texture.clone(),
            None => texture_of(frame, tools),
        };
        insets.push((frame.clone(), texture));
    }
    tools.cache.insets = insets;
}

fn texture_of(frame: &Frame, tools: &mut Tools) -> Texture {
    layers::catch_up(frame, tools);
    let view = View::whole(frame.page.pixels);
    let mut fineness = Fineness::Sixteen;
    if 2 * frame.page.pixels.max_element() > tools.device.longest_side() {
        fineness = Fineness::Four;
    }
    let geometry = geometry_of(frame, view.area, fineness, tools);
    let texture = tools.texture(frame.page.pixels, Precision::EightBits);
    if !tools.cache.pool.has_run_out() {
        let start = Start::Clear(frame.background);
        tools.device.paint(&geometry, &texture, view, start);
    }
    tools.give_back(geometry);
    texture
}

fn geometry_of(frame: &Frame, area: Bounds, fineness: Fineness, tools: &mut Tools) -> Geometry {
    let mut pass = Pass::new(area, frame.background, Precision::EightBits, tools);
    pass.is_fine = fineness == Fineness::Sixteen;
    if let Some(canvas) = &frame.canvas {
        let canvas = Shape::white(Form::Layer(canvas.clone()));
        add_shapes(&[canvas], frame.page.to_pixels(), &mut pass, tools);
    }
    for scene in &frame.scenes {
        add_shapes(&scene.shapes, scene.page.to_pixels(), &mut pass, tools);
    }
    if !frame.insets.is_empty() {
        pass.forget_depths(tools);
    }
    for (inset, (_, texture)) in frame.insets.iter().zip(&tools.cache.insets) {
        let place = Bounds::new(inset.corner, inset.corner + texture.size().as_vec2());
        let picture = (texture.clone(), Sampling::Blocky);
        let style = Style::flat(Ink::Textured, Mixing::Over);
        pass.geometry.add_picture(picture, place, style);
    }
    let must_be_halved = pass.is_fine && pass.geometry.has_edges;
    if pass.is_untouched() && !must_be_halved {
        return pass.geometry;
    }
    let painted = pass.finish(tools);
    let mut geometry = tools.geometry();
    painted.add_to(&mut geometry, Style::flat(Ink::Textured, Mixing::Replace));
    geometry
}
