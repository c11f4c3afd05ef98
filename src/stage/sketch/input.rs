//! The part of the builder that hands a sketch the mouse, the keys and its buttons.

use std::any::Any;

use super::{Sketch, own, own_mut};
use crate::nannou::prelude::{MouseButton, Point2};
use crate::stage::context::{Controls, Event, Key, KeyRow, Keys, Stage};

impl<M: 'static> Sketch<M> {
    /// Lists a table of keys under F1 and `--help`, and hands `act` the action of each one that is
    /// pressed.
    pub fn shortcuts<A: Clone>(mut self, keys: Keys<A>, act: fn(&Stage, &mut M, A)) -> Self {
        self.program.about.keys.extend(keys.rows());
        let action = move |event: &Event| match event {
            Event::KeyPressed(key) => keys.action(*key),
            _ => None,
        };
        self.listen(action, act)
    }

    /// Names the keys that the sketch asks about with [`Stage::is_key_down`], each with what it does.
    /// F1 then lists them, and a touch screen has a button for each.
    pub fn held_keys(mut self, keys: &[(Key, &'static str)]) -> Self {
        for &(key, does) in keys {
            self.program.about.keys.push(KeyRow {
                keys: vec![key],
                name: key.to_string(),
                does,
            });
        }
        self
    }

    /// Runs for each click or touch, in order, with the place where it happened.
    pub fn mouse_pressed(mut self, handler: fn(&Stage, &mut M, Point2, MouseButton)) -> Self {
        self.program.about.takes_mouse = true;
        let click = |event: &Event| match *event {
            Event::MousePressed(mouse, button) => Some((mouse, button)),
            _ => None,
        };
        self.listen(click, move |stage, model, (mouse, button)| {
            handler(stage, model, mouse, button)
        })
    }

    /// Runs for each stretch of a drag, with the point that it goes from and the one it goes to.
    pub fn mouse_dragged(mut self, handler: fn(&Stage, &mut M, Point2, Point2)) -> Self {
        self.program.about.takes_mouse = true;
        let stretch = |event: &Event| match *event {
            Event::MouseDragged(from, to) => Some((from, to)),
            _ => None,
        };
        self.listen(stretch, move |stage, model, (from, to)| {
            handler(stage, model, from, to)
        })
    }

    /// Runs when the wheel turns, with the notches that it has gone away from the user.
    pub fn mouse_wheel(mut self, handler: fn(&Stage, &mut M, f32)) -> Self {
        self.program.about.takes_mouse = true;
        let notches = |event: &Event| match *event {
            Event::MouseWheel(notches) => Some(notches.y),
            _ => None,
        };
        self.listen(notches, handler)
    }

    /// Runs for each character that is typed, with its case and its accent.
    pub fn key_typed(mut self, handler: fn(&Stage, &mut M, char)) -> Self {
        self.program.about.takes_any_key = true;
        self.program.about.takes_text = true;
        let letter = |event: &Event| match *event {
            Event::KeyTyped(letter) => Some(letter),
            _ => None,
        };
        self.listen(letter, handler)
    }

    /// Runs once for each key that the stage does not use itself, however long it is held.
    pub fn key_pressed(mut self, handler: fn(&Stage, &mut M, Key)) -> Self {
        self.program.about.takes_any_key = true;
        let key = |event: &Event| match *event {
            Event::KeyPressed(key) => Some(key),
            _ => None,
        };
        self.listen(key, handler)
    }

    /// Runs for every input of any kind, in order. Each move of the mouse then costs a frame, and
    /// a place in the resume line.
    pub fn event(mut self, handler: fn(&Stage, &mut M, Event)) -> Self {
        self.program.about.takes_any_key = true;
        self.program.about.takes_mouse = true;
        self.program.about.takes_releases = true;
        self.listen(|event| Some(event.clone()), handler)
    }

    /// `controls` says which buttons there are, and `act` does what one stands for.
    pub fn controls<A: 'static>(
        mut self,
        controls: fn(&Stage, &M) -> Controls<A>,
        act: fn(&Stage, &mut M, A),
    ) -> Self {
        self.program.about.has_controls = true;
        self.program.functions.controls = Some(Box::new(move |stage, model| {
            controls(stage, own(model)).list
        }));
        self.program.functions.act = Some(Box::new(move |stage, model, (id, answer)| {
            if let Some(action) = controls(stage, own(model)).into_action(id, answer) {
                act(stage, own_mut(model), action);
            }
        }));
        self
    }

    /// Hands `handler` what `pick` finds in an event. One that nothing picks costs no frame.
    fn listen<T>(
        mut self,
        pick: impl Fn(&Event) -> Option<T> + 'static,
        handler: impl Fn(&Stage, &mut M, T) + 'static,
    ) -> Self {
        let listener = move |stage: &Stage, model: &mut dyn Any, event: &Event| {
            let Some(picked) = pick(event) else {
                return false;
            };
            handler(stage, own_mut(model), picked);
            true
        };
        self.program.functions.listeners.push(Box::new(listener));
        self
    }
}
