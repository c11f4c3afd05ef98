//! The pixels of a canvas, which stay from one frame to the next.

use std::cell::Cell;
use std::rc::Weak;

use wgpu::{Texture, TextureUsages};

use super::Painter;
use super::geometry::Geometry;
use super::gpu::describe_texture;
use super::passes::{Target, size_of, tiles};
use super::pipelines::Pipelines;
use crate::nannou::prelude::{UVec2, default};
use crate::stage::context::{Page, Result, warn};
use crate::stage::scene::{Blend, Painting, Shape};

/// The largest texture that every driver has.
const TILE: u32 = 2048;
const CLEAR: Option<[f32; 4]> = Some([0.0; 4]);
/// So many vertices are painted at once, so that painting it all again needs little memory.
const VERTICES_A_PASS: usize = 200_000;

pub struct Sheet {
    painting: Weak<Cell<usize>>,
    page: Page,
    tiles: Vec<(UVec2, Texture)>,
    coats: usize,
    /// Whether its painting could make it again.
    is_spare: bool,
}

impl Sheet {
    fn lay(&self, on: Page, geometry: &mut Geometry, pipelines: &Pipelines) {
        let is_aligned = (self.page.zoom, self.page.pixels % 2) == (on.zoom, on.pixels % 2);
        for (corner, texture) in &self.tiles {
            let corners = [*corner, *corner + size_of(texture)]
                .map(|pixel| on.pixel_at(self.page.point_at(pixel.as_vec2())));
            geometry.add_texture(
                &pipelines.bind_picture(&texture.create_view(&default()), !is_aligned),
                corners,
                Some(Blend::Over),
            );
        }
    }
}

impl Painter {
    /// Puts on the coats that are new, for when steps are taken with no frame between them.
    pub fn keep_up(&mut self, painting: Option<&Painting>, page: Page) -> Result {
        self.textures.start_frame();
        painting.inspect(|painting| self.paint_coats(painting, page));
        // Or the steps would run ahead of the driver, and pile up.
        let _ = self.gpu.device.poll(wgpu::PollType::wait_indefinitely());
        self.gpu.check()
    }

    pub(super) fn lay_canvas(&mut self, painting: &Painting, page: Page) {
        let sheet = self.sheets.iter().find(|sheet| sheet.painting.ptr_eq(&painting.identity()));
        sheet.inspect(|sheet| sheet.lay(page, &mut self.geometry, &self.textures.passes.pipelines));
    }

    pub(super) fn paint_coats(&mut self, painting: &Painting, page: Page) {
        let old =
            self.sheets.extract_if(.., |sheet| sheet.painting.ptr_eq(&painting.identity())).next();
        self.sheets.retain(|other| other.painting.strong_count() > 0 && !other.is_spare);
        let mut sheet = self.sheet_for(painting, Page { corner: UVec2::ZERO, ..page }, old);
        self.geometry.clear();
        for coat in painting.hand_over(sheet.coats) {
            // Depth counts within one coat, and not against the coats before it.
            let stands_alone = self.geometry.has_depth || !coat.iter().all(Shape::is_flat);
            if stands_alone || self.geometry.buffers.vertices.len() > VERTICES_A_PASS {
                self.paint_onto(&sheet);
            }
            self.geometry.add(coat, &sheet.page, &mut self.textures);
        }
        self.paint_onto(&sheet);
        (sheet.coats, sheet.is_spare) = (painting.coat_count(), painting.has_every_coat());
        self.sheets.push(sheet);
    }

    /// The `old` sheet, or a new one where the page has changed. What cannot be painted again is
    /// carried over, and never onto fewer pixels.
    fn sheet_for(&mut self, painting: &Painting, page: Page, old: Option<Sheet>) -> Sheet {
        let old = match old {
            Some(old) if old.page == page => return old,
            Some(old) if !painting.has_every_coat() => old,
            _ => {
                if !painting.has_every_coat() {
                    warn(
                        "The graphics driver was restarted, and the older part of the canvas went with it.",
                    );
                }
                return self.blank_sheet(painting, page);
            }
        };
        let covering = (old.page.rect().wh() * page.zoom).round().as_uvec2().max(page.pixels);
        let is_no_better = page.zoom == old.page.zoom && covering == old.page.pixels;
        if page.zoom < old.page.zoom || is_no_better {
            return old;
        }
        let pixels = covering.min(page.pixels.max(UVec2::splat(2 * TILE)));
        let sheet =
            Sheet { coats: old.coats, ..self.blank_sheet(painting, Page { pixels, ..page }) };
        self.geometry.clear();
        old.lay(sheet.page, &mut self.geometry, &self.textures.passes.pipelines);
        self.paint_onto(&sheet);
        sheet
    }

    fn blank_sheet(&self, painting: &Painting, page: Page) -> Sheet {
        let usage = TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC;
        let blank = |size| {
            self.gpu.device.create_texture(&describe_texture(size, self.gpu.canvas_format(), usage))
        };
        let tiles = tiles(page.pixels, TILE).map(|(corner, size)| (corner, blank(size))).collect();
        Sheet { painting: painting.identity(), page, tiles, coats: 0, is_spare: true }
    }

    /// Paints the geometry, and empties it.
    fn paint_onto(&mut self, sheet: &Sheet) {
        let (passes, geometry) = (&mut self.textures.passes, &mut self.geometry);
        let is_sampled = geometry.has_edges || geometry.has_depth;
        for (corner, texture) in
            sheet.tiles.iter().filter(|_| !geometry.batches.is_empty()).collect::<Vec<_>>()
        {
            let target =
                Target { texture, corner: *corner, size: size_of(texture), background: None };
            if !is_sampled {
                passes.paint(geometry, &target);
                continue;
            }
            // Samples cannot be loaded from pixels, so a copy of what is there is painted first.
            let copy = passes.scratch(target.size, texture.format(), 1);
            let mut encoder = self.gpu.device.create_command_encoder(&default());
            encoder.copy_texture_to_texture(
                texture.as_image_copy(),
                copy.texture().as_image_copy(),
                texture.size(),
            );
            self.gpu.queue.submit([encoder.finish()]);
            let corners = [*corner, *corner + target.size].map(|pixel| pixel.as_vec2());
            geometry.under(&passes.pipelines.bind_picture(&copy, false), corners, |all| {
                passes.paint(all, &Target { background: CLEAR, ..target });
            });
        }
        geometry.clear();
    }
}
