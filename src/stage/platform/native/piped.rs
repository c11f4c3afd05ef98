//! A window with no display, for tests of whole sketches. It says its `WindowSetup`.
//! Then each line of standard input is an `Order`,
//! and is answered by a line of `Effect`s. Records and files are as in a real window.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, io};

use serde::Deserialize;

use super::local_sketch::LocalSketch;
use super::open_window::WindowContent;
use super::saving::LazyPainter;
use super::window_setup::WindowSetup;
use super::{driver, keeping, resume_line};
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Result, Services};
use crate::stage::export::{self, Caption, Measure, Pdf};
use crate::stage::runtime::{Effect, Input, Session};
use crate::stage::scene::Frame;

const VARIABLE: &str = "SKETCHBOOK_PIPED";
/// Each look at the clock takes so many seconds.
const TICK: f64 = 1e-4;

#[derive(Deserialize)]
struct Order {
    time: f64,
    input: Input,
    /// Where a frame is to be saved, if it is: a PNG, or a PDF for measuring its text.
    screenshot: Option<PathBuf>,
}

pub fn is_wanted() -> bool {
    std::env::var_os(VARIABLE).is_some()
}

/// With these, nothing depends on how quick the computer is.
pub fn steady(services: Services) -> Services {
    static LOOKS: AtomicU32 = AtomicU32::new(0);
    Services {
        clock: || f64::from(LOOKS.fetch_add(1, Ordering::Relaxed)) * TICK,
        ..services.at_once()
    }
}

pub fn serve(session: Session) -> Result {
    let name = session.run().program.about.name;
    resume_line::arrange(name.to_owned(), name.to_owned());
    let setup = WindowSetup::of(&session);
    resume_line::announce(&serde_json::to_string(&setup)?);
    let mut sketch = LocalSketch::new(session);
    for line in io::stdin().lines() {
        let order: Order = serde_json::from_str(&line?)?;
        sketch.told_time = Some(order.time);
        let pixels = sketch.session.pixels();
        let effects = match (order.input, order.screenshot) {
            (Input::Frame, Some(file)) if file.extension() == Some("pdf".as_ref()) => {
                let caption = Caption::of(sketch.session.run());
                sketch.draw(|painter, frame| {
                    Ok(fs::write(
                        file,
                        pdf_of_window(frame, pixels, &caption, painter)?,
                    )?)
                })?
            }
            (Input::Frame, Some(file)) => sketch.draw(|painter, frame| {
                let picture = painter.get()?.capture(frame, pixels)?;
                Ok(fs::write(file, export::png(&picture)?)?)
            })?,
            (Input::Frame, None) => sketch.draw(keep_up)?,
            (Input::PainterLost, _) => {
                sketch.connect(driver::without_window()?);
                sketch.give(Input::PainterLost)
            }
            (input, _) => sketch.give(input),
        };
        resume_line::announce(&serde_json::to_string(&with_state_kept(effects))?);
    }
    with_state_kept(sketch.leave());
    resume_line::say();
    Ok(())
}

fn pdf_of_window(
    frame: &Frame,
    pixels: UVec2,
    caption: &Caption,
    painter: &mut LazyPainter,
) -> Result<Vec<u8>> {
    let mut whole = frame.clone();
    whole.page.pixels = pixels;
    let mut pdf = Pdf::new(caption, Measure::in_pixels(pixels));
    pdf.add_page(&whole, caption, &mut |work| work(painter.get()?))?;
    pdf.finish()
}

fn with_state_kept(effects: Vec<Effect>) -> Vec<Effect> {
    let others = keeping::take_state(effects);
    keeping::write_what_is_new();
    others
}

/// Only a heavy layer needs a graphics driver.
fn keep_up(painter: &mut LazyPainter, frame: &Frame) -> Result {
    if frame.layers.iter().any(|layer| layer.is_heavy()) {
        painter.get()?.keep_up(frame)?;
    }
    Ok(())
}
