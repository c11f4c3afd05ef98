//! The hopper is a rabbit, made of outlines written as in an SVG file. It faces right, with its
//! feet at the origin.

use sketchbook::classroom::{Artwork, Part};
use sketchbook::prelude::*;

use Paint::{Fur, Line, Pink, Shadow, White};
use Part::{Dot, Fill, Outlined, Stroke};

/// How tall it sits, to the tips of its ears.
pub const RABBIT_HEIGHT: f32 = 68.0;
const LINE_WEIGHT: f32 = 2.0;

const TAIL: &str = "M-21-7 C-25-3-31-6-30-10 C-34-13-31-19-27-18 C-25-22-19-20-19-16Z";
const FAR_EAR: &str = "M12-40 C8-50 10-66 16-67 C23-66 22-50 18-40Z";
const BODY: &str = "M-22-6 C-27-20-16-32-2-31 C10-31 19-24 17-12 C17-8 17-6 17-5 \
                    C24-5 24 0 20 0 L-12 0 C-17 0-21-2-22-6Z";
const CHEST: &str = "M16-22 C17-14 15-8 12-5 C8-9 6-16 8-23Z";
const HIND_LEG: &str = "M-14-18 C-6-22 2-15-1-6 C8-7 9 0 4 0 L-12 0";
const NEAR_EAR: &str = "M6-39 C-2-46-8-60-3-64 C4-65 12-52 13-41Z";
const INSIDE_OF_EAR: &str = "M7-43 C2-48-2-56-1.5-59.5 C3-58 8-50 9.5-43Z";
const HEAD: &str = "M2-32 C2-43 16-46 24-39 C28-36 32-32 30-27 C27-20 16-19 9-22 C5-24 2-27 2-32Z";
const MUZZLE: &str = "M29-27 C26-21.5 19-20.5 15-21.5 C16-27 23-30 29-29Z";
const MOUTH: &str = "M28-26 C26-24 24-24 22.5-25";

#[derive(Clone, Copy)]
enum Paint {
    Fur,
    Shadow,
    White,
    Pink,
    Line,
}

static RABBIT: Artwork<Paint> = Artwork::new(&[
    Outlined(White, Line, LINE_WEIGHT, TAIL),
    Outlined(Shadow, Line, LINE_WEIGHT, FAR_EAR),
    Outlined(Fur, Line, LINE_WEIGHT, BODY),
    Fill(White, CHEST),
    Outlined(Fur, Line, LINE_WEIGHT, HIND_LEG),
    Outlined(Fur, Line, LINE_WEIGHT, NEAR_EAR),
    Fill(Pink, INSIDE_OF_EAR),
    Outlined(Fur, Line, LINE_WEIGHT, HEAD),
    Fill(White, MUZZLE),
    // The eye and its glint.
    Dot(Line, 19.0, -34.0, 2.9),
    Dot(White, 20.0, -35.0, 1.0),
    // The nose.
    Dot(Line, 29.5, -30.0, 2.6),
    Dot(Pink, 29.5, -30.0, 1.5),
    Stroke(Line, 1.3, MOUTH),
]);

pub fn draw_rabbit(fur: Color, draw: &Draw) {
    RABBIT.draw(draw, |paint| match paint {
        Fur => fur.mix(&WHITE.into(), 0.25),
        Shadow => fur,
        White => WHITE.into(),
        Pink => Color::srgb(1.0, 0.72, 0.76),
        Line => fur.mix(&BLACK.into(), 0.78),
    });
}
