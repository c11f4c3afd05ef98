//! What was drawn on nannou's `Draw` becomes a scene. Only this folder names Bevy, or reads nannou
//! by indirect means. `docs/capture.md` says why each is needed.

mod attachments;
mod debug_text;
mod effects;
mod headless;
mod in_space;
mod lighting;
mod materials;
mod meshes;
mod mistakes;
mod paths;
mod plain_ink;
mod primitives;
mod question;
mod recorder;
mod texts;
mod tree;

pub use attachments::{attach, with_effect};
pub use effects::Effect;
pub use lighting::{Lamp, Lights};
pub use materials::{BLEND_DIFFERENCE, BLEND_MULTIPLY, BLEND_SCREEN};
pub use mistakes::warn_of_nan;
pub use recorder::{Recorder, record, record_on};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nannou::prelude::*;
    use crate::stage::context::Page;
    use crate::stage::scene::{BLACK, Blend, Form, Rgba, Shape, WHITE};

    /// The colour of each shape and speck, in order.
    fn colors(theme: Rgba, picture: impl FnOnce(&Draw)) -> Vec<Rgba> {
        let page = Page::fit(Vec2::splat(500.0), None, UVec2::splat(500), 1.0);
        let mut colors = Vec::new();
        for shape in record_on(theme, page, picture).shapes {
            match &shape.form {
                Form::Specks(specks, _) => colors.extend(specks.iter().map(|speck| speck.color)),
                _ => colors.push(shape.color),
            }
        }
        colors
    }

    fn each_kind_with_no_color(draw: &Draw) {
        let corners = [pt2(0.0, 0.0), pt2(9.0, 0.0), pt2(0.0, 9.0)];
        draw.ellipse();
        draw.ellipse().w_h(9.0, 5.0).no_fill().stroke_weight(1.0);
        draw.rect();
        draw.tri();
        draw.quad();
        draw.line().end(corners[1]);
        draw.arrow().end(corners[1]);
        draw.polyline().points(corners);
        draw.polygon().points(corners);
        draw.path().fill().points(corners);
        draw.mesh().points(corners.map(|corner| corner.extend(0.0)));
        draw.text("a");
    }

    #[test]
    fn a_shape_with_no_color_shows_on_its_background() {
        const SHAPES: usize = 13;
        assert_eq!(colors(WHITE, each_kind_with_no_color), [BLACK; SHAPES]);
        assert_eq!(colors(BLACK, each_kind_with_no_color), [WHITE; SHAPES]);
        let named_last = colors(WHITE, |draw| {
            each_kind_with_no_color(draw);
            draw.background().color(MIDNIGHT_BLUE);
        });
        assert_eq!(named_last, [WHITE; SHAPES]);
    }

    #[test]
    fn white_stays_white_where_it_is_given_or_has_a_line_round_it() {
        let given = colors(WHITE, |draw| {
            draw.rect().color(Color::WHITE.to_srgba());
            draw.rect().stroke_weight(2.0);
        });
        assert_eq!(given[1..], [WHITE, BLACK]);
        assert!(given[0][0] > 0.99);
    }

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
