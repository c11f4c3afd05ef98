//! The colour of a shape that was given none. It is one that shows on the background, which `view`
//! may name after the shape.

use crate::nannou::prelude::{Color, ColorToComponents, Luminance, Srgba};
use crate::stage::scene::{BLACK, Form, Rgba, Shape, WHITE, rgba};

/// Stands for that colour until the background is known. No real colour is like it.
pub const UNCOLORED: Rgba = [-1.0, -1.0, -1.0, 1.0];
/// From here up, black has more contrast with a background than white has.
const LIGHT_LUMINANCE: f32 = 0.179;

pub fn color_or(color: Option<Color>, usual: Rgba) -> Rgba {
    color.map_or(usual, rgba)
}

/// The usual colour of a shape's inside. One with a line round it shows by that, and stays white.
pub fn usual_fill(has_stroke: bool) -> Rgba {
    if has_stroke { WHITE } else { UNCOLORED }
}

/// The usual colour of the line round a shape.
pub fn usual_stroke(is_filled: bool) -> Rgba {
    if is_filled { BLACK } else { UNCOLORED }
}

pub fn ink_on(background: Rgba) -> Rgba {
    if Srgba::from_f32_array(background).luminance() < LIGHT_LUMINANCE {
        WHITE
    } else {
        BLACK
    }
}

/// Gives `ink` to those of the `shapes` that have no colour.
pub fn fill_in(shapes: &mut [Shape], ink: Rgba) {
    let give = |color: &mut Rgba| {
        if *color == UNCOLORED {
            *color = ink;
        }
    };
    for shape in shapes {
        give(&mut shape.color);
        if let Form::Specks(specks, _) = &mut shape.form {
            specks.iter_mut().for_each(|speck| give(&mut speck.color));
        }
    }
}
