//! Where Tab and the arrow keys take the focus. A stop is a control's index and its place.

use crate::nannou::prelude::*;

use super::Key;

/// The stop after `from`, or the one before it, going round at the ends.
pub fn next_stop(stops: &[(usize, Rect)], from: Option<usize>, backwards: bool) -> Option<usize> {
    let mut indices = stops.iter().map(|&(index, _)| index);
    if backwards {
        let before = indices
            .clone()
            .rfind(|&index| from.is_some_and(|from| index < from));
        before.or(indices.next_back())
    } else {
        indices
            .clone()
            .find(|&index| Some(index) > from)
            .or(indices.next())
    }
}

/// The nearest stop the way that `arrow` points, straight ahead if possible.
pub fn stop_towards(stops: &[(usize, Rect)], from: Rect, arrow: Key) -> Option<usize> {
    let direction = arrow.direction()?;
    let distance = |&(index, rect): &(usize, Rect)| {
        let offset = rect.xy() - from.xy();
        let (ahead, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
        (ahead > 1.0).then_some((index, ahead + 2.0 * aside))
    };
    stops
        .iter()
        .filter_map(distance)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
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
