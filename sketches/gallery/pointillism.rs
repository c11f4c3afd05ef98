//! A photo, painted dot by dot. The dots start large and get finer.
//!
//! Give your own with `--image`, or drop it on the window.

use std::path::PathBuf;

use sketchbook::prelude::*;

const FINEST: Param = Param::new("finest", 2.6, 1.0..=12.0, "Radius of the last dots");

const ABOUT: &str = "A photo is painted dot by dot, with large dots first and then finer ones. \
                     Drop your own photo on the window, or give it with --image. Space pauses.";
const PICTURE: &str = "A photo is made of thousands of dots of paint.";
const COFFEE: &[u8] = include_bytes!("../../assets/pictures/coffee.jpg");
const SIZE: Vec2 = vec2(810.0, 540.0);
const MARGIN: f32 = 16.0;
const DOTS_IN_A_COAT: usize = 150;
/// The coats that are painted before the first picture, so that it is not blank.
const FIRST_COATS: u64 = 60;
/// How much larger than the finest the first dots are, and after how many coats that has halved.
const EXTRA_RADIUS: f32 = 14.0;
const COATS_TO_HALVE: f32 = 12.0;
/// How far a dot's colour may stray from the photo's: in degrees of hue, and in lightness.
const HUE_SPREAD: f32 = 14.0;
const MOST_LIGHTENING: f32 = 0.06;

fn main() -> ExitCode {
    Sketch::with_options("pointillism", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(FINEST)
        .update(update)
        .run()
}

#[derive(clap::Args)]
struct Options {
    /// A PNG or JPEG to paint
    #[arg(long, value_name = "FILE")]
    image: Option<PathBuf>,
}

struct Model {
    photo: Picture,
}

/// Opens the photo, and lays down the first coats.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let photo = match options.image {
        Some(file) => Picture::open(file)?,
        None => Picture::from_bytes(COFFEE)?,
    };
    for coat in 0..FIRST_COATS {
        paint_coat(stage, &photo, coat);
    }
    Ok(Model { photo })
}

/// What is painted on the canvas stays there, so this sketch needs no `view`.
fn update(stage: &Stage, model: &mut Model) {
    paint_coat(stage, &model.photo, FIRST_COATS + stage.frame_count());
}

/// Puts dots at random places, each in about the colour that the photo has there.
fn paint_coat(stage: &Stage, photo: &Picture, coat: u64) {
    random_stream(coat);
    let frame = photo.fitted_in(Rect::from_wh(SIZE).pad(MARGIN));
    let largest = stage.get(FINEST) + EXTRA_RADIUS / (1.0 + coat as f32 / COATS_TO_HALVE);
    let mut dots = Vec::new();
    for _ in 0..DOTS_IN_A_COAT {
        // Both go from 0 to 1, and start at the top left corner.
        let across = random_f32();
        let down = random_f32();
        let place = frame.top_left() + vec2(across, -down) * frame.wh();
        let color = vary(color_at(photo, across, down));
        let radius = largest * random_range(0.6, 1.0);
        dots.push((place, radius, color));
    }
    stage.canvas().dots(dots);
}

fn color_at(photo: &Picture, across: f32, down: f32) -> Color {
    let x = across * photo.width() as f32;
    let y = down * photo.height() as f32;
    photo.get(x as u32, y as u32)
}

/// Nearly the same colour, as if it were mixed by hand.
fn vary(color: Color) -> Color {
    let turn = random_range(-HUE_SPREAD, HUE_SPREAD);
    let lightening = random_range(0.0, MOST_LIGHTENING);
    let color: Oklcha = color.into();
    color.rotate_hue(turn).lighter(lightening).into()
}
