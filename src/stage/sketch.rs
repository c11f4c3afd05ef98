//! The builder that a sketch's `main` hands its functions to.

use std::any::Any;
use std::marker::PhantomData;
use std::process::ExitCode;

use clap::{ArgMatches, Args};

use super::context::{
    About, Controls, Event, Key, KeyRow, Keys, Output, PageSize, Param, Purpose, Result, Stage,
};
use super::platform;
use super::runtime::{Program, Replay};
use crate::nannou::prelude::{Draw, MouseButton, Point2, default, vec2};

const USUAL_SIDE: f32 = 600.0;
const FEWEST_STEPS_A_SECOND: f32 = 0.01;
const MOST_STEPS_A_SECOND: f32 = 10_000.0;
const SHORTEST_LOOP_SECONDS: f32 = 0.1;

/// A sketch with a model of type `M`, before it runs. Only `model` and `view` are needed.
pub struct Sketch<M> {
    pub(crate) program: Program,
    model: PhantomData<fn(M) -> M>,
}

#[derive(Args)]
struct NoOptions {}

const OWN_MODEL: &str = "a sketch's functions are given only its own model";

fn own<M: 'static>(model: &dyn Any) -> &M {
    model.downcast_ref().expect(OWN_MODEL)
}

fn own_mut<M: 'static>(model: &mut dyn Any) -> &mut M {
    model.downcast_mut().expect(OWN_MODEL)
}

