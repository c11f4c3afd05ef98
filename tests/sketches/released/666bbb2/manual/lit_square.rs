use sketchbook::nannou::{self, prelude::*};

fn main() {
    nannou::app(model).run();
}

fn model(app: &App) {
    let camera = app.new_camera().x_y_z(0.0, 0.0, 500.0).projection(camera::PerspectiveProjection::default()).build();
    let light = app.new_light().color(WHITE).x_y_z(200.0, 200.0, 300.0).build();
    app.new_window().camera(camera).light(light).view(view).build();
}

fn view(app: &App, _model: &()) {
    app.draw().rect().w_h(200.0, 200.0).y_radians(app.time()).color(CORAL);
}
