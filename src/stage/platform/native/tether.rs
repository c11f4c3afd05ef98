//! A sketch that is being watched. It has no window: input comes from the [viewer](super::viewer)
//! over a socket on this machine, and pictures go back.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::desk::Desk;
use super::driver;
use super::services::{clock, wake_with};
use super::window::{Guest, Placard};
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result, warn};
use crate::stage::runtime::{
    Effect, Input, Invocation, Opening, Program, Session, Surroundings, split_options,
};
use crate::theme::ThemeChoice;
use crate::user_files;

/// Holds the viewer's address, a space, and the word that it knows its sketch by.
pub const VARIABLE: &str = "SKETCHBOOK_VIEWER";

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Comes first, with the state of the sketch before, if there was one.
    Begin {
        state: Option<Vec<String>>,
        from_start: bool,
    },
    Give(Input),
    /// The last picture is up, so another may come.
    Shown,
    Wake,
    Leave,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Ready(Placard),
    /// The answer to an input. Its state leaves out the parameters that are at their defaults.
    Effects(Vec<Effect>),
    /// It has dealt with all that it was given so far.
    Idle,
    /// It has heard that it is to leave, and may have a recording to finish first.
    Leaving,
    /// It has begun a picture.
    Drawing,
    /// Its bytes follow.
    Picture(UVec2),
    Opened(Vec<PathBuf>),
    Failed {
        heading: String,
        details: String,
    },
}

pub fn send(mut stream: &TcpStream, message: &impl Serialize) -> io::Result<()> {
    stream.write_all(format!("{}\n", serde_json::to_string(message)?).as_bytes())
}

pub fn receive<T: for<'a> Deserialize<'a>>(stream: &mut impl BufRead) -> Option<T> {
    let mut line = String::new();
    stream
        .read_line(&mut line)
        .ok()
        .and_then(|_| serde_json::from_str(&line).ok())
}

pub struct Tether(TcpStream);

impl Tether {
    pub fn to_viewer() -> Result<Option<Self>> {
        let Some((address, word)) = std::env::var(VARIABLE).ok().and_then(|both| {
            both.split_once(' ')
                .map(|(address, word)| (address.to_owned(), word.to_owned()))
        }) else {
            return Ok(None);
        };
        let stream = TcpStream::connect(address).and_then(|stream| {
            stream
                .set_nodelay(true)
                .and(send(&stream, &word))
                .map(|()| stream)
        });
        stream.map(|stream| Some(Self(stream))).map_err(|cause| {
            Error::failure(format!(
                "the watcher cannot be reached ({cause}); unset {VARIABLE}"
            ))
        })
    }

    pub fn serve(
        self,
        program: Rc<Program>,
        invocation: Invocation,
        around: Surroundings,
    ) -> Result {
        let outcome = self.run(program, invocation, around);
        self.report(&Report::Opened(user_files::opened()));
        outcome.inspect_err(|error| {
            self.report(&Report::Failed {
                heading: "The sketch cannot start".to_owned(),
                details: error.to_string(),
            })
        })
    }

    /// If the viewer has gone, the thread that listens to it is about to end the program.
    fn report(&self, report: &Report) {
        let _ = send(&self.0, report);
    }

