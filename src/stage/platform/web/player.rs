//! A sketch in its page.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::address::Address;
use super::device::Device;
use super::screen::Screen;
use super::{file_requests, services};
use crate::chance::Seed;
use crate::stage::context::{self, Error, LinkedLines, Medium, take_warnings};
use crate::stage::runtime::{
    Effect, FileRequest, Input, Invocation, Keeper, Program, Record, Session, Surroundings, Work,
    Writing, continuing, link, opening,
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
        linked_lines: LinkedLines::default(),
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

fn work_of_record(stored: &str, page: Option<String>, device: Device) -> context::Result<Work> {
    let program = program()?;
    let mut record = Record::read(&serde_json::from_str(stored)?, &program)?;
    record.look.splice(..0, device.options());
    continuing::open(&program, &record, &[], &surroundings(page))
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

    /// Goes on from a record that the browser has kept. It is a `Stored`, as JSON.
    pub fn of_record(
        stored: &str,
        page: Option<String>,
        is_dark: bool,
        is_calm: bool,
    ) -> Result<Player, JsError> {
        let device = Device { is_dark, is_calm };
        let work = work_of_record(stored, page, device).map_err(for_page)?;
        Ok(Self::new(work, device))
    }

    /// Takes an `Input`, and gives a list of `Effect`s, both as JSON.
    pub fn give(&mut self, input: &str, screen: &mut Screen) -> Result<String, JsError> {
        let effects = self.handle(serde_json::from_str(input)?, screen);
        Ok(serde_json::to_string(&effects)?)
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

    /// What has still to be stored, as JSON. Work alone is: the address has any other state.
    pub fn writings(&self) -> Result<String, JsError> {
        let writings: Vec<Writing> = self.keeper.writings().collect();
        Ok(serde_json::to_string(&writings)?)
    }

    /// The first of those has been stored, when it had so many `bytes`.
    pub fn note_written(&mut self, bytes: usize) {
        self.keeper.note_written(bytes);
    }

    /// The first of those could not be, as another tab has changed or removed its record.
    pub fn note_clash(&mut self) {
        self.keeper.note_clash();
    }
}

impl Player {
    fn new(work: Work, device: Device) -> Self {
        Self {
            session: Session::new(work),
            device,
            keeper: Keeper::default(),
            address: Address::default(),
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
                    | FileRequest::ReadRecord(..)
                    | FileRequest::RemoveRecords(_)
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
        }
        effects
    }

    /// Gives back the other effects.
    fn keep_state(&mut self, effects: Vec<Effect>) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in effects {
            match effect {
                Effect::State(mut updates) => {
                    for update in &mut updates {
                        self.device.leave_out_of(update, self.session.run());
                    }
                    self.keeper.apply(updates);
                    services::state_changed();
                }
                other => others.push(other),
            }
        }
        others
    }
}
