//! Paints a frame onto a texture, as smoothly as there is time for.

use parley::FontData;
use wgpu::{BindGroup, Texture};

use super::Gpu;
use super::canvas::Sheet;
use super::geometry::Geometry;
use super::glyphs::{Glyphs, Square};
use super::passes::{Passes, Target, size_of};
use super::pictures::Pictures;
use crate::nannou::prelude::{UVec2, Vec2, default};
use crate::stage::context::Result;
use crate::stage::scene::{Frame, Pixels};

pub struct Painter {
    pub gpu: Gpu,
    pub(super) textures: Textures,
    pub(super) geometry: Geometry,
    /// The pixels of each canvas that may be shown again.
    pub(super) sheets: Vec<Sheet>,
}

/// What shapes are painted with.
pub struct Textures {
    gpu: Gpu,
    pub passes: Passes,
    glyphs: Glyphs,
    pictures: Pictures,
}

impl Textures {
    pub fn glyph(&mut self, font: &FontData, glyph: u32, pixels: f32) -> Option<Square> {
        self.glyphs
            .get(font, glyph, pixels, &self.gpu, &self.passes.pipelines)
    }

    pub fn picture(&mut self, pixels: &Pixels, shown: f32, is_smooth: bool) -> BindGroup {
        self.pictures
            .get(pixels, shown, is_smooth, &self.gpu, &self.passes.pipelines)
    }

    pub fn start_frame(&mut self) {
        self.glyphs.forget_if_full();
        self.pictures.start_frame();
        self.passes.start_frame();
    }
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        let textures = Textures {
            gpu: gpu.clone(),
            passes: Passes::new(&gpu),
            glyphs: default(),
            pictures: default(),
        };
        Self {
            gpu,
            textures,
            geometry: default(),
            sheets: Vec::new(),
        }
    }

    /// Paints a window's frame.
    pub fn paint(&mut self, texture: &Texture, frame: &Frame) -> Result {
        let affordable_pixels = if self.gpu.is_software() {
            100_000
        } else {
            2_100_000
        };
        let size = size_of(texture);
        let is_small = size.element_product() <= affordable_pixels
            && 2 * size.max_element() <= self.gpu.longest_side();
        self.prepare(frame);
        let background = Some(frame.background);
        self.paint_part(
            &Target {
                texture,
                corner: UVec2::ZERO,
                size,
                background,
            },
            is_small,
        )
    }

    pub(super) fn prepare(&mut self, frame: &Frame) {
        self.textures.start_frame();
        frame
            .canvas
            .inspect(|painting| self.paint_coats(painting, frame.page));
        self.geometry.clear();
        frame
            .canvas
            .inspect(|painting| self.lay_canvas(painting, frame.page, frame.background));
        for scene in &frame.scenes {
            self.geometry
                .add(&scene.shapes, &scene.page, &mut self.textures);
        }
    }

    /// An edge gets four samples a pixel, or if it `is_fine` sixteen: it is painted at twice the
    /// size, and halved.
    pub(super) fn paint_part(&mut self, target: &Target, is_fine: bool) -> Result {
        let passes = &mut self.textures.passes;
        if is_fine && self.geometry.has_edges {
            let doubled = passes.scratch(2 * target.size, target.texture.format(), 1);
            passes.paint(
                &self.geometry,
                &Target {
                    texture: doubled.texture(),
                    ..*target
                },
            );
            let mut halving = Geometry::default();
            halving.add_texture(
                &passes.pipelines.bind_picture(&doubled, true),
                [Vec2::ZERO, target.size.as_vec2()],
                None,
            );
            passes.paint(
                &halving,
                &Target {
                    corner: UVec2::ZERO,
                    ..*target
                },
            );
        } else {
            passes.paint(&self.geometry, target);
        }
        self.gpu.check()
    }
}