    fn run(&self, program: Rc<Program>, invocation: Invocation, around: Surroundings) -> Result {
        let (sender, orders) = channel();
        let (waker, mut incoming, for_panics) = (
            sender.clone(),
            BufReader::new(self.0.try_clone()?),
            self.0.try_clone()?,
        );
        wake_with(move || _ = waker.send(Order::Wake));
        std::thread::spawn(move || {
            std::iter::from_fn(|| receive(&mut incoming)).for_each(|order| _ = sender.send(order));
            // Even a sketch that is stuck in a loop ends with its viewer.
            crate::files::exit_without_drafts(0);
        });
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let place = panic.location().map_or(String::new(), |place| {
                format!("{}:{}: ", place.file(), place.line())
            });
            let details = panic.payload_as_str().unwrap_or_default().to_owned();
            usual(panic);
            let _ = send(
                &for_panics,
                &Report::Failed {
                    heading: format!("{place}the sketch panicked"),
                    details,
                },
            );
        }));

        let gpu = driver::without_window()?;
        let Ok(Order::Begin { state, from_start }) = orders.recv() else {
            return Ok(());
        };
        let carried =
            state.map(|state| carry_over(&program, &invocation, &state, from_start, around));
        let (options, opening) = (
            invocation.options.clone(),
            carried.unwrap_or_else(|| Opening::new(program, invocation, around))?,
        );
        let mut desk = Desk::new(Session::new(opening), &options);
        desk.connect(gpu);
        self.report(&Report::Ready(Placard::of(&desk.session, &options)));

        let (mut due, mut is_shown, mut drawn_at, mut opened) = (None, true, 0.0, Vec::new());
        loop {
            let wait = due.filter(|_| is_shown).map_or(Duration::MAX, |due: f64| {
                Duration::from_secs_f64((due - clock()).max(0.0))
            });
            let effects = match orders.recv_timeout(wait) {
                Ok(Order::Give(input)) => desk.give(input),
                Ok(Order::Wake) => desk.poll(),
                Ok(Order::Shown) => {
                    is_shown = true;
                    continue;
                }
                Ok(Order::Leave) => {
                    self.report(&Report::Leaving);
                    let last = desk
                        .leave()
                        .map(|state| Effect::State(without_defaults(&desk.session, &state)));
                    self.report(&Report::Effects(Vec::from_iter(last)));
                    crate::files::exit_without_drafts(0);
                }
                Ok(Order::Begin { .. }) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) => {
                    (due, is_shown, drawn_at) = (None, false, clock());
                    self.report(&Report::Drawing);
                    let pixels = desk.session.pixels();
                    let (image, effects) =
                        desk.draw(|painter, frame| painter.capture(frame, pixels, false))?;
                    self.report(&Report::Picture(pixels));
                    let _ = (&self.0).write_all(&image);
                    effects
                }
            };
            let passed_on = effects.into_iter().filter_map(|effect| match effect {
                Effect::Redraw => due.replace(0.0).and(None),
                Effect::RedrawAfter(seconds) => {
                    due.replace(due.unwrap_or(drawn_at + seconds)).and(None)
                }
                Effect::State(state) => {
                    Some(Effect::State(without_defaults(&desk.session, &state)))
                }
                other => Some(other),
            });
            self.report(&Report::Effects(passed_on.collect()));
            self.report(&Report::Idle);
            // The desk reads a theme again by itself.
            let theme = &desk.session.run.stage.theme_choice;
            let is_theme = |file: &PathBuf| matches!(theme, ThemeChoice::File(own) if user_files::from_anywhere(own) == *file);
            let now: Vec<_> = user_files::opened()
                .into_iter()
                .filter(|file| !is_theme(file))
                .collect();
            if now != opened {
                self.report(&Report::Opened(now.clone()));
                opened = now;
            }
        }
    }
}

/// So that a default that is edited in the source takes effect.
fn without_defaults(session: &Session, state: &[String]) -> Vec<String> {
    let parameters = &session.run.stage.parameters;
    let is_default = |option: &[String]| {
        parameters
            .iter()
            .any(|each| each.value == each.default && option[0] == format!("--{}", each.name))
    };
    split_options(state)
        .filter(|option| !is_default(option))
        .flatten()
        .cloned()
        .collect()
}

/// As much of the old `state` as the new sketch takes. An option may have gone, or a range shrunk.
fn carry_over(
    program: &Rc<Program>,
    given: &Invocation,
    state: &[String],
    from_start: bool,
    around: Surroundings,
) -> Result<Opening> {
    let is_past = |option: &[String]| {
        from_start && [given.flag("at"), given.flag("input")].contains(&option[0])
    };
    let mut words = given.words(Path::new(""), |option| {
        from_start && option.get_id() == "stage-at"
    });
    let whole = [
        words.clone(),
        split_options(state)
            .filter(|option| !is_past(option))
            .flatten()
            .cloned()
            .collect(),
    ]
    .concat();
    if Invocation::parse(program, &whole).is_ok() {
        words = whole;
    } else {
        for option in split_options(state).filter(|option| !is_past(option)) {
            if Invocation::parse(program, &[&words, option].concat()).is_ok() {
                words.extend_from_slice(option);
            }
        }
    }
    let open = |words: &[String]| {
        Opening::new(program.clone(), Invocation::parse(program, words)?, around)
    };
    open(&words).or_else(|refusal| {
        // A file of the user's is to be mended. Anything else may be a state that the new rules forbid.
        let is_setting = |option: &&[String]| {
            let is_parameter = program
                .parameters
                .iter()
                .any(|each| option[0] == format!("--{}", each.name));
            is_parameter
                || option[0] == "--seed"
                || option[1..]
                    .iter()
                    .any(|value| Path::new(value).is_absolute())
        };
        let fresh = open(
            &split_options(&words)
                .filter(is_setting)
                .flatten()
                .cloned()
                .collect::<Vec<_>>(),
        );
        fresh.inspect(|_| {
            warn(format!(
                "It starts afresh, as the state no longer opens: {refusal}"
            ))
        })
    })
}
