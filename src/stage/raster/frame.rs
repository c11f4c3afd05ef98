//! A whole frame, part by part.

use super::cache::Tools;
use super::pass::Pass;
use super::tree::add_shapes;
use super::{Cache, Device, Geometry, Ink, Mixing, Precision, Style, layers};
use crate::stage::context::Result;
use crate::stage::scene::{Bounds, Form, Frame, Shape};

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
    let must_be_halved = pass.is_fine && pass.geometry.has_edges;
    if pass.is_untouched() && !must_be_halved {
        return pass.geometry;
    }
    let painted = pass.finish(tools);
    let mut geometry = tools.geometry();
    painted.add_to(&mut geometry, Style::flat(Ink::Textured, Mixing::Replace));
    geometry
}
