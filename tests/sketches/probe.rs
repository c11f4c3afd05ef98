//! A sketch that draws whichever odd thing `--case` names. With `PROBE_NANNOU` set it draws the
//! primitives in a plain `nannou::app`.

use sketchbook::nannou::lyon::math::point;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Label, Param, Picture, Sketch, Specks, Stage, Svg};

const RED: Color = Color::srgb(1.0, 0.0, 0.0);
const BLUE: Color = Color::srgb(0.0, 0.0, 1.0);

#[derive(clap::Args)]
struct Options {
    #[arg(long)]
    case: String,
}

fn main() -> std::process::ExitCode {
    if std::env::var_os("PROBE_NANNOU").is_some() {
        let view = |app: &App| {
            app.draw().background().color(WHITE);
            primitives(&app.draw());
        };
        sketchbook::nannou::sketch(view).size(400, 400).run();
    }
    let model = |stage: &Stage, options: Options| {
        if options.case == "fade" {
            stage.canvas().rect().w_h(400.0, 400.0).color(BLACK);
        }
        Ok(options.case)
    };
    let sketch = Sketch::with_options("probe", model)
        .size(400.0, 400.0)
        .view(|stage, case, draw| view(stage, case, draw));
    let update = |stage: &Stage, case: &mut String| {
        if case == "fade" {
            stage.canvas().fade(0.02);
            stage.request_frame();
        } else if let Some(from) = case.strip_prefix("particles-with-a-shape-from-") {
            particles(stage, from.parse().unwrap());
        }
    };
    sketch
        .update(update)
        .key_pressed(|_, case, _| *case = "endless".into())
        .run()
}

/// Fading lines, some of them over the edge. The dot that joins them is too large for a plate, and out of sight.
fn particles(stage: &Stage, shape_from: f64) {
    let line = |index: u16| {
        let way = Vec2::from_angle(index as f32 + stage.time() as f32);
        let from = way * index as f32 / 2.0;
        (
            from,
            from + way.perp() * (index % 12) as f32,
            [RED, BLUE][index as usize % 2].with_alpha(0.6),
        )
    };
    stage.canvas().fade(0.1);
    stage
        .canvas()
        .lines(stage.time() as f32 * 20.0, (0..600).map(line));
    if stage.time() >= shape_from {
        stage.canvas().dots([(pt2(900.0, 0.0), 100.0, RED)]);
    }
    stage.request_frame();
}

/// One of each kind, in a grid of four by four.
fn primitives(draw: &Draw) {
    let at = |index: usize| {
        draw.x_y(
            (index % 4) as f32 * 100.0 - 150.0,
            150.0 - (index / 4) as f32 * 100.0,
        )
    };
    let star = || (0..5).map(|corner| Vec2::from_angle(corner as f32 * 0.4 * TAU) * 42.0);
    let triangle = [
        vec3(-40.0, -30.0, 0.0),
        vec3(40.0, -30.0, 0.0),
        vec3(0.0, 40.0, 0.0),
    ];
    let mut curve = sketchbook::nannou::lyon::path::Path::builder();
    curve.begin(point(-40.0, -30.0));
    curve.cubic_bezier_to(point(-20.0, 90.0), point(20.0, -90.0), point(40.0, 30.0));
    curve.end(false);
    at(0)
        .rect()
        .w_h(70.0, 40.0)
        .rotate(0.3)
        .color(RED)
        .stroke(BLUE)
        .stroke_weight(6.0);
    at(1).ellipse().w_h(80.0, 50.0).color(BLUE);
    at(2)
        .tri()
        .points(pt2(-40.0, -30.0), pt2(40.0, -30.0), pt2(0.0, 40.0))
        .color(RED);
    at(3)
        .quad()
        .points(
            pt2(-40.0, -30.0),
            pt2(30.0, -40.0),
            pt2(40.0, 30.0),
            pt2(-10.0, 20.0),
        )
        .color(BLUE);
    at(4)
        .line()
        .points(pt2(-30.0, -30.0), pt2(30.0, 30.0))
        .weight(12.0)
        .caps_round()
        .color(RED);
    at(5)
        .arrow()
        .points(pt2(-40.0, 0.0), pt2(40.0, 10.0))
        .weight(8.0)
        .color(BLUE);
    at(6).polygon().points(star()).color(RED);
    at(7)
        .polyline()
        .weight(5.0)
        .join_round()
        .points(star())
        .color(BLUE);
    at(8)
        .path()
        .stroke()
        .weight(6.0)
        .events(&curve.build())
        .color(RED);
    at(9).mesh().points(triangle).color(BLUE);
    at(10).mesh().indexed(triangle, [0, 1, 2]).color(RED);
    at(11).ellipse().radius(40.0).resolution(6.0).color(BLUE);
    at(12).z(1.0).rect().w_h(40.0, 40.0).color(RED);
    at(12).rect().w_h(70.0, 70.0).color(BLUE);
    at(13)
        .scale_x(2.0)
        .rotate(0.5)
        .rect()
        .w_h(30.0, 30.0)
        .color(RED);
    at(14)
        .polyline()
        .weight(6.0)
        .points_closed(star().step_by(2))
        .color(BLUE);
    at(15)
        .rect()
        .w_h(60.0, 60.0)
        .no_fill()
        .stroke(RED)
        .stroke_weight(8.0);
}

