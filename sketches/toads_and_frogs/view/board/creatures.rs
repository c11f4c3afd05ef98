//! The toad and the frog, as SVG paths. Both are drawn facing right, with their feet at the origin.

use sketchbook::classroom::{Artwork, Part};
use sketchbook::prelude::*;
use sketchbook::toads::Side;

use self::Paint::{Belly, Eye, Line, Marking, Skin};
use self::Part::{Dot, Fill, Outlined, Stroke};

/// How tall the taller of the two sits.
pub const HEIGHT: f32 = 56.0;
/// How wide the wider of the two sits, with a little room on either side.
const WIDTH: f32 = 90.0;
/// At a smaller scale the details would only blur, and a long game would have thousands of them.
const LEAST_SCALE_FOR_DETAIL: f32 = 0.3;
const LINE: f32 = 2.2;
/// Any longer, and a squashed piece would reach into the next square.
const LONGEST_STRETCH: f32 = 1.15;
/// How much of the ground shows through a ghost.
const GHOST_FADE: f32 = 0.6;

#[derive(Clone, Copy)]
enum Paint {
    Skin,
    Marking,
    Belly,
    Eye,
    Line,
}

/// Squat, wide and warty, with a heavy brow.
static TOAD: Artwork<Paint> = Artwork::new(&[
    Outlined(Marking, Line, LINE, "M24-39 C23-50 37-49 36-35Z"),
    Outlined(
        Marking,
        Line,
        LINE,
        "M24-14 L31-4 C37-4 39 0 35 0 L26 0 L17-10Z",
    ),
    Outlined(
        Skin,
        Line,
        LINE,
        "M-37-7 C-41-13-40-19-37-23 C-39-28-35-32-31-31 C-30-37-25-39-21-37 C-18-43-12-43-9-40 \
         C-6-44 0-44 3-41 C4-52 23-53 25-40 C35-38 42-32 41-24 C40-10 24-2 4-2 C-12-2-32 0-37-7Z",
    ),
    Fill(
        Belly,
        "M39.6-23 C37-10 22-3.2 4-3.2 C0-3.2-4-3.2-7-3.2 C-6-16 4-21 14-22 C22-19 32-20 39.6-23Z",
    ),
    Stroke(Line, LINE, "M40.5-24 C32-20 22-20 15-23 C13-24 11-23 10-22"),
    Dot(Marking, -28.0, -25.0, 2.4),
    Dot(Marking, -19.0, -31.0, 2.8),
    Dot(Marking, -9.0, -33.0, 2.2),
    Dot(Marking, -1.0, -30.0, 2.9),
    Dot(Marking, -8.0, -25.0, 1.8),
    Dot(Line, 14.5, -39.0, 7.6),
    Dot(Eye, 14.5, -39.0, 6.2),
    Dot(Line, 16.4, -38.0, 3.5),
    Dot(Eye, 17.6, -38.8, 1.0),
    Outlined(Marking, Line, 1.6, "M7.4-41.5 C9-48 20-48 21.6-41Z"),
    Dot(Line, 35.0, -31.0, 1.1),
    Outlined(
        Skin,
        Line,
        LINE,
        "M3-19 C1-12 4-6 7-2 C7 0 9 0 11 0 L21 0 C24-1 22-5 15-5 C13-9 13-13 13-16",
    ),
]);
static TOAD_LEG_FOLDED: Artwork<Paint> = Artwork::new(&[
    Outlined(
        Skin,
        Line,
        LINE,
        "M-29-19 C-20-26-7-20-9-11 C-10-8-12-6-14-5 C-4-7 0 0-5 0 L-28 0 C-34 0-37-4-37-8",
    ),
    Dot(Marking, -19.0, -14.0, 2.3),
    Dot(Marking, -27.0, -9.0, 1.8),
]);
static TOAD_LEG_KICKING: Artwork<Paint> = Artwork::new(&[Outlined(
    Skin,
    Line,
    LINE,
    "M-34-17 C-40-13-42-9-46-7 L-58-3 C-62 0-59 3-55 2 L-42 0 C-34 0-22-2-15-9",
)]);

