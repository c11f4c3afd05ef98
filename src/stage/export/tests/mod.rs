//! The painters and the SVG agree with one another, and with resvg.

mod imported;
mod known_faults;
mod light;
mod random_trees;
mod words;

use std::panic::{AssertUnwindSafe, catch_unwind};

use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use super::svg::svg;
use super::{Caption, Measure, Pdf};
use crate::nannou::prelude::*;
use crate::stage::capture::record;
use crate::stage::context::{Error, Page, Result};
use crate::stage::raster::MemoryPainter;
use crate::stage::render::{Gpu, Painter};
use crate::stage::scene::{Frame, rgba};

const SIDE: u32 = 96;
/// How far apart two pixels may be, out of 255, where there is no edge. resvg rounds to 8 bits at
/// every shape and group.
const IN_THE_OPEN: u8 = 6;
/// Edges are smoothed in different ways, so there the means of blocks are compared.
const BLOCK: u32 = 4;
const IN_A_BLOCK: u32 = 24;

pub fn frame_of(picture: impl FnOnce(&Draw)) -> Frame {
    frame_of_size(UVec2::splat(SIDE), picture)
}

fn frame_of_size(pixels: UVec2, picture: impl FnOnce(&Draw)) -> Frame {
    let page = Page::fit(Vec2::splat(SIDE as f32), None, pixels, 1.0);
    let scene = record(page, picture);
    let background = scene.background.unwrap_or(rgba(WHITE));
    Frame::blank(page, background).with_shapes(scene.shapes)
}

pub fn in_memory(frame: &Frame) -> RgbaImage {
    let mut painter = MemoryPainter::default();
    painter.photograph(frame, frame.page.pixels).unwrap()
}

/// For thin lines, which four samples a pixel show only roughly.
pub fn finely_painted(picture: impl FnOnce(&Draw)) -> RgbaImage {
    let large = in_memory(&frame_of_size(UVec2::splat(3 * SIDE), picture));
    image::imageops::thumbnail(&large, SIDE, SIDE)
}

fn driver() -> Painter {
    let settings = ::wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    let gpu = block_on(Gpu::connect(&::wgpu::Instance::new(settings), None));
    Painter::new(gpu.expect("a graphics driver"))
}

fn caption() -> Caption {
    Caption {
        title: "A test".to_owned(),
        description: "Some shapes.".to_owned(),
        is_a_sheet: false,
        paper: rgba(WHITE),
    }
}

/// What has to be pixels is painted with no driver.
pub fn svg_of(frame: &Frame) -> Result<String> {
    let measure = Measure::in_pixels(frame.page.pixels);
    svg(frame, &caption(), measure, &mut |_| {
        Err(Error::failure("no driver"))
    })
}

/// It fails if any of it has to be pixels.
#[track_caller]
pub fn vectors_of(frame: &Frame) -> String {
    let svg = svg_of(frame).unwrap();
    assert!(!svg.contains("<image"));
    svg
}

pub fn by_resvg(svg: &str) -> RgbaImage {
    enlarged_by_resvg(svg, 1)
}

pub fn enlarged_by_resvg(svg: &str, times: u32) -> RgbaImage {
    let tree = usvg::Tree::from_str(svg, &default(), &default()).unwrap();
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = tiny_skia::Pixmap::new(width * times, height * times).unwrap();
    let enlarging = tiny_skia::Transform::from_scale(times as f32, times as f32);
    resvg::render(&tree, enlarging, &mut pixmap.as_mut());
    let large = RgbaImage::from_vec(width * times, height * times, pixmap.take_demultiplied());
    image::imageops::thumbnail(&large.unwrap(), width, height)
}

/// Goes on after a seed has failed, so that one run shows them all.
pub fn for_each_seed(seeds: std::ops::Range<u64>, mut test: impl FnMut(u64)) {
    let fails = |&seed: &u64| catch_unwind(AssertUnwindSafe(|| test(seed))).is_err();
    assert_eq!(
        Vec::from_iter(seeds.filter(fails)),
        [0_u64; 0],
        "these seeds failed"
    );
}

/// What a `program` prints, given a `file` that is called "input".
fn output_of(program: &str, options: &str, file: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), file).unwrap();
    let mut command = std::process::Command::new(program);
    let ran = command
        .args(options.split(' '))
        .current_dir(&folder)
        .output();
    ran.unwrap().stdout
}

/// It draws four times as large, and that is then scaled down.
fn drawn_by(program: &str, options: &str, file: &[u8]) -> RgbaImage {
    let large = image::load_from_memory(&output_of(program, options, file));
    let large = large.unwrap().into_rgba8();
    image::imageops::thumbnail(&large, large.width() / 4, large.height() / 4)
}

/// Our resvg is built without pictures, so this is for an SVG that may have some.
fn as_svg(frame: &Frame) -> RgbaImage {
    drawn_by(
        "rsvg-convert",
        "--zoom 4 input",
        svg_of(frame).unwrap().as_bytes(),
    )
}

fn as_pdf(frame: &Frame) -> RgbaImage {
    let mut pdf = Pdf::new(&caption(), Measure::in_pixels(frame.page.pixels));
    let no_driver = || Error::failure("no driver");
    pdf.add_page(frame, &caption(), &mut |_| Err(no_driver()))
        .unwrap();
    drawn_by(
        "pdftocairo",
        "-png -r 288 -singlefile input -",
        &pdf.finish().unwrap(),
    )
}

