//! A sketch that draws whichever odd thing `--case` names. With `PROBE_NANNOU` set it draws the
//! primitives in a plain `nannou::app`.

use sketchbook::classroom::Output;
use sketchbook::nannou;
use sketchbook::nannou::lyon::math::point;
use sketchbook::prelude::*;

const RED: Color = Color::srgb(1.0, 0.0, 0.0);
const BLUE: Color = Color::srgb(0.0, 0.0, 1.0);
const SKY: Color = Color::srgb(0.4, 0.6, 0.8);
const SIZE: Vec2 = vec2(400.0, 400.0);

const MUCH_BLUE: Param = Param::new("much-blue", 0.0, 0.0..=1.0, "");
/// Its helpers have names that the painter might well have used.
const PLACES: Shader = Shader::new(
    "fn ink(position: vec2f) -> vec2f { return position / stage.size + 0.5; }
     fn tint() -> f32 { return params.much_blue + stage.time / 10.0; }
     fn shade(position: vec2f) -> vec4f { return vec4f(ink(position), tint(), 1.0); }",
);
const MIRROR: Shader =
    Shader::new("fn shade(at: vec2f) -> vec4f { return picture(vec2f(-at.x, at.y)); }");
const SAME: Shader = Shader::new("fn shade(at: vec2f) -> vec4f { return picture(at); }");
const BROKEN: Shader = Shader::new(
    "fn shade(position: vec2f) -> vec4f {
        return vec4f(no_such_name);
    }",
);

#[derive(clap::Args)]
struct Options {
    #[arg(long)]
    case: String,
}

struct Model {
    case: String,
    layer: Layer,
    ballast: Picture,
    steps_taken: u32,
}

fn main() -> ExitCode {
    if std::env::var_os("PROBE_NANNOU").is_some() {
        nannou::sketch(view_in_nannou).size(400, 400).run();
    }
    let sketch = Sketch::with_options("probe", model).size(SIZE.x, SIZE.y);
    let has_case = |start| std::env::args().any(|word| word.starts_with(start));
    let sketch = if has_case("step-") {
        sketch.step(step).print(print)
    } else if has_case("ball") {
        sketch.update(update).print(print_count)
    } else {
        sketch.update(update).resting()
    };
    sketch
        .param(MUCH_BLUE)
        .view(view)
        .key_pressed(|_, model, _| model.case = "endless".into())
        .run()
}

fn view_in_nannou(app: &App) {
    app.draw().background().color(WHITE);
    primitives(&app.draw());
}

fn page() -> Rect {
    Rect::from_wh(SIZE)
}

fn model(stage: &Stage, options: Options) -> Result<Model> {
    let canvas = stage.canvas();
    let mut layer = stage.layer(SIZE);
    match options.case.as_str() {
        "step-and-read" | "step-only" => layer = stage.layer(vec2(SIZE.x, 4.0)),
        "shader-feedback" => {
            layer.canvas().rect().x(80.0).w_h(2.0, 100.0).color(BLACK);
        }
        "step-and-shade" => layer = stage.pixel_layer(400, 4),
        "wash" => {
            canvas.rect().wh(SIZE).color(BLACK);
        }
        "past-white" => past_white(&canvas),
        "fade" => {
            canvas.rect().wh(SIZE).color(BLACK);
        }
        "added-canvas" => {
            let adding = canvas.color_blend(BLEND_ADD);
            adding.ellipse().radius(100.0).color(RED);
        }
        "faded-canvas" => {
            for index in 0..5 {
                canvas.fade(0.3);
                canvas.dots([(pt2(index as f32 * 40.0 - 80.0, 0.0), 50.0, BLUE)]);
            }
        }
        "read-canvas" => {
            canvas.rect().x_y(100.0, 100.0).wh(SIZE / 2.0).color(RED);
            let picture = canvas.read(4, 2);
            canvas.clear();
            picture.blocky().draw(&layer.canvas(), page());
        }
        _ => {}
    }
    Ok(Model {
        case: options.case,
        layer,
        ballast: Picture::from_fn(160, 160, |_, _| RED),
        steps_taken: 0,
    })
}

fn print_count(_stage: &Stage, model: &Model, output: &mut Output) -> Result {
    output.line(model.steps_taken)
}

