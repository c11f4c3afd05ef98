use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Picture, Result, Svg};

fn collage(draw: &Draw, page: Rect) -> Result {
    // In a sketch, open them once, in `model`.
    let (mut photo, logo) = (Picture::open("photo.jpg")?, Svg::open("logo.svg")?);
    photo.set(0, 0, photo.get(9, 9));
    photo.tinted(GOLD).blocky().draw(&draw.rotate(0.1), photo.fitted_in(page));
    logo.draw(draw, Rect::from_w_h(80.0, 80.0));
    Ok(())
}
