//! Sorts figures by the pen that draws them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::figures::{Figure, FigureGroup, FigureKind};
use crate::stage::scene::PenLayer;

/// What no pen has comes first.
pub type ByPen = BTreeMap<Option<Arc<PenLayer>>, Vec<Figure>>;

/// A group that several pens have a part in is repeated for each.
pub fn by_pen(figures: Vec<Figure>) -> ByPen {
    let mut sorted = ByPen::new();
    for mut figure in figures {
        let FigureKind::Group(group) = &mut figure.kind else {
            sorted
                .entry(figure.pen_layer.clone())
                .or_default()
                .push(figure);
            continue;
        };
        for (pen, figures) in by_pen(std::mem::take(&mut group.figures)) {
            let mut part = figure.clone();
            if let FigureKind::Group(FigureGroup { figures: own, .. }) = &mut part.kind {
                *own = figures;
            }
            sorted.entry(pen).or_default().push(part);
        }
    }
    sorted
}

/// Whether they are meant for a plotter: some have a pen, or all are strokes.
pub fn is_a_plot(sorted: &ByPen) -> bool {
    let mut figures = sorted.values().flatten();
    sorted.keys().any(Option::is_some) || !sorted.is_empty() && figures.all(is_only_strokes)
}

fn is_only_strokes(figure: &Figure) -> bool {
    match &figure.kind {
        FigureKind::Group(group) => group.figures.iter().all(is_only_strokes),
        kind => matches!(kind, FigureKind::Stroke(..)),
    }
}
