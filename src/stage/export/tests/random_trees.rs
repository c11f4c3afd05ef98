//! Random trees of shapes, paints, pictures, clips, blend modes, depth and light.

use rand::RngExt;

use super::{
    SIDE, assert_agree, assert_every_format_agrees, by_resvg, driver, for_each_seed, frame_of_size,
    in_memory, vectors_of,
};
use crate::chance::{Chance, Seed};
use crate::nannou::prelude::*;
use crate::stage::scene::Frame;
use crate::stage::{
    BLEND_DIFFERENCE, BLEND_MULTIPLY, BLEND_SCREEN, Block, Effects, Gradient, Label, Lights,
    Outline, Picture, Solid, Specks, perspective,
};

const SEEDS: u64 = 40;
const DEEPEST: usize = 3;
/// Vectors have these everywhere.
const BLENDS: [BlendComponent; 5] = [
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_DARKEST,
    BLEND_LIGHTEST,
    BLEND_DIFFERENCE,
];
const BLENDS_OF_LIGHT: [BlendComponent; 3] = [BLEND_ADD, BLEND_SUBTRACT, BLEND_REVERSE_SUBTRACT];

/// Which features a tree may have.
#[derive(Clone, Copy, PartialEq)]
enum Features {
    OfVectors,
    All,
}

struct Artist {
    chance: Chance,
    features: Features,
}

fn random_frame(seed: u64, features: Features) -> Frame {
    let mut artist = Artist {
        chance: Seed(seed).chance(0),
        features,
    };
    let pixels = UVec2::from([(); 2].map(|()| artist.chance.random_range(SIDE - 9..SIDE + 20)));
    frame_of_size(pixels, |draw| {
        draw.background().color(artist.color().with_alpha(1.0));
        artist.several(draw, 0);
    })
}

impl Artist {
    fn number(&mut self, least: f32, most: f32) -> f32 {
        self.chance.random_range(least..most)
    }

    fn point(&mut self) -> Point2 {
        pt2(self.number(-0.5, 0.5), self.number(-0.5, 0.5)) * SIDE as f32
    }

    fn color(&mut self) -> Color {
        let [red, green, blue] = self.chance.random();
        let alpha = self.number(0.0, 2.0).min(1.0);
        Color::srgba(red, green, blue, alpha)
    }

    fn gradient(&mut self) -> Gradient {
        let count = self.chance.random_range(1..5);
        let colors: Vec<_> = (0..count).map(|_| self.color()).collect();
        let from = self.point();
        let length = self.number(40.0, 90.0);
        if self.chance.random() {
            return Gradient::radial(from, length, colors);
        }
        let to = from + Vec2::from_angle(self.number(0.0, TAU)) * length;
        Gradient::linear(from, to, colors)
    }

    fn outline(&mut self) -> Outline {
        let points = [(); 5].map(|()| self.point());
        let radius = self.number(15.0, 45.0);
        match self.chance.random_range(0..5) {
            0 => Outline::polygon(points),
            1 => Outline::closed_curve(points),
            2 => Outline::circle(points[0], radius),
            3 => Outline::pie(points[0], radius, 1.0, self.number(-4.0, 0.0)),
            _ => Label::new("&g", 70.0, BLACK).outline(Rect::from_w_h(200.0, 200.0)),
        }
    }

    fn several(&mut self, draw: &Draw, depth: usize) {
        for _ in 0..self.chance.random_range(2..5) {
            let mut draw = draw.rotate(self.number(-1.0, 1.0));
            if self.chance.random_bool(0.3) {
                draw = draw.scale_x(self.number(0.7, 1.4));
            }
            if self.chance.random_bool(0.4) {
                draw = draw.color_blend(BLENDS[self.chance.random_range(0..BLENDS.len())]);
            }
            if depth < DEEPEST && self.chance.random_bool(0.4) {
                self.group(&draw, depth + 1);
            } else if self.features == Features::All && self.chance.random_bool(0.4) {
                self.beyond_vectors(&draw);
            } else {
                self.shape(&draw);
            }
        }
    }

    fn group(&mut self, draw: &Draw, depth: usize) {
        match self.chance.random_range(0..4) {
            0 => draw.with_opacity(self.number(0.2, 1.0), |draw| self.several(draw, depth)),
            1 => draw.with_gradient(&self.gradient(), |draw| self.several(draw, depth)),
            _ => draw.clipped(&self.outline(), |draw| self.several(draw, depth)),
        }
    }

