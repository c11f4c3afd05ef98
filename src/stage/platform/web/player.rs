//! A sketch in its page.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::address::Address;
use super::device::Device;
use super::held_files::{FileKeys, NamedFile};
use super::screen::Screen;
use super::{file_requests, services};
use crate::chance::Seed;
use crate::stage::context::{self, Error, LinkBans, Medium, Motion, RecordId, take_warnings};
use crate::stage::runtime::{
    Effect, FileRequest, Input, Invocation, Keeper, Log, MOST_RECORDS, Program, Record, Session,
    Surroundings, Work, Writing, link, opening,
};
use crate::stage::text::Fonts;

const MOST_WARNINGS_SHOWN: usize = 3;

thread_local! {
    static PROGRAM: RefCell<Option<Rc<Program>>> = const { RefCell::new(None) };
}

/// Keeps the sketch until the page asks for it.
pub fn launch(program: Program) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| services::fail(&panic.to_string())));
    PROGRAM.set(Some(Rc::new(program)));
    ExitCode::SUCCESS
}

/// Our three fonts are files of their own, which all the sketches of a site share.
#[wasm_bindgen]
pub fn take_fonts(sans: Vec<u8>, bold: Vec<u8>, book: Vec<u8>) {
    Fonts::take_ours([sans, bold, book]);
}

#[wasm_bindgen]
pub struct Player {
    session: Session,
    device: Device,
    keeper: Keeper,
    address: Address,
    file_keys: FileKeys,
}

/// What `records.js` is to store.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageWriting {
    id: RecordId,
    summary: String,
    lines: String,
    /// Whether the lines are the whole log, and not more of it.
    is_whole: bool,
    files: Vec<NamedFile>,
    most_records: usize,
}

fn for_page(error: Error) -> JsError {
    JsError::new(&error.to_string())
}

fn program() -> context::Result<Rc<Program>> {
    let program = PROGRAM.with_borrow(Clone::clone);
    program.ok_or_else(|| Error::failure("Its main did not run a Sketch."))
}

fn surroundings(page: Option<String>) -> Surroundings {
    Surroundings {
        medium: Medium::Window,
        seed: Seed::any(),
        services: services::SERVICES,
        page_address: Rc::new(move |_| page.clone()),
        link_bans: LinkBans::default(),
        is_in_lesson: false,
    }
}

fn work_of_link(fragment: &str, page: Option<String>, device: Device) -> context::Result<Work> {
    let program = program()?;
    let read = |fragment: &str| {
        let words = [device.options(), link::options_of(fragment)?].concat();
        Invocation::parse(&program, &words)
    };
    // In a link a plus stands for a space. Whoever types one by hand may well mean a plus.
    let invocation = read(fragment)
        .or_else(|refusal| read(&fragment.replace('+', "%2B")).map_err(|_| refusal))?;
    invocation.refuse_unless_a_state("a link")?;
    let work = opening::open(program, invocation, surroundings(page))?;
    if work.run.only_prints() {
        return Err(Error::input(
            "It asks for printed text, which a page cannot show.",
        ));
    }
    Ok(work)
}

fn record_of(summary: &str, log: &str, device: Device) -> Result<Record, JsError> {
    let mut record = Record::read(serde_json::from_str(summary)?, log);
    record.summary.shown.options.splice(..0, device.options());
    Ok(record)
}

#[wasm_bindgen]
impl Player {
    /// Starts the sketch in the state that a link's `fragment` names. `page` is the address by which
    /// others can reach this page.
    pub fn of_link(
        fragment: &str,
        page: Option<String>,
        is_dark: bool,
        is_calm: bool,
    ) -> Result<Player, JsError> {
        let device = Device { is_dark, is_calm };
        let work = work_of_link(fragment, page, device).map_err(for_page)?;
        Ok(Self::new(work, device))
    }

    /// Goes on from a record that the browser has kept.
    pub fn of_record(
        summary: &str,
        log: &str,
        page: Option<String>,
        is_dark: bool,
        is_calm: bool,
    ) -> Result<Player, JsError> {
        let device = Device { is_dark, is_calm };
        let record = record_of(summary, log, device)?;
        let work = program()
            .and_then(|program| opening::continuing(program, &record, &[], surroundings(page)));
        Ok(Self::new(work.map_err(for_page)?, device))
    }

    /// Whether it has steps or a loop, to be paused.
    pub fn moves(&self) -> bool {
        self.session.run().program.about.motion != Motion::None
    }

