//! The window and its event loop. Events are handled one by one, in order, and a frame is drawn
//! only when something has changed.

mod farewell;
mod input;
mod keyboard;
mod requirements;
mod screen;
mod session;
mod theme_watch;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::WindowId;

use self::session::Session;
use super::command_line::StageOptions;
use super::job::Waker;
use super::show::Show;
use super::{Error, Result};

/// What other threads have to say.
enum Signal {
    Redraw,
    ThemeSaved,
    Quit,
}

/// Shows the sketch until its window closes, and then prints the resume line.
pub(super) fn open(show: Show, options: &StageOptions, waker: &OnceLock<Waker>) -> Result {
    requirements::check()?;
    return_large_blocks();
    let event_loop = EventLoop::with_user_event().build().map_err(requirements::no_display)?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let proxy = event_loop.create_proxy();
    let signal = |signal: fn() -> Signal| {
        let proxy = proxy.clone();
        // Sending fails only once the loop has ended, when nobody needs to know.
        move || drop(proxy.send_event(signal()))
    };
    waker.get_or_init(|| Arc::new(signal(|| Signal::Redraw)));
    ctrlc::set_handler(signal(|| Signal::Quit)).map_err(Error::failure)?;
    let _watcher = theme_watch::watch(&show.theme_choice, signal(|| Signal::ThemeSaved))
        .inspect_err(|error| show.stage.notify(format!("The theme will not be reloaded: {error}")));

    let mut handler = Handler { options, waiting: Some(show), session: None, failure: None };
    farewell::arrange();
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler)));
    farewell::say();
    // A driver whose display has gone may crash in its clean-up, and the process is ending anyway.
    std::mem::forget(handler.session);
    match (ran, handler.failure) {
        (_, Some(failure)) => Err(failure),
        (Ok(Ok(())), None) => Ok(()),
        (Ok(Err(_)), None) => {
            Err(Error::failure("the display went away; the resume line brings the sketch back"))
        }
        (Err(_), None) => Err(Error::failure("the sketch stopped; the resume line brings it back")),
    }
}

/// glibc learns to keep freed blocks of up to 32 MB, so each resize would leave a frame's worth behind.
fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two numbers, and only changes how later blocks are found.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10)
    };
}

struct Handler<'a> {
    options: &'a StageOptions,
    /// The sketch, until there is a window for it.
    waiting: Option<Show>,
    session: Option<Session>,
    failure: Option<Error>,
}

impl Handler<'_> {
    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result) {
        if let Err(error) = outcome {
            self.failure.get_or_insert(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Signal> for Handler<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(show) = self.waiting.take() else { return };
        let started = Session::start(event_loop, show, self.options);
        let outcome = started.map(|session| self.session = Some(session));
        self.stop_on_error(event_loop, outcome);
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if let (Some(session), StartCause::ResumeTimeReached { .. }) = (&mut self.session, cause) {
            session.alarm_rang();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(session) = self.session.as_mut().filter(|session| !session.is_over) else {
            return;
        };
        let outcome = match event {
            WindowEvent::RedrawRequested => session.draw_frame(),
            event => {
                session.handle(&event);
                Ok(())
            }
        };
        self.stop_on_error(event_loop, outcome);
    }

    fn user_event(&mut self, _: &ActiveEventLoop, signal: Signal) {
        let Some(session) = &mut self.session else { return };
        match signal {
            Signal::Redraw => session.screen.window.request_redraw(),
            Signal::ThemeSaved => session.theme_saved(),
            Signal::Quit => session.is_over = true,
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match &self.session {
            Some(session) if session.is_over => event_loop.exit(),
            Some(session) => event_loop.set_control_flow(
                session.alarm().map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
            ),
            None => {}
        }
    }
}
