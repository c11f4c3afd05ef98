//! Opens, shows and removes the records of earlier work.

use super::presentation::Presentation;
use crate::files::user_files;
use crate::stage::context::{Error, Removal, Result, without_warnings};
use crate::stage::runtime::options::Invocation;
use crate::stage::runtime::record::{Record, Stored};
use crate::stage::runtime::run::{Surroundings, spelling};
use crate::stage::runtime::work::{Work, continuing, opening};

pub fn open(shown: &mut Presentation, stored: Option<Stored>) {
    let opened = try_out(shown, stored, &shown.work.run.around);
    let change = opened.map(|mut work| {
        user_files::accept_offer();
        work.note_choice();
        shown.replace_work(work);
    });
    shown
        .take_up(change.map_err(|cause| Error::input(format!("That work does not open: {cause}"))));
}

pub fn preview(shown: &mut Presentation, stored: Option<Stored>) {
    let Some(id) = shown.previews.awaited() else {
        return;
    };
    // An answer can come after its page of the list has been turned.
    if stored
        .as_ref()
        .and_then(Stored::id)
        .is_some_and(|own| own != id)
    {
        return;
    }
    let around = Surroundings {
        linked_lines: shown.work.run.around.linked_lines.copy(),
        ..shown.work.run.around.for_trial()
    };
    let work = without_warnings(|| try_out(shown, stored, &around)).ok();
    match &work {
        Some(work) => shown
            .overlay
            .describe_work(id, work.title(), work.record().step_count()),
        None => shown
            .overlay
            .describe_work(id, "This does not open".to_owned(), 0),
    }
    shown.previews.take_run(work.map(|work| work.run));
}

fn try_out(shown: &Presentation, stored: Option<Stored>, around: &Surroundings) -> Result<Work> {
    let run = &shown.work.run;
    let stored = stored.ok_or_else(|| Error::input("it is no longer here"))?;
    let record = Record::read(&stored, &run.program)?;
    continuing::try_out(&run.program, &record, &spelling::look(run), around)
}

/// If the window's own work is among them it starts afresh, or that would be stored again.
pub fn forget(shown: &mut Presentation, removal: Removal) -> Result {
    if removal != Removal::All && removal != Removal::One(shown.work.record().id) {
        return Ok(());
    }
    let run = &shown.work.run;
    let invocation = Invocation::parse(&run.program, &spelling::look(run))?;
    let fresh = opening::open(run.program.clone(), invocation, run.around.clone())?;
    shown.replace_work(fresh);
    Ok(())
}
