//! A pen that follows the paths of a plot, and knows nothing else of SVG, draws the picture.

use kurbo::{BezPath, ParamCurve, Point, Shape};
use rand::RngExt;

use crate::chance::{Chance, Seed};
use crate::nannou::prelude::*;
use crate::stage::export::tests::{
    assert_agree, enlarged_by_resvg, finely_painted, for_each_seed, frame_of, svg_of, vectors_of,
};
use crate::stage::{Block, Effects, Label, Outline, Specks, perspective};

/// The paths of the plot, which must have nothing that a plotter would not understand.
fn paths_of(picture: impl FnOnce(&Draw)) -> Vec<BezPath> {
    let svg = vectors_of(&frame_of(picture));
    for unknown in ["clip-path", "mask", "<image", "transform="] {
        assert!(!svg.contains(unknown), "{svg}");
    }
    let mut paths = Vec::new();
    for node in roxmltree::Document::parse(&svg).unwrap().descendants() {
        if let Some(data) = node.attribute("d") {
            assert_eq!(node.attribute("fill"), Some("none"));
            paths.push(BezPath::from_svg(data).unwrap());
        }
    }
    paths
}

fn length_of(paths: &[BezPath]) -> f64 {
    paths.iter().map(|path| path.perimeter(1e-3)).sum()
}

fn across(draw: &Draw, y: f32) {
    Outline::polyline([pt2(-40.0, y), pt2(40.0, y)]).stroke(draw, BLACK, 0.4);
}

#[test]
fn a_clip_cuts_lines_and_a_fill_of_the_papers_colour_hides_them() {
    let disc = Outline::circle(Vec2::ZERO, 25.0);
    let clipped = paths_of(|draw| draw.clipped(&disc, |draw| across(draw, 15.0)));
    assert!((length_of(&clipped) - 40.0).abs() < 0.1);
    let hidden = paths_of(|draw| {
        across(draw, 15.0);
        disc.fill(draw, WHITE);
        across(draw, 0.0);
    });
    assert_eq!(hidden.len(), 3);
    assert!((length_of(&hidden) - 120.0).abs() < 0.1);
}

#[test]
fn a_box_hides_the_line_behind_it_whichever_is_drawn_first() {
    let paths = paths_of(|draw| {
        Block::new(Vec3::splat(20.0), WHITE).draw(&perspective(draw, 1e5).x_radians(0.3));
        across(&draw.z(-50.0), 0.0);
    });
    assert!((length_of(&paths) - 60.0).abs() < 0.1);
}

#[test]
fn a_dot_is_one_touch_of_the_pen() {
    let paths = paths_of(|draw| {
        draw.with_pen(1, "", |draw| {
            Outline::polyline([pt2(-9.0, 0.0); 2]).stroke(draw, BLACK, 0.4);
            draw.dots([(pt2(9.0, 0.0), 0.2, BLACK)]);
        });
    });
    assert_eq!(paths.len(), 2);
    assert!(
        paths
            .iter()
            .all(|dot| (1e-3..0.05).contains(&dot.perimeter(1e-3)))
    );
}

#[test]
fn shuffled_pieces_are_joined_and_drawn_in_turn() {
    let paths = paths_of(|draw| {
        for index in 0..200 {
            let piece = index * 77 % 200;
            let start = pt2((piece % 10) as f32 * 8.0, (piece / 10) as f32 * 4.0) - 40.0;
            let mut ends = [start, start + vec2(8.0, 0.0)];
            ends.rotate_left(index % 2);
            draw.line().points(ends[0], ends[1]).weight(0.4);
        }
    });
    assert_eq!(paths.len(), 20);
    for [one, next] in paths.array_windows() {
        let lifted: Point = one.segments().last().unwrap().end();
        assert_eq!(
            lifted.distance(next.segments().next().unwrap().start()),
            4.0
        );
    }
}

#[test]
fn what_a_pen_cannot_draw_is_refused() {
    let frame = frame_of(|draw| {
        draw.with_pen(3, "", |draw| draw.blurred(2.0, |draw| across(draw, 0.0)));
    });
    assert!(svg_of(&frame).unwrap_err().to_string().contains("pen 3"));
}

fn scribble(chance: &mut Chance, draw: &Draw, depth: usize) {
    for _ in 0..5 {
        let points = [(); 4].map(|()| vec2(chance.random(), chance.random()) * 110.0 - 55.0);
        let outline = match chance.random_range(0..3) {
            0 => Outline::polygon(points),
            1 => Outline::closed_curve(points),
            _ => {
                Label::new("8", 80.0, BLACK).outline(Rect::from_xy_wh(points[0], Vec2::splat(99.0)))
            }
        };
        let color = [RED, BLUE, WHITE][chance.random_range(0..3)];
        match chance.random_range(0..4) {
            0 => _ = outline.fill(draw, color),
            1 if depth < 2 => draw.clipped(&outline, |draw| scribble(chance, draw, depth + 1)),
            _ => _ = outline.stroke(draw, color, 0.4),
        }
    }
}

#[test]
fn random_plots_look_like_their_pictures() {
    for_each_seed(0..8, |seed| {
        let picture = |draw: &Draw| {
            draw.with_pen(1, "", |draw| scribble(&mut Seed(seed).chance(0), draw, 0));
        };
        paths_of(picture);
        let plotted = enlarged_by_resvg(&vectors_of(&frame_of(picture)), 5);
        assert_agree(&format!("seed {seed}"), &finely_painted(picture), &plotted);
    });
}
