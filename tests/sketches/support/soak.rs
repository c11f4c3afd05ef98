//! What the soak tests share. CI runs a twenty-fifth of them, and `tools/soak` all.

use rand::RngExt;
use sketchbook::chance::Chance;

/// With the slow ones, every key but Ctrl+Q. Those that close things come more often.
pub const KEYS: &str = "1 2 3 4 5 6 7 8 9 0 a b c d e f g h i j k l m n o p q r s t u v w x y z \
    period comma plus apostrophe space Return Return Return Escape Escape Escape Escape Escape \
    BackSpace Tab Tab shift+Tab Left Right Up Down Next Next Next Prior Home End Delete Shift_L \
    alt+x F1 F2 F4 F6 F7 F8 F9 F10 F12 ctrl+z ctrl+y ctrl+g ctrl+b ctrl+c ctrl+a ctrl+v ctrl+l";
/// Ink is no part of a resume line. With none, these take up the rubber and put it down again.
pub const WIPE_INK: &str = "F8 shift+Tab shift+Tab Return Escape Escape";
/// A recording is stopped again at once.
pub const SLOW_KEYS: [&str; 6] = ["F3", "F5", "F11", "ctrl+s", "ctrl+e", "ctrl+r ctrl+r"];

fn setting(name: &str) -> Option<u64> {
    let value = std::env::var(name).ok()?;
    Some(value.parse().expect("a whole number"))
}

pub fn seed() -> u64 {
    setting("SOAK_SEED").unwrap_or(1)
}

pub fn share_of(full: u64) -> u64 {
    full * setting("SOAK_PERCENT").unwrap_or(4) / 100
}

/// One side in ten is tiny.
pub fn random_side(longest: u32, chance: &mut Chance) -> u32 {
    const TINY: u32 = 30;
    if chance.random_range(0..10) == 0 {
        chance.random_range(1..TINY)
    } else {
        chance.random_range(TINY..longest)
    }
}
