//! Plays a sketch on a clock of our own, frame by frame onto a reel.

use image::RgbaImage;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{advance, frame_of};
use crate::stage::context::{Error, Result};
use crate::stage::render::Painter;
use crate::stage::runtime::{Playhead, Replay, Run, playing, starting};

pub const MOST_SECONDS: f64 = 3600.0;
pub const FRAMES_A_SECOND: f64 = 30.0;
/// The length of a simulation's clip, unless told.
const USUAL_SECONDS: f64 = 4.0;
/// Where a motion that never ends is cut.
const LONGEST_MOTION: f64 = 10.0;
/// The last picture stays this much longer, to mark the end before the clip starts again.
const FINAL_PAUSE: f64 = 1.5;
/// For a sketch that does not say: a few seeds, one after the other.
const RUN_OF_SEEDS: Replay = Replay {
    moves: Vec::new(),
    steps: 7,
    pause: 1.0,
};

/// Whatever takes the pictures of a clip, in order.
pub trait Reel {
    fn frames_a_second(&self) -> f64;
    /// Makes `image` the picture from now on.
    fn show(&mut self, image: RgbaImage) -> Result;
    fn wait(&mut self, seconds: f64) -> Result;
}

/// A reel whose frames are all equally long, so a picture that stays is written again and again.
pub struct EvenReel<W> {
    /// Is given each frame's number, from 0, and its picture.
    write: W,
    image: RgbaImage,
    frames_written: u64,
    /// The part of a frame that has passed. It starts at a half, so that times are rounded.
    frames_due: f64,
}

impl<W: FnMut(u64, &RgbaImage) -> Result> EvenReel<W> {
    pub fn new(write: W) -> Self {
        Self {
            write,
            image: RgbaImage::default(),
            frames_written: 0,
            frames_due: 0.5,
        }
    }
}

impl<W: FnMut(u64, &RgbaImage) -> Result> Reel for EvenReel<W> {
    fn frames_a_second(&self) -> f64 {
        FRAMES_A_SECOND
    }

    fn show(&mut self, image: RgbaImage) -> Result {
        self.image = image;
        Ok(())
    }

    fn wait(&mut self, seconds: f64) -> Result {
        let due = self.frames_due + seconds * FRAMES_A_SECOND;
        self.frames_due = due.fract();
        if self.image.is_empty() {
            return Ok(());
        }
        for _ in 0..due as u64 {
            (self.write)(self.frames_written, &self.image)?;
            self.frames_written += 1;
        }
        Ok(())
    }
}

/// Puts on the reel the clip that the run's options ask for.
pub fn record(run: &mut Run, painter: &mut Painter, reel: &mut dyn Reel) -> Result {
    let start = run.invocation.options.at.unwrap_or(0.0);
    let asked_seconds = run.invocation.options.seconds;
    let own_seconds = own_length(run, start);
    let mut film = Film {
        run,
        painter,
        reel,
        progress: progress_bar()?,
        time: 0.0,
        own_time: 0.0,
        start,
        end: start + asked_seconds.unwrap_or(f64::INFINITY),
    };
    if own_seconds.is_none()
        && let Some(replay) = film.run.replay()
    {
        return film.step_by_step(replay, Steps::SketchesOwn);
    }
    match asked_seconds.or(own_seconds) {
        Some(seconds) => film.by_the_clock(seconds),
        None => film.step_by_step(RUN_OF_SEEDS, Steps::Seeds),
    }
}

/// How long the clip of a sketch that moves by itself is, unless told.
fn own_length(run: &Run, start: f64) -> Option<f64> {
    if let Some(end) = run.input_ends() {
        return Some((end - start).clamp(0.0, MOST_SECONDS) + FINAL_PAUSE);
    }
    if let Some(seconds) = run.program.about.loop_seconds {
        return Some(seconds);
    }
    run.pace().is_simulation().then_some(USUAL_SECONDS)
}

/// It is drawn only on a terminal.
pub(super) fn progress_bar() -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("Exporting {wide_bar} {percent:>3}%");
    let bar = ProgressBar::new(0).with_style(style.map_err(Error::failure)?);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}

