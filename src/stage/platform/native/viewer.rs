//! The window of `watch`. It outlives each build of the sketch, which is [tethered](super::tether) to it.

use std::io::{self, BufReader, Read};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use ::wgpu::Texture;
use image::RgbaImage;

use super::services::{clock, wake};
use super::tether::{self, Order, Report};
use super::window::{self, Guest, Placard};
use crate::nannou::prelude::*;
use crate::stage::context::{Error, Key, Result};
use crate::stage::drawing::Picture;
use crate::stage::overlay;
use crate::stage::render::{Gpu, Painter};
use crate::stage::runtime::{Effect, Input};
use crate::stage::scene::{Frame, Recording};

/// After so many seconds without a word, a sketch is said to be stuck.
const PATIENCE: f64 = 5.0;
/// How many seconds a sketch has to answer, when it is told to leave.
const LEAVING: f64 = 0.3;
/// How long one that has answered may take over a recording.
const FINISHING: f64 = 30.0;

/// What the builder has to say.
pub enum News {
    Built(Box<Command>),
    Failed { heading: String, details: String },
}

enum Heard {
    Report(Report),
    Picture(RgbaImage),
}

/// One build of the sketch, running.
struct Running {
    process: Child,
    orders: Sender<Order>,
    heard: Receiver<Heard>,
    /// Since when it has owed an answer.
    asked: Option<f64>,
}

pub struct Viewer {
    news: Receiver<News>,
    opened: Box<dyn Fn(Vec<PathBuf>)>,
    from_start: bool,
    running: Option<Running>,
    painter: Option<Painter>,
    picture: Option<Picture>,
    trouble: Option<(String, String)>,
    /// Whether the trouble is with the source, so that the old sketch's pictures do not end it.
    is_source_broken: bool,
    state: Option<Vec<String>>,
    placard: Option<Placard>,
    size: Option<Input>,
}

/// Shows each build that `news` tells of, until the window closes. `opened` hears what files they read.
pub fn show(
    name: &str,
    news: Receiver<News>,
    opened: impl Fn(Vec<PathBuf>) + 'static,
    from_start: bool,
) -> Result {
    let mut viewer = Viewer {
        news,
        opened: Box::new(opened),
        from_start,
        running: None,
        painter: None,
        picture: None,
        trouble: None,
        is_source_broken: false,
        state: None,
        placard: None,
        size: None,
    };
    let first = viewer
        .news
        .recv()
        .map_err(|_| Error::failure("the build stopped; see above"))?;
    viewer.take(first);
    while viewer.placard.is_none()
        && let Some(running) = &mut viewer.running
    {
        match running
            .heard
            .recv_timeout(Duration::from_secs_f64(PATIENCE))
        {
            Ok(heard) => drop(viewer.hear(heard)),
            // It has said what is wrong with its options, or has printed what they ask for.
            Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => {
                match running.process.wait()?.code() {
                    Some(0) => return Ok(()),
                    Some(2) => {
                        return Err(Error::input("the sketch refused its options; see above"));
                    }
                    _ => break,
                }
            }
            Err(_) => break,
        }
    }
    let placard = viewer.placard.clone().unwrap_or(Placard {
        name: name.to_owned(),
        title: name.to_owned(),
        own: vec2(600.0, 600.0),
        ..default()
    });
    window::open(
        Placard {
            command: format!("cargo run -- watch {name} --"),
            ..placard
        },
        Box::leak(Box::new(viewer)),
    )
}

/// Has the window look at its news.
pub fn nudge() {
    wake();
}

impl Viewer {
    fn take(&mut self, news: News) {
        self.is_source_broken = matches!(news, News::Failed { .. });
        match news {
            News::Failed { heading, details } => self.trouble = Some((heading, details)),
            News::Built(command) => {
                self.stop();
                let begin = Order::Begin {
                    state: self.state.clone(),
                    from_start: self.from_start,
                };
                let started = Running::start(
                    *command,
                    [begin]
                        .into_iter()
                        .chain(self.size.clone().map(Order::Give)),
                );
                self.trouble = started
                    .as_ref()
                    .err()
                    .map(|cause| ("The sketch cannot start".to_owned(), cause.to_string()));
                self.running = started.ok();
            }
        }
    }

