//! Tells an upright rectangle from other paths, since it needs much less work.

use lyon::path::{Event, Path};

use super::geometry::ROUNDING;
use crate::stage::scene::{Bounds, from_lyon};

/// The rectangle that `path` goes round, if it does nothing else.
pub fn rectangle_in(path: &Path) -> Option<Bounds> {
    use Event::{Begin, End, Line};
    let mut events = path.iter();
    let events: [_; 6] = std::array::from_fn(|_| events.next());
    let [
        Some(Begin { at: a }),
        Some(Line { to: b, .. }),
        Some(Line { to: c, .. }),
        Some(Line { to: d, .. }),
        Some(End { .. }),
        None,
    ] = events
    else {
        return None;
    };
    let starts_across = a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x;
    let starts_upright = a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y;
    (starts_across || starts_upright).then(|| Bounds::of_points([a, c].map(from_lyon)))
}

/// Whether each edge lies between two pixels, and so needs no smoothing.
pub fn is_on_whole_pixels(bounds: Bounds) -> bool {
    let corners = [bounds.min, bounds.max];
    corners
        .iter()
        .all(|at| at.abs_diff_eq(at.round(), ROUNDING))
}