#[track_caller]
fn assert_every_format_agrees(name: &str, frame: &Frame) {
    let painted = in_memory(frame);
    assert_agree(&format!("the SVG of {name}"), &painted, &as_svg(frame));
    assert_agree(&format!("the PDF of {name}"), &painted, &as_pdf(frame));
}

fn distance(one: image::Rgba<u8>, other: image::Rgba<u8>) -> u8 {
    let channels = (0..4).map(|channel| one[channel].abs_diff(other[channel]));
    channels.max().unwrap()
}

fn is_in_the_open(image: &RgbaImage, x: u32, y: u32) -> bool {
    let is_like = |other_x, other_y| distance(image[(x, y)], image[(other_x, other_y)]) <= 4;
    (x - 1..=x + 1).all(|other_x| (y - 1..=y + 1).all(|other_y| is_like(other_x, other_y)))
}

fn block_sum(image: &RgbaImage, left: u32, top: u32, channel: usize) -> u32 {
    let mut sum = 0;
    for y in top..top + BLOCK {
        for x in left..left + BLOCK {
            sum += image[(x, y)][channel] as u32;
        }
    }
    sum
}

/// Where they first differ by more than smoothing can explain.
fn disagreement(one: &RgbaImage, other: &RgbaImage) -> Option<String> {
    let (width, height) = one.dimensions();
    assert_eq!(other.dimensions(), (width, height));
    for y in 1..height - 1 {
        for x in 1..width - 1 {
            let is_open = is_in_the_open(one, x, y) && is_in_the_open(other, x, y);
            if is_open && distance(one[(x, y)], other[(x, y)]) > IN_THE_OPEN {
                return Some(format!("at {x},{y}: {:?} {:?}", one[(x, y)], other[(x, y)]));
            }
        }
    }
    for top in (0..=height - BLOCK).step_by(BLOCK as usize) {
        for left in (0..=width - BLOCK).step_by(BLOCK as usize) {
            for channel in 0..4 {
                let [own, others] = [one, other].map(|image| block_sum(image, left, top, channel));
                if own.abs_diff(others) > IN_A_BLOCK * BLOCK * BLOCK {
                    return Some(format!("in the block at {left},{top}: {own} {others}"));
                }
            }
        }
    }
    None
}

/// If they differ, both are kept to be looked at.
#[track_caller]
pub fn assert_agree(name: &str, one: &RgbaImage, other: &RgbaImage) {
    if let Some(fault) = disagreement(one, other) {
        let folder = tempfile::tempdir().unwrap().keep();
        one.save(folder.join("one.png")).unwrap();
        other.save(folder.join("other.png")).unwrap();
        panic!("{name} differs {fault}; see {}", folder.display());
    }
}

#[test]
fn a_shape_that_is_moved_by_two_pixels_or_is_a_little_fainter_disagrees() {
    let square = |x: f32, alpha: f32| {
        in_memory(&frame_of(|draw| {
            draw.rect()
                .x(x)
                .w_h(30.0, 30.0)
                .color(RED.with_alpha(alpha));
        }))
    };
    assert!(disagreement(&square(0.0, 1.0), &square(2.0, 1.0)).is_some());
    assert!(disagreement(&square(0.0, 1.0), &square(0.0, 0.96)).is_some());
}

#[test]
fn a_floor_that_reaches_behind_the_eye_stays_below_the_horizon() {
    let frame = frame_of(|draw| {
        let eye = crate::stage::perspective(draw, 150.0);
        let floor = eye.y(-30.0).x_radians(-PI / 2.0);
        floor.rect().w_h(500.0, 500.0).color(GREEN);
        eye.z(220.0).rect().w_h(30.0, 30.0).color(BLACK);
    });
    let vectors = by_resvg(&vectors_of(&frame));
    assert_eq!(vectors[(48, 90)].0, [0, 128, 0, 255]);
    assert_eq!(vectors[(48, 40)].0, [255; 4]);
    assert_agree("the floor", &in_memory(&frame), &vectors);
}

#[test]
fn a_blur_of_any_radius_is_the_gaussian_that_resvg_makes() {
    use crate::stage::Effects;
    for radius in [0.8, 2.0, 3.0, 8.0, 20.0] {
        let ours = in_memory(&frame_of(|draw| {
            draw.blurred(radius, |draw| {
                draw.rect().x(30.0).w_h(60.0, 40.0).color(BLACK);
            });
        }));
        let theirs = by_resvg(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96">
            <filter id="f" filterUnits="userSpaceOnUse" x="-96" y="-96" width="288" height="288">
            <feGaussianBlur stdDeviation="{radius}"/></filter>
            <rect width="96" height="96" fill="white"/>
            <rect x="48" y="28" width="60" height="40" filter="url(#f)"/></svg>"#
        ));
        let pairs = ours.pixels().zip(theirs.pixels());
        let furthest = pairs.map(|(&one, &other)| distance(one, other)).max();
        assert!(furthest <= Some(12), "radius {radius}: {furthest:?}");
    }
}