    /// Asks the sketch for its last state, and ends it.
    fn stop(&mut self) {
        let Some(running) = self.running.take() else {
            return;
        };
        let (_, mut deadline) = (running.orders.send(Order::Leave), clock() + LEAVING);
        while let Ok(heard) = running
            .heard
            .recv_timeout(Duration::from_secs_f64((deadline - clock()).max(0.0)))
        {
            if let Heard::Report(Report::Leaving) = heard {
                deadline += FINISHING;
            }
            self.hear(heard);
        }
    }

    fn hear(&mut self, heard: Heard) -> Vec<Effect> {
        match heard {
            Heard::Report(Report::Effects(effects)) => {
                let state = effects
                    .iter()
                    .filter_map(|effect| {
                        if let Effect::State(state) = effect {
                            Some(state)
                        } else {
                            None
                        }
                    })
                    .next_back();
                self.state = state.cloned().or(self.state.take());
                return effects;
            }
            Heard::Report(Report::Ready(placard)) => self.placard = Some(placard),
            Heard::Report(Report::Opened(files)) => (self.opened)(files),
            Heard::Report(Report::Failed { heading, details }) => {
                self.trouble = Some((heading, details))
            }
            Heard::Report(
                Report::Picture(_) | Report::Idle | Report::Drawing | Report::Leaving,
            ) => {
                return Vec::new();
            }
            Heard::Picture(image) => {
                self.picture = Some(Picture::of(image));
                self.trouble.take_if(|_| !self.is_source_broken);
            }
        }
        vec![Effect::Redraw]
    }
}

impl Guest for Viewer {
    fn connect(&mut self, gpu: Gpu) {
        self.painter = Some(Painter::new(gpu));
    }

    fn give(&mut self, input: Input) -> Vec<Effect> {
        let mut effects = Vec::new();
        match &input {
            Input::KeyDown(stroke) if stroke.meaning(|_| false) == Some(Key::Command('q')) => {
                return vec![Effect::Quit];
            }
            Input::Resized { .. } => {
                self.size = Some(input.clone());
                effects.push(Effect::Redraw);
            }
            _ => {}
        }
        if let Some(running) = &mut self.running {
            let _ = running.orders.send(Order::Give(input));
            effects.extend(
                running
                    .asked
                    .is_none()
                    .then_some(Effect::RedrawAfter(PATIENCE)),
            );
            running.asked.get_or_insert_with(clock);
        }
        effects
    }

    fn poll(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        while let Ok(news) = self.news.try_recv() {
            self.take(news);
            effects.push(Effect::Redraw);
        }
        while let Some(running) = &mut self.running {
            match running.heard.try_recv() {
                Ok(Heard::Report(Report::Drawing)) => {
                    running.asked.get_or_insert_with(clock);
                    effects.push(Effect::RedrawAfter(PATIENCE));
                }
                Ok(heard) => {
                    running.asked.take_if(|_| {
                        matches!(heard, Heard::Picture(_) | Heard::Report(Report::Idle))
                    });
                    effects.extend(self.hear(heard));
                }
                Err(std::sync::mpsc::TryRecvError::Empty) => break,
                Err(_) => {
                    self.running = None;
                    self.trouble.get_or_insert((
                        "The sketch stopped".to_owned(),
                        "The terminal may say why. Save to start it again.".to_owned(),
                    ));
                    effects.push(Effect::Redraw);
                }
            }
        }
        effects
    }

