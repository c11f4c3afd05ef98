//! A travel poster of arcs, gradients and clips. In an SVG or a PDF, all of it is vectors.
//!
//! PageDown raises other hills, and F2 moves the sun.

use sketchbook::prelude::*;

const SUN: Param = Param::new("sun", 62.0, -40.0..=200.0, "How high the sun stands");
const RINGS: Param<usize> = Param::new("rings", 7, 0..=12, "Rings of light round the sun");

const ABOUT: &str = "A poster of a sunset, seen through an arch. PageDown raises other hills, and \
                     F2 moves the sun. Export it as an SVG or a PDF, and print it at any size.";
const PICTURE: &str = "Through an arch, the sun sets between purple hills and shines on a lake. \
                       Under it is the word Sunset.";
const SIZE: Vec2 = vec2(500.0, 700.0);
/// The arch: half its width, the height of its foot, and that of the middle of its round top.
const HALF_WIDTH: f32 = 210.0;
const FOOT: f32 = -210.0;
const SHOULDER: f32 = 100.0;
const HORIZON: f32 = -50.0;
const SUN_RADIUS: f32 = 78.0;
const RING_GAP: f32 = 30.0;
const RIPPLES: usize = 15;

const PAPER: Color = Color::srgb_u8(247, 238, 220);
const DUSK: Color = Color::srgb_u8(38, 30, 82);
const PLUM: Color = Color::srgb_u8(128, 48, 120);
const ROSE: Color = Color::srgb_u8(232, 84, 98);
const AMBER: Color = Color::srgb_u8(255, 168, 82);
const CREAM: Color = Color::srgb_u8(255, 240, 186);

fn main() -> ExitCode {
    Sketch::new("sunset", Stage::noise)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(SUN)
        .param(RINGS)
        .view(view)
        .run()
}

fn view(stage: &Stage, noise: &Noise, draw: &Draw) {
    draw.background().color(PAPER);
    draw.clipped(&arch(), |draw| {
        draw_sky(stage, draw);
        draw_birds(draw);
        draw_hills(noise, draw);
        draw_sea(noise, draw);
    });
    let halo = Outline::arc(pt2(0.0, SHOULDER), HALF_WIDTH + 13.0, 0.0, PI);
    for dot in halo.points(halo.length() / 72.0) {
        draw.ellipse().xy(dot).radius(1.6).color(PLUM);
    }
    draw_title(draw);
}

/// A half of a circle on top of a rectangle.
fn arch() -> Outline {
    let top = Outline::arc(pt2(0.0, SHOULDER), HALF_WIDTH, 0.0, PI);
    let mut points = top.points(top.length() / 180.0);
    points.push(pt2(-HALF_WIDTH, FOOT));
    points.push(pt2(HALF_WIDTH, FOOT));
    Outline::polygon(points)
}

fn draw_sky(stage: &Stage, draw: &Draw) {
    let zenith = pt2(0.0, SHOULDER + HALF_WIDTH);
    let sky = Gradient::linear(pt2(0.0, HORIZON), zenith, [AMBER, ROSE, PLUM, DUSK]);
    Outline::rect(Rect::from_wh(SIZE)).fill(draw, &sky);

    // Each ring lies on all the larger ones, so the light builds up towards the sun.
    let sun = pt2(0.0, HORIZON + stage.get(SUN));
    for ring in 1..=stage.get(RINGS) {
        let radius = SUN_RADIUS + ring as f32 * RING_GAP;
        Outline::circle(sun, radius).fill(draw, AMBER.with_alpha(0.3 / (ring as f32 + 1.0)));
    }
    let fire = Gradient::radial(
        sun + vec2(0.0, 40.0),
        1.6 * SUN_RADIUS,
        [CREAM, CREAM, AMBER],
    );
    Outline::circle(sun, SUN_RADIUS).fill(draw, &fire);
}

