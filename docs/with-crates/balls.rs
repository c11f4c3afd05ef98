//! Balls that bounce. A click adds another.
//!
//! cargo add rapier2d@0.36

use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};
use sketchbook::prelude::*;

/// Rapier measures in metres, and this is how long one is on the screen.
const METRE: f32 = 100.0;
const RADIUS: f32 = 0.25;
const FLOOR: f32 = -2.0;

fn main() -> ExitCode {
    Sketch::new("balls", model)
        .update(update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

fn model(_stage: &Stage) -> PhysicsWorld {
    let mut world = PhysicsWorld::new();
    let ground = RigidBodyBuilder::fixed().translation(Vector::new(0.0, FLOOR - 1.0));
    world.insert(ground, ColliderBuilder::cuboid(20.0, 1.0));
    for level in 0..12 {
        add_ball(&mut world, random_range(-0.2, 0.2), 0.6 * level as f32);
    }
    world
}

fn add_ball(world: &mut PhysicsWorld, x: f32, y: f32) {
    let body = RigidBodyBuilder::dynamic()
        .translation(Vector::new(x, y))
        .angular_damping(3.0);
    world.insert(body, ColliderBuilder::ball(RADIUS).restitution(0.9));
}

/// One step of the world is a sixtieth of a second, as one update is.
fn update(_stage: &Stage, world: &mut PhysicsWorld) {
    world.step();
}

fn view(stage: &Stage, world: &PhysicsWorld, draw: &Draw) {
    let floor = FLOOR * METRE;
    draw.line()
        .points(pt2(-2000.0, floor), pt2(2000.0, floor))
        .weight(3.0);
    for (_, body) in world.bodies.iter().filter(|(_, body)| body.is_dynamic()) {
        let place = body.translation() * METRE;
        draw.ellipse()
            .x_y(place.x, place.y)
            .radius(RADIUS * METRE)
            .color(stage.theme().accent);
    }
}

fn mouse_pressed(_stage: &Stage, world: &mut PhysicsWorld, mouse: Point2, _button: MouseButton) {
    add_ball(world, mouse.x / METRE, mouse.y / METRE);
}
