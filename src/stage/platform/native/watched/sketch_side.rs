//! A build of the sketch, running for a viewer.

use std::io::{BufReader, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::carrying_over::{carry_over, leave_out_defaults};
use super::protocol::{Order, Report, Trouble, VARIABLE, receive, send};
use crate::files::{user_files, writing};
use crate::stage::context::{Error, Result};
use crate::stage::drawing::read_shaders_again;
use crate::stage::platform::native::driver;
use crate::stage::platform::native::live_files::live_files_of;
use crate::stage::platform::native::local_sketch::LocalSketch;
use crate::stage::platform::native::open_window::WindowContent;
use crate::stage::platform::native::services::{clock, wake_with};
use crate::stage::platform::native::window_setup::WindowSetup;
use crate::stage::runtime::{Effect, Invocation, Program, Session, Surroundings, Work};

pub struct Connection(TcpStream);

impl Connection {
    /// `None` unless a viewer has started this program.
    pub fn to_viewer() -> Result<Option<Self>> {
        let variable = std::env::var(VARIABLE).unwrap_or_default();
        let Some((address, password)) = variable.split_once(' ') else {
            return Ok(None);
        };
        match Self::open(address, password) {
            Ok(connection) => Ok(Some(connection)),
            Err(cause) => Err(Error::failure(format!(
                "the watcher cannot be reached ({cause}); unset {VARIABLE}"
            ))),
        }
    }

    fn open(address: &str, password: &str) -> std::io::Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        send(&stream, &password)?;
        Ok(Self(stream))
    }

    /// `open_first` gives the work to begin with, if no build came before this one.
    pub fn serve(
        self,
        program: &Rc<Program>,
        given: &Invocation,
        around: &Surroundings,
        open_first: impl FnOnce() -> Result<Work>,
    ) -> Result {
        let outcome = self.run(program, given, around, open_first);
        self.report(&Report::Opened(user_files::opened()));
        if let Err(error) = &outcome {
            self.report(&Report::Failed(Trouble::new(
                "The sketch cannot start",
                error,
            )));
        }
        outcome
    }

    fn run(
        &self,
        program: &Rc<Program>,
        given: &Invocation,
        around: &Surroundings,
        open_first: impl FnOnce() -> Result<Work>,
    ) -> Result {
        let orders = self.listen()?;
        read_shaders_again();
        self.report_panics()?;
        let gpu = driver::without_window()?;
        let Ok(Order::Begin(beginning)) = orders.recv() else {
            return Ok(());
        };
        let work = match &beginning.record {
            Some(record) => carry_over(program, given, record, beginning.from_start, around)?,
            None => open_first()?,
        };
        let mut session = Session::new(work);
        if beginning.has_settings_open {
            session.open_settings();
        }
        self.report(&Report::Ready(WindowSetup::of(&session)));
        let mut sketch = LocalSketch::new(session);
        sketch.connect(gpu);
        let mut serving = Serving {
            viewer: self,
            sketch,
            frame_due: None,
            is_shown: true,
            drawn_at: 0.0,
            opened: Vec::new(),
        };
        serving.follow(&orders)
    }

    /// If the viewer has gone, the thread that listens to it is about to end the program.
    fn report(&self, report: &Report) {
        let _ = send(&self.0, report);
    }

    fn listen(&self) -> Result<Receiver<Order>> {
        let (sender, orders) = channel();
        let waker = sender.clone();
        wake_with(move || {
            let _ = waker.send(Order::Wake);
        });
        let mut incoming = BufReader::new(self.0.try_clone()?);
        std::thread::spawn(move || {
            while let Some(order) = receive(&mut incoming) {
                let _ = sender.send(order);
            }
            // Even a sketch that is stuck in a loop ends with its viewer.
            writing::exit_without_drafts(0);
        });
        Ok(orders)
    }

    fn report_panics(&self) -> Result {
        let viewer = Self(self.0.try_clone()?);
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            usual(panic);
            let heading = match panic.location() {
                Some(place) => format!("{}:{}: the sketch panicked", place.file(), place.line()),
                None => "The sketch panicked".to_owned(),
            };
            let details = panic.payload_as_str().unwrap_or_default();
            viewer.report(&Report::Failed(Trouble::new(heading, details)));
        }));
        Ok(())
    }
}

struct Serving<'a> {
    viewer: &'a Connection,
    sketch: LocalSketch,
    frame_due: Option<f64>,
    /// Whether the viewer has put the last picture up.
    is_shown: bool,
    drawn_at: f64,
    /// The files that the viewer has been told of.
    opened: Vec<PathBuf>,
}

impl Serving<'_> {
    fn follow(&mut self, orders: &Receiver<Order>) -> Result {
        loop {
            let effects = match orders.recv_timeout(self.until_next_frame()) {
                Ok(Order::Give(input)) => self.sketch.give(input),
                Ok(Order::Wake) => self.sketch.poll(),
                Ok(Order::Shown) => {
                    self.is_shown = true;
                    continue;
                }
                Ok(Order::Leave) => self.leave(),
                Ok(Order::Begin(_)) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) => self.draw()?,
            };
            self.pass_on(effects);
            let has_settings_open = self.sketch.session.has_settings_open();
            self.viewer.report(&Report::Idle { has_settings_open });
            self.report_opened_files();
        }
    }

    fn until_next_frame(&self) -> Duration {
        match self.frame_due {
            Some(due) if self.is_shown => Duration::from_secs_f64((due - clock()).max(0.0)),
            _ => Duration::MAX,
        }
    }

    fn draw(&mut self) -> Result<Vec<Effect>> {
        self.frame_due = None;
        self.is_shown = false;
        self.drawn_at = clock();
        let viewer = self.viewer;
        viewer.report(&Report::Drawing);
        let pixels = self.sketch.session.pixels();
        self.sketch.draw(|painter, frame| {
            let picture = painter.get()?.capture(frame, pixels)?;
            viewer.report(&Report::Picture(pixels));
            let _ = (&viewer.0).write_all(&picture);
            Ok(())
        })
    }

    fn leave(&mut self) -> ! {
        self.viewer.report(&Report::Leaving);
        let effects = self.sketch.leave();
        self.pass_on(effects);
        writing::exit_without_drafts(0)
    }

    /// Frames are this side's to time. All else is for the window.
    fn pass_on(&mut self, effects: Vec<Effect>) {
        let mut for_window = Vec::new();
        for effect in effects {
            match effect {
                Effect::Redraw => self.frame_due = Some(0.0),
                Effect::RedrawAfter(seconds) => {
                    self.frame_due.get_or_insert(self.drawn_at + seconds);
                }
                Effect::State(mut updates) => {
                    leave_out_defaults(&mut updates, self.sketch.session.run().last_parameters());
                    for_window.push(Effect::State(updates));
                }
                other => for_window.push(other),
            }
        }
        self.viewer.report(&Report::Effects(for_window));
    }

    /// A theme and shaders are left out, as they are read again with no new start.
    fn report_opened_files(&mut self) {
        let mut opened = user_files::opened();
        for live in live_files_of(&self.sketch.session.run().stage) {
            opened.retain(|file| *file != user_files::from_anywhere(&live));
        }
        if opened != self.opened {
            self.viewer.report(&Report::Opened(opened.clone()));
            self.opened = opened;
        }
    }
}
