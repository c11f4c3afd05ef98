//! From the command line to printed output, an export or a window.

use std::ffi::OsString;
use std::io::{self, BufWriter};
use std::process::ExitCode;
use std::rc::Rc;

use super::local_sketch::LocalSketch;
use super::records::Records;
use super::terminal::say_warnings;
use super::watched::sketch_side::Connection;
use super::window_setup::WindowSetup;
use super::{event_loop, installed_fonts, own_crate, piped, saving, services, storage};
use crate::chance::Seed;
use crate::stage::context::{Error, Format, LinkedLines, Medium, Output, Result, warn};
use crate::stage::runtime::{
    self, Invocation, Program, Record, Run, Session, StageOptions, Surroundings, Work, continuing,
    opening, opening_files, playing,
};
use crate::stage::text::Fonts;

/// The seed of an export that names none.
const EXPORT_SEED: Seed = Seed(1);

pub fn launch(program: Program) -> ExitCode {
    if let Some(status) = own_crate::hand_over() {
        return status;
    }
    Fonts::find_installed_with(installed_fonts::plain_faces, installed_fonts::styled_face);
    crate::stage::raster::find_driver_with(super::reading_driver::find);
    let outcome = run(Rc::new(program));
    say_warnings();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}

fn run(program: Rc<Program>) -> Result {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let given = match Invocation::read(runtime::command_for(&program)?, &words) {
        Ok(given) => given,
        Err(refusal) => refusal.exit(),
    };
    let around = surroundings(&given);
    let is_on_paper = given
        .options
        .size
        .is_some_and(|size| size.pixels().is_none());
    if is_on_paper && around.medium == Medium::Window {
        return Err(Error::input(
            "a --size on paper is for --export; give a window its size in points, such as 800x600",
        ));
    }
    let open = || open_work(program.clone(), &given, &words, around.clone());
    if around.medium == Medium::Window
        && let Some(viewer) = Connection::to_viewer()?
    {
        return viewer.serve(&program, &given, &around, open);
    }
    let work = open()?;
    if around.medium == Medium::Text || work.run.only_prints() {
        print(work.run, &given.options)
    } else if let Some(path) = &given.options.export {
        saving::export(work.run, path)
    } else if piped::is_wanted() {
        piped::serve(Session::new(work))
    } else {
        show(Session::new(work))
    }
}

fn show(session: Session) -> Result {
    let setup = WindowSetup::of(&session);
    #[cfg(windows)]
    let title = setup.title.clone();
    let window = || event_loop::show(setup, LocalSketch::new(session));
    #[cfg(windows)]
    let window = || super::console::without_own_console(&title, window);
    window()
}

fn open_work(
    program: Rc<Program>,
    given: &Invocation,
    words: &[OsString],
    around: Surroundings,
) -> Result<Work> {
    let state_file = given.options.state.as_deref();
    if let Some(file) = state_file.filter(|file| opening_files::is_saved_work(file)) {
        let record = opening_files::saved_work(file, &program)?;
        return continuing::open(&program, &record, &given.words(|_| true), &around);
    }
    let invocation = match state_file {
        Some(_) => Invocation::parse(&program, words)?,
        None => given.clone(),
    };
    if given.options.continues
        && let Some(record) = latest_record(&program)?
        && continuing::goes_with(&record, given)
    {
        let work = continuing::open(&program, &record, &invocation.words(|_| true), &around);
        return work.map_err(|cause| {
            Error::input(format!(
                "the last work no longer opens ({cause}); start without --continue"
            ))
        });
    }
    opening::open(program, invocation, around)
}

fn latest_record(program: &Program) -> Result<Option<Record>> {
    let Some(stored) = Records::of(program.about.name)?.latest()? else {
        warn("There is no last state to continue from, so this is a fresh start.");
        return Ok(None);
    };
    let record = Record::read(&stored, program).inspect_err(|cause| {
        warn(format!(
            "The last work does not open, as {cause}. This is a fresh start, and Ctrl+E lists the earlier work."
        ));
    });
    Ok(record.ok())
}

fn print(mut run: Run, options: &StageOptions) -> Result {
    playing::finish_catching_up(&mut run);
    let format = if options.json {
        Format::Json
    } else {
        Format::Words
    };
    runtime::print(
        &run,
        &mut Output::new(format, BufWriter::new(io::stdout().lock())),
    )
}

fn surroundings(given: &Invocation) -> Surroundings {
    let options = &given.options;
    let medium = if options.print || options.json {
        Medium::Text
    } else if options.export.is_some() {
        Medium::Picture
    } else {
        Medium::Window
    };
    // The same command must export the same bytes, and a set that is checked with --print must be
    // the set that is then exported.
    let is_a_set = medium == Medium::Text && given.has_own("count");
    let seed = if medium == Medium::Picture || is_a_set {
        EXPORT_SEED
    } else {
        Seed::any()
    };
    let mut services = services::SERVICES;
    if piped::is_wanted() {
        services = piped::steady(services);
    }
    let named_site = options.site.clone();
    Surroundings {
        medium,
        seed,
        services,
        page_address: Rc::new(move |sketch| {
            let site = named_site.clone().or_else(served_site)?;
            Some(format!("{}/{sketch}/", site.trim().trim_end_matches('/')))
        }),
        linked_lines: LinkedLines::default(),
        is_in_lesson: false,
    }
}

/// It is looked for each time, as the server may have been started after the sketch.
fn served_site() -> Option<String> {
    let site = storage::read(&storage::state_file(storage::SITE).ok()?).ok()?;
    Some(site).filter(|site| !site.is_empty())
}