fn update(stage: &Stage, model: &mut Model) {
    if model.case == "ball" {
        // It leaves a bar that is one unit long for each update.
        let place = pt2(page().left() + stage.frame_count() as f32 + 0.5, 0.0);
        stage
            .canvas()
            .rect()
            .xy(place)
            .w_h(1.0, SIZE.y)
            .color(BLACK);
        model.steps_taken += 1;
    } else if model.case == "shader-feedback" {
        through_a_shader(stage, &mut model.layer, SAME);
        stage.request_frame();
    } else if model.case == "wash" {
        let left = stage.canvas().x(-100.0);
        left.rect().w_h(200.0, SIZE.y).color(SKY.with_alpha(0.01));
        let right = stage.canvas().x(100.0);
        right
            .rect()
            .w_h(200.0, SIZE.y)
            .color(WHITE.with_alpha(0.01));
        stage.request_frame();
    } else if model.case == "fade" {
        stage.canvas().fade(0.02);
        stage.request_frame();
    } else if let Some(from) = model.case.strip_prefix("particles-with-a-shape-from-") {
        particles(stage, from.parse().unwrap());
    }
}

/// Each step moves all that is on the layer a unit to the right, and adds a column at the left.
/// The layer soon has too many shapes to keep.
fn step(stage: &Stage, model: &mut Model) {
    if model.case.starts_with("step-and-") && model.steps_taken == 0 {
        read_back(&model.layer);
    }
    if model.case == "step-and-shade" && model.steps_taken == 299 {
        through_a_shader(stage, &mut model.layer, MIRROR);
    }
    let color = [RED, BLUE][model.steps_taken as usize / 100 % 2];
    model.steps_taken += 1;
    let before = model.layer.take();
    let canvas = model.layer.canvas();
    before.draw(&canvas.x(1.0), before.rect());
    canvas.rect().x(-199.5).w_h(1.0, SIZE.y).color(color);
    // A picture that is out of sight makes it heavy sooner.
    model.ballast.draw(&canvas.x(900.0), page());
}

fn through_a_shader(stage: &Stage, layer: &mut Layer, shader: Shader) {
    let before = layer.take();
    let paint = stage.shader(shader).with_layer(&before, before.rect());
    Outline::rect(before.rect()).fill(&layer.canvas(), &paint);
}

/// Far too much light is added on the left and taken away on the right. Then all is half covered.
fn past_white(canvas: &Draw) {
    for (x, blend) in [(-100.0, BLEND_ADD), (100.0, BLEND_REVERSE_SUBTRACT)] {
        for _ in 0..3 {
            canvas.color_blend(blend).ellipse().x(x).color(WHITE);
        }
    }
    canvas.rect().wh(SIZE).color(SKY.with_alpha(0.5));
}

fn print(_stage: &Stage, model: &Model, output: &mut Output) -> Result {
    let quarters = read_back(&model.layer);
    output.state(&quarters, &quarters)
}

/// A letter for each quarter of the layer.
fn read_back(layer: &Layer) -> String {
    let picture = layer.read(400, 4);
    let letters = [50, 150, 250, 350].map(|x| match picture.get(x, 2).to_srgba().to_u8_array() {
        [255, 0, 0, 255] => 'R',
        [0, 0, 255, 255] => 'B',
        _ => '-',
    });
    String::from_iter(letters)
}

