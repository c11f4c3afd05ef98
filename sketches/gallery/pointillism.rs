//! A photo, painted dot by dot. The dots start large and get finer.
//!
//! Give your own with `--image`, or drop it on the window.

use std::path::PathBuf;

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Picture, Result, Sketch, Specks, Stage};

const FINEST: Param = Param::new("finest", 2.6, 1.0..=12.0, "Radius of the last dots");
const DOTS_A_STEP: usize = 150;
const SIZE: Vec2 = vec2(810.0, 540.0);

fn main() -> std::process::ExitCode {
    Sketch::with_options("pointillism", model)
        .size(SIZE.x, SIZE.y)
        .param(FINEST)
        .step(step)
        .run()
}

#[derive(clap::Args)]
struct Options {
    /// A PNG or JPEG to paint
    #[arg(long, value_name = "FILE")]
    image: Option<PathBuf>,
}

/// Opens the photo, and lays down the first coats.
fn model(stage: &Stage, options: Options) -> Result<Picture> {
    let photo = match options.image {
        Some(file) => Picture::open(file)?,
        None => Picture::from_bytes(include_bytes!("../../assets/pictures/coffee.jpg"))?,
    };
    (0..60).for_each(|coat| dab(stage, &photo, coat));
    Ok(photo)
}

fn step(stage: &Stage, photo: &mut Picture) {
    dab(stage, photo, 60 + stage.frame_count());
}

/// Puts dots at random places, each in about the colour that the photo has there.
fn dab(stage: &Stage, photo: &Picture, coat: u64) {
    let (mut chance, frame) = (
        stage.seed().chance(coat),
        photo.fitted_in(Rect::from_wh(SIZE).pad(16.0)),
    );
    let radius = stage.get(FINEST) + 14.0 / (1.0 + coat as f32 / 12.0);
    stage.canvas().dots((0..DOTS_A_STEP).map(|_| {
        let (across, down): (f32, f32) = chance.random();
        let color = photo.get(
            (across * photo.width() as f32) as u32,
            (down * photo.height() as f32) as u32,
        );
        let color = Into::<Oklcha>::into(color)
            .rotate_hue(chance.random_range(-14.0..14.0))
            .lighter(chance.random_range(0.0..0.06));
        (
            frame.top_left() + vec2(across, -down) * frame.wh(),
            radius * chance.random_range(0.6..1.0),
            color.into(),
        )
    }));
}
