//! Pictures go in, and ffmpeg makes an MP4 of them.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};

use image::{RgbaImage, imageops};

use super::ffmpeg::{self, Encoder};
use super::unwritable::cannot_write;
use crate::files::writing::Batch;
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result};
use crate::stage::export::film::FRAMES_A_SECOND;

/// Players want the colours of a television. The frames themselves are tagged so, since a newer
/// ffmpeg takes its tags from them and not from its options.
const FILTERS: &str = "scale=out_color_matrix=bt709,format=yuv420p,\
    setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
/// For an encoder that is told a size and not a quality. It is ample for sharp text.
const BITS_A_PIXEL: f64 = 0.3;
const LEAST_BITS_A_SECOND: f64 = 1e6;
/// A live video is stored in pieces this long, each of which plays without those after it.
const PIECE_MICROSECONDS: &str = "300000";
/// What the system says when a disk takes no more.
const DISK_TROUBLES: [&str; 3] = ["No space left", "File too large", "quota exceeded"];

pub struct Video {
    ffmpeg: Child,
    complaints: Option<JoinHandle<String>>,
    /// The file as the user knows it, for messages.
    name: PathBuf,
    pixels: UVec2,
}

impl Video {
    /// A video that plays once it is finished. It is written to `draft`, to become `name`.
    pub fn start(draft: &Path, name: &Path, pixels: UVec2) -> Result<Self> {
        let mut command = encoding(Encoder::find()?, pixels);
        command.args(["-r", &FRAMES_A_SECOND.to_string()]);
        command.args(["-movflags", "+faststart"]);
        command.arg(ffmpeg::file_argument(draft));
        Self::spawn(command, name, pixels)
    }

    /// A video that plays as far as it has got, however it ends. Frames may be left out of it.
    pub fn start_live(path: &Path, pixels: UVec2) -> Result<Self> {
        let encoder = Encoder::find()?;
        let mut command = encoding(encoder, pixels);
        if encoder == Encoder::X264 {
            // Otherwise it holds dozens of frames back, to look ahead.
            command.args(["-tune", "zerolatency"]);
        }
        command.args(ffmpeg::keep_frame_times()?);
        command.args(["-movflags", "+empty_moov+default_base_moof"]);
        command.args(["-frag_duration", PIECE_MICROSECONDS, "-flush_packets", "1"]);
        command.arg(ffmpeg::file_argument(path));
        Self::spawn(command, path, pixels)
    }

    fn spawn(mut command: Command, name: &Path, pixels: UVec2) -> Result<Self> {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::null());
        command.stderr(Stdio::piped());
        let mut child = command.spawn().map_err(ffmpeg::did_not_start)?;
        let stderr = child.stderr.take();
        let mut video = Self {
            ffmpeg: child,
            complaints: stderr.map(|pipe| thread::spawn(|| read_text(pipe))),
            name: name.to_owned(),
            pixels,
        };
        video.send(&stream_header(even(pixels)))?;
        Ok(video)
    }

    /// Shows `image` from the frame with this number on. The first is 0.
    pub fn write(&mut self, frame: u64, image: &RgbaImage) -> Result {
        if UVec2::from(image.dimensions()) != self.pixels {
            // The window has been resized.
            return self.write_whole(frame, &fitted_into(self.pixels, image));
        }
        self.write_whole(frame, image)
    }

    fn write_whole(&mut self, frame: u64, image: &RgbaImage) -> Result {
        let size = even(self.pixels);
        self.send(&frame_header(frame, size))?;
        if size == self.pixels {
            self.send(image)
        } else {
            self.send(&with_edges_repeated(image, size))
        }
    }

    fn send(&mut self, bytes: &[u8]) -> Result {
        if let Some(pipe) = &mut self.ffmpeg.stdin
            && pipe.write_all(bytes).is_ok()
        {
            return Ok(());
        }
        self.finish()?;
        Err(self.failure("it stopped early"))
    }

    pub fn finish(&mut self) -> Result {
        // Waiting closes ffmpeg's input, which tells it that the video is over.
        let succeeded = self.ffmpeg.wait().is_ok_and(|status| status.success());
        let reader = self.complaints.take();
        let complaints = reader.and_then(|reader| reader.join().ok());
        let complaints = complaints.unwrap_or_default();
        // Some versions claim success though the end of the file did not fit.
        if let Some(trouble) = disk_trouble(&complaints) {
            return Err(cannot_write(&self.name)(io::Error::other(trouble)));
        }
        if !succeeded {
            let reason = complaints.lines().next().unwrap_or("it gave no reason");
            return Err(self.failure(reason));
        }
        Ok(())
    }

    fn failure(&self, reason: &str) -> Error {
        let name = self.name.display();
        Error::failure(format!(
            "ffmpeg could not write {name} ({reason}); try another --size, or a .gif"
        ))
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}

