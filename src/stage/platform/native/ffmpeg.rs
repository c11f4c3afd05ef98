//! Starts the user's own ffmpeg, and finds out what it can do.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::stage::context::{Error, Result};

const INSTALL: &str = if cfg!(windows) {
    "winget install Gyan.FFmpeg, and then open a new console"
} else if cfg!(target_os = "macos") {
    "with Homebrew: brew install ffmpeg"
} else {
    "on Debian or Ubuntu: sudo apt install ffmpeg"
};
const WITHOUT_IT: &str = "or export a .gif or frames such as out/%04d.png";
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// One of the ways in which ffmpeg can write H.264, the kind of video that every browser plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoder {
    X264,
    OpenH264,
    /// The system's or a graphics card's. ffmpeg lists these even where they cannot work.
    Device(&'static str),
}

/// The best first.
const ENCODERS: [Encoder; 8] = [
    Encoder::X264,
    Encoder::OpenH264,
    Encoder::Device("h264_videotoolbox"),
    Encoder::Device("h264_mf"),
    Encoder::Device("h264_nvenc"),
    Encoder::Device("h264_qsv"),
    Encoder::Device("h264_amf"),
    Encoder::Device("h264_v4l2m2m"),
];

impl Encoder {
    pub fn find() -> Result<Self> {
        let listing = printed_by(&["-encoders"])?;
        for encoder in ENCODERS {
            let is_listed = listing.contains(&format!(" {} ", encoder.name()));
            if is_listed && encoder.works() {
                return Ok(encoder);
            }
        }
        Err(Error::failure(format!(
            "this ffmpeg has no H.264 encoder that works, and browsers play no other MP4. \
             Install one that has libx264 ({INSTALL}), {WITHOUT_IT}"
        )))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::X264 => "libx264",
            Self::OpenH264 => "libopenh264",
            Self::Device(name) => name,
        }
    }

    fn works(self) -> bool {
        let Self::Device(name) = self else {
            return true;
        };
        let mut trial = command();
        trial.args(["-f", "lavfi", "-i", "color=duration=0.1"]);
        trial.args(["-pix_fmt", "yuv420p", "-c:v", name, "-f", "null", "-"]);
        trial.output().is_ok_and(|output| output.status.success())
    }
}

/// ffmpeg, saying nothing but errors.
pub fn command() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-v", "error"]).stdin(Stdio::null());
    // Ctrl+C in the terminal is ours to deal with: it finishes a recording.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    // It would otherwise share our console and its Ctrl+C, or open its own over the sketch.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    command
}

/// The options that have each frame keep its own time. ffmpeg 5.1 gave them a new name.
pub fn keep_frame_times() -> Result<[&'static str; 2]> {
    if printed_by(&["-h", "long"])?.contains("\n-fps_mode") {
        Ok(["-fps_mode", "vfr"])
    } else {
        Ok(["-vsync", "vfr"])
    }
}

/// With this prefix, ffmpeg takes any name for that of a file.
pub fn file_argument(path: &Path) -> OsString {
    let mut argument = OsString::from("file:");
    argument.push(path);
    argument
}

pub fn did_not_start(cause: io::Error) -> Error {
    Error::failure(format!(
        "a video needs ffmpeg, which did not start ({cause}). Install it ({INSTALL}), {WITHOUT_IT}"
    ))
}

fn printed_by(options: &[&str]) -> Result<String> {
    let output = command().args(options).output().map_err(did_not_start)?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