impl<M: 'static> Sketch<M> {
    /// A sketch whose `model` function is Processing's `setup`.
    pub fn new(name: &'static str, model: fn(&Stage) -> M) -> Self {
        Self::build(name, NoOptions::augment_args, move |stage, _| {
            Ok(model(stage))
        })
    }

    /// A sketch whose `model` can fail, as when it opens a file. The user is told why.
    pub fn try_new(name: &'static str, model: fn(&Stage) -> Result<M>) -> Self {
        Self::build(name, NoOptions::augment_args, move |stage, _| model(stage))
    }

    /// A sketch with options of its own, which `model` may refuse.
    pub fn with_options<O: Args + 'static>(
        name: &'static str,
        model: fn(&Stage, O) -> Result<M>,
    ) -> Self {
        Self::build(name, O::augment_args, move |stage, given| {
            model(stage, O::from_arg_matches(given)?)
        })
    }

    fn build(
        name: &'static str,
        add_options: fn(clap::Command) -> clap::Command,
        model: impl Fn(&Stage, &ArgMatches) -> Result<M> + 'static,
    ) -> Self {
        let program = Program {
            about: About {
                name,
                text: "A sketch.",
                ..default()
            },
            add_options,
            model: Box::new(move |stage, given| Ok(Box::new(model(stage, given)?))),
            parameters: Vec::new(),
            size: vec2(USUAL_SIDE, USUAL_SIDE),
            is_in_millimetres: false,
            lessons: Vec::new(),
            moves_option: None,
            task_options: None,
            functions: default(),
        };
        Self {
            program,
            model: PhantomData,
        }
    }

    /// Lets another function add to the sketch, so that `main` can attach a whole part in one line.
    pub fn with(self, attach: fn(Self) -> Self) -> Self {
        attach(self)
    }

    /// A sentence or two for `--help` and F1.
    pub fn about(mut self, about: &'static str) -> Self {
        self.program.about.text = about;
        self
    }

    /// What the picture shows, for someone who cannot see it. It is also the title of an SVG, and
    /// the alternative text in a PDF.
    pub fn describe(mut self, description: &'static str) -> Self {
        self.program.about.description = Some(description);
        self
    }

    /// Keeps [a short list](Stage::kept_list) between runs, in a `file` of this name among the user's
    /// settings. Sketches that give the same name share the list, and their links carry it to pupils.
    pub fn keeps_list(mut self, file: &'static str) -> Self {
        self.program.about.list_file = Some(file);
        self
    }

    /// A line that tells a newcomer what to do. It shows until the first click or key.
    pub fn hint(mut self, hint: &'static str) -> Self {
        self.program.about.hint = Some(hint);
        self
    }

    /// A lesson that comes with the sketch, for `--lesson NAME`.
    pub fn lesson(mut self, name: &'static str, text: &'static str) -> Self {
        self.program.lessons.push((name, text));
        self
    }

    /// Examples for `--help`: some options, and what they do.
    pub fn examples(mut self, examples: &'static [(&'static str, &'static str)]) -> Self {
        self.program.about.examples = examples;
        self
    }

    /// The size of the page, and of the window in points. 600 by 600 unless told.
    pub fn size(mut self, width: f32, height: f32) -> Self {
        self.program.size = vec2(width, height);
        self
    }

    /// The same for a plot. The page's units are millimetres, and an export has that size on paper.
    pub fn size_in_mm(mut self, width: f32, height: f32) -> Self {
        self.program.is_in_millimetres = true;
        self.size(width, height)
    }

    /// In place of [`size`](Self::size): a page that depends on the model, or on the window's shape.
    pub fn page_size(mut self, page_size: fn(&M) -> PageSize) -> Self {
        self.program.functions.page_size = Some(Box::new(move |_, model| page_size(own(model))));
        self
    }

    /// Gives a parameter its slider, its option and its place in the resume line.
    pub fn param<T>(mut self, param: Param<T>) -> Self {
        self.program.parameters.push(param.erased());
        self
    }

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

    /// Makes [`Stage::playhead`] go round in `seconds`. A GIF is then one seamless loop.
    pub fn looping(mut self, seconds: f32) -> Self {
        self.program.about.loop_seconds = Some(seconds.max(SHORTEST_LOOP_SECONDS).into());
        self
    }

    /// Moves the model on, sixty times a second of the sketch's own time, whatever the input and the
    /// frame rate. Space pauses it.
    pub fn update(mut self, update: fn(&Stage, &mut M)) -> Self {
        self.program.about.pace.has_update = true;
        self.program
            .functions
            .updates
            .push(Box::new(move |stage, model| update(stage, own_mut(model))));
        self
    }

    /// Another name for [`update`](Self::update).
    pub fn step(self, step: fn(&Stage, &mut M)) -> Self {
        self.update(step)
    }

    /// The same as [`update`](Self::update), so many times `a_second`.
    pub fn steps(mut self, a_second: f32, update: fn(&Stage, &mut M)) -> Self {
        let a_second = if a_second > FEWEST_STEPS_A_SECOND {
            a_second.min(MOST_STEPS_A_SECOND)
        } else {
            FEWEST_STEPS_A_SECOND
        };
        self.program.about.pace.updates_a_second = a_second.into();
        self.update(update)
    }

    /// Has the sketch wait for input, as `noLoop()` in Processing's `setup` does. `update` runs once
    /// at the start and when input wakes it. It goes on only while [`Stage::progress`] is under way,
    /// or it calls [`Stage::request_frame`].
    pub fn resting(mut self) -> Self {
        self.program.about.pace.is_resting = true;
        self
    }

    /// Draws a frame, for the window and for an export alike: Processing's `draw`.
    pub fn view(mut self, view: fn(&Stage, &M, &Draw)) -> Self {
        self.program.functions.view = Some(Box::new(move |stage, model, draw| {
            view(stage, own(model), draw)
        }));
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

    /// Names the option in which [`resume`](Self::resume) lists a game's moves, with commas between
    /// them, and the function that makes one. Each is then a step of the timeline and of a clip.
    pub fn moves(mut self, option: &'static str, make_move: fn(&Stage, &mut M, &str)) -> Self {
        self.program.moves_option = Some(option);
        self.program.functions.make_move = Some(Box::new(move |stage, model, spelled: String| {
            make_move(stage, own_mut(model), &spelled)
        }));
        self
    }

    /// Runs for PageDown when there is nothing to redo. Without it, that steps the seed.
    pub fn play_on(mut self, play_on: fn(&Stage, &mut M)) -> Self {
        self.program.functions.play_on = Some(Box::new(move |stage, model, ()| {
            play_on(stage, own_mut(model))
        }));
        self
    }

    /// Runs when the seed changes. Without it the model is made again.
    pub fn reseed(mut self, reseed: fn(&Stage, &mut M)) -> Self {
        self.program.functions.reseed = Some(Box::new(move |stage, model, ()| {
            reseed(stage, own_mut(model))
        }));
        self
    }

    /// Takes the model back to where a GIF starts, and says how the GIF goes on.
    pub fn replay(mut self, replay: fn(&Stage, &mut M) -> Replay) -> Self {
        self.program.functions.replay = Some(Box::new(move |stage, model, ()| {
            replay(stage, own_mut(model))
        }));
        self
    }

    /// The state in a few words, for the window's title.
    pub fn title(mut self, title: fn(&M) -> String) -> Self {
        self.program.functions.title = Some(Box::new(move |_, model| title(own(model))));
        self
    }

    /// The state in a sentence or two, for a screen reader. Without it, that hears the title.
    pub fn status(mut self, status: fn(&M) -> String) -> Self {
        self.program.functions.status = Some(Box::new(move |_, model| status(own(model))));
        self
    }

    /// How many pages a PDF has. `view` draws the one that [`Stage::pdf_page`] names.
    pub fn pdf_pages(mut self, pages: fn(&Stage, &M) -> usize) -> Self {
        self.program.functions.pdf_pages =
            Some(Box::new(move |stage, model| pages(stage, own(model))));
        self
    }

    /// The sketch's own options that bring this state back. The stage adds its own and quotes them.
    /// Without it, the resume line holds the options that were given and all input since.
    pub fn resume(mut self, resume: fn(&M) -> Vec<String>) -> Self {
        self.program.functions.resume = Some(Box::new(move |model, _| resume(own(model))));
        self
    }

    /// The same, where the options depend on their [`Purpose`], as when a link must hide an answer.
    pub fn resume_for(mut self, resume: fn(&M, Purpose) -> Vec<String>) -> Self {
        self.program.functions.resume =
            Some(Box::new(move |model, purpose| resume(own(model), purpose)));
        self
    }

    /// Names those of its own options that set the task, with their dashes. Pupils get no others,
    /// unless the teacher asks for that. Without it they get all but the [moves](Self::moves).
    pub fn task(mut self, options: &'static [&'static str]) -> Self {
        self.program.task_options = Some(options);
        self
    }

    /// Describes the state for `--print` and `--json`. Without it they give the seed and parameters.
    pub fn print(mut self, print: fn(&Stage, &M, &mut Output) -> Result) -> Self {
        self.program.functions.print = Some(Box::new(move |stage, model, output| {
            print(stage, own(model), output)
        }));
        self
    }

    /// Says when one of the sketch's own options asks for printed output in place of a window.
    pub fn only_prints_when(mut self, only_prints: fn(&M) -> bool) -> Self {
        self.program.functions.only_prints =
            Some(Box::new(move |_, model| only_prints(own(model))));
        self
    }

    /// Reads the command line, and prints, exports or opens the window.
    pub fn run(self) -> ExitCode {
        platform::launch(self.program)
    }
}
