//! `--export`, and the files that a window saves.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::driver;
use super::video::Video;
use crate::files::{self, Draft};
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result, warn};
use crate::stage::export::film::{self, EvenReel};
use crate::stage::export::gif_frames::{self, GifFrames};
use crate::stage::export::{self, svg};
use crate::stage::render::Painter;
use crate::stage::runtime::Run;

/// The exit status that shells give a program stopped by Ctrl+C.
pub const INTERRUPTED: i32 = 130;
/// Pixels to a point, at 300 to the inch.
const PRINT_SCALE: f32 = 300.0 / 72.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Png,
    Svg,
    Pdf,
    Gif,
    Mp4,
    Frames,
}

/// Writes the sketch to `path`, as its ending says.
pub fn export(mut run: Run, path: &Path) -> Result {
    let kind = kind_of(path, run.stage.is_clip())?;
    let scale = if kind == Kind::Png && run.stage.printing.is_on_paper {
        PRINT_SCALE
    } else {
        1.0
    };
    let pixels = run
        .invocation
        .options
        .size
        .unwrap_or((run.own_size() * scale).round().as_uvec2());
    check(&run, kind, pixels)?;
    // Without the handler Ctrl+C still works, and still leaves no half file under the real name.
    let _ = ctrlc::set_handler(|| files::exit_without_drafts(INTERRUPTED));
    run.fit_page(pixels, 1.0);
    if kind == Kind::Frames {
        return frames(&mut run, path);
    }
    // A bad place is refused now, and not after a long render.
    let mut draft = Draft::of(path).map_err(cannot_write(path))?;
    match kind {
        Kind::Gif => {
            let mut reel = GifFrames::new(
                BufWriter::new(draft.file()),
                pixels,
                run.invocation.options.transparent,
            )?;
            film::record(&mut run, &mut painter()?, &mut reel)?;
            reel.finish()?;
        }
        Kind::Mp4 => {
            let mut video = Video::start(draft.path(), pixels)?;
            film::record(
                &mut run,
                &mut painter()?,
                &mut EvenReel::new(|image: &_| video.write(image)),
            )?;
            video.finish()?;
        }
        still => draft
            .file()
            .write_all(&still_of(&mut run, still)?)
            .map_err(cannot_write(path))?,
    }
    draft.finish().map_err(cannot_write(path))
}

fn painter() -> Result<Painter> {
    driver::without_window().map(Painter::new)
}

fn kind_of(path: &Path, is_clip: bool) -> Result<Kind> {
    Ok(
        match path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase()
            .to_str()
        {
            Some("png") if is_clip => Kind::Frames,
            Some("png") => Kind::Png,
            Some("svg") => Kind::Svg,
            Some("pdf") => Kind::Pdf,
            Some("gif") => Kind::Gif,
            Some("mp4") => Kind::Mp4,
            _ => {
                return Err(Error::input(format!(
                    "cannot export {}: end its name in .png or .gif, or in .svg, .pdf or .mp4",
                    path.display()
                )));
            }
        },
    )
}

fn check(run: &Run, kind: Kind, pixels: UVec2) -> Result {
    let (options, is_clip) = (&run.invocation.options, run.stage.is_clip());
    if options.seconds.is_some() && !is_clip {
        warn(
            "--seconds is the length of a clip, and this is one picture. To pick its moment, give --at.",
        );
    }
    if run.invocation.first_of(&["paper"]).is_some() && !run.stage.printing.is_on_paper {
        warn(
            "--paper is for worksheets, so this keeps the sketch's own page. To change that, give --size.",
        );
    }
    Err(Error::input(match kind {
        Kind::Gif if pixels.max_element() > gif_frames::LONGEST_SIDE => {
            format!(
                "a GIF is at most {} pixels a side; give a smaller --size",
                gif_frames::LONGEST_SIDE
            )
        }
        Kind::Mp4 if options.transparent => {
            "an .mp4 cannot be transparent; export frames, such as out/%04d.png".to_owned()
        }
        _ if is_clip
            && options
                .seconds
                .is_some_and(|seconds| seconds == 0.0 || seconds > film::MOST_SECONDS) =>
        {
            format!(
                "a clip lasts more than 0 and at most {} seconds; change --seconds",
                film::MOST_SECONDS
            )
        }
        _ => return Ok(()),
    }))
}

fn still_of(run: &mut Run, kind: Kind) -> Result<Vec<u8>> {
    let mut found = None;
    let mut with_painter = |work: &mut dyn FnMut(&mut Painter) -> Result| match &mut found {
        Some(painter) => work(painter),
        None => work(found.insert(painter()?)),
    };
    let time = run.wanted_time();
    export::advance(run, time, &mut with_painter)?;
    match kind {
        Kind::Svg => svg::svg(run, &mut with_painter),
        Kind::Pdf => export::pdf(run, &mut with_painter),
        _ => export::png(&found.map_or_else(painter, Ok)?.photograph(&run.frame())?),
    }
}

pub fn pdf_of(mut run: Run) -> Result<Vec<u8>> {
    run.fit_page(run.own_size().round().as_uvec2(), 1.0);
    still_of(&mut run, Kind::Pdf)
}

fn frames(run: &mut Run, pattern: &Path) -> Result {
    pattern
        .parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(cannot_write(pattern))?;
    let options = run.invocation.options.clone();
    let mut paths = (1..).map_while(|number| options.frame_file(number));
    let write = |image: &_| {
        paths.next().map_or(Ok(()), |path| {
            files::replace(&path, &export::png(image)?).map_err(cannot_write(&path))
        })
    };
    film::record(run, &mut painter()?, &mut EvenReel::new(write))?;
    if let Some(stale) = paths.next().filter(|path| path.exists()) {
        warn(format!(
            "{} and any after it are left from an earlier export. Remove them before you join the frames.",
            stale.display()
        ));
    }
    Ok(())
}

/// Takes a new name in the current folder.
pub fn claim(sketch: &str, ending: &str) -> Result<PathBuf> {
    files::claim_numbered(sketch, ending)
        .map_err(cannot_write(Path::new("a file in the current folder")))
}

/// Saves `bytes` in the current folder, under a new name.
pub fn save_new(sketch: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = claim(sketch, ending)?;
    let written = files::replace(&path, bytes).inspect_err(|_| drop(std::fs::remove_file(&path)));
    written.map_err(cannot_write(&path)).map(|()| path)
}

pub fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> Error {
    let advice = "choose a folder that exists, that you may write to and that has room";
    move |cause| {
        Error::failure(format!(
            "cannot write {}: {cause}; {advice}",
            path.display()
        ))
    }
}
