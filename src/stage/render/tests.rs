//! The short cuts to a window's pixels give the picture that plain triangles would.

use image::RgbaImage;
use lyon::path::LineCap;
use rand::RngExt;
use wgpu::{TextureFormat, TextureUsages};

use super::read_out::read_tile;
use super::{Gpu, GpuDevice, Painter};
use crate::chance::Seed;
use crate::nannou::prelude::{Mat4, UVec2, Vec2, block_on, vec2};
use crate::stage::context::Page;
use crate::stage::raster::{Geometry, MemoryPainter, Start};
use crate::stage::scene::{Form, Frame, Pixels, Shape, Speck};

/// Neither side is a multiple of the pixels that are painted at once.
const SIZE: UVec2 = UVec2::new(403, 301);

fn frame_of(shapes: Vec<Shape>) -> Frame {
    let page = Page::fit(SIZE.as_vec2(), None, SIZE, 1.0);
    Frame::blank(page, [0.9, 0.5, 0.1, 1.0]).with_shapes(shapes)
}

/// Some reach over the edges.
fn crowd(cap: LineCap) -> Shape {
    let mut chance = Seed(1).chance(0);
    let mut specks = Vec::new();
    for _ in 0..1500 {
        let from = (Vec2::from(chance.random::<[f32; 2]>()) - 0.5) * (SIZE.as_vec2() + 20.0);
        specks.push(Speck {
            from,
            to: from
                + Vec2::from_angle(chance.random_range(0.0..7.0)) * chance.random_range(0.0..15.0),
            weight: chance.random_range(0.2..8.0),
            color: chance.random(),
        });
    }
    Shape::white(Form::Specks(specks, cap))
}

/// It is out of sight, and so large that all which follows it is left to triangles.
fn large_dot() -> Shape {
    let far = vec2(9000.0, 0.0);
    let dot = Speck {
        from: far,
        to: far,
        weight: 500.0,
        color: [1.0; 4],
    };
    Shape::white(Form::Specks(vec![dot], LineCap::Round))
}

fn driver() -> Gpu {
    let settings = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    block_on(Gpu::connect(&wgpu::Instance::new(settings), None)).expect("a graphics driver")
}

fn in_a_window(frame: &Frame, usage: TextureUsages) -> RgbaImage {
    let gpu = driver();
    let usage = usage | TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    let texture = gpu.texture(SIZE, TextureFormat::Bgra8Unorm, 1, usage);
    Painter::new(gpu.clone())
        .paint(&texture, frame, || 0.0)
        .unwrap();
    let mut image = RgbaImage::new(SIZE.x, SIZE.y);
    read_tile(&gpu, &texture, &mut image, UVec2::ZERO).unwrap();
    image.pixels_mut().for_each(|pixel| pixel.0.swap(0, 2));
    image
}

fn furthest_apart(one: &RgbaImage, other: &RgbaImage) -> u8 {
    let pairs = one.iter().zip(other.iter());
    pairs
        .map(|(one, other)| one.abs_diff(*other))
        .max()
        .unwrap()
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_crowd_of_specks_is_the_same_whoever_paints_it() {
    for cap in [LineCap::Round, LineCap::Butt, LineCap::Square] {
        let by_triangles = frame_of(vec![large_dot(), crowd(cap)]);
        let expected = MemoryPainter::default()
            .photograph(&by_triangles, SIZE)
            .unwrap();
        for usage in [TextureUsages::COPY_DST, TextureUsages::empty()] {
            let seen = in_a_window(&frame_of(vec![crowd(cap)]), usage);
            // A driver rounds to eight bits after each speck.
            let apart = furthest_apart(&seen, &expected);
            assert!(apart <= 3, "{cap:?}, {usage:?}: {apart}");
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_picture_with_the_pixels_of_the_window_is_shown_exactly() {
    let image = RgbaImage::from_fn(SIZE.x, SIZE.y, |x, y| {
        [x as u8, y as u8, (x * y) as u8, 255].into()
    });
    let form = Form::Picture {
        pixels: Pixels::new(image.clone()),
        is_smooth: true,
    };
    let picture = Shape::white(form).moved(Mat4::from_scale(SIZE.as_vec2().extend(1.0)));
    assert!(in_a_window(&frame_of(vec![picture]), TextureUsages::COPY_DST) == image);
}

/// A painter never times a software driver, so this asks the device itself.
#[test]
#[ignore = "needs a graphics driver"]
fn timing_a_frame_leaves_the_window_alone_and_gives_a_number() {
    let gpu = driver();
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    let window = gpu.texture(SIZE, TextureFormat::Bgra8Unorm, 1, usage);
    let geometry = Geometry {
        has_edges: true,
        ..Default::default()
    };
    let white = Start::Clear([1.0; 4]);
    let seconds = GpuDevice::new(&gpu).seconds_to_paint(&geometry, &window, white, || 0.0);
    assert_eq!(seconds, 0.0);
    gpu.check().unwrap();
    let mut image = RgbaImage::new(SIZE.x, SIZE.y);
    read_tile(&gpu, &window, &mut image, UVec2::ZERO).unwrap();
    assert!(image.iter().all(|&channel| channel == 0));
}
