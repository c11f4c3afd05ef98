//! Layers come out the same however seldom they are painted, and whatever has been forgotten.

use std::sync::Arc;

use lyon::path::FillRule;
use rand::RngExt;

use super::{Cache, Device, Geometry, MemoryPainter, Rasterizer, Start, Texture, View};
use crate::chance::{Chance, Seed};
use crate::nannou::glam::{IVec2, Mat4, UVec2, Vec2, Vec4, ivec2};
use crate::stage::context::Page;
use crate::stage::scene::{
    Bounds, CLEAR, Extent, Form, Frame, Group, Shape, Snapshot, rectangle_path,
};

const SIDE: i32 = 8;
const SIZE: Vec2 = Vec2::splat(SIDE as f32);
const LAYERS: usize = 3;

/// A layer, and what it should look like: a plain grid of colours, multiplied by their alpha.
#[derive(Clone)]
struct Checked {
    snapshot: Option<Arc<Snapshot>>,
    expected: [[Vec4; SIDE as usize]; SIDE as usize],
}

impl Checked {
    const BLANK: Self = Self {
        snapshot: None,
        expected: [[Vec4::ZERO; _]; _],
    };

    fn add(&mut self, shape: Shape) {
        self.snapshot = Snapshot::after(self.snapshot.take(), vec![shape], Extent::Size(SIZE));
    }

    /// The cell counts from the bottom left.
    fn lay_over(&mut self, cell: IVec2, color: Vec4) {
        if cell.min_element() >= 0 && cell.max_element() < SIDE {
            let old = &mut self.expected[cell.y as usize][cell.x as usize];
            *old = color + *old * (1.0 - color.w);
        }
    }

    fn paint_square(&mut self, corner: IVec2, color: Vec4) {
        let min = corner.as_vec2() - SIZE / 2.0;
        let square = Arc::new(rectangle_path(Bounds::new(min, min + 3.0)));
        self.add(Shape::new(
            Form::Fill(square, FillRule::NonZero),
            color.into(),
        ));
        for index in 0..9 {
            let cell = corner + ivec2(index % 3, index / 3);
            self.lay_over(cell, color.with_w(1.0) * color.w);
        }
    }

    fn fade(&mut self, share: f32) {
        self.add(Shape::fade(share));
        for color in self.expected.as_flattened_mut() {
            *color *= 1.0 - share;
        }
    }

    fn place(&mut self, other: &Self, offset: IVec2) {
        if let Some(snapshot) = &other.snapshot {
            let shape = Shape::new(Form::Layer(snapshot.clone()), [1.0, 1.0, 1.0, 0.7]);
            self.add(shape.moved(Mat4::from_translation(offset.as_vec2().extend(0.0))));
        }
        for (index, color) in (0..).zip(other.expected.as_flattened()) {
            self.lay_over(offset + ivec2(index % SIDE, index / SIDE), color * 0.7);
        }
    }

    /// Empty groups weigh much, and show nothing.
    fn make_heavier(&mut self, groups: usize) {
        let empty = Shape::group(Group::default());
        self.add(Shape::group(Group::of(vec![empty; groups])));
    }
}

fn change_one(layers: &mut [Checked; LAYERS], chance: &mut Chance) {
    let offset = ivec2(chance.random_range(-2..3), chance.random_range(-2..3));
    let color = Vec4::from(chance.random::<[f32; 4]>());
    let own = chance.random_range(0..LAYERS);
    let other = chance.random_range(0..LAYERS);
    match chance.random_range(0..12) {
        0 => layers[own].fade(1.0),
        1 => layers[own].fade(0.3),
        2 => layers[own].make_heavier(chance.random_range(1..600)),
        3 => layers[own] = layers[other].clone(),
        4..7 => {
            let other = layers[other].clone();
            layers[own].place(&other, offset);
        }
        _ => layers[own].paint_square(offset + 3, color),
    }
}

fn frame_showing(shown: &Checked, layers: &[Checked]) -> Frame {
    let page = Page::fit(SIZE, None, SIZE.as_uvec2(), 1.0);
    let placed = shown.snapshot.iter().cloned().map(Form::Layer);
    let mut frame = Frame::blank(page, CLEAR).with_shapes(placed.map(Shape::white).collect());
    frame.layers = layers.iter().flat_map(|own| own.snapshot.clone()).collect();
    frame
}

