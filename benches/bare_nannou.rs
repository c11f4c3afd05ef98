//! Nine moving circles in nannou as it comes, for `tools/measure` to time our frames against.
//! Its arguments are the window's width and height.

use nannou::prelude::*;

const CIRCLES: usize = 9;

fn main() {
    nannou::app(model).run();
}

fn model(app: &App) {
    let width = argument(1).unwrap_or(900);
    let height = argument(2).unwrap_or(100);
    app.new_window().size(width, height).view(view).build();
}

fn argument(position: usize) -> Option<u32> {
    std::env::args().nth(position)?.parse().ok()
}

fn view(app: &App, _model: &()) {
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
