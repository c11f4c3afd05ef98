//! Leaves of each line only what shows: what no clip cuts off, and no fill covers.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use kurbo::BezPath;
use lyon::path::{FillRule, LineCap, LineJoin, Path};

use super::Paper;
use super::hatching::hatched;
use super::line::{Ink, Line};
use crate::stage::export::figures::{BlendMode, Figure, FigureGroup, FigureKind, TOLERANCE};
use crate::stage::geometry::{Keep, Region, parts_of};
use crate::stage::scene::{Pen, PenLayer, to_kurbo};

/// A line that is within so many pixels of an edge runs along it.
const ALONG_AN_EDGE: f64 = 2.0 * TOLERANCE;
/// How wide a pen is taken to be for hatching, as shares of the page. It is as wide as its finest
/// stroke, and 0.3 mm on A4 if it has none.
const FINEST_PEN: f32 = 1.0 / 3000.0;
const USUAL_PEN: f32 = 1.0 / 1000.0;
const COARSEST_PEN: f32 = 1.0 / 200.0;

pub struct Plotter {
    paper: Paper,
    finest_strokes: BTreeMap<Option<Arc<PenLayer>>, f32>,
}

/// What some figures come to.
#[derive(Default)]
struct Marks {
    inked: Vec<Inked>,
    /// Where they hide what is under them.
    cover: Region,
}

/// An area is hatched only once it is known what is left of it, so that its edges are clean.
struct Inked {
    form: Form,
    ink: Rc<Ink>,
}

enum Form {
    Line(BezPath),
    Area(Region),
}

/// Whether there are any lines under some figures. If not, their cover is not worked out.
#[derive(Clone, Copy, PartialEq)]
enum Over {
    Paper,
    Lines,
}

impl Plotter {
    pub fn new(figures: &[Figure], paper: Paper) -> Self {
        let mut finest_strokes = BTreeMap::new();
        for leaf in figures.iter().flat_map(Figure::leaves) {
            if let Some(width) = leaf.stroke_width() {
                let finest = finest_strokes
                    .entry(leaf.pen_layer.clone())
                    .or_insert(width);
                *finest = width.min(*finest);
            }
        }
        Self {
            paper,
            finest_strokes,
        }
    }

    pub fn visible_lines(&self, figures: &[Figure]) -> Vec<Line> {
        let mut lines = Vec::new();
        for Inked { form, ink } in self.marks_of_all(figures, Over::Paper).inked {
            match form {
                Form::Line(path) => lines.push(Line { path, ink }),
                Form::Area(region) => lines.extend(hatched(&region, Rc::unwrap_or_clone(ink))),
            }
        }
        lines
    }

    /// The front half hides lines of the back half, and so on within each half. A line is then cut
    /// a few times, however many fills there are.
    fn marks_of_all(&self, figures: &[Figure], over: Over) -> Marks {
        let (back, front) = match figures {
            [] => return Marks::default(),
            [only] => return self.marks_of(only, over),
            _ => figures.split_at(figures.len() / 2),
        };
        let back = self.marks_of_all(back, over);
        let under_front = if back.inked.is_empty() {
            over
        } else {
            Over::Lines
        };
        let front = self.marks_of_all(front, under_front);
        let mut inked = back.inked;
        if !front.cover.is_empty() {
            inked = cut(inked, &front.cover, Keep::Outside);
        }
        inked.extend(front.inked);
        let cover = match over {
            Over::Paper => Region::default(),
            Over::Lines if back.cover.is_empty() => front.cover,
            Over::Lines if front.cover.is_empty() => back.cover,
            Over::Lines => Region::union_of([&back.cover, &front.cover]),
        };
        Marks { inked, cover }
    }