#[test]
fn random_drawing_placing_and_copying_match_a_plain_grid() {
    let mut forgotten = 0;
    for seed in 0..60 {
        let mut chance = Seed(seed).chance(0);
        let mut layers = [Checked::BLANK; LAYERS];
        let mut painter = MemoryPainter::default();
        for round in 0..12 {
            for _ in 0..chance.random_range(0..15) {
                change_one(&mut layers, &mut chance);
            }
            let shown = &layers[chance.random_range(0..LAYERS)];
            let frame = frame_showing(shown, &layers);
            let image = painter.photograph(&frame, SIZE.as_uvec2()).unwrap();
            for layer in frame.layers.iter().filter(|layer| layer.is_heavy()) {
                layer.forget();
                forgotten += 1;
            }
            for (x, y, pixel) in image.enumerate_pixels() {
                let color = Vec4::from(pixel.0.map(f32::from)) / 255.0;
                let expected = shown.expected[(SIDE as u32 - 1 - y) as usize][x as usize];
                let seen = color.with_w(1.0) * color.w;
                assert!(
                    seen.abs_diff_eq(expected, 0.01),
                    "seed {seed}, round {round}"
                );
            }
        }
    }
    assert!(forgotten > 100, "{forgotten}");
}

#[test]
fn a_heavy_canvas_can_be_painted_all_over_a_smaller_window_of_another_shape() {
    let mut painter = MemoryPainter::default();
    let mut corner_of = |canvas: &Option<Arc<Snapshot>>, pixels: UVec2| {
        let mut frame = Frame::blank(Page::fit(SIZE, None, pixels, 1.0), CLEAR);
        frame.canvas = canvas.clone();
        frame.layers.extend(canvas.clone());
        painter.photograph(&frame, pixels).unwrap()[(0, 0)].0
    };
    let heavy = vec![Shape::group(Group::default()); 2000];
    let before = Snapshot::after(None, heavy, Extent::Window);
    assert_eq!(corner_of(&before, UVec2::new(32, 32)), [0; 4]);
    let everywhere = rectangle_path(Bounds::new(-10.0 * SIZE, 10.0 * SIZE));
    let wash = Shape::white(Form::Fill(Arc::new(everywhere), FillRule::NonZero));
    let after = Snapshot::after(before.clone(), vec![wash], Extent::Window);
    assert_eq!(corner_of(&after, UVec2::new(16, 32)), [255; 4]);
}

/// A device that takes no memory, and only counts.
#[derive(Default)]
struct Idle {
    passes: usize,
}
impl Device for Idle {
    fn longest_side(&self) -> u32 {
        8192
    }
    fn write(&mut self, _: &Texture, _: UVec2, _: UVec2, _: &[u8]) {}
    fn paint(&mut self, _: &Geometry, _: &Texture, _: View, _: Start) {
        self.passes += 1;
    }
    fn copy(&mut self, _: &Texture, _: &Texture) {}
    fn free_dropped(&mut self) {}
}

#[test]
fn too_many_large_layers_are_an_error() {
    let outcome_with = |count: usize| {
        let mut frame = frame_showing(&Checked::BLANK, &[]);
        for _ in 0..count {
            let heavy = vec![Shape::group(Group::default()); 2000];
            let large = Extent::Size(Vec2::splat(8000.0));
            frame.layers.extend(Snapshot::after(None, heavy, large));
        }
        Rasterizer::new(&frame, &mut Cache::default(), &mut Idle::default()).map(|_| ())
    };
    assert!(outcome_with(4).is_ok());
    let error = outcome_with(5).unwrap_err().to_string();
    assert!(error.contains("too many or too large layers"), "{error}");
}

#[test]
fn feedback_that_enlarges_takes_a_few_passes_a_step() {
    const STEPS: usize = 100;
    let mut layer = Checked::BLANK;
    for _ in 0..STEPS {
        if let Some(before) = layer.snapshot.take() {
            let enlarging = Mat4::from_scale([1.5, 1.5, 1.0].into());
            layer.add(Shape::new(Form::Layer(before), [0.9; 4]).moved(enlarging));
        }
        layer.paint_square(IVec2::ZERO, Vec4::ONE);
    }
    let mut device = Idle::default();
    let frame = frame_showing(&layer, &[]);
    Rasterizer::new(&frame, &mut Cache::default(), &mut device).unwrap();
    assert!(
        (STEPS..4 * STEPS).contains(&device.passes),
        "{}",
        device.passes
    );
}
