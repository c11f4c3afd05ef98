//! nannou as it comes, for `tools/measure` to time our frames against. Its arguments are the window's
//! width and height, and then `mesh` or `shader` for those in place of nine moving circles.

use nannou::prelude::*;

const CIRCLES: usize = 9;
const SIDE: f32 = 500.0;
const CELLS: usize = 100;

/// Bevy finds its file when `BEVY_ASSET_ROOT` names this folder.
#[shader_model(fragment = "waves.wgsl")]
struct Waves {
    #[uniform(0)]
    time: Vec4,
}

/// The ground of `light_and_shader`. nannou has no light, so its shades are worked out just once.
struct Ground {
    corners: Vec<(Vec3, Color)>,
    indices: Vec<usize>,
}

fn main() {
    let app = nannou::app(model);
    match std::env::args().nth(3).as_deref() {
        Some("shader") => app.shader_model::<Waves>().run(),
        _ => app.run(),
    }
}

fn model(app: &App) -> Ground {
    let width = argument(1).unwrap_or(900);
    let height = argument(2).unwrap_or(100);
    let view = match std::env::args().nth(3).as_deref() {
        Some("mesh") => view_mesh,
        Some("shader") => view_shader,
        _ => view_circles,
    };
    app.new_window().size(width, height).view(view).build();
    ground()
}

fn argument(position: usize) -> Option<u32> {
    std::env::args().nth(position)?.parse().ok()
}

fn ground() -> Ground {
    let mut corners = Vec::new();
    let mut indices = Vec::new();
    for row in 0..=CELLS {
        for column in 0..=CELLS {
            let place = (vec2(column as f32, row as f32) / CELLS as f32 - 0.5) * SIDE;
            let wave = (place.length() / 30.0).cos();
            let color = Color::srgb(0.2, 0.55 + 0.3 * wave, 0.35);
            let top = corners.len();
            let bottom = top + CELLS + 1;
            corners.push((vec3(place.x, 40.0 * wave, place.y), color));
            if row < CELLS && column < CELLS {
                indices.extend([top, bottom, top + 1, top + 1, bottom, bottom + 1]);
            }
        }
    }
    Ground { corners, indices }
}

fn view_circles(app: &App, _ground: &Ground) {
    let draw = app.draw();
    let window = app.window_rect();
    draw.background().color(IVORY);
    for index in 0..CIRCLES {
        let x = window.left() + window.w() * (index as f32 + 0.5) / CIRCLES as f32;
        draw.ellipse()
            .x_y(x, 10.0 * app.time().sin())
            .radius(window.w() / 24.0)
            .color(SEA_GREEN);
    }
}

fn view_mesh(app: &App, ground: &Ground) {
    let draw = app.draw();
    draw.background().color(IVORY);
    let turned = draw.x_radians(0.6).y_radians(app.time());
    let corners = ground.corners.iter().copied();
    let indices = ground.indices.iter().copied();
    turned.mesh().indexed_colored(corners, indices);
}

fn view_shader(app: &App, _ground: &Ground) {
    let time = Vec4::splat(app.time());
    let draw = app.draw();
    draw.background().color(IVORY);
    let shaded = draw.shader_model(Waves { time });
    shaded.rect().wh(app.window_rect().wh());
}
