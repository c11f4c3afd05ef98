//! Turns figures into the lines that a plotter's pens should draw.

mod hatching;
mod hiding;
mod line;
mod route;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::hiding::Plotter;
use self::line::Line;
use super::figures::{Figure, FigureKind, bytes_of};
use crate::stage::context::{Error, Result};
use crate::stage::scene::{Bounds, MaskKind, PenLayer, Rgba, WHITE, in_space, similarity};

/// No pen is wider than this share of the page, which is 3 mm on A4.
const WIDEST_PEN: f32 = 1.0 / 100.0;

/// What is drawn on, in pixels.
#[derive(Clone, Copy)]
pub struct Paper {
    pub area: Bounds,
    pub color: Rgba,
}

/// The figures of each pen. Those that have none come first.
pub type ByPen = BTreeMap<Option<Arc<PenLayer>>, Vec<Figure>>;

impl Paper {
    fn longer_side(self) -> f32 {
        self.area.size().max_element()
    }

    /// Whether the figure leaves the paper as it is.
    fn is_color_of(self, figure: &Figure) -> bool {
        figure.is_of_one_color() && bytes_of(figure.color) == bytes_of(self.color)
    }
}

/// Whether they are meant for a plotter: some have a pen, or all that they show is lines and dots.
pub fn is_a_plot(figures: &[Figure], paper: Paper) -> bool {
    let leaves = Vec::from_iter(figures.iter().flat_map(Figure::leaves));
    if leaves.iter().any(|leaf| leaf.pen_layer.is_some()) {
        return true;
    }
    let widest = WIDEST_PEN * paper.longer_side();
    let is_line_work = |leaf: &&Figure| match leaf.kind {
        FigureKind::Stroke(..) => true,
        FigureKind::Fill(..) => {
            paper.is_color_of(leaf) || leaf.bounds().size().max_element() <= widest
        }
        _ => false,
    };
    // Lines are cut along their middles, and parted. That shows on one that is wider than any pen.
    let is_narrow = |leaf: &&Figure| leaf.stroke_width().is_none_or(|width| width <= widest);
    let is_never_cut = |figure: &Figure| {
        let is_round = similarity(in_space(figure.transform)).is_some();
        figure.stroke_width().is_some()
            && is_round
            && figure.is_opaque()
            && !paper.is_color_of(figure)
    };
    leaves.iter().any(|leaf| leaf.stroke_width().is_some())
        && leaves.iter().all(is_line_work)
        && figures.iter().all(can_be_plotted)
        && (leaves.iter().all(is_narrow) || figures.iter().all(is_never_cut))
}

/// The strokes that show the same picture, in a good order to draw them.
pub fn plot(figures: Vec<Figure>, paper: Paper) -> Result<ByPen> {
    let mut by_pen = ByPen::new();
    let mut to_plot = Vec::new();
    // A picture stays as it is, under the lines, and so does what was drawn before it.
    let last_picture = figures.iter().rposition(|figure| !can_be_plotted(figure));
    for (index, figure) in figures.into_iter().enumerate() {
        let pen = figure.leaves().find_map(|leaf| leaf.pen_layer.clone());
        match pen {
            Some(pen) if !can_be_plotted(&figure) => return Err(cannot_be_drawn_by(&pen)),
            None if Some(index) <= last_picture => by_pen.entry(None).or_default().push(figure),
            _ => to_plot.push(figure),
        }
    }
    let mut lines: BTreeMap<_, Vec<Line>> = BTreeMap::new();
    for line in Plotter::new(&to_plot, paper).visible_lines(&to_plot) {
        lines.entry(line.ink.layer.clone()).or_default().push(line);
    }
    for (pen, lines) in lines {
        let in_order = route::shortened(lines, paper).into_iter();
        let own = by_pen.entry(pen).or_default();
        own.extend(in_order.map(Line::into_figure));
    }
    Ok(by_pen)
}

fn cannot_be_drawn_by(pen: &PenLayer) -> Error {
    Error::input(format!(
        "pen {} has a part that only pixels can show, such as a picture, a blur, a soft mask or \
         shapes that cross in depth; draw that outside with_pen, or export a .pdf or a .png",
        pen.number
    ))
}

fn can_be_plotted(figure: &Figure) -> bool {
    match &figure.kind {
        FigureKind::Picture { .. } => false,
        FigureKind::Group(group) => {
            let is_sharp = |(masking, kind): &(Vec<Figure>, MaskKind)| {
                masking.iter().all(|own| masks_wholly(own, *kind))
            };
            group.mask.iter().all(is_sharp) && group.figures.iter().all(can_be_plotted)
        }
        _ => true,
    }
}

/// Whether, as a mask, it lets all through wherever it is.
fn masks_wholly(figure: &Figure, kind: MaskKind) -> bool {
    let has_right_colors = match &figure.kind {
        FigureKind::Group(group) => group.figures.iter().all(|own| masks_wholly(own, kind)),
        _ => kind == MaskKind::Alpha || figure.is_of_one_color() && figure.color == WHITE,
    };
    has_right_colors && figure.is_opaque() && can_be_plotted(figure)
}
