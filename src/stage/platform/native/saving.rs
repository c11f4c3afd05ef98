//! `--export`, and the files that a window saves.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::driver;
use super::unwritable::cannot_write;
use super::video::Video;
use crate::files::user_files;
use crate::files::writing::{self, Batch, Draft};
use crate::nannou::prelude::UVec2;
use crate::stage::context::{ClassroomStage, Error, Result, warn};
use crate::stage::export::film::{self, EvenReel};
use crate::stage::export::gif_frames::{self, GifFrames};
use crate::stage::export::{self, Caption, Grain, Measure, Pdf, contact_sheet, svg};
use crate::stage::render::Painter;
use crate::stage::runtime::{MOST_PIXELS, Run, Size, StageOption, StageOptions};

/// The exit status that shells give a program stopped by Ctrl+C.
pub const INTERRUPTED: i32 = 130;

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
    let measure = measure_of(&run, kind)?;
    let pixels = measure.pixels;
    warn_of_idle_options(&run);
    check_limits(&run, kind, pixels)?;
    // Without the handler Ctrl+C still works, and still leaves no half file under the real name.
    let _ = ctrlc::set_handler(|| writing::exit_without_drafts(INTERRUPTED));
    run.fit_page(pixels, 1.0);
    match kind {
        Kind::Frames => write_frames(&mut run, path),
        Kind::Mp4 => write_mp4(&mut run, path, pixels),
        _ => write_file(&mut run, kind, path, measure),
    }
}

fn write_file(run: &mut Run, kind: Kind, path: &Path, measure: Measure) -> Result {
    // A bad place is refused now, and not after a long render.
    refuse_inputs(&[path])?;
    let mut draft = Draft::of(path).map_err(cannot_write(path))?;
    if kind == Kind::Gif {
        write_gif(run, &mut draft, path, measure.pixels)?;
    } else {
        let bytes = still_of(run, kind, measure)?;
        draft.file().write_all(&bytes).map_err(cannot_write(path))?;
    }
    // The sketch may have read more files as it ran.
    refuse_inputs(&[path])?;
    draft.finish().map_err(cannot_write(path))
}

fn kind_of(path: &Path, is_clip: bool) -> Result<Kind> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    match ending.to_str() {
        Some("png") if is_clip => Ok(Kind::Frames),
        Some("png") => Ok(Kind::Png),
        Some("svg") => Ok(Kind::Svg),
        Some("pdf") => Ok(Kind::Pdf),
        Some("gif") => Ok(Kind::Gif),
        Some("mp4") => Ok(Kind::Mp4),
        _ => Err(Error::input(format!(
            "cannot export {}: end its name in .png or .gif, or in .svg, .pdf or .mp4",
            path.display()
        ))),
    }
}

fn measure_of(run: &Run, kind: Kind) -> Result<Measure> {
    let options = &run.invocation.options;
    let grain = match kind {
        Kind::Png => Grain::Pixels,
        Kind::Svg | Kind::Pdf => Grain::Vectors,
        Kind::Gif | Kind::Mp4 | Kind::Frames => return measure_of_clip(run),
    };
    Ok(match options.contact {
        Some(count) => contact_sheet::measure_of(run, count, grain),
        None => Measure::of(run, grain),
    })
}

fn measure_of_clip(run: &Run) -> Result<Measure> {
    let own = Size::Pixels(run.window_size().round().as_uvec2());
    match run.invocation.options.size.unwrap_or(own) {
        Size::Pixels(pixels) => Ok(Measure::in_pixels(pixels)),
        Size::Millimetres(_) | Size::Paper(_) => Err(Error::input(
            "a clip is not on paper; give its --size in pixels, such as 1280x720",
        )),
    }
}

fn warn_of_idle_options(run: &Run) {
    if run.invocation.options.seconds.is_some() && !run.stage.is_clip() {
        warn(
            "--seconds is the length of a clip, and this is one picture. \
             To pick its moment, give --at.",
        );
    }
    let has_paper = run.invocation.has(StageOption::Paper);
    if has_paper && !run.stage.printing.is_on_paper {
        warn(
            "--paper is for worksheets, so this keeps the sketch's own page. \
             To change that, give --size.",
        );
    }
}

fn check_limits(run: &Run, kind: Kind, pixels: UVec2) -> Result {
    let options = &run.invocation.options;
    if options.count.is_some() && (kind != Kind::Pdf || options.contact.is_some()) {
        return Err(Error::input(
            "--count makes a page for each seed, so it needs a .pdf; \
             for all on one sheet, give --contact in its place",
        ));
    }
    if options.contact.is_some() && run.stage.is_clip() {
        return Err(Error::input(
            "--contact makes one still sheet; export it as a .png, an .svg or a .pdf",
        ));
    }
    if kind == Kind::Png && options.size.is_some() && pixels.max_element() > MOST_PIXELS {
        return Err(Error::input(format!(
            "at 300 pixels to the inch that is over {MOST_PIXELS} pixels a side; \
             give a smaller --size, or export a .pdf"
        )));
    }
    if kind == Kind::Gif && pixels.max_element() > gif_frames::LONGEST_SIDE {
        return Err(Error::input(format!(
            "a GIF is at most {} pixels a side; give a smaller --size",
            gif_frames::LONGEST_SIDE
        )));
    }
    if kind == Kind::Mp4 && options.transparent {
        return Err(Error::input(
            "an .mp4 cannot be transparent; export frames, such as out/%04d.png",
        ));
    }
    if let Some(seconds) = options.seconds
        && run.stage.is_clip()
        && (seconds == 0.0 || seconds > film::MOST_SECONDS)
    {
        return Err(Error::input(format!(
            "a clip lasts more than 0 and at most {} seconds; change --seconds",
            film::MOST_SECONDS
        )));
    }
    Ok(())
}