/// Slim, smooth and upright, with two round eyes on top.
static FROG: Artwork<Paint> = Artwork::new(&[
    Outlined(
        Marking,
        Line,
        LINE,
        "M15-20 L23-3 C30-4 31 0 27 0 L19 0 L9-16Z",
    ),
    Dot(Line, 24.0, -46.5, 8.3),
    Dot(Eye, 24.0, -46.5, 6.2),
    Dot(Line, 26.2, -47.0, 3.2),
    Outlined(
        Skin,
        Line,
        LINE,
        "M-30-7 C-27-22-12-31-1-39 C6-45 22-45 32-40 C40-36 38-29 31-26 C24-23 21-20 18-14 \
         C13-4 0-2-14-2 C-24-2-31-2-30-7Z",
    ),
    Fill(
        Belly,
        "M34-29.5 C27-24 21-23 17-14.5 C12-5 2-3.2-8-3.2 C-2-12 4-24 12-30 C19-26 28-27 34-29.5Z",
    ),
    Stroke(Line, LINE, "M36-32 C28-27 18-26 11-32 M9.5-31 L12.5-34"),
    Stroke(Marking, 2.6, "M-21-19 C-15-25-8-29-2-34"),
    Dot(Line, 10.5, -46.0, 9.6),
    Dot(Eye, 10.5, -46.0, 7.5),
    Dot(Line, 13.0, -46.0, 4.0),
    Dot(Eye, 14.4, -47.4, 1.3),
    Dot(Line, 31.0, -36.5, 1.0),
    Outlined(
        Skin,
        Line,
        LINE,
        "M2-21 C2-14 5-7 7-2 C7 0 9 0 10 0 L18 0 C21-1 19-4 12-4 C10-9 9-14 9-19",
    ),
]);
static FROG_LEG_FOLDED: Artwork<Paint> = Artwork::new(&[
    Outlined(
        Skin,
        Line,
        LINE,
        "M-34-4 L-8-4 C-1-6 3 0-2 0 L-32 0 C-36 0-37-3-34-4Z",
    ),
    Outlined(
        Skin,
        Line,
        LINE,
        "M-34-4 C-35-14-16-27-7-21 C0-15-14-4-34-4Z",
    ),
    Stroke(Marking, 2.2, "M-26-9 C-20-11-15-14-12-17"),
]);
static FROG_LEG_KICKING: Artwork<Paint> = Artwork::new(&[Outlined(
    Skin,
    Line,
    LINE,
    "M-24-16 C-31-12-35-8-39-6 L-52-4 L-64-1 C-67 2-64 4-61 3 L-51 1 L-37 1 C-28 0-17-2-11-8",
)]);

static TINY_TOAD: Artwork<Paint> = Artwork::new(&[
    Fill(
        Skin,
        "M-40 0 C-44-30-20-46 2-44 C4-60 28-60 29-43 C48-38 46-14 26-8 L32 0Z",
    ),
    Dot(Eye, 15.0, -41.0, 9.0),
    Dot(Line, 18.0, -41.0, 5.0),
]);
static TINY_FROG: Artwork<Paint> = Artwork::new(&[
    Fill(
        Skin,
        "M-38 0 C-34-20-14-34-2-42 C-4-66 28-66 27-46 C46-40 40-26 22-18 L26 0Z",
    ),
    Dot(Eye, 12.0, -48.0, 10.0),
    Dot(Line, 15.0, -48.0, 5.5),
]);

/// How a creature holds itself.
#[derive(Clone, Copy)]
pub struct Pose {
    /// How far its feet are off the ground.
    pub rise: f32,
    /// Above 1 it is longer and flatter.
    pub stretch: f32,
    /// How far its nose points up, in radians.
    pub pitch: f32,
    pub is_leaping: bool,
}

