//! A flock with no leader: each bird keeps its distance, flies with its neighbours and stays near
//! them.
//!
//! They shy away from the mouse. F2 has the three urges.

use sketchbook::prelude::*;

const APART: Param = Param::new("apart", 1.0, 0.0..=3.0, "The urge not to collide");
const ALONG: Param = Param::new("along", 1.0, 0.0..=3.0, "The urge to fly the same way");
const TOGETHER: Param = Param::new("together", 1.0, 0.0..=3.0, "The urge to stay close");

const ABOUT: &str = "A flock with no leader: each bird keeps its distance, flies with its \
                     neighbours and stays near them. Scare them with the mouse, and press F2 to \
                     change the three urges.";
const PICTURE: &str = "Hundreds of dark birds wheel across an evening sky.";
const SIZE: Vec2 = vec2(960.0, 540.0);
const BIRDS: usize = 500;
/// How far a bird can see its neighbours.
const SIGHT: f32 = 45.0;
const TOP_SPEED: f32 = 3.2;
/// Each step multiplies a bird's speed by this, so that none hangs in the air.
const EAGERNESS: f32 = 1.01;
/// A bird turns back when it is this near the edge.
const MARGIN: f32 = 70.0;

// How hard each urge pulls.
const SEPARATION: f32 = 4.5;
const ALIGNMENT: f32 = 0.08;
const COHESION: f32 = 0.006;
const HOMING: f32 = 0.004;
const FEAR: f32 = 30.0;

const HIGH_SKY: Color = Color::srgb(0.42, 0.52, 0.76);
const LOW_SKY: Color = Color::srgb(1.0, 0.78, 0.58);
const FEATHERS: Color = Color::srgb(0.1, 0.09, 0.2);
const FLAP_SPEED: f32 = 14.0;

fn main() -> ExitCode {
    Sketch::new("flock", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(APART)
        .param(ALONG)
        .param(TOGETHER)
        .update(update)
        .view(view)
        .run()
}

struct Model {
    birds: Vec<Bird>,
}

#[derive(Clone, Copy)]
struct Bird {
    place: Point2,
    velocity: Vec2,
}

/// Starts every bird somewhere, going any way.
fn model(_stage: &Stage) -> Model {
    random_stream(0);
    let mut birds = Vec::new();
    for _ in 0..BIRDS {
        let place = random_offset() * SIZE;
        let velocity = random_offset() * 6.0;
        birds.push(Bird { place, velocity });
    }
    Model { birds }
}

/// Its x and its y are each between -0.5 and 0.5.
fn random_offset() -> Vec2 {
    vec2(random_f32(), random_f32()) - 0.5
}

/// Every bird steers by the others as they were before this step.
fn update(stage: &Stage, model: &mut Model) {
    let before = model.birds.clone();
    let mouse = stage.hover();
    for bird in &mut model.birds {
        let neighbours = neighbours(bird, &before);
        let apart = separate(bird, &neighbours) * stage.get(APART);
        let along = align(bird, &neighbours) * stage.get(ALONG);
        let together = cohere(bird, &neighbours) * stage.get(TOGETHER);
        // A crowd pushes harder than one bird does, but it pulls only as hard as its average.
        bird.velocity += apart + (along + together) / neighbours.len() as f32;
        bird.velocity += turn_back(bird);
        if let Some(mouse) = mouse {
            bird.velocity += flee(bird, mouse);
        }
        bird.velocity = (bird.velocity * EAGERNESS).clamp_length_max(TOP_SPEED);
        bird.place += bird.velocity;
    }
}

/// The birds in its sight. It is one of them itself, so there is always at least one.
fn neighbours(bird: &Bird, flock: &[Bird]) -> Vec<Bird> {
    let mut seen = Vec::with_capacity(flock.len());
    for other in flock {
        if other.place.distance(bird.place) < SIGHT {
            seen.push(*other);
        }
    }
    seen
}

/// The first rule: steer away from each neighbour, and hardest from the nearest.
fn separate(bird: &Bird, neighbours: &[Bird]) -> Vec2 {
    let mut push = Vec2::ZERO;
    for other in neighbours {
        let offset = other.place - bird.place;
        let farness = (offset.length_squared() + 1.0).powf(1.4);
        push -= offset / farness * SEPARATION;
    }
    push
}

/// The second rule: steer to fly as each neighbour does.
fn align(bird: &Bird, neighbours: &[Bird]) -> Vec2 {
    let mut pull = Vec2::ZERO;
    for other in neighbours {
        pull += other.velocity;
        pull -= bird.velocity;
    }
    pull * ALIGNMENT
}

/// The third rule: steer towards each neighbour.
fn cohere(bird: &Bird, neighbours: &[Bird]) -> Vec2 {
    let mut pull = Vec2::ZERO;
    for other in neighbours {
        pull += other.place - bird.place;
    }
    pull * COHESION
}

/// Steers towards the nearest point that is clear of the edges. Most birds are on it already.
fn turn_back(bird: &Bird) -> Vec2 {
    let corner = SIZE / 2.0 - MARGIN;
    let nearest = bird.place.clamp(-corner, corner);
    (nearest - bird.place) * HOMING
}

/// Steers away from `danger`. The 400 keeps the fright finite right on top of it.
fn flee(bird: &Bird, danger: Point2) -> Vec2 {
    let away = bird.place - danger;
    away * FEAR / (away.length_squared() + 400.0)
}

/// Dark birds on an evening sky. Each flaps in its own time.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let sky = Picture::from_fn(1, 256, |_, y| HIGH_SKY.mix(&LOW_SKY, y as f32 / 255.0));
    sky.draw(draw, stage.window_rect());
    for (index, bird) in model.birds.iter().enumerate() {
        let flap = (stage.time() * FLAP_SPEED + index as f32).sin();
        let heading = bird.velocity.to_angle();
        draw_bird(&draw.xy(bird.place).rotate(heading), flap);
    }
}

/// A bird that flies to the right. Its wings are widest when `flap` is 1, and narrowest at -1.
fn draw_bird(draw: &Draw, flap: f32) {
    let span = 4.5 + 2.0 * flap;
    let beak = pt2(6.0, 0.0);
    let left_wing = pt2(-5.0, span);
    let tail = pt2(-1.5, 0.0);
    let right_wing = pt2(-5.0, -span);
    draw.quad()
        .points(beak, left_wing, tail, right_wing)
        .color(FEATHERS);
}