fn view(stage: &Stage, case: &str, draw: &Draw) {
    let page = Rect::from_w_h(400.0, 400.0);
    draw.background().color(WHITE);
    match case {
        "primitives" => primitives(draw),
        "crossing" => [(0.6, RED), (-0.6, BLUE)].into_iter().for_each(|(turn, color)| drop(draw.y_radians(turn).rect().w_h(300.0, 100.0).color(color))),
        "circle" => drop(draw.ellipse().radius(160.0).color(RED).stroke(BLUE).stroke_weight(40.0)),
        "scaled-circle" => drop(draw.scale(160.0).ellipse().radius(1.0).color(RED).stroke(BLUE).stroke_weight(0.25)),
        "text" => drop(draw.text("Hop").font_size(160).w(400.0).color(BLACK)),
        "scaled-text" => drop(draw.scale(16.0).text("Hop").font_size(10).w(25.0).color(BLACK)),
        "blends" => {
            draw.rect().w_h(400.0, 100.0).color(RED);
            draw.rect().x(-100.0).w_h(100.0, 400.0).color(BLUE.with_alpha(0.5));
            draw.color_blend(BLEND_DARKEST).rect().x(100.0).w_h(100.0, 400.0).color(BLUE);
        }
        "picture" => {
            let mut picture = Picture::from_fn(2, 2, |_, _| Color::WHITE);
            picture.set(1, 0, BLUE);
            picture.blocky().tinted(Color::srgb(0.0, 1.0, 1.0)).draw(&draw.rotate(PI / 2.0), page);
        }
        "svg" => Svg::parse(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><rect width="1" height="1" fill="red"/></svg>"#).unwrap().draw(draw, page),
        "scripts" => Label::new("שלום مرحبا", 60.0, Color::BLACK).draw(draw, page),
        "nan" => drop(draw.polygon().points([Vec2::ZERO, Vec2::NAN, Vec2::ONE])),
        "font" => drop(draw.text("a").font("No Such Font")),
        "glyph" => Label::new("\u{10fffd}", 20.0, Color::BLACK).draw(draw, page),
        "texture" => drop(draw.rect().texture(&Handle::default())),
        "unregistered" => drop(draw.ellipse().radius(stage.get(Param::new("lost", 1.0, 0.0..=2.0, "")))),
        "canvas" => drop(stage.canvas().ellipse()),
        "endless" => loop {
            std::hint::spin_loop();
        },
        _ => {}
    }
}
