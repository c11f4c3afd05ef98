//! A desktop: from the command line to printed output, an export or a window.

mod clipboard;
mod driver;
mod events;

mod requirements;
mod resume_line;
mod saving;
mod screen;
mod watching;
mod window;

use std::io::{self, BufWriter};
use std::process::ExitCode;
use std::rc::Rc;

use crate::chance::Seed;
use crate::stage::context::{Background, Error, Format, Medium, Output, Result};
use crate::stage::runtime::{self, Program, Run, StageOptions, Surroundings};

pub fn launch(program: Program) -> ExitCode {
    run(Rc::new(program)).map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}

fn run(program: Rc<Program>) -> Result {
    let given = runtime::command(&program)?.get_matches();
    let options = StageOptions::of(&given)?;
    let medium = match options.export {
        _ if options.print || options.json => Medium::Text,
        Some(_) => Medium::Picture,
        None => Medium::Window,
    };
    let surroundings = Surroundings {
        medium,
        // The same command must export the same bytes. Elsewhere, a seed is short enough to note down.
        seed: Seed(if options.export.is_some() { 1 } else { rand::random_range(0..1_000_000) }),
        theme: options.theme.load().map_err(Error::input)?,
        background: if medium == Medium::Window {
            window::background()
        } else {
            Background::at_once()
        },
    };
    let run = Run::start(program, given, surroundings)?;
    if medium == Medium::Text || run.only_prints() {
        let format = if options.json { Format::Json } else { Format::Words };
        run.print(&mut Output::new(format, BufWriter::new(io::stdout().lock())))
    } else if let Some(path) = &options.export {
        saving::export(run, path, options.size)
    } else {
        window::open(run, &options)
    }
}