/// Fading lines, some of them over the edge. The dot that joins them is out of sight, and too large
/// for the processor to paint.
fn particles(stage: &Stage, shape_from: f32) {
    let mut lines = Vec::new();
    for index in 0..600 {
        let way = Vec2::from_angle(index as f32 + stage.time());
        let from = way * index as f32 / 2.0;
        let to = from + way.perp() * (index % 12) as f32;
        lines.push((from, to, [RED, BLUE][index % 2].with_alpha(0.6)));
    }
    stage.canvas().fade(0.1);
    stage.canvas().lines(stage.time() * 20.0, lines);
    if stage.time() >= shape_from {
        stage.canvas().dots([(pt2(900.0, 0.0), 100.0, RED)]);
    }
    stage.request_frame();
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(WHITE);
    model.layer.draw(draw, page());
    match model.case.as_str() {
        "primitives" => primitives(draw),
        "crossing" => crossing(draw),
        "circle" => circle(draw, 1.0),
        "scaled-circle" => circle(draw, 160.0),
        "circle-on-a-small-layer" => circle_on_a_small_layer(stage, draw),
        "text" => text(draw, 1),
        "scaled-text" => text(draw, 16),
        "blends" => blends(draw),
        "half-blends" => half_blends(draw, 0.5),
        "clear-blends" => half_blends(draw, 0.0),
        "added-canvas" => {
            draw.background().color(SKY);
        }
        "picture" => picture(draw),
        "svg" => svg(draw),
        "hairlines" => hairlines(draw),
        "squeezed" => squeezed(draw),
        "cut-outs" => cut_outs(draw),
        "effects" => effects(stage, draw),
        "shadow" => draw.with_shadow(vec2(20.0, -20.0), 8.0, BLACK, |draw| circle(draw, 1.0)),
        "shader" => {
            Outline::rect(page()).fill(draw, &stage.shader(PLACES));
        }
        "shader-on-shapes" => draw.x(100.0).with_shader(&stage.shader(PLACES), |draw| {
            draw.rect().x(-150.0).w_h(80.0, 80.0).rotate(1.0);
            draw.ellipse().radius(40.0);
        }),
        "mirrored" => draw.filtered(&stage.shader(MIRROR), page(), |draw| effects(stage, draw)),
        "sampled" => {
            let picture = Picture::from_fn(2, 1, |x, _| [RED, BLUE][x as usize]).blocky();
            let mirror = stage.shader(MIRROR).with_picture(&picture, page());
            Outline::circle(Vec2::ZERO, 150.0).fill(draw, &mirror);
        }
        "broken-shader" => {
            Outline::rect(page()).fill(draw, &stage.shader(BROKEN));
        }
        "over-the-edge" => over_the_edge(draw),
        "endless" => loop {
            std::hint::spin_loop();
        },
        other => mistake(stage, other, draw),
    }
}

fn over_the_edge(draw: &Draw) {
    draw.with_pen(2, "a <b> & c", |draw| {
        draw.line()
            .points(pt2(-900.0, 0.0), pt2(900.0, 0.0))
            .color(RED);
        draw.line()
            .points(pt2(-900.0, 300.0), pt2(900.0, 300.0))
            .color(RED);
    });
    draw.with_pen(1, "rings", |draw| {
        Outline::circle(pt2(200.0, 200.0), 100.0).stroke(draw, BLUE, 1.0);
        Outline::circle(Vec2::ZERO, 290.0).stroke(draw, BLUE, 1.0);
    });
}

fn mistake(stage: &Stage, case: &str, draw: &Draw) {
    match case {
        "nan" => {
            draw.polygon().points([Vec2::ZERO, Vec2::NAN, Vec2::ONE]);
        }
        "nan-glow" => draw.glowing(f32::NAN, |draw| circle(draw, 1.0)),
        "nan-noise" => {
            let level = stage.noise().at(pt2(f32::NAN, 1e19), 0.0);
            draw.ellipse().radius(100.0 * level);
        }
        "font" => {
            draw.text("a").font("No Such Font");
        }
        "glyph" => Label::new("\u{10fffd}", 20.0, BLACK).draw(draw, page()),
        "texture" => {
            draw.rect().texture(&Handle::default());
        }
        "unregistered" => {
            let lost = Param::new("lost", 1.0, 0.0..=2.0, "");
            draw.ellipse().radius(stage.get(lost));
        }
        "canvas" => {
            stage.canvas().ellipse();
        }
        "nested" => nested(draw, 1000),
        "huge-layer" => {
            let mut layer = stage.layer(Vec2::splat(1e6));
            layer.canvas().dots([(Vec2::ZERO, 1e5, RED); 3000]);
            layer.draw(draw, layer.rect());
        }
        _ => {}
    }
}

fn nested(draw: &Draw, depth: u32) {
    if depth == 0 {
        circle(draw, 1.0);
    } else {
        draw.glowing(1.0, |draw| nested(draw, depth - 1));
    }
}