/// A bird is two arcs that meet.
fn draw_birds(draw: &Draw) {
    for (x, y, size) in [
        (72.0, 132.0, 15.0),
        (112.0, 106.0, 11.0),
        (44.0, 104.0, 8.0),
    ] {
        let bird = draw.x_y(x, y).rotate(0.15).scale(size);
        for wing in [bird.clone(), bird.scale_x(-1.0)] {
            Outline::arc(pt2(0.7, -0.7), 1.0, 0.35 * PI, 0.75 * PI).stroke(&wing, DUSK, 0.16);
        }
    }
}

/// From the furthest range to the nearest. Each is darker, and fades into mist at its foot.
fn draw_hills(noise: &Noise, draw: &Draw) {
    let shades = Gradient::linear(Vec2::ZERO, Vec2::X, [ROSE, PLUM, DUSK]);
    for (range, height) in [150.0, 110.0, 70.0].into_iter().enumerate() {
        let shade = shades.color(0.25 + 0.35 * range as f32);
        let mist = shade.mix(&ROSE, 0.45);
        let peak = pt2(0.0, HORIZON + height / 2.0);
        let slope = Gradient::linear(pt2(0.0, HORIZON), peak, [mist, shade]);
        hills(noise, range as f32, height).fill(draw, &slope);
    }
}

/// They sink into the sea towards the middle, to leave room for the sun.
fn hills(noise: &Noise, range: f32, height: f32) -> Outline {
    let rough = noise.octaves(4);
    let mut points = vec![pt2(HALF_WIDTH, FOOT), pt2(-HALF_WIDTH, FOOT)];
    for step in -70..=70 {
        let across = step as f32 / 70.0;
        let bump = rough.at(pt2(3.0 * across, 5.0 * range), 0.0);
        let rise = (across.abs() - 0.1 * range) * 2.0 * bump - 0.08;
        points.push(pt2(across * HALF_WIDTH, HORIZON + height * rise));
    }
    Outline::polygon(points)
}

/// The sun's path on the water is a row of strokes, further apart as they come nearer.
fn draw_sea(noise: &Noise, draw: &Draw) {
    let sea = Rect::from_corners(pt2(-HALF_WIDTH, FOOT), pt2(HALF_WIDTH, HORIZON));
    let water = Gradient::linear(sea.mid_top(), sea.mid_bottom(), [ROSE, PLUM, DUSK]);
    Outline::rect(sea).fill(draw, &water.at([0.0, 0.3, 1.0]));

    let light = Gradient::linear(sea.mid_top(), sea.mid_bottom(), [CREAM, AMBER, ROSE]);
    for ripple in 0..RIPPLES {
        let nearness = ripple as f32 / RIPPLES as f32;
        let y = HORIZON - 4.0 - sea.h() * nearness * (0.45 + 0.55 * nearness);
        let reach = |side: f32| {
            let luck = noise.at(pt2(side, 1.7 * ripple as f32), 0.0);
            side * SUN_RADIUS * 2.0 * luck * (1.0 - 0.85 * nearness)
        };
        Outline::polyline([pt2(reach(-1.0), y), pt2(reach(1.0), y)]).stroke(
            draw,
            &light,
            1.5 + 4.0 * nearness,
        );
    }
}

/// The letters are a clip too, through which the colours of the sky show.
fn draw_title(draw: &Draw) {
    let room = Rect::from_x_y_w_h(0.0, FOOT - 48.0, 2.0 * HALF_WIDTH, 80.0);
    let letters = Label::new("S U N S E T", 76.0, DUSK).serif().outline(room);
    let glow = Gradient::linear(room.mid_top(), room.mid_bottom(), [DUSK, PLUM, ROSE]);
    draw.clipped(&letters, |draw| {
        Outline::rect(room).fill(draw, &glow);
    });
    Label::new("Every evening, free of charge", 15.0, PLUM).draw(draw, room.shift_y(-58.0));
}