/// Rewrites a live video in one piece, in which more players can seek. Nothing is encoded again.
pub fn join_pieces(path: &Path) -> io::Result<()> {
    let mut batch = Batch::beside(path)?;
    let draft = batch.reserve(path)?;
    let mut command = ffmpeg::command();
    command.args(["-y", "-i"]).arg(ffmpeg::file_argument(path));
    command.args(["-c", "copy", "-movflags", "+faststart", "-f", "mp4"]);
    let output = command.arg(ffmpeg::file_argument(&draft)).output()?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || disk_trouble(&complaints).is_some() {
        return Err(io::Error::other(complaints));
    }
    batch.finish()
}

/// ffmpeg with all the options that any video needs, up to those of its output.
fn encoding(encoder: Encoder, pixels: UVec2) -> Command {
    let mut command = ffmpeg::command();
    // The header says all that there is to know, so ffmpeg need not wait for frames to study.
    command.args(["-y", "-probesize", "32"]);
    command.args(["-f", "ivf", "-c:v", "rawvideo", "-threads", "1", "-i", "-"]);
    command.args(["-vf", FILTERS, "-c:v", encoder.name()]);
    if encoder == Encoder::X264 {
        command.args(["-crf", "18", "-preset", "veryfast"]);
    } else {
        let bits = f64::from(pixels.element_product()) * FRAMES_A_SECOND * BITS_A_PIXEL;
        command.args(["-b:v", &format!("{:.0}", bits.max(LEAST_BITS_A_SECOND))]);
    }
    command.args(["-f", "mp4"]);
    command
}

/// The pictures travel as IVF, the simplest format in which each frame has a time of its own.
fn stream_header(size: UVec2) -> Vec<u8> {
    const VERSION: u16 = 0;
    const HEADER_BYTES: u16 = 32;
    const UNKNOWN_LENGTH: u64 = 0;
    let mut header = b"DKIF".to_vec();
    header.extend(VERSION.to_le_bytes());
    header.extend(HEADER_BYTES.to_le_bytes());
    header.extend(b"RGBA");
    header.extend((size.x as u16).to_le_bytes());
    header.extend((size.y as u16).to_le_bytes());
    // So many frames in one second.
    header.extend((FRAMES_A_SECOND as u32).to_le_bytes());
    header.extend(1_u32.to_le_bytes());
    header.extend(UNKNOWN_LENGTH.to_le_bytes());
    header
}

fn frame_header(frame: u64, size: UVec2) -> Vec<u8> {
    let bytes = size.element_product() * 4;
    let mut header = bytes.to_le_bytes().to_vec();
    header.extend(frame.to_le_bytes());
    header
}

/// H.264 stores colour for squares of four pixels, so a video's sides are even.
fn even(pixels: UVec2) -> UVec2 {
    pixels + pixels % 2
}

fn with_edges_repeated(image: &RgbaImage, size: UVec2) -> RgbaImage {
    let right = image.width() - 1;
    let bottom = image.height() - 1;
    RgbaImage::from_fn(size.x, size.y, |x, y| image[(x.min(right), y.min(bottom))])
}

/// `image` as large as it goes in the middle of a black picture of this size.
fn fitted_into(size: UVec2, image: &RgbaImage) -> RgbaImage {
    let own_size = UVec2::from(image.dimensions()).as_vec2();
    let scale = (size.as_vec2() / own_size).min_element();
    let inner = (own_size * scale).as_uvec2().clamp(UVec2::ONE, size);
    let corner = (size - inner) / 2;
    let scaled = imageops::thumbnail(image, inner.x, inner.y);
    let mut fitted = RgbaImage::new(size.x, size.y);
    imageops::replace(&mut fitted, &scaled, corner.x.into(), corner.y.into());
    fitted
}

fn disk_trouble(complaints: &str) -> Option<&str> {
    let mut phrases = complaints.split([':', '\n']).map(str::trim);
    phrases.find(|phrase| DISK_TROUBLES.iter().any(|words| phrase.contains(words)))
}

fn read_text(mut pipe: impl Read) -> String {
    let mut bytes = Vec::new();
    let _ = pipe.read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}