    /// Takes an `Input`, and gives a list of `Effect`s, both as JSON.
    pub fn give(&mut self, input: &str, screen: &mut Screen) -> Result<String, JsError> {
        let effects = self.handle(serde_json::from_str(input)?, screen);
        Ok(serde_json::to_string(&effects)?)
    }

    /// The answer to `FileRequest::OpenRecord`.
    pub fn give_record(
        &mut self,
        summary: &str,
        log: &str,
        screen: &mut Screen,
    ) -> Result<String, JsError> {
        let record = Box::new(record_of(summary, log, self.device)?);
        Ok(serde_json::to_string(
            &self.handle(Input::Record(record), screen),
        )?)
    }

    pub fn draw(&mut self, screen: &mut Screen) -> Result<String, JsError> {
        let mut effects = self.handle(Input::Frame, screen);
        screen
            .show(&self.session.frame(), self.session.pixels())
            .map_err(for_page)?;
        let mut warnings = take_warnings();
        warnings.truncate(MOST_WARNINGS_SHOWN);
        if !warnings.is_empty() {
            effects.extend(self.handle(Input::Warning(warnings.join("\n")), screen));
        }
        if let Some(seconds) = self.session.next_frame() {
            effects.push(Effect::RedrawAfter(seconds));
        }
        Ok(serde_json::to_string(&effects)?)
    }

    pub fn lets_tab_leave(&mut self, backwards: bool) -> bool {
        self.session.lets_tab_leave(backwards)
    }

    /// Follows a change of the device's settings, with no new start.
    pub fn follow_device(&mut self, is_dark: bool, is_calm: bool) {
        let device = Device { is_dark, is_calm };
        device.take_over(self.device, &mut self.session);
        self.device = device;
    }

    /// The fragment of the present state, if a link can hold it.
    pub fn fragment(&mut self) -> Option<String> {
        self.address.fragment(self.session.work(), self.device)
    }

    /// Takes in whatever of the state has not been told yet, for when the page is about to go.
    pub fn settle(&mut self) {
        let effects = self.session.last_words();
        self.keep_state(effects);
    }

    /// What has to be stored, as JSON. Work alone is: the address has any other state.
    pub fn take_writings(&mut self) -> Result<String, JsError> {
        let writings = if self.keeper.has_work() {
            self.keeper.take_writings()
        } else {
            self.keeper.take_finished()
        };
        let for_page: Vec<_> = writings
            .into_iter()
            .map(|writing| self.with_files(writing))
            .collect();
        Ok(serde_json::to_string(&for_page)?)
    }

    /// For when a writing has failed.
    pub fn write_all_again(&mut self) {
        self.keeper.write_all_again();
    }
}

impl Player {
    fn new(work: Work, device: Device) -> Self {
        Self {
            session: Session::new(work),
            device,
            keeper: Keeper::default(),
            address: Address::default(),
            file_keys: FileKeys::default(),
        }
    }

    fn with_files(&mut self, writing: Writing) -> PageWriting {
        let is_whole = matches!(writing.log, Log::Whole(_));
        let (Log::Whole(lines) | Log::More(lines)) = writing.log;
        PageWriting {
            id: writing.id,
            summary: writing.summary,
            lines,
            is_whole,
            files: self.file_keys.held_files(),
            most_records: MOST_RECORDS,
        }
    }

    fn handle(&mut self, input: Input, screen: &mut Screen) -> Vec<Effect> {
        let told = self.session.handle(services::clock(), input);
        let mut effects = Vec::new();
        let mut requests = Vec::new();
        for effect in self.keep_state(told) {
            match effect {
                // Only the script can reach the records, and the page's own parts.
                Effect::Files(
                    FileRequest::ListRecords
                    | FileRequest::OpenRecord(_)
                    | FileRequest::SavePage(_),
                ) => effects.push(effect),
                Effect::Files(request) => requests.push(request),
                effect => effects.push(effect),
            }
        }
        for request in requests {
            let answer = file_requests::carry_out(request, &mut self.session, screen)
                .unwrap_or_else(|error| Input::Notice(format!("Not saved: {error}")));
            effects.extend(self.handle(answer, screen));
            self.keeper.note_files();
            services::state_changed();
        }
        effects
    }

    /// Gives back the other effects.
    fn keep_state(&mut self, effects: Vec<Effect>) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in effects {
            match effect {
                Effect::State(mut update) => {
                    self.device
                        .leave_out_of(&mut update.summary, self.session.run());
                    self.keeper.apply(*update);
                    services::state_changed();
                }
                other => others.push(other),
            }
        }
        others
    }
}
