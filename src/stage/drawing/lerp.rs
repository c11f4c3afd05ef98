//! Processing's `lerp`, which nannou's prelude lacks.

use std::ops::{Add, Mul, Sub};

/// The number or the point that is a `share` of the way `from` one `to` another.
///
/// ```
/// use sketchbook::prelude::*;
///
/// assert_eq!(lerp(10.0, 20.0, 0.25), 12.5);
/// assert_eq!(lerp(pt2(0.0, 0.0), pt2(8.0, 4.0), 0.5), pt2(4.0, 2.0));
/// ```
pub fn lerp<T>(from: T, to: T, share: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    from + (to - from) * share
}