/// One of each kind, in a grid of four by four.
fn primitives(draw: &Draw) {
    let mut cells = Vec::new();
    for row in page().rows(4, 0.0) {
        for cell in row.columns(4, 0.0) {
            cells.push(draw.xy(cell.xy()));
        }
    }
    plain_primitives(&cells[..6]);
    primitives_of_points(&cells[6..11]);
    odd_primitives(&cells[11..]);
}

const TRIANGLE: [Point2; 3] = [vec2(-40.0, -30.0), vec2(40.0, -30.0), vec2(0.0, 40.0)];

fn star() -> impl Iterator<Item = Point2> {
    (0..5).map(|corner| Vec2::from_angle(corner as f32 * 0.4 * TAU) * 42.0)
}

fn plain_primitives(cells: &[Draw]) {
    let [a, b, c] = TRIANGLE;
    let rect = cells[0].rect().w_h(70.0, 40.0).rotate(0.3);
    rect.color(RED).stroke(BLUE).stroke_weight(6.0);
    cells[1].ellipse().w_h(80.0, 50.0).color(BLUE);
    cells[2].tri().points(a, b, c).color(RED);
    let quad = cells[3].quad().color(BLUE);
    quad.points(a, pt2(30.0, -40.0), pt2(40.0, 30.0), pt2(-10.0, 20.0));
    let line = cells[4].line().points(pt2(-30.0, -30.0), pt2(30.0, 30.0));
    line.weight(12.0).caps_round().color(RED);
    let arrow = cells[5].arrow().points(pt2(-40.0, 0.0), pt2(40.0, 10.0));
    arrow.weight(8.0).color(BLUE);
}

fn primitives_of_points(cells: &[Draw]) {
    let mut curve = nannou::lyon::path::Path::builder();
    curve.begin(point(-40.0, -30.0));
    curve.cubic_bezier_to(point(-20.0, 90.0), point(20.0, -90.0), point(40.0, 30.0));
    curve.end(false);
    let triangle = TRIANGLE.map(|corner| corner.extend(0.0));
    cells[0].polygon().points(star()).color(RED);
    let polyline = cells[1].polyline().weight(5.0).join_round();
    polyline.points(star()).color(BLUE);
    let stroke = cells[2].path().stroke().weight(6.0);
    stroke.events(&curve.build()).color(RED);
    cells[3].mesh().points(triangle).color(BLUE);
    cells[4].mesh().indexed(triangle, [0, 1, 2]).color(RED);
}

fn odd_primitives(cells: &[Draw]) {
    cells[0].ellipse().radius(40.0).resolution(6.0).color(BLUE);
    cells[1].z(1.0).rect().w_h(40.0, 40.0).color(RED);
    cells[1].rect().w_h(70.0, 70.0).color(BLUE);
    let slanted = cells[2].scale_x(2.0).rotate(0.5);
    slanted.rect().w_h(30.0, 30.0).color(RED);
    let closed = cells[3].polyline().weight(6.0);
    closed.points_closed(star().step_by(2)).color(BLUE);
    let hollow = cells[4].rect().w_h(60.0, 60.0).no_fill();
    hollow.stroke(RED).stroke_weight(8.0);
}

fn crossing(draw: &Draw) {
    draw.y_radians(0.6).rect().w_h(300.0, 100.0).color(RED);
    draw.y_radians(-0.6).rect().w_h(300.0, 100.0).color(BLUE);
}

/// The same circle at any `scale`.
fn circle(draw: &Draw, scale: f32) {
    let scaled = draw.scale(scale);
    let disc = scaled.ellipse().radius(160.0 / scale).color(RED);
    disc.stroke(BLUE).stroke_weight(40.0 / scale);
}

fn circle_on_a_small_layer(stage: &Stage, draw: &Draw) {
    let mut layer = stage.layer(SIZE / 20.0);
    circle(&layer.canvas().scale(1.0 / 20.0), 1.0);
    layer.draw(draw, page());
}

/// The same text at any `scale`.
fn text(draw: &Draw, scale: u32) {
    let scaled = draw.scale(scale as f32);
    let word = scaled.text("Hop").font_size(160 / scale);
    word.w(SIZE.x / scale as f32).color(BLACK);
}

