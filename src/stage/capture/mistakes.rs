//! What is said of a shape that cannot be drawn.

use crate::stage::context::warn;

pub fn warn_of_nan() {
    warn(
        "A shape was skipped, as one of its numbers is NaN or infinite. \
         Look for a division by zero.",
    );
}
