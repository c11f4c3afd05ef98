//! The event loop, and each way that it can end. Events are handled one by one, in order, and a
//! frame is drawn only when something has changed.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use accesskit_winit::Adapter;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::open_window::{OpenWindow, WindowContent};
use super::window_setup::WindowSetup;
use super::{keeping, memory, requirements, resume_line, saving, services};
use crate::files::writing;
use crate::stage::context::{Error, Result};

/// How long a sketch has to answer Ctrl+C, before it is taken to be stuck.
const GRACE: Duration = Duration::from_secs(2);

static IS_LEAVING: AtomicBool = AtomicBool::new(false);

/// What other threads have to say.
enum Signal {
    Wake,
    Quit,
    ScreenReader(accesskit_winit::WindowEvent),
}

impl From<accesskit_winit::Event> for Signal {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

/// Shows the `content` until its window closes, and then prints the resume line.
pub fn show(setup: WindowSetup, content: impl WindowContent + 'static) -> Result {
    requirements::check()?;
    memory::keep_what_is_freed();
    let event_loop = EventLoop::with_user_event()
        .build()
        .map_err(requirements::no_display)?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let waker = event_loop.create_proxy();
    services::wake_with(move || {
        let _ = waker.send_event(Signal::Wake);
    });
    let quitter = event_loop.create_proxy();
    ctrlc::set_handler(move || answer_ctrl_c(&quitter)).map_err(Error::failure)?;
    resume_line::arrange(setup.name.clone(), setup.command.clone());

    // Never dropped: a driver whose display has gone may crash in its clean-up.
    let handler = Box::leak(Box::new(Handler {
        setup,
        signals: event_loop.create_proxy(),
        waiting: Some(Box::leak(Box::new(content))),
        window: None,
        failure: None,
        has_finished: false,
    }));
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(handler)));
    handler.finish();
    match (handler.failure.take(), ran) {
        (Some(failure), _) => Err(failure),
        (None, Ok(Ok(()))) => Ok(()),
        (None, _) => Err(Error::failure(
            "the display went away; the resume line brings the sketch back",
        )),
    }
}

fn answer_ctrl_c(event_loop: &EventLoopProxy<Signal>) {
    let _ = event_loop.send_event(Signal::Quit);
    std::thread::sleep(GRACE);
    // A second Ctrl+C also ends a sketch that is slow to leave.
    if !IS_LEAVING.swap(false, Ordering::Relaxed) {
        Error::failure("the sketch did not answer; look for a loop that never ends").report();
        resume_line::say();
        writing::exit_without_drafts(saving::INTERRUPTED);
    }
}

struct Handler {
    setup: WindowSetup,
    signals: EventLoopProxy<Signal>,
    /// The content, until there is a window for it.
    waiting: Option<&'static mut dyn WindowContent>,
    window: Option<OpenWindow<'static>>,
    failure: Option<Error>,
    has_finished: bool,
}

impl Handler {
    /// A panic is caught here, since macOS would abort if it reached the event loop.
    fn guard(&mut self, event_loop: &ActiveEventLoop, work: impl FnOnce(&mut Self) -> Result) {
        if !event_loop.exiting() {
            self.failure = match panic::catch_unwind(AssertUnwindSafe(|| work(self))) {
                Ok(outcome) => outcome.err(),
                Err(_) => Some(Error::failure(
                    "the sketch stopped; the resume line brings it back",
                )),
            };
        }
        if self.failure.is_some() || self.window.as_ref().is_some_and(|window| window.is_over) {
            event_loop.exit();
        }
    }

    /// Finishes any recording, keeps the last of the state, and prints the resume line.
    fn finish(&mut self) {
        if self.has_finished {
            return;
        }
        self.has_finished = true;
        IS_LEAVING.store(true, Ordering::Relaxed);
        if let Some(window) = &mut self.window {
            // A sketch that has panicked may well do so again, and its state is not to be trusted.
            let effects = panic::catch_unwind(AssertUnwindSafe(|| window.content.leave()));
            if self.failure.is_none() {
                keeping::take_state(effects.unwrap_or_default());
            }
        }
        resume_line::say();
    }
}

impl ApplicationHandler<Signal> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(content) = self.waiting.take() else {
            return;
        };
        self.guard(event_loop, |this| {
            let signals = this.signals.clone();
            let adapter = |window: &_| Adapter::with_event_loop_proxy(event_loop, window, signals);
            this.window = Some(OpenWindow::new(event_loop, content, &this.setup, adapter)?);
            Ok(())
        });
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (Some(window), StartCause::ResumeTimeReached { .. }) = (&self.window, cause) {
            event_loop.set_control_flow(ControlFlow::Wait);
            window.redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.guard(event_loop, |this| match &mut this.window {
            Some(window) => window.take_event(event_loop, &event),
            None => Ok(()),
        });
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        self.guard(event_loop, |this| {
            match (&mut this.window, signal) {
                (Some(window), Signal::Wake) => window.poll(),
                (Some(window), Signal::Quit) => window.is_over = true,
                (Some(window), Signal::ScreenReader(event)) => window.answer_screen_reader(event),
                (None, _) => {}
            }
            Ok(())
        });
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(due) = self
            .window
            .as_mut()
            .and_then(|window| window.next_frame.take())
        {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
    }

    /// On macOS, Cmd+Q ends the program straight after this, and `run_app` never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.finish();
    }
}