fn blends(draw: &Draw) {
    draw.rect().w_h(400.0, 100.0).color(RED);
    let translucent = BLUE.with_alpha(0.5);
    draw.rect().x(-100.0).w_h(100.0, 400.0).color(translucent);
    let darkest = draw.color_blend(BLEND_DARKEST);
    darkest.rect().x(100.0).w_h(100.0, 400.0).color(BLUE);
}

/// A column for each mode, as a shape above and as a picture below.
fn half_blends(draw: &Draw, alpha: f32) {
    const MODES: [BlendComponent; 8] = [
        BLEND_NORMAL,
        BLEND_ADD,
        BLEND_REVERSE_SUBTRACT,
        BLEND_MULTIPLY,
        BLEND_SCREEN,
        BLEND_DARKEST,
        BLEND_LIGHTEST,
        BLEND_DIFFERENCE,
    ];
    let orange = Color::srgba(1.0, 0.4, 0.2, alpha);
    draw.background().color(SKY);
    for (mode, mut column) in MODES.into_iter().zip(page().columns(8, 0.0)) {
        let blending = draw.color_blend(mode);
        Outline::rect(column.cut_top(200.0)).fill(&blending, orange);
        Picture::from_fn(2, 2, |_, _| orange).draw(&blending, column);
    }
}

fn picture(draw: &Draw) {
    let mut picture = Picture::from_fn(2, 2, |_, _| WHITE);
    picture.set(1, 0, BLUE);
    let turned = draw.rotate(PI / 2.0);
    picture.blocky().tinted(AQUA).draw(&turned, page());
}

fn svg(draw: &Draw) {
    let text = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
        <rect width="1" height="1" fill="red"/></svg>"#;
    Svg::parse(text).unwrap().draw(draw, page());
}

fn hairlines(draw: &Draw) {
    for index in 0..100 {
        let x = index as f32 * 2.83 - 140.0;
        let points = [pt2(x, -50.0), pt2(x, 0.0), pt2(x, 50.0)];
        draw.polyline().weight(0.1).points(points).color(BLACK);
    }
}

fn squeezed(draw: &Draw) {
    let stripes = Picture::from_fn(2048, 16, |_, y| [RED, BLUE][y as usize % 2]);
    stripes.blocky().draw(draw, Rect::from_w_h(160.0, 160.0));
}

/// Two pictures that cross, each with a corner cut off.
fn cut_outs(draw: &Draw) {
    let eye = perspective(draw, 900.0);
    for (angle, color) in [(0.7, RED), (-0.7, BLUE)] {
        let cut_out = |x, y| if x + y < 4 { Color::NONE } else { color };
        let picture = Picture::from_fn(32, 32, cut_out);
        picture.draw(&eye.y_radians(angle), Rect::from_w_h(200.0, 200.0));
    }
}

/// All that should stay vectors: gradients, coloured corners, a mask and layers.
fn effects(stage: &Stage, draw: &Draw) {
    let across = Gradient::linear(pt2(-150.0, 0.0), pt2(150.0, 0.0), [RED, GOLD.into(), BLUE]);
    let glow = Gradient::radial(Vec2::ZERO, 50.0, [BLUE, BLUE.with_alpha(0.0)]);
    draw.with_gradient(&across, |draw| {
        Label::new("Real text", 70.0, BLACK).draw(&draw.y(150.0), page());
    });
    let corners = [RED, LIME.into(), BLUE.with_alpha(0.3)];
    let large = draw.x_y(-100.0, 30.0).scale(2.0);
    large
        .polygon()
        .points_colored(TRIANGLE.into_iter().zip(corners));

    let mut spot = stage.layer(vec2(100.0, 100.0));
    Outline::circle(Vec2::ZERO, 60.0).fill(&spot.canvas(), &glow);
    spot.draw(&draw.x_y(100.0, 30.0).scale(1.5), spot.rect());
    draw.masked(
        &spot,
        Rect::from_x_y_w_h(0.0, -120.0, 400.0, 150.0),
        |draw| {
            Outline::rect(page()).fill(draw, &across);
        },
    );
    let multiplying = draw.color_blend(BLEND_MULTIPLY);
    multiplying.with_opacity(0.6, |draw| {
        draw.dots([(pt2(0.0, 0.0), 50.0, GOLD), (pt2(40.0, 0.0), 50.0, AQUA)]);
    });
}