/// What a clip goes through, when it goes step by step.
#[derive(Clone, Copy, PartialEq)]
enum Steps {
    /// Such as the moves of a game.
    SketchesOwn,
    Seeds,
}

struct Film<'a> {
    run: &'a mut Run,
    painter: &'a mut Painter,
    reel: &'a mut dyn Reel,
    progress: ProgressBar,
    /// How much has been played, in seconds.
    time: f64,
    /// The moment of the sketch's next frame. Its own clock stands still in the pauses.
    own_time: f64,
    /// The part of the playing that goes on the reel.
    start: f64,
    end: f64,
}

impl Film<'_> {
    /// The frame at the very end is left out, so a loop has no seam.
    fn by_the_clock(&mut self, seconds: f64) -> Result {
        let count = (seconds * self.reel.frames_a_second()).round().max(1.0);
        self.run.playhead = Playhead::Repeating { since: 0.0 };
        self.progress.set_length(count as u64);
        for frame in 0..count as u64 {
            let time = self.start + seconds * frame as f64 / count;
            advance(self.run, time, &mut |work| work(self.painter))?;
            self.shoot()?;
            self.reel.wait(self.frame_seconds())?;
            self.progress.inc(1);
        }
        Ok(())
    }

    fn step_by_step(&mut self, replay: Replay, steps: Steps) -> Result {
        let count = replay.moves.len() + replay.steps;
        self.progress.set_length(count as u64 + 1);
        let mut moves = replay.moves.into_iter();
        for step in 0..=count {
            if step > 0 {
                self.go_forward(moves.next())?;
            }
            let mut most_seconds = LONGEST_MOTION;
            if steps == Steps::Seeds {
                most_seconds += self.seconds_to_start();
            }
            let has_rested = self.play_motion(most_seconds)?;
            // A sketch that never rests is shown for one seed only.
            if self.time >= self.end || (steps == Steps::Seeds && !has_rested) {
                return Ok(());
            }
            self.pause(replay.pause.into())?;
            self.progress.inc(1);
        }
        if self.end.is_finite() {
            self.pause(self.end - self.time)
        } else {
            self.pause(self.seconds_to_start() + FINAL_PAUSE)
        }
    }

    /// Makes the next move. With none left, it does what PageDown does.
    fn go_forward(&mut self, next_move: Option<String>) -> Result {
        playing::rest_until(self.run, self.own_time);
        if let Some(spelled) = next_move {
            playing::make_move(self.run, spelled);
        } else if let Some(next) = starting::play_on(self.run)? {
            *self.run = next;
            self.own_time = 0.0;
        }
        Ok(())
    }

    /// Plays frames for as long as the sketch asks for more. Returns whether it came to rest.
    fn play_motion(&mut self, most_seconds: f64) -> Result<bool> {
        let frame = self.frame_seconds();
        for _ in 0..(most_seconds / frame).round() as usize {
            advance(self.run, self.own_time, &mut |work| work(self.painter))?;
            self.own_time += frame;
            self.run.stage.requests.another_frame.set(false);
            self.let_pass(frame, true)?;
            let wants_more = self.run.stage.requests.another_frame.get() || self.run.is_awake;
            if !wants_more || self.time >= self.end {
                return Ok(!wants_more);
            }
        }
        Ok(false)
    }

    fn pause(&mut self, seconds: f64) -> Result {
        // If the clip starts within this pause, the reel has no picture yet.
        self.let_pass(seconds, self.time <= self.start)
    }

    fn let_pass(&mut self, seconds: f64, needs_picture: bool) -> Result {
        let before = self.time;
        self.time += seconds;
        let seconds_on_reel = self.time.min(self.end) - before.max(self.start);
        if seconds_on_reel > 0.0 && needs_picture {
            self.shoot()?;
        } else {
            // What view asks for counts even where nothing is filmed.
            self.run.frame();
        }
        self.reel.wait(seconds_on_reel.max(0.0))
    }

    fn shoot(&mut self) -> Result {
        let picture = self.painter.photograph(&frame_of(self.run)?)?;
        self.reel.show(picture)
    }

    fn frame_seconds(&self) -> f64 {
        1.0 / self.reel.frames_a_second()
    }

    fn seconds_to_start(&self) -> f64 {
        (self.start - self.time).max(0.0)
    }
}
