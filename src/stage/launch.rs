//! From the command line to printed output, an export or a window.

use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

use clap::{ArgMatches, FromArgMatches};
use nannou::prelude::*;

use super::command_line::{self, StageOptions};
use super::job::Waker;
use super::output::Format;
use super::page::Page;
use super::performer::Performer;
use super::playhead::Playhead;
use super::show::Show;
use super::sketch::Playbill;
use super::{Medium, Output, Result, Stage, export, window};
use crate::chance::Seed;
use crate::history::History;

type MakePerformer = Box<dyn FnOnce(&Stage, &ArgMatches) -> Result<Box<dyn Performer>>>;

pub(super) fn run(playbill: Playbill, make_performer: MakePerformer) -> ExitCode {
    launch(playbill, make_performer).map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
}

fn launch(playbill: Playbill, make_performer: MakePerformer) -> Result {
    let given = command_line::command(&playbill)?.get_matches();
    let options = StageOptions::from_arg_matches(&given)?;
    let mut stage = set_stage(&playbill, &options, &given)?;

    // A job that `model` starts must not hold up a window that does not exist yet.
    let window_waker = Arc::new(OnceLock::<Waker>::new());
    if stage.medium == Medium::Window {
        let window_waker = window_waker.clone();
        stage.waker =
            Some(Arc::new(move || window_waker.get().into_iter().for_each(|wake| wake())));
    }

    let show = Show {
        performer: make_performer(&stage, &given)?,
        seeds: History::new(stage.seed),
        theme_choice: options.theme.clone(),
        playhead: Playhead::Resting,
        playbill,
        stage,
    };
    if options.json {
        show.print(&mut Output::new(Format::Json))
    } else if options.print || show.performer.only_prints() {
        show.print(&mut Output::new(Format::Words))
    } else if let Some(path) = &options.export {
        export::to_file(show, path, options.size)
    } else {
        window::open(show, &options, &window_waker)
    }
}

fn set_stage(playbill: &Playbill, options: &StageOptions, given: &ArgMatches) -> Result<Stage> {
    let mut dials = playbill.dials.clone();
    for dial in &mut dials {
        dial.value = given.get_one(dial.name).copied().unwrap_or(dial.default);
    }
    // The same command must export the same bytes. Elsewhere, a seed is short enough to note down.
    let unseeded = || if options.export.is_some() { 1 } else { rand::random_range(0..1_000_000) };
    let medium = match options.export {
        _ if options.print || options.json => Medium::Text,
        Some(_) => Medium::Picture,
        None => Medium::Window,
    };
    Ok(Stage {
        medium,
        seed: Seed(options.seed.unwrap_or_else(unseeded)),
        dials,
        theme: options.theme.load()?,
        page: Page::fit(playbill.size, None, playbill.size.as_uvec2(), 1.0),
        animates: !options.no_animation,
        time: 0.0,
        playhead: 0.0,
        mouse: None,
        focus: default(),
        waker: None,
        requests: default(),
    })
}
