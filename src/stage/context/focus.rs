//! Where Tab and the arrow keys take the focus. A stop is a control and its place.

use crate::nannou::prelude::*;

use super::Key;

/// How much more a stop to the side counts as far away than one straight ahead.
const SIDEWAYS_WEIGHT: f32 = 2.0;

/// The stop after `from`, or the one before it, going round at the ends.
pub fn next_stop<Id: Copy + Ord>(
    stops: &[(Id, Rect)],
    from: Option<Id>,
    backwards: bool,
) -> Option<Id> {
    let mut order: Vec<Id> = stops.iter().map(|&(index, _)| index).collect();
    if backwards {
        order.reverse();
    }
    if let Some(from) = from {
        for &index in &order {
            let is_further = if backwards {
                index < from
            } else {
                index > from
            };
            if is_further {
                return Some(index);
            }
        }
    }
    order.first().copied()
}

/// The nearest stop the way that `arrow` points, straight ahead if possible.
pub fn stop_towards<Id: Copy>(stops: &[(Id, Rect)], from: Rect, arrow: Key) -> Option<Id> {
    let direction = arrow.direction()?;
    let mut nearest = None;
    let mut least_distance = f32::INFINITY;
    for &(index, rect) in stops {
        let offset = rect.xy() - from.xy();
        let ahead = offset.dot(direction);
        let aside = offset.perp_dot(direction).abs();
        let distance = ahead + SIDEWAYS_WEIGHT * aside;
        if ahead > 1.0 && distance < least_distance {
            nearest = Some(index);
            least_distance = distance;
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_wraps_round_and_skips_what_is_no_stop() {
        let stops = [0, 2].map(|index| (index, Rect::from_x_y_w_h(index as f32, 0.0, 1.0, 1.0)));
        let forwards = [None, Some(0), Some(2)].map(|from| next_stop(&stops, from, false));
        assert_eq!(forwards, [Some(0), Some(2), Some(0)]);
        let backwards = [None, Some(0), Some(2)].map(|from| next_stop(&stops, from, true));
        assert_eq!(backwards, [Some(2), Some(2), Some(0)]);
        assert_eq!(stop_towards(&stops, stops[0].1, Key::Right), Some(2));
        assert_eq!(stop_towards(&stops, stops[0].1, Key::Up), None);
    }
}
