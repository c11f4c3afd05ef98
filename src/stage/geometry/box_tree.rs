//! Finds things by where they are, without looking at them all.

use std::ops::Range;

use kurbo::{Point, Rect};

/// A branch with no more things than this is not divided.
const LEAF: usize = 8;

/// Things with a box round each, halved again and again along the longer side.
#[derive(Clone)]
pub struct BoxTree<T> {
    things: Vec<(Rect, T)>,
    /// The box round each branch. The halves of branch n are 2n + 1 and 2n + 2.
    boxes: Vec<Rect>,
}

#[derive(Clone)]
struct Branch {
    number: usize,
    things: Range<usize>,
}

impl Branch {
    fn halves(&self) -> Option<[Self; 2]> {
        let Range { start, end } = self.things;
        let middle = start.midpoint(end);
        let half = |which, things| Self {
            number: 2 * self.number + which,
            things,
        };
        (end - start > LEAF).then(|| [half(1, start..middle), half(2, middle..end)])
    }
}

impl<T> BoxTree<T> {
    pub fn new(things: impl IntoIterator<Item = (Rect, T)>) -> Self {
        let mut tree = Self {
            things: Vec::from_iter(things),
            boxes: Vec::new(),
        };
        tree.divide(tree.trunk());
        tree
    }

    pub fn len(&self) -> usize {
        self.things.len()
    }

    fn trunk(&self) -> Branch {
        Branch {
            number: 0,
            things: 0..self.things.len(),
        }
    }

    fn divide(&mut self, branch: Branch) {
        let things = &mut self.things[branch.things.clone()];
        let each = things.iter().map(|(own, _)| *own);
        let whole = each.reduce(|one, other| one.union(other));
        let whole = whole.unwrap_or_default();
        if self.boxes.len() <= branch.number {
            self.boxes.resize(branch.number + 1, Rect::ZERO);
        }
        self.boxes[branch.number] = whole;
        let Some([first, second]) = branch.halves() else {
            return;
        };
        let is_wide = whole.width() > whole.height();
        let place = |own: &Rect| {
            if is_wide {
                own.x0 + own.x1
            } else {
                own.y0 + own.y1
            }
        };
        things.select_nth_unstable_by(first.things.len(), |(one, _), (other, _)| {
            place(one).total_cmp(&place(other))
        });
        self.divide(first);
        self.divide(second);
    }

    /// Visits each thing whose box `is_wanted`. A box that holds a wanted one must be wanted too.
    pub fn visit(&self, is_wanted: impl Fn(Rect) -> bool, mut visit: impl FnMut(&T)) {
        self.visit_branch(self.trunk(), &is_wanted, &mut visit);
    }

    fn visit_branch(
        &self,
        branch: Branch,
        is_wanted: &impl Fn(Rect) -> bool,
        visit: &mut impl FnMut(&T),
    ) {
        if !is_wanted(self.boxes[branch.number]) {
            return;
        }
        if let Some([first, second]) = branch.halves() {
            self.visit_branch(first, is_wanted, visit);
            return self.visit_branch(second, is_wanted, visit);
        }
        for (own, thing) in &self.things[branch.things] {
            if is_wanted(*own) {
                visit(thing);
            }
        }
    }

    /// The thing that is nearest to a `point`, with the square of its distance. `square_distance`
    /// gives that for each thing, and infinity for one that does not count.
    pub fn nearest(&self, point: Point, square_distance: impl Fn(&T) -> f64) -> Option<(&T, f64)> {
        let to_branch = |branch: &Branch| square_distance_to(self.boxes[branch.number], point);
        let mut nearest = None;
        let mut least = f64::INFINITY;
        let mut waiting = vec![self.trunk()];
        while let Some(branch) = waiting.pop() {
            if to_branch(&branch) >= least {
                continue;
            }
            if let Some(mut halves) = branch.halves() {
                // The last is looked at first.
                if to_branch(&halves[0]) < to_branch(&halves[1]) {
                    halves.reverse();
                }
                waiting.extend(halves);
                continue;
            }
            for (_, thing) in &self.things[branch.things] {
                let own = square_distance(thing);
                if own < least {
                    least = own;
                    nearest = Some((thing, own));
                }
            }
        }
        nearest
    }
}

fn square_distance_to(area: Rect, point: Point) -> f64 {
    let across = (area.x0 - point.x).max(point.x - area.x1).max(0.0);
    let up = (area.y0 - point.y).max(point.y - area.y1).max(0.0);
    across * across + up * up
}
