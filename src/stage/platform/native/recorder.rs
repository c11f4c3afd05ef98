//! Records a window as it happens. The video is under its own name from the start, and plays up to
//! its last second however the program ends.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use image::RgbaImage;

use super::saving;
use super::video::{self, Video};
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result};
use crate::stage::export::film::{FRAMES_A_SECOND, MOST_SECONDS};

/// A picture that stays is written again this often, so that the file keeps up with the clock.
const HEARTBEAT: Duration = Duration::from_millis(330);
const LAST_FRAME: u64 = (MOST_SECONDS * FRAMES_A_SECOND) as u64;

/// The newest picture that is not in the video yet. If ffmpeg is slow, a newer one takes its place,
/// so the window never waits and no backlog builds up.
#[derive(Clone, Default)]
struct Inbox(Arc<Mutex<Option<RgbaImage>>>);

impl Inbox {
    fn open(&self) -> MutexGuard<'_, Option<RgbaImage>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Recorder {
    path: PathBuf,
    inbox: Inbox,
    /// Tells the writer of a new picture. Dropping it ends the video.
    bell: SyncSender<()>,
    /// The thread that feeds ffmpeg, until it has failed.
    writer: Option<JoinHandle<Result>>,
    /// When the first picture came.
    started: Option<Instant>,
}

impl Recorder {
    /// Starts `NAME-001.mp4` in the current folder, or the first such name that is free.
    pub fn start(sketch_name: &str, pixels: UVec2) -> Result<Self> {
        let path = saving::claim(sketch_name, "mp4")?;
        let video = match Video::start_live(&path, pixels) {
            Ok(video) => video,
            Err(error) => {
                let _ = fs::remove_file(&path);
                return Err(error);
            }
        };
        let inbox = Inbox::default();
        let writers_inbox = inbox.clone();
        let (bell, rings) = mpsc::sync_channel(1);
        let writer = thread::spawn(move || write_video(video, &writers_inbox, &rings));
        Ok(Self {
            path,
            inbox,
            bell,
            writer: Some(writer),
            started: None,
        })
    }

    /// Makes `image` the picture from now on. It returns at once.
    pub fn show(&mut self, image: RgbaImage) -> Result {
        self.started.get_or_insert_with(Instant::now);
        *self.inbox.open() = Some(image);
        // If the last ring is still unheard, it does for this picture too.
        let _ = self.bell.try_send(());
        let has_stopped = self.writer.as_ref().is_some_and(JoinHandle::is_finished);
        if has_stopped && let Some(writer) = self.writer.take() {
            return outcome_of(writer);
        }
        Ok(())
    }

    /// Whether it is as long as a video may be. Nothing more is added to it.
    pub fn is_full(&self) -> bool {
        self.started
            .is_some_and(|started| frames_since(started) >= LAST_FRAME)
    }

    /// Gives the video's name. After an error too, whatever was recorded stays under that name.
    pub fn finish(self) -> Result<PathBuf> {
        drop(self.bell);
        let written = self.writer.map_or(Ok(()), outcome_of);
        let is_empty = self.path.metadata().is_ok_and(|file| file.len() == 0);
        if self.started.is_none() || is_empty {
            let _ = fs::remove_file(&self.path);
            if self.started.is_some() {
                written?;
            }
            return Err(Error::failure("the recording ended before its first frame"));
        }
        written?;
        // Where this fails, as for lack of room, the video still plays as it is.
        let _ = video::join_pieces(&self.path);
        Ok(self.path)
    }
}

fn outcome_of(writer: JoinHandle<Result>) -> Result {
    match writer.join() {
        Ok(outcome) => outcome,
        Err(_) => Err(Error::failure("the recording broke off")),
    }
}

/// Writes each picture at the time that it comes, until the bell is dropped.
fn write_video(mut video: Video, inbox: &Inbox, rings: &Receiver<()>) -> Result {
    if rings.recv().is_err() {
        return Ok(());
    }
    let started = Instant::now();
    let mut picture = RgbaImage::default();
    let mut frame = 0;
    let mut is_last = false;
    loop {
        if let Some(newer) = inbox.open().take() {
            picture = newer;
        }
        video.write(frame, &picture)?;
        if is_last || frame == LAST_FRAME {
            return video.finish();
        }
        sleep_until_frame(frame + 1, started);
        is_last = rings.recv_timeout(HEARTBEAT) == Err(RecvTimeoutError::Disconnected);
        frame = frames_since(started).clamp(frame + 1, LAST_FRAME);
    }
}

fn frames_since(started: Instant) -> u64 {
    (started.elapsed().as_secs_f64() * FRAMES_A_SECOND) as u64
}

fn sleep_until_frame(frame: u64, started: Instant) {
    let due = Duration::from_secs_f64(frame as f64 / FRAMES_A_SECOND);
    thread::sleep(due.saturating_sub(started.elapsed()));
}