    fn marks_of(&self, figure: &Figure, over: Over) -> Marks {
        let over = if figure.is_opaque() {
            over
        } else {
            Over::Paper
        };
        let is_inked = !self.paper.is_color_of(figure);
        let mut marks = Marks::default();
        match &figure.kind {
            FigureKind::Group(group) => return self.marks_of_group(figure, group, over),
            FigureKind::Stroke(path, pen) if is_inked => marks.inked = stroked(figure, path, *pen),
            _ if is_inked => {
                let region = region_of(figure);
                if over == Over::Lines {
                    marks.cover = region.clone();
                }
                marks.inked.push(Inked {
                    form: Form::Area(region),
                    ink: Rc::new(Ink::of(figure, self.pen_to_fill(figure))),
                });
            }
            _ if over == Over::Lines => marks.cover = region_of(figure),
            _ => {}
        }
        marks
    }

    fn marks_of_group(&self, figure: &Figure, group: &FigureGroup, over: Over) -> Marks {
        let mut marks = self.marks_of_all(&group.figures, over);
        for window in windows_of(group) {
            marks.inked = cut(marks.inked, &window, Keep::Inside);
            marks.cover = marks.cover.intersection(&window);
        }
        if !figure.is_opaque() {
            for own in &mut marks.inked {
                let ink = Rc::make_mut(&mut own.ink);
                ink.color[3] *= figure.color[3];
                if figure.mode != BlendMode::Normal {
                    ink.mode = figure.mode;
                }
            }
        }
        marks
    }

    fn pen_to_fill(&self, figure: &Figure) -> Pen {
        let side = self.paper.longer_side();
        let finest = self.finest_strokes.get(&figure.pen_layer);
        let share = finest.map_or(USUAL_PEN, |width| width / side);
        Pen::round(share.clamp(FINEST_PEN, COARSEST_PEN) * side)
    }
}

fn cut(all: Vec<Inked>, region: &Region, keep: Keep) -> Vec<Inked> {
    let mut kept = Vec::new();
    for Inked { form, ink } in all {
        let with_ink = |form| Inked {
            form,
            ink: ink.clone(),
        };
        match form {
            Form::Line(path) => {
                let stretches = region.cut(&path, keep, ALONG_AN_EDGE).into_iter();
                kept.extend(stretches.map(Form::Line).map(with_ink));
            }
            Form::Area(area) => {
                let rest = Some(region.cut_region(area, keep)).filter(|rest| !rest.is_empty());
                kept.extend(rest.map(Form::Area).map(with_ink));
            }
        }
    }
    kept
}

fn stroked(figure: &Figure, path: &Path, mut pen: Pen) -> Vec<Inked> {
    pen.width = figure.stroke_width().unwrap_or_default();
    let path = figure.to_pixels() * to_kurbo(path);
    // With no corners of its own, it can be joined to its neighbours at round ones.
    if path.segments().nth(1).is_none() && pen.start_cap != LineCap::Square {
        pen.join = LineJoin::Round;
    }
    let ink = Rc::new(Ink::of(figure, pen));
    let line_of = |path| Inked {
        form: Form::Line(path),
        ink: ink.clone(),
    };
    parts_of(&path).map(line_of).collect()
}

/// A group shows only inside each of these.
fn windows_of(group: &FigureGroup) -> impl Iterator<Item = Region> {
    let of_clip =
        |(path, rule): &(Path, FillRule)| Region::inside(&to_kurbo(path), *rule, TOLERANCE);
    let masks = group.mask.iter().map(|(masking, _)| region_of_all(masking));
    group.clip.iter().map(of_clip).chain(masks)
}

fn region_of_all(figures: &[Figure]) -> Region {
    Region::union_of(&Vec::from_iter(figures.iter().map(region_of)))
}

/// Where it leaves a mark.
fn region_of(figure: &Figure) -> Region {
    match (&figure.kind, figure.edge()) {
        (FigureKind::Group(group), _) => {
            let all = region_of_all(&group.figures);
            windows_of(group).fold(all, |shown, window| shown.intersection(&window))
        }
        (_, Some((edge, rule))) => Region::inside(&edge, rule, TOLERANCE),
        (_, None) => Region::default(),
    }
}
