//! A browser. The page's script owns the events and the frames, and calls the functions here.

mod screen;
mod services;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use self::screen::Screen;
use crate::chance::Seed;
use crate::stage::context::{self, Error, Medium, Motion, take_warnings};
use crate::stage::export;
use crate::stage::runtime::{
    Effect, Errand, Input, Invocation, NOT_FOR_A_STATE, Opening, Program, Session, Surroundings,
    link,
};
use crate::theme::ThemeChoice;
use crate::user_files;

thread_local! {
    static PROGRAM: RefCell<Option<Rc<Program>>> = const { RefCell::new(None) };
}

/// Keeps the sketch until the page asks for it.
pub fn launch(program: Program) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| services::fail(&panic.to_string())));
    PROGRAM.set(Some(Rc::new(program)));
    ExitCode::SUCCESS
}

/// A sketch in its page.
#[wasm_bindgen]
pub struct Player {
    session: Session,
    /// The theme and the motion that the device asks for, which the address need not repeat.
    usual: (ThemeChoice, bool),
    /// The scenes that have been added, since a download cannot be appended to.
    scenes: String,
}

fn for_page(error: Error) -> JsError {
    JsError::new(&error.to_string())
}

#[wasm_bindgen]
impl Player {
    /// Starts the sketch in the state that a link's `fragment` names.
    #[wasm_bindgen(constructor)]
    pub fn new(
        fragment: &str,
        site: String,
        is_dark: bool,
        is_calm: bool,
    ) -> Result<Player, JsError> {
        let program = PROGRAM
            .with_borrow(Clone::clone)
            .ok_or_else(|| JsError::new("Its main did not run a Sketch."))?;
        let usual = [
            is_dark.then_some("--theme=dark"),
            is_calm.then_some("--no-animation"),
        ]
        .into_iter()
        .flatten()
        .map(str::to_owned);
        let words: Vec<_> = usual
            .chain(link::options(fragment).map_err(for_page)?)
            .collect();
        let invocation = Invocation::parse(&program, &words).map_err(for_page)?;
        if let Some(name) = invocation.first_of(&NOT_FOR_A_STATE) {
            return Err(JsError::new(&format!("A link cannot have \"{name}\".")));
        }
        let around = Surroundings {
            medium: Medium::Window,
            seed: Seed(rand::random_range(0..1_000_000)),
            services: services::SERVICES,
        };
        let opening = Opening::new(program, invocation, around).map_err(for_page)?;
        if opening.run.only_prints() {
            return Err(JsError::new(
                "It asks for printed text, which a page cannot show.",
            ));
        }
        let mut session = Session::new(opening);
        session.site = Some(site);
        Ok(Self {
            session,
            usual: (
                if is_dark {
                    ThemeChoice::Dark
                } else {
                    ThemeChoice::Light
                },
                !is_calm,
            ),
            scenes: String::new(),
        })
    }

    /// Whether it has steps or a loop, to be paused.
    pub fn moves(&self) -> bool {
        self.session.run.program.about.motion != Motion::None
    }

    /// Takes an `Input`, and gives a list of `Effect`s, both as JSON.
    pub fn give(&mut self, input: &str, screen: &mut Screen) -> Result<String, JsError> {
        Ok(serde_json::to_string(
            &self.handle(serde_json::from_str(input)?, screen),
        )?)
    }

    pub fn draw(&mut self, screen: &mut Screen) -> Result<String, JsError> {
        let mut effects = self.handle(Input::Frame, screen);
        screen
            .show(&self.session.frame(), self.session.pixels())
            .map_err(for_page)?;
        if let warnings @ [_, ..] = &take_warnings()[..] {
            effects.extend(self.handle(
                Input::Notice(warnings[..warnings.len().min(3)].join("\n")),
                screen,
            ));
        }
        effects.extend(self.session.next_frame().map(Effect::RedrawAfter));
        Ok(serde_json::to_string(&effects)?)
    }

    pub fn lets_tab_leave(&mut self, backwards: bool) -> bool {
        self.session.lets_tab_leave(backwards)
    }

    /// The fragment of the present state.
    pub fn fragment(&self) -> Result<String, JsError> {
        let (mut options, stage) = (self.session.address_options(), &self.session.run.stage);
        options.extend(
            (stage.theme_choice != self.usual.0).then(|| format!("--theme={}", stage.theme_choice)),
        );
        options.extend((!stage.animates && self.usual.1).then(|| "--no-animation".to_owned()));
        options.extend((!stage.has_buttons).then(|| self.session.run.invocation.flag("bare")));
        link::fragment(&options).map_err(for_page)
    }

    /// Lets a file that the user has handed over be opened by its name.
    pub fn carry(&self, name: &str, bytes: Vec<u8>) {
        user_files::carry(name, bytes);
    }
}

impl Player {
    fn handle(&mut self, input: Input, screen: &mut Screen) -> Vec<Effect> {
        let effects = self.session.handle(services::clock(), input);
        let finish = |effect| match effect {
            Effect::Errand(errand) => {
                let message = self.run_errand(errand, screen).map_or_else(
                    |error| format!("Not saved: {error}"),
                    |()| "It is in your downloads.".to_owned(),
                );
                self.session
                    .handle(services::clock(), Input::Notice(message))
            }
            effect => vec![effect],
        };
        effects.into_iter().flat_map(finish).collect()
    }

    fn run_errand(&mut self, errand: Errand, screen: &mut Screen) -> context::Result {
        let (name, pixels) = (self.session.run.program.about.name, self.session.pixels());
        let not_here = || Error::failure("a browser cannot do that; run the sketch with cargo");
        match errand {
            Errand::SavePicture => {
                self.session
                    .posed(|run| screen.show(&run.frame(), pixels))?;
                services::download_canvas(&format!("{name}.png"));
            }
            Errand::SavePdf(options) => {
                let mut run = self.session.run_for_pdf(&options)?;
                run.fit_page(run.own_size().round().as_uvec2(), 1.0);
                export::advance(&mut run, 0.0, &mut |_| Err(not_here()))?;
                services::download(
                    &format!("{name}.pdf"),
                    &export::pdf(&mut run, &mut |_| Err(not_here()))?,
                );
            }
            Errand::AddScene { lines, .. } => {
                self.scenes += &format!("{lines}\n");
                services::download(&format!("{name}-lesson.txt"), self.scenes.as_bytes());
            }
            Errand::Record | Errand::KeepParameters => return Err(not_here()),
        }
        Ok(())
    }
}
