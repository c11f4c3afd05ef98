//! Pictures that are easy to get wrong in one format or another.

use super::*;
use crate::stage::{BLEND_MULTIPLY, Block, Gradient, Label, Outline, Solid, Svg, perspective};

#[test]
fn cells_that_share_an_edge_show_no_seam() {
    let frame = frame_of(|draw| {
        for row in 0..9 {
            for column in 0..9 {
                let place = vec2(column as f32 + 0.5 * (row % 2) as f32, row as f32) * 10.3 - 43.0;
                let color = [BLACK, NAVY][column % 2];
                draw.rotate(0.1)
                    .rect()
                    .xy(place)
                    .w_h(10.3, 10.3)
                    .color(color);
            }
        }
    });
    let image = by_resvg(&vectors_of(&frame));
    let middle = image::imageops::crop_imm(&image, 20, 20, 56, 56).to_image();
    assert!(middle.pixels().all(|pixel| pixel[0] <= 2));
    assert_agree("the bricks", &in_memory(&frame), &image);
}

#[test]
fn shapes_in_depth_stay_vectors_unless_they_cross() {
    let on_a_floor = |height: f32| {
        move |draw: &Draw| {
            let world = perspective(draw, 200.0).x_radians(0.5);
            let faces = [RED, RED, GOLD, GOLD, BLUE, BLUE];
            let block = Block::new(Vec3::splat(20.0), RED)
                .faces(faces)
                .edges(BLACK, 4.0);
            block.draw(&world.x_y_z(0.0, height, -20.0).y_radians(0.5));
            world.x_radians(PI / 2.0).rect().w_h(80.0, 80.0).color(TEAL);
        }
    };
    let standing = vectors_of(&frame_of(on_a_floor(10.0)));
    let painted = finely_painted(on_a_floor(10.0));
    assert_agree("a box", &painted, &enlarged_by_resvg(&standing, 3));
    assert!(
        svg_of(&frame_of(on_a_floor(3.0)))
            .unwrap()
            .contains("<image")
    );
}

#[test]
fn only_the_part_where_light_is_added_becomes_pixels() {
    let frame = frame_of(|draw| {
        Label::new("under", 20.0, BLACK).draw(draw, Rect::from_w_h(90.0, 30.0));
        draw.color_blend(BLEND_ADD)
            .rect()
            .w_h(10.0, 10.0)
            .color(RED);
        Label::new("over", 20.0, BLACK).draw(
            &draw.color_blend(BLEND_MULTIPLY),
            Rect::from_w_h(90.0, 30.0),
        );
    });
    let svg = svg_of(&frame).unwrap();
    assert!(svg.contains(r#"aria-label="under""#) && svg.contains(r#"aria-label="over""#));
    assert!(svg.contains(" 12 42 42)"), "{svg}");
}

#[test]
fn glass_within_glass_is_the_same_in_either_order() {
    let mut balls = [
        (20.0, Color::srgba(1.0, 0.0, 0.0, 0.5)),
        (40.0, Color::srgba(0.0, 0.0, 1.0, 0.5)),
    ];
    for _ in 0..2 {
        let image = in_memory(&frame_of(|draw| {
            for (radius, color) in balls {
                Solid::sphere(radius).color(color).draw(draw);
            }
        }));
        // Half of blue, of red, of red and of blue again, over white.
        assert!(distance(image[(50, 45)], [112, 16, 159, 255].into()) <= 1);
        balls.reverse();
    }
}

#[test]
fn a_line_keeps_its_weight_as_it_turns() {
    for turn in [0.0, 1.0, PI / 2.0, 3.0] {
        let image = in_memory(&frame_of(|draw| {
            let turned = perspective(draw, 900.0).y_radians(turn);
            turned
                .line()
                .points(pt2(0.0, -30.0), pt2(0.0, 30.0))
                .weight(8.0)
                .color(BLACK);
        }));
        assert_eq!(
            (0..SIDE).filter(|&x| image[(x, 48)][0] < 128).count(),
            8,
            "{turn}"
        );
    }
}

#[test]
fn a_colour_fades_to_nothing_without_turning_grey() {
    let fading = Gradient::linear(
        pt2(-48.0, 0.0),
        pt2(48.0, 0.0),
        [YELLOW.into(), Color::NONE],
    );
    let frame = frame_of(|draw| _ = Outline::circle(Vec2::ZERO, 99.0).fill(draw, &fading));
    for image in [in_memory(&frame), by_resvg(&vectors_of(&frame))] {
        assert!(distance(image[(48, 48)], [255, 255, 128, 255].into()) <= 2);
    }
}

#[test]
#[ignore = "needs rsvg and poppler"]
fn a_gradient_repeats_and_a_translucent_line_builds_up_in_every_format() {
    let rings = Svg::parse(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <radialGradient id="a" r="0.3" spreadMethod="reflect"><stop stop-color="gold"/>
        <stop offset="1" stop-color="teal"/></radialGradient>
        <rect width="9" height="9" fill="url(#a)"/></svg>"#,
    );
    let page = Rect::from_w_h(96.0, 96.0);
    assert_every_format_agrees("rings", &frame_of(|draw| rings.unwrap().draw(draw, page)));
    let bow = [(-40.0, -40.0), (40.0, 40.0), (40.0, -40.0), (-40.0, 40.0)].map(Vec2::from);
    let frame = frame_of(|draw| {
        _ = draw
            .polyline()
            .weight(12.0)
            .points(bow)
            .color(RED.with_alpha(0.5))
    });
    assert_every_format_agrees("a bow", &frame);
}
