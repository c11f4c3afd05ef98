//! Light follows Lambert's law, worked out here for each pixel.

use super::*;
use crate::stage::{Block, Camera, Effects, Lights, Picture, Solid};

const RADIUS: f32 = 44.0;
const AMBIENT: f32 = 0.2;
const DIM: Color = Color::srgb(AMBIENT, AMBIENT, AMBIENT);
const STRENGTH: f32 = 0.7;
const LAMP: Color = Color::srgb(STRENGTH, STRENGTH, STRENGTH);

fn point_of(x: u32, y: u32) -> Point2 {
    pt2(x as f32 + 0.5, -(y as f32 + 0.5)) + vec2(-0.5, 0.5) * SIDE as f32
}

/// `facing` gives how directly each point near the middle faces the lamp.
#[track_caller]
fn assert_lit_by(frame: &Frame, facing: impl Fn(Point2) -> f32) {
    for (x, y, pixel) in in_memory(frame).enumerate_pixels() {
        if point_of(x, y).length() < 0.9 * RADIUS {
            let expected = 255.0 * (AMBIENT + STRENGTH * facing(point_of(x, y)).max(0.0));
            let error = (pixel[0] as f32 - expected).abs();
            assert!(error <= 6.0, "{pixel:?} at {x},{y} should be {expected}");
        }
    }
}

#[test]
fn a_sphere_is_as_light_as_it_faces_the_sun_however_it_is_turned_or_mirrored() {
    let way = vec3(1.0, -1.0, -1.0);
    let lights = Lights::ambient(DIM).directional(LAMP, way * 9.0);
    for mirror in [1.0, -1.0] {
        let frame = frame_of(|draw| {
            draw.lit(&lights, |draw| {
                let turned = draw.x_radians(0.7).scale_axes(vec3(2.0 * mirror, 2.0, 2.0));
                Solid::sphere(RADIUS / 2.0).draw(&turned);
            });
        });
        assert_lit_by(&frame, |point| {
            let normal = point.extend((RADIUS * RADIUS - point.length_squared()).sqrt());
            normal.normalize().dot(-way.normalize())
        });
    }
}

#[test]
fn a_lamp_makes_the_same_pool_on_a_rectangle_on_fine_ground_and_on_a_box() {
    let lamp = vec3(10.0, -15.0, 20.0);
    let lights = Lights::ambient(DIM).point(LAMP, lamp);
    let rectangle = frame_of(|draw| {
        draw.lit(&lights, |draw| {
            draw.rotate(0.5)
                .scale_x(3.0)
                .rect()
                .w_h(50.0, 150.0)
                .color(WHITE);
        });
    });
    let ground = Solid::heights(Vec2::splat(100.0), 40, |_| 0.0);
    let from_below = frame_of(|draw| {
        draw.lit(&lights, |draw| ground.draw(&draw.x_radians(-PI / 2.0)));
    });
    let slab = Solid::cuboid(vec3(100.0, 100.0, 2.0));
    let on_a_box = frame_of(|draw| draw.lit(&lights, |draw| slab.draw(&draw.z(-1.0))));
    for frame in [rectangle, from_below, on_a_box] {
        assert_lit_by(&frame, |point| (lamp - point.extend(0.0)).normalize().z);
    }
}

#[test]
fn a_block_and_a_cuboid_are_lit_alike_through_a_camera() {
    let mut camera = Camera::new(300.0);
    camera.drag(Vec2::ZERO, vec2(120.0, -90.0));
    let size = vec3(50.0, 30.0, 40.0);
    let seen =
        |solid: &dyn Fn(&Draw)| frame_of(|draw| camera.world(draw).lit(&Lights::usual(), solid));
    let block = in_memory(&seen(&|draw| Block::new(size, CORAL).draw(draw)));
    let cuboid = seen(&|draw| Solid::cuboid(size).color(CORAL).draw(draw));
    assert_agree("a cuboid", &in_memory(&cuboid), &block);
    assert_agree("its vectors", &by_resvg(&vectors_of(&cuboid)), &block);
    let [top, left, front] = [(48, 33), (28, 50), (58, 55)].map(|pixel| block[pixel][0]);
    assert!(
        top > left && top > front && left != front,
        "{top} {left} {front}"
    );
}

#[test]
fn a_picture_stands_upright_on_each_kind_of_solid() {
    let colors = [[RED, LIME], [BLUE, YELLOW]];
    let picture = Picture::from_fn(64, 64, |x, y| colors[y as usize / 32][x as usize / 32]);
    let [a, b, c, d] =
        [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, y)| vec3(x, y, 0.0) * RADIUS);
    let solids = [
        (Solid::sphere(RADIUS), 0.0),
        (Solid::cuboid(Vec3::splat(80.0)), 0.0),
        (Solid::triangles([[a, b, c], [a, c, d]]), 0.0),
        (Solid::heights(Vec2::splat(80.0), 3, |_| 0.0), PI / 2.0),
    ];
    for (solid, tilt) in solids {
        let solid = solid.picture(&picture);
        let image = in_memory(&frame_of(|draw| solid.draw(&draw.x_radians(tilt))));
        let seen = [(30, 30), (66, 30), (30, 66), (66, 66)].map(|pixel| image[pixel].0);
        assert_eq!(
            seen,
            [RED, LIME, BLUE, YELLOW].map(|color| color.to_u8_array())
        );
    }
}