impl Pose {
    pub const SITTING: Self = Self {
        rise: 0.0,
        stretch: 1.0,
        pitch: 0.0,
        is_leaping: false,
    };
}

/// A toad or a frog, ready to draw.
pub struct Creature {
    pub side: Side,
    pub feet: Point2,
    pub scale: f32,
    pub pose: Pose,
}

impl Creature {
    pub fn draw(&self, stage: &Stage, draw: &Draw) {
        let skin = skin_color(stage, self.side);
        for part in self.parts() {
            part.draw(&self.placed(draw), |paint| paint.color(skin));
        }
    }

    /// Draws it faintly, as if seen through the `ground` it is on.
    pub fn draw_ghost(&self, stage: &Stage, draw: &Draw, ground: Color) {
        let skin = skin_color(stage, self.side);
        for part in self.parts() {
            part.draw(&self.placed(draw), |paint| {
                paint.color(skin).mix(&ground, GHOST_FADE)
            });
        }
    }

    /// Its body, and then its hind leg.
    fn parts(&self) -> [&'static Artwork<Paint>; 2] {
        match self.side {
            Side::Toads if self.pose.is_leaping => [&TOAD, &TOAD_LEG_KICKING],
            Side::Toads => [&TOAD, &TOAD_LEG_FOLDED],
            Side::Frogs if self.pose.is_leaping => [&FROG, &FROG_LEG_KICKING],
            Side::Frogs => [&FROG, &FROG_LEG_FOLDED],
        }
    }

    /// A `Draw` that is moved, turned and stretched to suit the pose.
    fn placed(&self, draw: &Draw) -> Draw {
        draw.xy(self.feet)
            .scale(self.scale)
            .y(self.pose.rise)
            .scale_x(facing(self.side))
            .rotate(self.pose.pitch)
            .scale_x(self.pose.stretch.min(LONGEST_STRETCH))
            .scale_y(1.0 / self.pose.stretch)
    }
}

/// Draws a piece sitting in the middle of `room`, as large as fits.
pub fn draw_within(stage: &Stage, side: Side, room: Rect, draw: &Draw) {
    let scale = (room.wh() / vec2(WIDTH, HEIGHT)).min_element();
    let creature = Creature {
        side,
        feet: room.xy() - vec2(0.0, scale * HEIGHT / 2.0),
        scale,
        pose: Pose::SITTING,
    };
    if scale >= LEAST_SCALE_FOR_DETAIL {
        creature.draw(stage, draw);
        return;
    }
    let tiny = match side {
        Side::Toads => &TINY_TOAD,
        Side::Frogs => &TINY_FROG,
    };
    let skin = skin_color(stage, side);
    // With no outline, it needs the theme's own colour to stand out.
    tiny.draw(&creature.placed(draw), |paint| match paint {
        Skin => skin,
        _ => paint.color(skin),
    });
}

impl Paint {
    /// Each is mixed from the skin's colour, so a theme need name only that.
    fn color(self, skin: Color) -> Color {
        let black = Color::srgb(0.0, 0.0, 0.0);
        match self {
            Skin => skin.mix(&Color::srgb(1.0, 0.95, 0.5), 0.16),
            Marking => skin.mix(&black, 0.25),
            Belly => skin.mix(&Color::srgb(1.0, 0.98, 0.8), 0.78),
            Eye => Color::srgb(1.0, 1.0, 1.0),
            Line => skin.mix(&black, 0.8),
        }
    }
}

pub fn skin_color(stage: &Stage, side: Side) -> Color {
    match side {
        Side::Toads => stage.theme().toad,
        Side::Frogs => stage.theme().frog,
    }
}

/// 1 for a side that goes right, and -1 for one that goes left.
pub fn facing(side: Side) -> f32 {
    match side {
        Side::Toads => 1.0,
        Side::Frogs => -1.0,
    }
}
