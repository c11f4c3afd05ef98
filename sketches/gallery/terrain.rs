//! An island of noise, lit by the sun. Drag to turn it, and use the wheel to come nearer.
//!
//! PageDown raises another island. F2 moves the sea and the sun.

use sketchbook::prelude::*;

const PEAKS: Param = Param::new("peaks", 185.0, 0.0..=400.0, "How high the mountains can be");
const SEA: Param = Param::new("sea", 0.2, 0.0..=0.6, "How high the sea is");
const SUN: Param = Param::new("sun", 200.0, 0.0..=360.0, "Where the sun is, in degrees");
const SMOOTH: Param<bool> = Param::switch("smooth", false, "Hide the triangles");

const ABOUT: &str = "An island of noise, lit by the sun. Drag to turn it. \
                     PageDown raises another, and F2 moves the sea and the sun.";
const PICTURE: &str = "An island with beaches, green slopes and snowy peaks stands in a square \
                       of sea.";
const SIZE: Vec2 = vec2(960.0, 540.0);
/// The ground is a square of this side, with so many cells along it. A cell is two triangles.
const SIDE: f32 = 560.0;
const CELLS: u32 = 100;
/// How thick the slab is that the island stands on.
const SLAB: f32 = 20.0;
/// The near corner reaches far down, so the middle is this far up the page.
const RAISED: f32 = 15.0;
/// About how far apart the hills are.
const HILL_WIDTH: f32 = 190.0;
const OCTAVES: u32 = 5;
/// Water is darkest from this depth on, in the units of the sea's slider.
const DEEP: f32 = 0.17;

const SKY: Color = Color::srgb(0.76, 0.87, 0.95);
const SKYLIGHT: Color = Color::srgb(0.44, 0.48, 0.58);
const SUNLIGHT: Color = Color::srgb(0.9, 0.81, 0.64);
/// How steeply the sun shines down.
const SUN_SLOPE: f32 = 0.85;
const DEEP_WATER: Color = Color::srgb(0.07, 0.3, 0.52);
const SHALLOWS: Color = Color::srgb(0.25, 0.7, 0.72);
const SURF: Color = Color::srgb(0.72, 0.92, 0.88);
/// How far down towards deep water the surf, the shallows and the deep are.
const WATER_DEPTHS: [f32; 3] = [0.0, 0.14, 1.0];
/// Even the flattest island has this much relief, and its shore is this far under the sea.
const LEAST_PEAKS: f32 = 8.0;
const SUNKEN: f32 = 0.2;
/// Sand, grass, forest, rock and snow, and how far up the highest peak each is.
const LAND: [Color; 5] = [
    Color::srgb(0.88, 0.8, 0.56),
    Color::srgb(0.45, 0.66, 0.3),
    Color::srgb(0.2, 0.45, 0.25),
    Color::srgb(0.52, 0.47, 0.43),
    Color::srgb(0.97, 0.97, 1.0),
];
const LAND_HEIGHTS: [f32; 5] = [0.02, 0.07, 0.22, 0.38, 0.55];

fn main() -> ExitCode {
    Sketch::new("terrain", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(PEAKS)
        .param(SEA)
        .param(SUN)
        .param(SMOOTH)
        .update(update)
        .resting()
        .view(view)
        .mouse_dragged(mouse_dragged)
        .mouse_wheel(mouse_wheel)
        .run()
}

struct Model {
    camera: Camera,
    ground: Solid,
    sea: Solid,
    /// The sliders that those two were made for.
    made_for: Sliders,
}

#[derive(Clone, Copy, PartialEq)]
struct Sliders {
    peaks: f32,
    sea: f32,
    is_smooth: bool,
}

fn model(stage: &Stage) -> Model {
    let mut camera = Camera::new(1400.0);
    camera.turn = 0.6;
    camera.tilt = 0.45;
    Model {
        camera,
        ground: make_ground(stage.noise(), sliders(stage)),
        sea: make_sea(stage.noise(), sliders(stage)),
        made_for: sliders(stage),
    }
}

fn sliders(stage: &Stage) -> Sliders {
    Sliders {
        peaks: stage.get(PEAKS),
        sea: stage.get(SEA),
        is_smooth: stage.get(SMOOTH),
    }
}

/// The ground takes a while to make, so that is done only when a slider has moved.
fn update(stage: &Stage, model: &mut Model) {
    if model.made_for != sliders(stage) {
        model.made_for = sliders(stage);
        model.ground = make_ground(stage.noise(), model.made_for);
        model.sea = make_sea(stage.noise(), model.made_for);
    }
}

/// It goes on down under the sea, so the shore is wherever the two meet.
fn make_ground(noise: Noise, sliders: Sliders) -> Solid {
    let noise = noise.octaves(OCTAVES);
    let above_sea = |place| height(&noise, place) - sliders.sea;
    let land = Gradient::linear(Vec2::ZERO, Vec2::X, LAND).at(LAND_HEIGHTS);
    let shape = Solid::heights(Vec2::splat(SIDE), CELLS, |place| {
        if is_near_the_edge(place, 1.5) {
            return -SLAB;
        }
        (above_sea(place) * sliders.peaks.max(LEAST_PEAKS) - SUNKEN).max(-SLAB)
    });
    let ground = shape.colored(|point| land.color(above_sea(pt2(point.x, point.z))));
    if sliders.is_smooth {
        ground
    } else {
        ground.flat()
    }
}

/// It is flat, and darker where it is deep. Its outermost points drop, and make the slab's sides.
fn make_sea(noise: Noise, sliders: Sliders) -> Solid {
    let noise = noise.octaves(OCTAVES);
    let water =
        Gradient::linear(Vec2::ZERO, Vec2::X, [SURF, SHALLOWS, DEEP_WATER]).at(WATER_DEPTHS);
    let level = |place| {
        if is_near_the_edge(place, 0.5) {
            -SLAB
        } else {
            0.0
        }
    };
    let shape = Solid::heights(Vec2::splat(SIDE), CELLS, level).flat();
    shape.colored(|point| {
        let depth = sliders.sea - height(&noise, pt2(point.x, point.z));
        water.color(depth / DEEP)
    })
}

/// Whether it is within so many `cells` of the edge of the square.
fn is_near_the_edge(place: Point2, cells: f32) -> bool {
    place.abs().max_element() > SIDE / 2.0 - cells * SIDE / CELLS as f32
}

/// From 0 to 1 or so. The noise is pressed down towards the edge, which makes an island of it.
fn height(noise: &Noise, place: Point2) -> f32 {
    let from_middle = place.length() / (SIDE / 2.0);
    let dome = (1.0 - from_middle * from_middle).max(0.0);
    let hills = noise.at(place / HILL_WIDTH, 0.0);
    // Squaring flattens the valleys and sharpens the peaks.
    2.0 * hills * hills * dome
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(SKY);
    let across = Vec2::from_angle(stage.get(SUN).to_radians());
    let sunbeam = vec3(-across.x, -SUN_SLOPE, -across.y);
    let lights = Lights::ambient(SKYLIGHT).directional(SUNLIGHT, sunbeam);
    let world = model.camera.world(&draw.y(RAISED));
    world.lit(&lights, |draw| {
        model.ground.draw(draw);
        model.sea.draw(draw);
    });
}

fn mouse_dragged(_stage: &Stage, model: &mut Model, from: Point2, to: Point2) {
    model.camera.drag(from, to);
}

fn mouse_wheel(_stage: &Stage, model: &mut Model, notches: f32) {
    model.camera.zoom(notches);
}
