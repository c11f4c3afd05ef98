//! Joins lines that meet, and orders them so that the pen travels little while it is lifted.

use std::rc::Rc;

use kurbo::{ParamCurve, Point, Rect};
use lyon::path::LineCap;
use rustc_hash::FxHashMap;

use super::Paper;
use super::line::{Ink, Line};
use crate::stage::export::THIN;
use crate::stage::geometry::{BoxTree, polylines_of};

/// Ends that are within so many pixels of each other meet.
const MEETING: f64 = 0.02;
/// In a solid fill, the pen stays down over a gap of so many of its widths.
const LONGEST_SLIDE: f64 = 2.5;
/// Lines count as overlapping if they touch the same one of so many cells across the page.
const CELLS: f64 = 500.0;

/// The same picture with fewer lines, in a better order.
pub fn shortened(lines: Vec<Line>, paper: Paper) -> Vec<Line> {
    let mut route = Vec::new();
    for coat in coats(lines, paper) {
        let mut waiting = Waiting::new(joined(coat, paper));
        let mut place = route
            .last()
            .map_or(Point::ZERO, |last: &Line| last.ends()[1]);
        while let Some(line) = waiting.take_nearest(place) {
            place = line.ends()[1];
            go_on(&mut route, line);
        }
    }
    route
}

fn go_on(route: &mut Vec<Line>, line: Line) {
    let [start, _] = line.ends();
    if let Some(last) = route.last_mut()
        && last.ink.fills_solidly
        && Rc::ptr_eq(&last.ink, &line.ink)
        && last.ends()[1].distance(start) <= LONGEST_SLIDE * f64::from(line.ink.pen.width)
    {
        last.path.line_to(start);
        last.extend(&line);
    } else {
        route.push(line);
    }
}

/// The lines in sets, each of which may be drawn in any order. A line is in a later set than any
/// of another colour that it goes over.
fn coats(lines: Vec<Line>, paper: Paper) -> Vec<Vec<Line>> {
    if lines
        .iter()
        .all(|line| line.ink.has_color_of(&lines[0].ink))
    {
        return vec![lines];
    }
    let mut coats: Vec<Vec<Line>> = Vec::new();
    let mut uppermost: FxHashMap<[i32; 2], (usize, Rc<Ink>)> = FxHashMap::default();
    for line in lines {
        let cells = cells_under(&line, f64::from(paper.longer_side()) / CELLS);
        let below = cells.iter().filter_map(|cell| uppermost.get(cell));
        let over =
            |(coat, ink): &(usize, Rc<Ink>)| coat + usize::from(!ink.has_color_of(&line.ink));
        let coat = below.map(over).max().unwrap_or(0);
        for cell in cells {
            uppermost.insert(cell, (coat, line.ink.clone()));
        }
        coats.resize_with(coats.len().max(coat + 1), Vec::new);
        coats[coat].push(line);
    }
    coats
}

fn cells_under(line: &Line, side: f64) -> Vec<[i32; 2]> {
    let reach = (f64::from(line.ink.pen.width) / 2.0).min(CELLS * side);
    let step = side.max(reach);
    let mut cells = Vec::new();
    for corners in polylines_of(&line.path, side / 4.0) {
        for &[from, to] in corners.array_windows() {
            let count = (from.distance(to) / step).ceil();
            for index in 0..count as usize {
                let shares = index as f64 / count..(index + 1) as f64 / count;
                let piece = kurbo::Line::new(from, to).subsegment(shares);
                let area = Rect::from_points(piece.p0, piece.p1).inflate(reach, reach);
                let [left, top, right, bottom] =
                    [area.x0, area.y0, area.x1, area.y1].map(|at| (at / side).floor() as i32);
                for row in top..=bottom {
                    cells.extend((left..=right).map(|column| [column, row]));
                }
            }
        }
    }
    cells
}

/// Each line is made as long as the lines that meet its ends allow.
fn joined(lines: Vec<Line>, paper: Paper) -> Vec<Line> {
    let can_be_joined = |line: &Line| {
        let pen = line.ink.pen;
        let hides_its_ends = pen.start_cap == LineCap::Round && line.ink.color[3] >= 1.0;
        !line.is_closed() && (hides_its_ends || pen.width <= THIN * paper.longer_side())
    };
    let (open, mut joined): (Vec<_>, Vec<_>) = lines.into_iter().partition(can_be_joined);
    let mut waiting = Waiting::new(open);
    for index in 0..waiting.lines.len() {
        let Some(mut line) = waiting.lines[index].take() else {
            continue;
        };
        for _ in line.ends() {
            while let Some(next) = waiting.take_sequel(&line) {
                line.extend(&next);
            }
            line = line.reversed();
        }
        joined.push(line);
    }
    joined
}

/// Lines that have not been drawn yet, by where their ends are.
struct Waiting {
    lines: Vec<Option<Line>>,
    ends: BoxTree<End>,
    /// How many of the `ends` belong to lines that have gone.
    ends_gone: usize,
}

#[derive(Clone, Copy)]
struct End {
    at: Point,
    line: usize,
    is_start: bool,
}

impl Waiting {
    fn new(lines: Vec<Line>) -> Self {
        let mut ends = Vec::new();
        for (line, own) in lines.iter().enumerate() {
            for (at, is_start) in own.ends().into_iter().zip([true, false]) {
                ends.push((Rect::from_points(at, at), End { at, line, is_start }));
            }
        }
        Self {
            lines: lines.into_iter().map(Some).collect(),
            ends: BoxTree::new(ends),
            ends_gone: 0,
        }
    }

    /// The line, turned so that it starts from this `end`.
    fn take(&mut self, end: End) -> Option<Line> {
        self.ends_gone += 2;
        let line = self.lines[end.line].take()?;
        if end.is_start || line.is_closed() {
            return Some(line);
        }
        Some(line.reversed())
    }

    fn take_nearest(&mut self, place: Point) -> Option<Line> {
        // Or each search would wade through more and more that have gone.
        if 2 * self.ends_gone > self.ends.len() {
            *self = Self::new(self.lines.drain(..).flatten().collect());
        }
        let square_distance = |end: &End| match self.lines[end.line] {
            Some(_) => end.at.distance_squared(place),
            None => f64::INFINITY,
        };
        let (&nearest, _) = self.ends.nearest(place, square_distance)?;
        self.take(nearest)
    }

    /// One that goes on from the end of a `line`, in the same ink.
    fn take_sequel(&mut self, line: &Line) -> Option<Line> {
        let [_, place] = line.ends();
        let near = Rect::from_points(place, place).inflate(MEETING, MEETING);
        let mut found: Option<End> = None;
        self.ends.visit(
            |area| area.overlaps(near),
            |&end| {
                let waiting = self.lines[end.line].as_ref();
                let is_alike = waiting.is_some_and(|own| own.ink.is_like(&line.ink));
                if is_alike && found.is_none_or(|earlier| end.line < earlier.line) {
                    found = Some(end);
                }
            },
        );
        self.take(found?)
    }
}
