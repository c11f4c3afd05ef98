//! Your words, made of circles that fill the letters and never touch.
//!
//! F2 has a field for the words, and PageDown packs them in another way.

use std::collections::HashMap;

use sketchbook::prelude::*;

const TEXT: Param<String> = Param::text("text", "Bubble", "The words to fill");

const ABOUT: &str = "Circles are packed inside your words. Type them in the settings, and press \
                     PageDown to pack them in another way.";
const PICTURE: &str = "Bold letters are filled with circles of many sizes and colours.";
const SIZE: Vec2 = vec2(960.0, 540.0);
const MARGIN: f32 = 50.0;
const LARGEST_TEXT: f32 = 400.0;
/// Longer words are broken into lines of about so many text sizes. A text that would then have more
/// lines than these takes the shape of the page.
const LINE_WIDTH: f32 = 8.0;
const MOST_LINES: f32 = 6.0;

/// So many places are tried. The first tries take only large circles, and the last any that fit.
const TRIES: usize = 60_000;
/// These three are shares of the text's size.
const LARGEST: f32 = 0.06;
const SMALLEST: f32 = 0.003;
const GAP: f32 = 0.003;

const NIGHT: Color = Color::srgb_u8(16, 20, 42);
const INKS: [Color; 5] = [
    Color::srgb_u8(64, 214, 205),
    Color::srgb_u8(250, 240, 205),
    Color::srgb_u8(255, 194, 71),
    Color::srgb_u8(255, 107, 91),
    Color::srgb_u8(214, 92, 190),
];
/// How far a circle's colour may stray from that of its place.
const SPECKLE: f32 = 0.14;

fn main() -> ExitCode {
    Sketch::new("letters", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(TEXT)
        .update(update)
        .resting()
        .view(view)
        .run()
}

struct Model {
    circles: Vec<Circle>,
    /// The words that they fill.
    text: String,
}

#[derive(Clone, Copy)]
struct Circle {
    centre: Point2,
    radius: f32,
    color: Color,
}

fn model(stage: &Stage) -> Model {
    let text = stage.get(TEXT);
    let lines = lines_of(&text);
    let page = Rect::from_wh(SIZE).pad(MARGIN);
    let size = size_to_fit(&lines, page);
    let letters = Label::new(lines.join("\n"), size, WHITE)
        .bold()
        .outline(page);
    let circles = pack(&letters, size);
    Model { circles, text }
}

/// Packing takes a while, so it is done only when the words have changed.
fn update(stage: &Stage, packed: &mut Model) {
    if packed.text != stage.get(TEXT) {
        *packed = model(stage);
    }
}

fn lines_of(text: &str) -> Vec<String> {
    let label = Label::new(text, 1.0, WHITE).bold();
    let mut width = LINE_WIDTH;
    if label.width() > LINE_WIDTH * MOST_LINES {
        let area = label.width() * label.line_height();
        width = (area * SIZE.x / SIZE.y).sqrt();
    }
    let mut lines = Vec::new();
    for line in label.lines(width) {
        lines.push(line.text().to_owned());
    }
    lines
}

/// The largest text size at which the lines fit on the page.
fn size_to_fit(lines: &[String], page: Rect) -> f32 {
    let small = Label::new(lines.join("\n"), 1.0, WHITE).bold();
    let height = lines.len() as f32 * small.line_height();
    let fitting = (page.w() / small.width()).min(page.h() / height);
    fitting.min(LARGEST_TEXT)
}

/// Tries one place after another, and puts a circle wherever a large enough one fits.
fn pack(letters: &Outline, size: f32) -> Vec<Circle> {
    random_stream(0);
    let bounds = letters.bounds();
    let inks = Gradient::linear(bounds.mid_left(), bounds.mid_right(), INKS);
    let mut circles = Vec::new();
    // The page is cut into cells, each of which knows the circles that a new one in it could touch.
    let cell_of = |place: Point2| (place / (size * (2.0 * LARGEST + GAP))).floor().as_ivec2();
    let mut near: HashMap<IVec2, Vec<Circle>> = HashMap::new();
    for attempt in 0..TRIES {
        let progress = attempt as f32 / TRIES as f32;
        let wanted = size * LARGEST * (SMALLEST / LARGEST).powf(progress.sqrt());
        let share = pt2(random_f32(), random_f32());
        let centre = bounds.bottom_left() + share * bounds.wh();
        let neighbours = near.get(&cell_of(centre)).into_iter().flatten();
        let free = room_among(neighbours, centre) - size * GAP;
        if free < wanted || !letters.contains(centre) {
            continue;
        }
        let radius = free.min(letters.distance_to(centre)).min(size * LARGEST);
        if radius >= wanted {
            let color = inks.color(share.x + random_range(-SPECKLE, SPECKLE));
            let circle = Circle {
                centre,
                radius,
                color,
            };
            circles.push(circle);
            for cell in block_round(cell_of(centre)) {
                near.entry(cell).or_default().push(circle);
            }
        }
    }
    circles
}

/// A cell and the eight that touch it.
fn block_round(cell: IVec2) -> impl Iterator<Item = IVec2> {
    (0..9).map(move |index| cell + IVec2::new(index % 3 - 1, index / 3 - 1))
}

/// How far it is from a `place` to the edge of the nearest circle.
fn room_among<'a>(circles: impl Iterator<Item = &'a Circle>, place: Point2) -> f32 {
    let mut room = f32::INFINITY;
    for circle in circles {
        room = room.min(circle.centre.distance(place) - circle.radius);
    }
    room
}

fn view(_stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(NIGHT);
    for circle in &model.circles {
        draw.ellipse()
            .xy(circle.centre)
            .radius(circle.radius)
            .color(circle.color);
    }
}
