//! The small pictures in a panel: of other seeds, or of earlier work. They are made one at a time,
//! so the window keeps answering.

use std::sync::Arc;

use crate::chance::Seed;
use crate::nannou::prelude::{Rect, UVec2, Vec2};
use crate::stage::context::{ClassroomStage, Page, Purpose, RecordId, Result, without_warnings};
use crate::stage::overlay::Subject;
use crate::stage::runtime::options::Invocation;
use crate::stage::runtime::run::{Look, Run, playing, spelling, starting};
use crate::stage::scene::Inset;

/// A simulation is shown as far as it has gone, within these seconds.
const EARLIEST: f64 = 1.0;
const LATEST: f64 = 3.0;
/// How long a frame may spend on the pictures.
const WORKING_SECONDS: f64 = 0.05;

#[derive(Default)]
pub struct Previews(Vec<Preview>);

struct Preview {
    subject: Subject,
    /// Its top left pixel in the window, and its size.
    place: (Vec2, UVec2),
    progress: Progress,
    picture: Option<Inset>,
}

enum Progress {
    Waiting,
    /// Its record has been asked for.
    Reading,
    /// The run, and the moment that it is to show.
    Playing(Box<Run>, f64),
    Done,
}

impl Previews {
    /// Takes up the places that the open panel has for pictures.
    pub fn follow(&mut self, wanted: Vec<(Subject, Rect)>, window: Page) {
        let mut known = std::mem::take(&mut self.0);
        for (subject, rect) in wanted {
            let place = window.pixels_under(rect);
            let is_same = |each: &mut Preview| each.subject == subject && each.place == place;
            let same = known.extract_if(.., is_same).next();
            self.0.push(same.unwrap_or(Preview {
                subject,
                place,
                progress: Progress::Waiting,
                picture: None,
            }));
        }
    }

    pub fn is_finished(&self) -> bool {
        self.0.iter().all(Preview::is_done)
    }

    pub fn pictures(&self) -> Vec<Inset> {
        let all = self.0.iter();
        all.filter_map(|preview| preview.picture.clone()).collect()
    }

    /// Does one frame's share. Gives the record that it needs next, if it cannot go on without one.
    pub fn work_on(&mut self, shown: &Run) -> Result<Option<RecordId>> {
        let elapsed = shown.stage.services.stopwatch();
        let has_time = || elapsed() < WORKING_SECONDS;
        for preview in self.0.iter_mut().filter(|preview| !preview.is_done()) {
            match (&preview.progress, preview.subject) {
                (Progress::Waiting, Subject::Record(id)) => {
                    preview.progress = Progress::Reading;
                    return Ok(Some(id));
                }
                (Progress::Waiting, Subject::Seed(seed)) => {
                    let run = without_warnings(|| with_seed(shown, seed))?;
                    preview.start(run, shown.stage.time);
                }
                _ => {}
            }
            preview.play(has_time);
            if !preview.is_done() || !has_time() {
                break;
            }
        }
        Ok(None)
    }

    /// The record that was asked for last, if that is still wanted.
    pub fn awaited(&self) -> Option<RecordId> {
        self.0.iter().find_map(|preview| match preview {
            Preview {
                subject: Subject::Record(id),
                progress: Progress::Reading,
                ..
            } => Some(*id),
            _ => None,
        })
    }

    /// Takes the run of the record that was asked for, or `None` if it does not open.
    pub fn take_run(&mut self, run: Option<Run>) {
        let is_reading = |each: &&mut Preview| matches!(each.progress, Progress::Reading);
        let Some(preview) = self.0.iter_mut().find(is_reading) else {
            return;
        };
        preview.progress = Progress::Done;
        if let Some(run) = run {
            let moment = run.catching_up_to.unwrap_or(0.0);
            preview.start(run, moment);
        }
    }
}

impl Preview {
    fn is_done(&self) -> bool {
        matches!(self.progress, Progress::Done)
    }

    fn start(&mut self, mut run: Run, mut moment: f64) {
        if run.pace().is_simulation() {
            moment = moment.clamp(EARLIEST, LATEST);
        }
        run.stage.has_buttons = false;
        run.stage.animates = false;
        run.stage.set_focus(None);
        run.fit_page(self.place.1, 1.0);
        self.progress = Progress::Playing(Box::new(run), moment);
    }

    /// A picture that is not finished is shown too, since a painter has to keep up with its layers.
    fn play(&mut self, has_time: impl Fn() -> bool) {
        let Progress::Playing(run, moment) = &mut self.progress else {
            return;
        };
        let mut is_behind = playing::advance(run, *moment);
        while is_behind && has_time() && !run.needs_painting() {
            is_behind = playing::advance(run, *moment);
        }
        self.picture = Some(Inset {
            frame: Arc::new(run.frame()),
            corner: self.place.0,
        });
        if !is_behind {
            self.progress = Progress::Done;
        }
    }
}

/// What the window would show if it took this `seed`.
fn with_seed(shown: &Run, seed: Seed) -> Result<Run> {
    if shown.program.functions.reseed.is_none() {
        return starting::with_seed(shown, seed);
    }
    let words = spelling::choices(shown, Purpose::Resume);
    let invocation = Invocation::parse(&shown.program, &words)?;
    let look = Look::of(&shown.stage);
    let around = shown.around.clone();
    let mut copy = Run::start_with(shown.program.clone(), invocation, around, look, Vec::new())?;
    if seed != shown.stage.seed {
        playing::reseed(&mut copy, seed);
    }
    Ok(copy)
}