    fn shape(&mut self, draw: &Draw) {
        let weight = self.number(3.0, 12.0);
        let outline = self.outline();
        match self.chance.random_range(0..8) {
            0 => {
                outline.fill(draw, self.color());
            }
            1 | 2 => {
                outline.fill(draw, &self.gradient());
            }
            3 => {
                outline.stroke(draw, &self.gradient(), weight);
            }
            4 => {
                outline
                    .dashed(12.0, 16.0)
                    .stroke(draw, self.color(), weight);
            }
            5 => draw.dots([(); 3].map(|()| (self.point(), 14.0, self.color()))),
            6 => draw.lines(weight, [(self.point(), self.point(), self.color())]),
            _ => {
                let nowhere = [self.point(); 2];
                Outline::polyline(nowhere.into_iter().take(self.chance.random_range(1..=2)))
                    .stroke(draw, self.color(), weight);
                outline.dashed(0.0, 20.0).stroke(draw, self.color(), weight);
            }
        }
    }

    /// Each of these may have to be pixels.
    fn beyond_vectors(&mut self, draw: &Draw) {
        let radius = self.number(0.5, 9.0);
        let color = self.color();
        match self.chance.random_range(0..10) {
            0 => draw.blurred(radius, |draw| self.shape(draw)),
            1 => draw.glowing(radius, |draw| self.shape(draw)),
            2 => draw.with_shadow(vec2(5.0, -5.0), radius, color, |draw| {
                self.shape(draw);
            }),
            3 | 4 => {
                let blend = BLENDS_OF_LIGHT[self.chance.random_range(0..3)];
                self.shape(&draw.color_blend(blend));
            }
            5 => {
                let corners = [(); 3].map(|()| (self.point().extend(0.0), self.color()));
                draw.mesh().points_colored(corners);
            }
            6 => self.picture(draw),
            7 => {
                let lights = Lights::usual().point(color, self.point().extend(60.0));
                draw.lit(&lights, |draw| self.in_space(draw));
            }
            _ => self.in_space(draw),
        }
    }

    fn picture(&mut self, draw: &Draw) {
        let colors = [self.color(), self.color(), Color::NONE];
        let mut picture = Picture::from_fn(5, 3, |x, y| colors[(x + y * y) as usize % 3]);
        if self.chance.random() {
            picture = picture.blocky();
        }
        picture.draw(draw, Rect::from_xy_wh(self.point() / 2.0, vec2(61.0, 47.0)));
    }

    fn in_space(&mut self, draw: &Draw) {
        let eye = perspective(draw, 200.0);
        for _ in 0..self.chance.random_range(1..4) {
            let place = (self.point() / 2.0).extend(self.number(-40.0, 40.0));
            let draw = eye.xyz(place).y_radians(self.number(-1.0, 1.0));
            let draw = draw.x_radians(self.number(-0.5, 0.5));
            let size = Vec3::splat(self.number(15.0, 35.0));
            match self.chance.random_range(0..7) {
                0 => Solid::sphere(size.x).color(self.color()).draw(&draw),
                1 => Solid::cuboid(size).color(self.color()).draw(&draw),
                2 => Block::new(size, self.color()).edges(BLACK, 6.0).draw(&draw),
                3 => self.picture(&draw),
                _ => self.shape(&draw),
            }
        }
    }
}

#[test]
fn painted_in_memory_they_agree_with_their_svg() {
    for_each_seed(0..SEEDS, |seed| {
        let frame = random_frame(seed, Features::OfVectors);
        let expected = by_resvg(&vectors_of(&frame));
        assert_agree(&format!("seed {seed}"), &in_memory(&frame), &expected);
    });
}

#[test]
#[ignore = "needs a graphics driver"]
fn painted_by_a_driver_they_agree_with_their_svg() {
    let mut painter = driver();
    for_each_seed(SEEDS..2 * SEEDS, |seed| {
        let frame = random_frame(seed, Features::OfVectors);
        let painted = painter.photograph(&frame).unwrap();
        let expected = by_resvg(&vectors_of(&frame));
        assert_agree(&format!("seed {seed}"), &painted, &expected);
    });
}

#[test]
#[ignore = "needs a graphics driver"]
fn with_filters_and_depth_a_driver_agrees_with_the_painter_in_memory() {
    let mut painter = driver();
    for_each_seed(0..SEEDS / 2, |seed| {
        let frame = random_frame(seed, Features::All);
        let painted = painter.capture(&frame, frame.page.pixels).unwrap();
        assert_agree(&format!("seed {seed}"), &painted, &in_memory(&frame));
    });
}

#[test]
#[ignore = "needs rsvg and poppler"]
fn with_every_feature_the_pixels_the_svg_and_the_pdf_agree() {
    for_each_seed(0..SEEDS / 2, |seed| {
        assert_every_format_agrees(&format!("seed {seed}"), &random_frame(seed, Features::All));
    });
}
