//! A desktop: from the command line to printed output, an export or a window.

mod clipboard;
mod defaults;
mod desk;
mod driver;
mod events;
mod ffmpeg;
mod memory;
mod own_crate;
mod recorder;
mod requirements;
mod resume_line;
mod saving;
mod screen;
mod services;
pub mod storage;
pub mod tether;
mod video;
pub mod viewer;
pub mod watching;
mod window;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use self::desk::Desk;
use self::window::Placard;
use crate::chance::Seed;
use crate::stage::context::{Error, Format, Medium, Output, Result, take_warnings};
use crate::stage::runtime::{
    self, Invocation, Opening, Program, Session, StageOptions, Surroundings,
};
use crate::stage::scene::Fonts;
use crate::user_files;

pub fn launch(program: Program) -> ExitCode {
    if let Some(status) = own_crate::hand_over() {
        return status;
    }
    Fonts::find_installed_with(services::installed_fonts);
    let outcome = run(Rc::new(program));
    say_warnings();
    outcome.map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}

fn run(program: Rc<Program>) -> Result {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let mut invocation = Invocation::read(runtime::command(&program)?, &words)
        .unwrap_or_else(|refusal| refusal.exit());
    if invocation.options.continues {
        let last = still_wanted(&storage::last_state(program.about.name)?, &invocation).into_iter();
        let stale = |cause| {
            Error::input(format!(
                "the last state no longer opens ({cause}); start without --continue"
            ))
        };
        invocation =
            Invocation::parse(&program, &last.chain(words).collect::<Vec<_>>()).map_err(stale)?;
    }
    let options = invocation.options.clone();
    let around = surroundings(&options);
    if around.medium == Medium::Window
        && let Some(tether) = tether::Tether::to_viewer()?
    {
        return tether.serve(program, invocation, around);
    }
    let mut opening = Opening::new(program, invocation, around)?;
    if around.medium == Medium::Text || opening.run.only_prints() {
        let (run, format) = (
            &mut opening.run,
            if options.json {
                Format::Json
            } else {
                Format::Words
            },
        );
        let until = run.wanted_time();
        while until > 0.0 && run.advance(until) {}
        run.print(&mut Output::new(
            format,
            BufWriter::new(io::stdout().lock()),
        ))
    } else if let Some(path) = &options.export {
        saving::export(opening.run, path)
    } else {
        let session = Session::new(opening);
        // Never dropped: see how the window ends.
        window::open(
            Placard::of(&session, &options),
            Box::leak(Box::new(Desk::new(session, &options))),
        )
    }
}

/// What counts of the `last` state, beside the options that were `given`.
fn still_wanted(last: &[String], given: &Invocation) -> Vec<OsString> {
    let is_resumed = |lesson: &String| {
        last.iter().any(|word| {
            word == lesson || Path::new(word) == user_files::from_anywhere(lesson.as_ref())
        })
    };
    let is_window = surroundings(&given.options).medium == Medium::Window;
    let counts = |option: &&[String]| {
        is_window || !["--size", "--present", "--monitor"].contains(&&*option[0])
    };
    let last = if given.options.lesson.iter().all(is_resumed) {
        last
    } else {
        &[]
    };
    runtime::split_options(last)
        .filter(counts)
        .flatten()
        .map(OsString::from)
        .collect()
}

fn surroundings(options: &StageOptions) -> Surroundings {
    let medium = match options.export {
        _ if options.print || options.json => Medium::Text,
        Some(_) => Medium::Picture,
        None => Medium::Window,
    };
    // The same command must export the same bytes. Elsewhere, a seed is short enough to note down.
    let seed = Seed(if options.export.is_some() {
        1
    } else {
        rand::random_range(0..1_000_000)
    });
    Surroundings {
        medium,
        seed,
        services: services::SERVICES,
    }
}

/// Returns the ones that were new.
fn say_warnings() -> Vec<String> {
    let warnings = take_warnings();
    warnings
        .iter()
        .for_each(|warning| _ = writeln!(io::stderr(), "warning: {warning}"));
    warnings
}
