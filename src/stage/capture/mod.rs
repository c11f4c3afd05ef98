//! What was drawn on nannou's `Draw` becomes a scene. Only this folder names Bevy, or reads nannou
//! by indirect means. `docs/capture.md` says why each is needed.

mod attachments;
mod debug_text;
mod effects;
mod headless;
mod lighting;
mod materials;
mod meshes;
mod paths;
mod primitives;
mod recorder;
mod texts;
mod tree;

pub use attachments::{attach, with_effect};
pub use effects::Effect;
pub use headless::link_headless_app;
pub use lighting::{Lamp, Lights};
pub use materials::{BLEND_DIFFERENCE, BLEND_MULTIPLY, BLEND_SCREEN};
pub use recorder::{Recorder, record};

use crate::stage::context::warn;

pub fn warn_of_nan() {
    warn(
        "A shape was skipped, as one of its numbers is NaN or infinite. \
         Look for a division by zero.",
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nannou::prelude::*;
    use crate::stage::context::Page;
    use crate::stage::scene::{Blend, Form, Shape};

    #[test]
    fn each_shape_takes_the_transform_and_the_blend_mode_of_its_place() {
        let ours = || [Shape::white(Form::Everywhere)];
        let scene = record(Page::fit(Vec2::ONE, None, UVec2::ONE, 1.0), |draw| {
            attach(&draw.x(1.0), ours());
            draw.x(2.0).rect();
            let adding = draw.color_blend(BLEND_ADD);
            with_effect(&adding.x(3.0), Effect::Opacity(0.5), |draw| {
                attach(&draw.x(1.0), ours());
            });
            attach(&adding.x(5.0), ours());
        });
        let summary = |shape: &Shape| (shape.transform.w_axis.x, shape.blend);
        let [first, rect, group, last] = &scene.shapes[..] else {
            panic!("{} shapes", scene.shapes.len());
        };
        assert_eq!(summary(first), (1.0, Blend::Normal));
        assert_eq!(summary(rect), (2.0, Blend::Normal));
        assert_eq!(summary(last), (5.0, Blend::Add));
        assert_eq!(group.blend, Blend::Add);
        let Form::Group(group) = &group.form else {
            panic!("an effect makes a group");
        };
        assert_eq!(summary(&group.shapes[0]), (4.0, Blend::Normal));
    }
}
