//! A session driven as a platform would drive it, with no display.

mod controls;
mod lessons;
mod time;

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::*;
use crate::chance::Seed;
use crate::nannou::glam::uvec2;
use crate::nannou::prelude::*;
use crate::stage::Sketch;
use crate::stage::context::{Medium, PointerButton, Result, Services};

const LEFT: PointerButton = PointerButton(MouseButton::Left);
const SERVICES: Services = Services {
    start: drop,
    wake: || {},
    clock: || 0.0,
    slice: 0.0,
    load: |_| Ok(String::new()),
    store: |_, _| Ok(()),
};

struct Driven {
    session: Session,
    time: f64,
}

fn opening<M>(sketch: Sketch<M>, words: &[String]) -> Result<Opening> {
    let invocation = Invocation::parse(&sketch.program, words)?;
    Opening::new(
        Rc::new(sketch.program),
        invocation,
        Surroundings {
            medium: Medium::Window,
            seed: Seed(1),
            services: SERVICES,
        },
    )
}

fn words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap()
}

impl Driven {
    /// In a window of 1200 pixels a side, once it has got to where its options say.
    fn new<M>(sketch: Sketch<M>, words: &[String]) -> Self {
        let mut driven = Self {
            session: Session::new(opening(sketch, words).unwrap()),
            time: 0.0,
        };
        driven.give(Input::Resized {
            pixels: uvec2(1200, 1200),
            scale_factor: 1.0,
            is_full_screen: false,
        });
        while driven.is_hurrying() {
            driven.give(Input::Frame);
        }
        driven
    }

    fn give(&mut self, input: Input) -> Vec<Effect> {
        self.session.handle(self.time, input)
    }

    fn frame_after(&mut self, seconds: f64) -> Vec<Effect> {
        self.time += seconds;
        self.give(Input::Frame)
    }

    fn hold(&mut self, name: &str) -> Vec<Effect> {
        let (has_command, name) = name
            .strip_prefix("Ctrl+")
            .map_or((false, name), |name| (true, name));
        let text = (name.chars().count() == 1).then(|| name.to_owned());
        self.give(Input::KeyDown(Keystroke {
            name: name.into(),
            code: name.into(),
            text,
            has_command,
            ..default()
        }))
    }

    /// Keys by their W3C names.
    fn keys(&mut self, names: &str) -> Vec<Effect> {
        names
            .split(',')
            .flat_map(|name| {
                [
                    self.hold(name),
                    self.give(Input::KeyUp(name.replace("Ctrl+", ""))),
                ]
                .concat()
            })
            .collect()
    }

    fn click(&mut self, x: f32, y: f32) -> Vec<Effect> {
        self.time += 1.0;
        self.give(Input::Pointer(Some(vec2(x, y))));
        [
            self.give(Input::Pressed(LEFT)),
            self.give(Input::Released(LEFT)),
        ]
        .concat()
    }
}

impl Deref for Driven {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Driven {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
