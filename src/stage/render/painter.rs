//! Paints a part of the page onto a texture, as smoothly as there is time for.

use std::time::{Duration, Instant};

use nannou::glam::uvec2;
use nannou::prelude::{Draw, Rect, UVec2};

use wgpu::Texture;

use super::Gpu;
use super::renderer::{Renderer, Shot, Smoothness};
use crate::stage::page::Page;
use crate::stage::{Error, Result};

/// Bevy loads its shaders on another thread at the start. This is far more than that takes.
const PATIENCE: Duration = Duration::from_secs(60);

pub(in crate::stage) struct Painter {
    pub gpu: Gpu,
    renderer: Renderer,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        Self { renderer: Renderer::new(&gpu), gpu }
    }

    /// Paints a window's frame.
    pub fn paint_frame(&mut self, target: &Texture, page: &Page, scene: &dyn Fn(&Draw)) -> Result {
        let affordable_pixels = if self.gpu.is_software() { 100_000 } else { 2_100_000 };
        let longest_side = self.gpu.device.limits().max_texture_dimension_2d / 2;
        let size = uvec2(target.width(), target.height());
        let is_small =
            size.element_product() <= affordable_pixels && size.max_element() <= longest_side;
        let smoothness = if is_small { Smoothness::Fine } else { Smoothness::Quick };
        self.paint(target, page, UVec2::ZERO, smoothness, scene)
    }

    /// Fills `target` with the page, from the pixel `corner` on.
    pub(super) fn paint(
        &mut self,
        target: &Texture,
        page: &Page,
        corner: UVec2,
        smoothness: Smoothness,
        scene: &dyn Fn(&Draw),
    ) -> Result {
        let size = uvec2(target.width(), target.height());

        let shot = Shot {
            target,
            smoothness,
            area: Rect::from_corners(
                page.point_at(corner.as_vec2()),
                page.point_at((corner + size).as_vec2()),
            ),
            page_size: page.rect().wh(),
            text_scale: text_scale(page.zoom),
        };
        let started = Instant::now();
        while !self.renderer.render(&shot, scene) && started.elapsed() < PATIENCE {}
        if self.renderer.has_failed() || started.elapsed() >= PATIENCE {
            return Err(Error::failure(
                "the graphics driver failed to draw; try a smaller --size, or WGPU_BACKEND=gl",
            ));
        }

        Ok(())
    }
}

/// nannou puts glyphs between pixels, which blurs them unless they have detail to spare. Past a
/// point, more detail only costs memory.
fn text_scale(zoom: f32) -> f32 {
    (2.0 * zoom).min(zoom.max(8.0)).clamp(0.1, 32.0)
}
