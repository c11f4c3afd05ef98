//! Where the pointer is, and what is held down.

use crate::nannou::prelude::{Point2, Rect, Vec2};
use crate::stage::context::{Key, PointerButton};

/// The code of a key that a button on the screen holds down.
pub const BUTTON_CODE: &str = "ScreenButton";

#[derive(Default)]
pub struct Pointer {
    /// `None` while it is outside the window.
    pub pixel: Option<Vec2>,
    /// The buttons that went down on the picture.
    pub held: Vec<PointerButton>,
    /// Those that went down since the last update.
    pub tapped: Vec<PointerButton>,
    /// Where on the picture it last was.
    pub point: Point2,
    /// The code of the key that holds a button down, and that button.
    pub held_by_key: Option<(String, PointerButton)>,
    pub last_click: Option<ButtonClick>,
    /// When the wheel last turned, unless anything else has been done since.
    pub wheel_turned_at: Option<f64>,
    /// How many notches it has gone in all.
    pub notches: f32,
}

impl Pointer {
    /// An update also sees a click that came and went since the one before.
    pub fn held_or_tapped(&self) -> Vec<PointerButton> {
        let tapped = self
            .tapped
            .iter()
            .filter(|button| !self.held.contains(button));
        self.held.iter().chain(tapped).copied().collect()
    }
}

#[derive(Clone, Copy)]
pub struct ButtonClick {
    pub time: f64,
    pub pixel: Vec2,
    pub button: Rect,
}

#[derive(Default)]
pub struct Keyboard {
    /// Each with its code, since Shift may change its meaning before it comes up again.
    held: Vec<(String, Key)>,
    /// Those that went down since the last update.
    tapped: Vec<Key>,
}

impl Keyboard {
    pub fn held_keys(&self) -> Vec<Key> {
        self.held.iter().map(|&(_, key)| key).collect()
    }

    /// An update also sees a tap that came and went since the one before.
    pub fn held_or_tapped_keys(&self) -> Vec<Key> {
        let mut keys = self.held_keys();
        for key in &self.tapped {
            if !keys.contains(key) {
                keys.push(*key);
            }
        }
        keys
    }

    pub fn code_of(&self, key: Key) -> Option<&str> {
        let held = self.held.iter().find(|&&(_, held)| held == key);
        held.map(|(code, _)| code.as_str())
    }

    pub fn held_codes(&self) -> Vec<String> {
        self.held.iter().map(|(code, _)| code.clone()).collect()
    }

    pub fn press(&mut self, code: &str, key: Key) {
        self.release(code);
        self.held.push((code.to_owned(), key));
        if !self.tapped.contains(&key) {
            self.tapped.push(key);
        }
    }

    /// The key, if it was held.
    pub fn release(&mut self, code: &str) -> Option<Key> {
        let index = self.held.iter().position(|(held, _)| held == code)?;
        Some(self.held.remove(index).1)
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }
}
