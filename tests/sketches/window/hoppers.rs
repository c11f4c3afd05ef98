//! Hoppers in its window.

use super::rig::Desktop;
use crate::support::Sketch;

const HOPPERS: Sketch = Sketch::Hoppers;
/// It goes 1, 4, 21, 2, 5, 22.
const PATTERN: &str = "--jumps 3,17,6 --no-animation";

fn cell(location: u32) -> (u32, u32) {
    let row = (location - 1) / 5;
    let column = (location - 1) % 5;
    (64 + column * 110, 64 + row * 110)
}

fn scaled((x, y): (u32, u32), scale: f32) -> (u32, u32) {
    ((x as f32 * scale) as u32, (y as f32 * scale) as u32)
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_guess_and_the_hopper_hops_right_or_wrong_at_every_scale() {
    let desktop = Desktop::with_screen((2400, 1600));
    for scale in [1.0, 1.5, 2.0] {
        let mut window = desktop.open_scaled(HOPPERS, PATTERN, scale);
        assert_eq!(window.size(), scaled((1040, 640), scale));
        window.clicks(&[25, 1, 13].map(|location| scaled(cell(location), scale)));
        assert_eq!(window.title(), "Hoppers: level 2, at 2, 3 guesses");
        window.assert_shows("--jumps 3,17,6 --guesses 25,1,13");
    }
}
