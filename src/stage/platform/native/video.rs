//! MP4, through the user's own ffmpeg.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use image::{RgbaImage, imageops};

use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result};
use crate::stage::export::film::FRAMES_A_SECOND;

/// Players want sides of an even length, and the colours of a television.
const FILTERS: &str = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";

pub struct Video {
    ffmpeg: Child,
    complaints: std::fs::File,
    size: UVec2,
}

impl Video {
    pub fn start(path: &Path, size: UVec2) -> Result<Self> {
        let complaints = tempfile::tempfile().map_err(Error::failure)?;
        let mut command = Command::new("ffmpeg");
        command
            .args([
                "-v",
                "error",
                "-y",
                "-f",
                "rawvideo",
                "-pix_fmt",
                "rgba",
                "-s",
                &format!("{}x{}", size.x, size.y),
            ])
            .args([
                "-r",
                &FRAMES_A_SECOND.to_string(),
                "-i",
                "-",
                "-vf",
                FILTERS,
                "-crf",
                "18",
                "-preset",
                "veryfast",
            ])
            .args([
                "-colorspace",
                "bt709",
                "-color_primaries",
                "bt709",
                "-color_trc",
                "iec61966-2-1",
            ])
            .args(["-movflags", "+faststart", "-f", "mp4"])
            // The prefix keeps any name a file's name.
            .arg(OsString::from_iter(["file:".as_ref(), path.as_os_str()]))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone().map_err(Error::failure)?);
        // Ctrl+C in the terminal is ours to deal with: it finishes a recording.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let advice = "Install it (on Debian or Ubuntu: sudo apt install ffmpeg), or export a .gif or frames such as out/%04d.png";
        let ffmpeg = command.spawn().map_err(|cause| {
            Error::failure(format!(
                "a video needs ffmpeg, which did not start ({cause}). {advice}"
            ))
        })?;
        Ok(Self {
            ffmpeg,
            complaints,
            size,
        })
    }

    /// A picture of another size, from a window that was resized, is fitted in.
    pub fn write(&mut self, image: &RgbaImage) -> Result {
        let (size, mut fitted) = (UVec2::from(image.dimensions()), None);
        if size != self.size {
            let inner = (size.as_vec2() * (self.size.as_vec2() / size.as_vec2()).min_element())
                .as_uvec2()
                .clamp(UVec2::ONE, self.size);
            let (frame, corner) = (
                fitted.insert(RgbaImage::new(self.size.x, self.size.y)),
                (self.size - inner) / 2,
            );
            imageops::replace(
                frame,
                &imageops::thumbnail(image, inner.x, inner.y),
                corner.x.into(),
                corner.y.into(),
            );
        }
        let written = self
            .ffmpeg
            .stdin
            .as_mut()
            .map(|pipe| pipe.write_all(fitted.as_ref().unwrap_or(image)));
        if let Some(Ok(())) = written {
            Ok(())
        } else {
            self.finish()
                .and(Err(Error::failure("ffmpeg stopped early; try a .gif")))
        }
    }

    pub fn finish(&mut self) -> Result {
        self.ffmpeg.stdin = None;
        if self.ffmpeg.wait().is_ok_and(|status| status.success()) {
            return Ok(());
        }
        let mut said = String::new();
        let _ = self
            .complaints
            .rewind()
            .and_then(|()| self.complaints.read_to_string(&mut said));
        Err(Error::failure(format!(
            "ffmpeg failed ({}); try a smaller --size, or a .gif",
            said.lines().next().unwrap_or("it gave no reason")
        )))
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        let _ = self.ffmpeg.kill().and_then(|()| self.ffmpeg.wait());
    }
}