    fn paint(&mut self, texture: &Texture) -> Result<Vec<Effect>> {
        let scale_factor = if let Some(Input::Resized { scale_factor, .. }) = self.size {
            scale_factor
        } else {
            1.0
        };
        let page = overlay::units(UVec2::new(texture.width(), texture.height()), scale_factor);
        let asked = self.running.as_ref().and_then(|running| running.asked);
        if asked.is_some_and(|since| clock() > since + PATIENCE) {
            self.trouble.get_or_insert((
                "The sketch does not answer".to_owned(),
                "Look for a loop that never ends, and save.".to_owned(),
            ));
        }
        let scene = Recording::of(page, |draw| {
            self.picture
                .iter()
                .for_each(|picture| picture.draw(draw, picture.fitted_in(page.rect())));
            self.trouble
                .iter()
                .for_each(|(heading, details)| overlay::draw_report(page, heading, details, draw));
        });
        let frame = Frame {
            page,
            background: [0.1, 0.1, 0.1, 1.0],
            canvas: None,
            scenes: vec![scene],
        };
        self.painter
            .as_mut()
            .map(|painter| painter.paint(texture, &frame))
            .transpose()?;
        self.running
            .iter()
            .for_each(|running| _ = running.orders.send(Order::Shown));
        Ok(Vec::from_iter(
            asked
                .filter(|_| self.trouble.is_none())
                .map(|_| Effect::RedrawAfter(1.0)),
        ))
    }

    fn leave(&mut self) -> Option<Vec<String>> {
        self.stop();
        self.state.clone()
    }
}

impl Running {
    fn start(mut command: Command, first: impl Iterator<Item = Order>) -> io::Result<Self> {
        let (listener, word) = (
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?,
            format!("{:032x}", ::rand::random::<u128>()),
        );
        listener.set_nonblocking(true)?;
        command
            .env(
                tether::VARIABLE,
                format!("{} {word}", listener.local_addr()?),
            )
            .stdin(Stdio::piped());
        // Ctrl+C is the viewer's to answer.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.spawn()?;
        let ((orders, waiting), (teller, heard), lifeline) =
            (channel(), channel(), process.stdin.take());
        first.for_each(|order| _ = orders.send(order));
        std::thread::spawn(move || {
            // Writing to its input fails once a sketch has ended without calling.
            let is_alive = || {
                lifeline
                    .as_ref()
                    .is_some_and(|mut pipe| io::Write::write_all(&mut pipe, b"\n").is_ok())
            };
            let caller = std::iter::repeat_with(|| answer(&listener, &word))
                .take_while(|caller| caller.is_some() || is_alive())
                .flatten()
                .next();
            caller.and_then(|(stream, reader)| converse(stream, reader, waiting, &teller));
            drop(teller);
            wake();
        });
        Ok(Self {
            process,
            orders,
            heard,
            asked: Some(clock()),
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// The next caller, if there is one just now and it knows the `word`.
fn answer(listener: &TcpListener, word: &str) -> Option<(TcpStream, BufReader<TcpStream>)> {
    std::thread::sleep(Duration::from_millis(3));
    let (stream, _) = listener.accept().ok()?;
    stream
        .set_nonblocking(false)
        .and(stream.set_nodelay(true))
        .and(stream.set_read_timeout(Some(Duration::from_secs(1))))
        .ok()?;
    let mut reader = BufReader::new(stream.try_clone().ok()?);
    let said: String = tether::receive(&mut reader.by_ref().take(100))?;
    (said == word && stream.set_read_timeout(None).is_ok()).then_some((stream, reader))
}

/// Orders go out on a thread of their own, as a sketch that is stuck reads none.
fn converse(
    stream: TcpStream,
    mut reader: BufReader<TcpStream>,
    orders: Receiver<Order>,
    teller: &Sender<Heard>,
) -> Option<()> {
    std::thread::spawn(move || {
        orders
            .iter()
            .try_for_each(|order| tether::send(&stream, &order))
    });
    loop {
        let heard = match tether::receive(&mut reader)? {
            Report::Picture(size) => {
                let mut image = RgbaImage::new(size.x, size.y);
                reader.read_exact(&mut image).ok()?;
                Heard::Picture(image)
            }
            report => Heard::Report(report),
        };
        teller.send(heard).ok()?;
        wake();
    }
}
