//! The pixels of a canvas, which stay from one frame to the next.

use std::cell::Cell;
use std::rc::Weak;

use wgpu::{Texture, TextureFormat, TextureUsages};

use super::geometry::Geometry;
use super::gpu::describe_texture;
use super::passes::{Passes, Target, size_of, tiles};
use super::pictures::{blank_texture, write_pixels};
use super::plate::{Plate, strokes_of};
use super::{Gpu, Painter};
use crate::nannou::prelude::{UVec2, default};
use crate::stage::context::{Page, Result, warn};
use crate::stage::scene::{Blend, Painting, Rgba, Shape};

/// The largest texture that every driver has.
const TILE: u32 = 2048;
const CLEAR: Rgba = [0.0; 4];
/// So many vertices are painted at once, so that painting it all again needs little memory.
const VERTICES_A_PASS: usize = 200_000;

pub struct Sheet {
    painting: Weak<Cell<usize>>,
    page: Page,
    tiles: Vec<(UVec2, Texture)>,
    /// One for each tile, for as long as they can take every coat. The tiles then only show them.
    plates: Vec<Plate>,
    coats: usize,
    /// Whether its painting could make it again.
    is_spare: bool,
}

impl Sheet {
    fn blank(painting: &Painting, page: Page, gpu: &Gpu) -> Self {
        let has_plates = gpu.is_software() && gpu.canvas_format() == TextureFormat::Rgba16Unorm;
        let texture = if has_plates {
            blank_texture
        } else {
            canvas_texture
        };
        let places = || tiles(page.pixels, TILE);
        Self {
            painting: painting.identity(),
            page,
            tiles: places()
                .map(|(corner, size)| (corner, texture(gpu, size)))
                .collect(),
            plates: places()
                .filter(|_| has_plates)
                .map(|(at, size)| Plate::blank(at, size))
                .collect(),
            coats: 0,
            is_spare: true,
        }
    }

    /// Returns whether the plates could take the `coat`.
    fn paint_on_plates(&mut self, coat: &[Shape]) -> bool {
        let strokes = self
            .plates
            .first()
            .and_then(|_| strokes_of(coat, &self.page));
        for plate in &mut self.plates {
            strokes
                .iter()
                .flatten()
                .for_each(|stroke| plate.paint(stroke));
        }
        strokes.is_some()
    }

    /// From here on the driver paints.
    fn give_up_plates(&mut self, gpu: &Gpu) {
        for (plate, (_, texture)) in self.plates.drain(..).zip(&mut self.tiles) {
            *texture = canvas_texture(gpu, size_of(texture));
            let bytes = bytemuck::cast_slice(&plate.pixels);
            write_pixels(gpu, texture, UVec2::ZERO, size_of(texture), bytes);
        }
    }

    /// There must be nothing under it but the `background`.
    fn lay(&self, on: Page, background: Rgba, geometry: &mut Geometry, passes: &Passes) {
        let Passes { gpu, pipelines, .. } = passes;
        for (plate, (_, texture)) in self.plates.iter().zip(&self.tiles) {
            write_pixels(
                gpu,
                texture,
                UVec2::ZERO,
                size_of(texture),
                &plate.bytes_over(background),
            );
        }
        let is_aligned = (self.page.zoom, self.page.pixels % 2) == (on.zoom, on.pixels % 2);
        for (corner, texture) in &self.tiles {
            let corners = [*corner, *corner + size_of(texture)]
                .map(|pixel| on.pixel_at(self.page.point_at(pixel.as_vec2())));
            geometry.add_texture(
                &pipelines.bind_picture(&texture.create_view(&default()), !is_aligned),
                corners,
                self.plates.is_empty().then_some(Blend::Over),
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

    pub(super) fn lay_canvas(&mut self, painting: &Painting, page: Page, background: Rgba) {
        let sheet = self
            .sheets
            .iter()
            .find(|sheet| sheet.painting.ptr_eq(&painting.identity()));
        sheet.inspect(|sheet| {
            sheet.lay(page, background, &mut self.geometry, &self.textures.passes)
        });
    }

    pub(super) fn paint_coats(&mut self, painting: &Painting, page: Page) {
        let old = self
            .sheets
            .extract_if(.., |sheet| sheet.painting.ptr_eq(&painting.identity()))
            .next();
        self.sheets
            .retain(|other| other.painting.strong_count() > 0 && !other.is_spare);
        let mut sheet = self.sheet_for(
            painting,
            Page {
                corner: UVec2::ZERO,
                ..page
            },
            old,
        );
        self.geometry.clear();
        for coat in painting.hand_over(sheet.coats) {
            if sheet.paint_on_plates(coat) {
                continue;
            }
            sheet.give_up_plates(&self.gpu);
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
                return Sheet::blank(painting, page, &self.gpu);
            }
        };
        let covering = (old.page.rect().wh() * page.zoom)
            .round()
            .as_uvec2()
            .max(page.pixels);
        let is_no_better = page.zoom == old.page.zoom && covering == old.page.pixels;
        if page.zoom < old.page.zoom || is_no_better {
            return old;
        }
        let pixels = covering.min(page.pixels.max(UVec2::splat(2 * TILE)));
        let blank = Sheet::blank(painting, Page { pixels, ..page }, &self.gpu);
        let mut sheet = Sheet {
            coats: old.coats,
            ..blank
        };
        sheet.give_up_plates(&self.gpu);
        self.geometry.clear();
        old.lay(sheet.page, CLEAR, &mut self.geometry, &self.textures.passes);
        self.paint_onto(&sheet);
        sheet
    }

    /// Paints the geometry, and empties it.
    fn paint_onto(&mut self, sheet: &Sheet) {
        let (passes, geometry) = (&mut self.textures.passes, &mut self.geometry);
        let is_sampled = geometry.has_edges || geometry.has_depth;
        for (corner, texture) in sheet
            .tiles
            .iter()
            .filter(|_| !geometry.batches.is_empty())
            .collect::<Vec<_>>()
        {
            let target = Target {
                texture,
                corner: *corner,
                size: size_of(texture),
                background: None,
            };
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
            geometry.under(
                &passes.pipelines.bind_picture(&copy, false),
                corners,
                |all| {
                    passes.paint(
                        all,
                        &Target {
                            background: Some(CLEAR),
                            ..target
                        },
                    );
                },
            );
        }
        geometry.clear();
    }
}

fn canvas_texture(gpu: &Gpu, size: UVec2) -> Texture {
    let usage = TextureUsages::RENDER_ATTACHMENT
        | TextureUsages::TEXTURE_BINDING
        | TextureUsages::COPY_SRC
        | TextureUsages::COPY_DST;
    gpu.device
        .create_texture(&describe_texture(size, gpu.canvas_format(), usage))
}
