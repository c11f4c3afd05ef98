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
use super::{event_loop, installed_fonts, own_crate, saving, services, storage};
use crate::chance::Seed;
use crate::stage::context::{Error, Format, LinkBans, Medium, Output, Result, warn};
use crate::stage::runtime::{
    self, Invocation, Program, Run, Session, StageOptions, Surroundings, Work, opening, playing,
};
use crate::stage::text::Fonts;

/// The seed of an export that names none.
const EXPORT_SEED: Seed = Seed(1);

pub fn launch(program: Program) -> ExitCode {
    if let Some(status) = own_crate::hand_over() {
        return status;
    }
    Fonts::find_installed_with(installed_fonts::plain_faces, installed_fonts::styled_face);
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
    } else {
        let session = Session::new(work);
        event_loop::show(WindowSetup::of(&session), LocalSketch::new(session))
    }
}

fn open_work(
    program: Rc<Program>,
    given: &Invocation,
    words: &[OsString],
    around: Surroundings,
) -> Result<Work> {
    if given.options.continues {
        match Records::of(program.about.name)?.latest()? {
            Some(record) if opening::goes_with(&record, given) => {
                return opening::continuing(program, &record, words, around).map_err(|cause| {
                    Error::input(format!(
                        "the last work no longer opens ({cause}); start without --continue"
                    ))
                });
            }
            Some(_) => {}
            None => warn("There is no last state to continue from, so this is a fresh start."),
        }
    }
    let invocation = match given.options.state {
        Some(_) => Invocation::parse(&program, words)?,
        None => given.clone(),
    };
    opening::open(program, invocation, around)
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
    let named_site = options.site.clone();
    Surroundings {
        medium,
        seed,
        services: services::SERVICES,
        site: Rc::new(move || named_site.clone().or_else(served_site).map(with_one_slash)),
        link_bans: LinkBans::default(),
        is_in_lesson: false,
    }
}

/// It is looked for each time, as the server may have been started after the sketch.
fn served_site() -> Option<String> {
    let site = storage::read(&storage::state_file(storage::SITE).ok()?).ok()?;
    Some(site).filter(|site| !site.is_empty())
}

fn with_one_slash(site: String) -> String {
    format!("{}/", site.trim().trim_end_matches('/'))
}
