//! Sends each key to whoever it is for: the overlay, the stage, a button or the sketch.

use super::journal::Entry;
use super::{Effect, Keystroke, Session};
use crate::stage::context::{Command, Event, Key, LATER_KEYS, STAGE_KEYS, next_stop, stop_towards};

#[derive(Default)]
pub(super) struct Keyboard {
    /// Each with its code, since Shift may change its meaning before it comes up again.
    held: Vec<(String, Key)>,
    /// Those that went down since the last step.
    tapped: Vec<Key>,
}

impl Keyboard {
    pub fn down(&self, with_taps: bool) -> Vec<Key> {
        let mut keys: Vec<_> = self.held.iter().map(|&(_, key)| key).collect();
        let gone = self
            .tapped
            .iter()
            .filter(|key| with_taps && !self.held.iter().any(|(_, held)| held == *key));
        keys.extend(gone);
        keys
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    fn hold(&mut self, code: &str, key: Key) {
        self.held.retain(|(other, _)| other != code);
        self.held.push((code.to_owned(), key));
        self.tapped
            .extend((!self.tapped.contains(&key)).then_some(key));
    }
}

fn is_modifier(key: Key) -> bool {
    matches!(key, Key::Shift | Key::Control | Key::Alt)
}

// Each handler returns whether anything may have changed.
impl Session {
    pub(super) fn key_down(&mut self, stroke: &Keystroke) -> bool {
        let about = &self.run.program.clone().about;
        let Some(key) = stroke.meaning(|key| about.binds(key)) else {
            return stroke.typed().is_some_and(|text| self.text_came(text));
        };
        if is_modifier(key) {
            self.keyboard.hold(&stroke.code, key);
            self.show_hands();
            return self.cares_what_is_held();
        }
        let is_typing = self.overlay.is_typing(&self.subject());
        if stroke.is_repeat
            && self
                .keyboard
                .held
                .iter()
                .any(|(code, _)| *code == stroke.code)
            && !is_typing
        {
            return self.deliver_typed(stroke.typed());
        }
        // The Enter that opened an alert must not close it by being held.
        if stroke.is_repeat && (key == Key::Enter || !is_typing && key.direction().is_none()) {
            return false;
        }
        if is_typing && key == Key::Command('v') {
            self.effects.push(Effect::Paste);
            return false;
        }
        self.overlay.notice = None;
        let reply = self.on_overlay(|overlay, subject| {
            overlay.key(subject, key, stroke.typed(), stroke.has_shift)
        });
        if !self.follow(reply)
            || stroke.is_repeat
            || STAGE_KEYS.action(key).is_none() && self.use_focus(key)
        {
            return true;
        }
        let command = about.command(key);
        if command.is_none() {
            self.keyboard.hold(&stroke.code, key);
            self.deliver(Event::KeyPressed(key));
            self.deliver_typed(stroke.typed());
        } else if LATER_KEYS.action(key).is_some() {
            // It is not noted, or each QR code would hold the key that asked for it.
            self.run.perform(Entry::Event(Event::KeyPressed(key)));
        }
        match command {
            Some(Command::MoveFocus) => self.move_focus(stroke.has_shift),
            Some(command) => self.obey(command),
            None => {}
        }
        true
    }

    fn deliver_typed(&mut self, text: Option<&str>) -> bool {
        text.unwrap_or_default()
            .chars()
            .filter(|&letter| self.deliver(Event::KeyTyped(letter)))
            .count()
            > 0
    }

    pub(super) fn key_up(&mut self, code: &str) -> bool {
        let Some((_, key)) = self
            .keyboard
            .held
            .extract_if(.., |(held, _)| held == code)
            .next()
        else {
            return false;
        };
        self.show_hands();
        !is_modifier(key) && self.deliver(Event::KeyReleased(key)) || self.cares_what_is_held()
    }

    pub(super) fn release_keys(&mut self) -> bool {
        self.keyboard
            .held
            .clone()
            .iter()
            .filter(|(code, _)| self.key_up(code))
            .count()
            > 0
    }

    pub(super) fn text_came(&mut self, text: &str) -> bool {
        if !self.overlay.is_typing(&self.subject()) {
            return self.deliver_typed(Some(text));
        }
        let command = self.on_overlay(|overlay, subject| overlay.type_text(subject, text));
        self.follow(command.into());
        true
    }

    pub(super) fn move_focus(&mut self, backwards: bool) {
        let stage = &self.run.stage;
        stage.set_focus(next_stop(
            &self.run.controls().stops(),
            stage.focus(),
            backwards,
        ));
    }

    /// Whether Tab has nowhere further to go, so that a browser may take it out of the picture.
    #[cfg(target_family = "wasm")]
    pub fn lets_tab_leave(&mut self, backwards: bool) -> bool {
        let focus = self.run.stage.focus();
        let next = next_stop(&self.run.controls().stops(), focus, backwards);
        let is_at_end = next.is_none()
            || if backwards {
                focus.is_none() || next >= focus
            } else {
                next <= focus
            };
        let leaves = is_at_end && !self.overlay.is_open();
        self.run.stage.set_focus(focus.filter(|_| !leaves));
        leaves
    }

    /// Lets the focused control have `key`. Returns whether it had a use for it.
    fn use_focus(&mut self, key: Key) -> bool {
        let (controls, focus) = (self.run.controls(), self.run.stage.focus());
        let Some(button) = focus.and_then(|index| controls.buttons.get(index)) else {
            return false;
        };
        match key {
            Key::Enter | Key::Char(' ') if button.enabled => self.obey(button.command.clone()),
            Key::Enter | Key::Char(' ') => {}
            Key::Left | Key::Right | Key::Up | Key::Down => {
                self.run
                    .stage
                    .set_focus(stop_towards(&controls.stops(), button.rect, key).or(focus));
            }
            _ => return false,
        }
        true
    }
}