/// An export never replaces a file that the run has read, under whichever name it was read.
fn refuse_inputs(outputs: &[impl AsRef<Path>]) -> Result {
    let mut inputs = user_files::opened();
    // Opening a pipe again would wait for ever.
    inputs.retain(|input| input.is_file());
    for output in outputs {
        let output = output.as_ref();
        let is_output = |input| same_file::is_same_file(input, output).unwrap_or(false);
        if output.is_file() && inputs.iter().any(is_output) {
            return Err(Error::input(format!(
                "the sketch reads {}, so the export must not replace it; \
                 give --export another name",
                output.display()
            )));
        }
    }
    Ok(())
}

fn new_painter() -> Result<Painter> {
    Ok(Painter::new(driver::without_window()?))
}

/// A painter that is made only once it is needed: vectors alone need no graphics driver.
#[derive(Default)]
pub struct LazyPainter(pub Option<Painter>);

impl LazyPainter {
    pub fn get(&mut self) -> Result<&mut Painter> {
        let painter = match self.0.take() {
            Some(painter) => painter,
            None => new_painter()?,
        };
        Ok(self.0.insert(painter))
    }
}

fn still_of(run: &mut Run, kind: Kind, measure: Measure) -> Result<Vec<u8>> {
    let mut painter = LazyPainter::default();
    let mut with_painter = |work: &mut dyn FnMut(&mut Painter) -> Result| work(painter.get()?);
    let frame = match run.invocation.options.contact {
        Some(count) => contact_sheet::frame(run, count, measure.pixels, &mut with_painter)?,
        None if kind == Kind::Pdf => return export::pdf(run, &mut with_painter),
        None => {
            let time = run.wanted_time();
            export::advance(run, time, &mut with_painter)?;
            export::frame_of(run)?
        }
    };
    match kind {
        Kind::Svg => {
            Ok(svg::svg(&frame, &Caption::of(run), measure, &mut with_painter)?.into_bytes())
        }
        Kind::Pdf => {
            let caption = Caption {
                is_a_sheet: false,
                ..Caption::of(run)
            };
            let mut pdf = Pdf::new(&caption, measure);
            pdf.add_page(&frame, &caption, &mut with_painter)?;
            pdf.finish()
        }
        _ if measure.millimetres.is_some() => {
            export::png_for_paper(&painter.get()?.photograph(&frame)?)
        }
        _ => export::png(&painter.get()?.photograph(&frame)?),
    }
}

pub fn pdf_of(mut run: Run) -> Result<Vec<u8>> {
    let measure = Measure::of(&run, Grain::Vectors);
    still_of(&mut run, Kind::Pdf, measure)
}

fn write_gif(run: &mut Run, draft: &mut Draft, path: &Path, pixels: UVec2) -> Result {
    let file = BufWriter::new(draft.file());
    let is_transparent = run.invocation.options.transparent;
    let mut reel = GifFrames::new(file, cannot_write(path), pixels, is_transparent)?;
    film::record(run, &mut new_painter()?, &mut reel)?;
    reel.finish()
}

fn write_mp4(run: &mut Run, path: &Path, pixels: UVec2) -> Result {
    refuse_inputs(&[path])?;
    let mut batch = Batch::beside(path).map_err(cannot_write(path))?;
    let draft = batch.reserve(path).map_err(cannot_write(path))?;
    let mut video = Video::start(&draft, path, pixels)?;
    let mut reel = EvenReel::new(|frame, image: &RgbaImage| video.write(frame, image));
    film::record(run, &mut new_painter()?, &mut reel)?;
    video.finish()?;
    refuse_inputs(&[path])?;
    batch.finish().map_err(cannot_write(path))
}

/// The frames are one output: they take the place of all of an earlier clip, or of none of it.
fn write_frames(run: &mut Run, pattern: &Path) -> Result {
    let options = run.invocation.options.clone();
    let old_frames = frames_on_disk(&options, 1);
    refuse_inputs(&old_frames)?;

    let folder = pattern.parent().unwrap_or(Path::new(""));
    let mut batch =
        Batch::in_folder(&Path::new(".").join(folder)).map_err(cannot_write(pattern))?;
    let mut new_frames = Vec::new();
    let mut reel = EvenReel::new(|frame, image: &RgbaImage| {
        let path = options.frame_file(frame as usize + 1).unwrap_or_default();
        let bytes = export::png(image)?;
        batch.write(&path, &bytes).map_err(cannot_write(&path))?;
        new_frames.push(path);
        Ok(())
    });
    film::record(run, &mut new_painter()?, &mut reel)?;

    let old_tail = frames_on_disk(&options, new_frames.len() + 1);
    refuse_inputs(&new_frames)?;
    refuse_inputs(&old_tail)?;
    for path in &old_tail {
        batch.remove(path);
    }
    batch.finish().map_err(cannot_write(pattern))
}

/// The files numbered from `first` on, up to the first gap. What follows a gap is not of the clip.
fn frames_on_disk(options: &StageOptions, first: usize) -> Vec<PathBuf> {
    let names = (first..).map_while(|number| options.frame_file(number));
    names.take_while(|name| name.is_file()).collect()
}

/// Takes a new name in the current folder.
pub fn claim(sketch: &str, ending: &str) -> Result<PathBuf> {
    let place = Path::new("a file in the current folder");
    writing::claim_numbered(sketch, ending).map_err(cannot_write(place))
}

/// Saves `bytes` in the current folder, under a new name.
pub fn save_new(sketch: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = claim(sketch, ending)?;
    if let Err(cause) = writing::replace(&path, bytes) {
        let _ = fs::remove_file(&path);
        return Err(cannot_write(&path)(cause));
    }
    Ok(path)
}
