//! A program smooths each edge by itself, so where two cells meet, what is under them shows through
//! as a pale line. A line of a cell's own colour is laid under each such edge.

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::{BezPath, Line, PathSeg, Point, Rect, Shape};
use lyon::path::{Event, FillRule};

use super::figures::{Figure, FigureGroup, FigureKind, TOLERANCE, bytes_of};
use crate::stage::geometry::{BoxTree, Region};
use crate::stage::scene::{Bounds, Pen, from_kurbo};

/// The line is as wide as this share of the page, which is two pixels on a small screen.
const WIDTH: f32 = 1.0 / 300.0;
/// Cells meet if they are within so many pixels of each other.
const TOUCHING: f64 = 0.02;
/// A shape of more parts than this is a drawing, and not a cell.
const MOST_SIDES: usize = 256;

/// An opaque fill with a straight edge.
struct Cell {
    /// Its place among the figures.
    index: usize,
    edge: BezPath,
    rule: FillRule,
}

/// The same picture, in which cells that share an edge show no seam.
pub fn sealed(mut figures: Vec<Figure>, page: Bounds) -> Vec<Figure> {
    for figure in &mut figures {
        if let FigureKind::Group(group) = &mut figure.kind {
            group.figures = sealed(std::mem::take(&mut group.figures), page);
        }
    }
    let cells = Vec::from_iter(figures.iter().enumerate().filter_map(Cell::of));
    let width = (WIDTH * page.size().max_element()).max(2.0);
    let mut underlays = BTreeMap::new();
    for patch in patches(&cells) {
        let first = patch.iter().map(|(cell, _)| cell.index).min();
        underlays.insert(first, underlay(&patch, &figures, width));
    }
    let mut all = Vec::new();
    for (index, figure) in figures.into_iter().enumerate() {
        all.extend(underlays.remove(&Some(index)));
        all.push(figure);
    }
    all
}

impl Cell {
    fn of((index, figure): (usize, &Figure)) -> Option<Self> {
        let FigureKind::Fill(path, _) = &figure.kind else {
            return None;
        };
        let has_straight_edge = path.iter().any(|event| matches!(event, Event::Line { .. }));
        if !figure.is_opaque() || !has_straight_edge || path.iter().nth(MOST_SIDES).is_some() {
            return None;
        }
        let (edge, rule) = figure.edge()?;
        Some(Self { index, edge, rule })
    }

    fn contains(&self, point: Point) -> bool {
        let turns = self.edge.winding(point);
        match self.rule {
            FillRule::NonZero => turns != 0,
            FillRule::EvenOdd => turns % 2 != 0,
        }
    }
}

/// Each set of cells that hang together, with the edges that each cell shares.
fn patches(cells: &[Cell]) -> Vec<Vec<(&Cell, Vec<Line>)>> {
    let tree = BoxTree::new(cells.iter().map(|cell| cell.edge.bounding_box()).zip(0..));
    let mut neighbours = vec![Vec::new(); cells.len()];
    let mut shared = vec![Vec::new(); cells.len()];
    for (number, cell) in cells.iter().enumerate() {
        for side in cell
            .edge
            .segments()
            .filter_map(|own| PathSeg::as_line(&own))
        {
            if let Some(other) = neighbour_along(side, cell, cells, &tree) {
                neighbours[number].push(other);
                neighbours[other].push(number);
                shared[number].push(side);
            }
        }
    }
    let mut patches = Vec::new();
    for first in 0..cells.len() {
        let mut patch = Vec::new();
        let mut waiting = vec![first];
        while let Some(number) = waiting.pop() {
            // Each cell gives up its neighbours once.
            if !neighbours[number].is_empty() {
                waiting.append(&mut neighbours[number]);
                patch.push((&cells[number], std::mem::take(&mut shared[number])));
            }
        }
        if !patch.is_empty() {
            patches.push(patch);
        }
    }
    patches
}

/// The number of a cell that begins just where this one ends.
fn neighbour_along(
    side: Line,
    cell: &Cell,
    cells: &[Cell],
    tree: &BoxTree<usize>,
) -> Option<usize> {
    let aside = (side.p1 - side.p0).normalize().turn_90() * TOUCHING;
    // Not the very middle, where two bricks of the next row would meet.
    let place = side.p0.lerp(side.p1, 0.43);
    let [mut inside, mut outside] = [place + aside, place - aside];
    if cell.contains(outside) {
        (inside, outside) = (outside, inside);
    }
    if !aside.is_finite() || !cell.contains(inside) || cell.contains(outside) {
        return None;
    }
    let mut found = None;
    tree.visit(
        |area: Rect| area.contains(outside),
        |&other| {
            if found.is_none() && !cells[other].contains(inside) && cells[other].contains(outside) {
                found = Some(other);
            }
        },
    );
    found
}

/// It is clipped to the cells, which will cover it, so it shows only through their seams.
fn underlay(patch: &[(&Cell, Vec<Line>)], figures: &[Figure], width: f32) -> Figure {
    let mut by_color: BTreeMap<_, (&Figure, BezPath)> = BTreeMap::new();
    for (cell, sides) in patch.iter().filter(|(_, sides)| !sides.is_empty()) {
        let figure = &figures[cell.index];
        // A gradient has a line to itself.
        let key = (
            bytes_of(figure.color),
            figure.gradient.as_ref().map(|_| cell.index),
        );
        let (_, lines) = by_color.entry(key).or_insert((figure, BezPath::new()));
        lines.extend(sides.iter().flat_map(|side| side.path_elements(0.0)));
    }
    let mut group = FigureGroup::default();
    for (figure, lines) in by_color.into_values() {
        let kind = FigureKind::Stroke(Arc::new(from_kurbo(lines)), Pen::round(width));
        group.figures.push(Figure {
            gradient: figure.gradient_in_pixels(),
            ..Figure::new(kind, figure.color)
        });
    }
    let region_of = |(cell, _): &(&Cell, _)| Region::inside(&cell.edge, cell.rule, TOLERANCE);
    let whole = Region::union_of(&Vec::from_iter(patch.iter().map(region_of)));
    // This closes the hairs that rounding leaves between cells.
    let whole = whole.offset(TOUCHING);
    group.clip = Some((from_kurbo(whole.edge()), FillRule::NonZero));
    Figure::group(group, 1.0)
}
