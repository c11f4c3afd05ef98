//! Nine moving circles in nannou as it comes, for `tools/measure` to time our frames against.
//! Its arguments are the window's width and height.

use nannou::prelude::*;

fn main() {
    nannou::app(model).run();
}

fn model(app: &App) {
    let mut sides = std::env::args()
        .skip(1)
        .filter_map(|side| side.parse().ok());
    let (width, height) = (sides.next().unwrap_or(900), sides.next().unwrap_or(100));
    app.new_window().size(width, height).view(view).build();
}

fn view(app: &App, _model: &()) {
    let (draw, window) = (app.draw(), app.window_rect());
    draw.background().color(IVORY);
    for index in 0..9 {
        let x = window.left() + window.w() * (index as f32 + 0.5) / 9.0;
        draw.ellipse()
            .x_y(x, 10.0 * app.time().sin())
            .radius(window.w() / 24.0)
            .color(SEA_GREEN);
    }
}
