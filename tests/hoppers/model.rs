//! A second version of the rules that shares no code or method with the library. It turns a ring of
//! locations one notch at a time, and reads the score off a log of what happened.

use std::collections::VecDeque;

use serde_json::{Value, json};

use crate::setup::Click;

pub struct Model {
    ring: VecDeque<u8>,
    jumps: VecDeque<u8>,
    path: Vec<u8>,
    /// Since the last reset: `R` right, `w` wrong, `-` a hop with no guess, `?` a hint.
    log: String,
}

impl Model {
    pub fn new(jumps: &[u8], order: Vec<u8>) -> Self {
        let path = vec![order[0]];
        Self {
            ring: order.into(),
            jumps: jumps.to_vec().into(),
            path,
            log: String::new(),
        }
    }

    pub fn play(&mut self, click: Click) {
        match click {
            Click::RightGuess => {
                self.hop();
                self.log.push('R');
            }
            Click::Guess(guess) => {
                let landing = self.hop();
                self.log.push(if landing == guess { 'R' } else { 'w' });
            }
            Click::Hop => {
                self.hop();
                self.log.push('-');
            }
            Click::Hint => self.log.push('?'),
            Click::Reset => self.log.clear(),
        }
    }

    /// Returns where it lands.
    fn hop(&mut self) -> u8 {
        for _ in 0..self.jumps[0] {
            self.ring.rotate_left(1);
        }
        self.jumps.rotate_left(1);
        self.path.push(self.ring[0]);
        self.ring[0]
    }

    pub fn state(&self) -> Value {
        let hops = self.log.replace('?', "");
        let total = hops.replace('-', "").len();
        let streak = hops.len() - hops.trim_end_matches('R').len();
        let alert = hops.strip_suffix('R').map(|before| {
            json!({
                "incorrect": wrong_at_end(before),
                "total": total,
                "knows_pattern": streak >= self.jumps.len(),
                "hints_used": self.log.trim_end_matches('?').contains('?'),
            })
        });
        json!({
            "path": self.path,
            "total": total,
            "incorrect": wrong_at_end(&hops),
            "streak": streak,
            "hints_used": self.log.contains('?'),
            "alert": alert,
        })
    }
}

/// The wrong guesses after the last right one.
fn wrong_at_end(hops: &str) -> usize {
    let since_right = hops.rsplit('R').next().unwrap();
    since_right.matches('w').count()
}
