//! Packs pictures into a GIF. Flat colours stay exact, nothing is dithered, and each frame holds
//! only what changed.

use std::cmp::Reverse;
use std::io::{self, Write};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::film::Reel;
use crate::nannou::glam::{UVec2, uvec2};
use crate::stage::context::{Error, Result};

pub const LONGEST_SIDE: u32 = 2048;
/// A GIF counts in hundredths of a second, and this is every fourth.
const FRAMES_A_SECOND: f64 = 25.0;

/// The palette entry that lets the frame before show through. All below it are colours.
const UNCHANGED: u8 = 255;
/// So many of the commonest colours are kept exactly. The other entries serve edges and gradients.
const EXACT_COLOURS: usize = 63;
/// The other entries are learnt from about this many pixels, however large the picture.
const PIXELS_TO_LEARN_FROM: usize = 20_000;
/// NeuQuant looks at no fewer than one pixel in so many.
const LONGEST_STRIDE: usize = 30;

type Colour = [u8; 3];

pub struct GifFrames<W: Write, E> {
    encoder: Encoder<W>,
    /// Turns a failure to write into a message that names the file.
    explain: E,
    /// The latest picture. Its frame is held back, because it may yet be told to stay longer.
    latest: Option<(RgbaImage, Frame<'static>)>,
    is_transparent: bool,
}

impl<W: Write, E: Fn(io::Error) -> Error> GifFrames<W, E> {
    pub fn new(file: W, explain: E, size: UVec2, is_transparent: bool) -> Result<Self> {
        let encoder = start_looping(file, size).map_err(|error| explain(cause_of(error)))?;
        Ok(Self {
            encoder,
            explain,
            latest: None,
            is_transparent,
        })
    }

    pub fn finish(mut self) -> Result {
        self.write_latest()?;
        let file = self.encoder.into_inner().map_err(cause_of);
        file.and_then(|mut file| file.flush()).map_err(self.explain)
    }

    fn write_latest(&mut self) -> Result {
        let Some((_, frame)) = self.latest.take() else {
            return Ok(());
        };
        let written = self.encoder.write_frame(&frame);
        written.map_err(cause_of).map_err(&self.explain)
    }
}

impl<W: Write, E: Fn(io::Error) -> Error> Reel for GifFrames<W, E> {
    fn frames_a_second(&self) -> f64 {
        FRAMES_A_SECOND
    }

    fn show(&mut self, image: RgbaImage) -> Result {
        let before = self.latest.as_ref().map(|(before, _)| before);
        if before == Some(&image) {
            return Ok(());
        }
        let frame = if self.is_transparent {
            // Over nothing, each frame must be wiped before the next.
            frame_of_changes(None, &image, DisposalMethod::Background)
        } else {
            frame_of_changes(before, &image, DisposalMethod::Keep)
        };
        self.write_latest()?;
        self.latest = Some((image, frame));
        Ok(())
    }

    fn wait(&mut self, seconds: f64) -> Result {
        if let Some((_, frame)) = &mut self.latest {
            let hundredths = (seconds * 100.0).round() as u16;
            frame.delay = frame.delay.saturating_add(hundredths);
        }
        Ok(())
    }
}

fn start_looping<W: Write>(file: W, size: UVec2) -> std::result::Result<Encoder<W>, EncodingError> {
    let mut encoder = Encoder::new(file, size.x as u16, size.y as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

fn cause_of(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}

/// The frame that turns `before` into `image`. It covers the smallest box around what changed.
fn frame_of_changes(
    before: Option<&RgbaImage>,
    image: &RgbaImage,
    dispose: DisposalMethod,
) -> Frame<'static> {
    let mut top_left = UVec2::MAX;
    let mut bottom_right = UVec2::ZERO;
    let mut colours = Vec::new();
    for (x, y, _) in image.enumerate_pixels() {
        if let Some(colour) = new_colour_at(x, y, before, image) {
            top_left = top_left.min(uvec2(x, y));
            bottom_right = bottom_right.max(uvec2(x, y));
            colours.push(colour);
        }
    }
    // Where nothing shows, the frame is a single pixel.
    top_left = top_left.min(bottom_right);

    let palette = Palette::for_pixels(&colours);
    let mut entries = Vec::new();
    for y in top_left.y..=bottom_right.y {
        for x in top_left.x..=bottom_right.x {
            entries.push(match new_colour_at(x, y, before, image) {
                Some(colour) => palette.entry_of[&colour],
                None => UNCHANGED,
            });
        }
    }
    let size = bottom_right - top_left + 1;
    Frame {
        left: top_left.x as u16,
        top: top_left.y as u16,
        width: size.x as u16,
        height: size.y as u16,
        buffer: entries.into(),
        palette: Some(palette.colours.into_flattened()),
        transparent: Some(UNCHANGED),
        dispose,
        ..Frame::default()
    }
}

/// A pixel's colour, if it has changed. In a GIF a pixel is either there or not.
fn new_colour_at(x: u32, y: u32, before: Option<&RgbaImage>, image: &RgbaImage) -> Option<Colour> {
    let pixel = image[(x, y)];
    let [red, green, blue, alpha] = pixel.0;
    let is_unchanged = before.is_some_and(|before| before[(x, y)] == pixel);
    if is_unchanged || alpha <= u8::MAX / 2 {
        return None;
    }
    Some([red, green, blue])
}

struct Palette {
    /// All 256 entries.
    colours: Vec<Colour>,
    /// The entry that stands for each colour of the picture.
    entry_of: FxHashMap<Colour, u8>,
}

impl Palette {
    fn for_pixels(pixels: &[Colour]) -> Self {
        let mut counts = FxHashMap::<Colour, u32>::default();
        for &colour in pixels {
            *counts.entry(colour).or_default() += 1;
        }
        let mut colours: Vec<Colour> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));

        if colours.len() > usize::from(UNCHANGED) {
            colours.truncate(EXACT_COLOURS);
            let rarest_kept = counts[&colours[EXACT_COLOURS - 1]];
            let mut rare_pixels = pixels.to_vec();
            rare_pixels.retain(|colour| counts[colour] <= rarest_kept);
            colours.extend(learn_colours(&rare_pixels));
        }
        let mut entry_of = FxHashMap::default();
        for colour in counts.into_keys() {
            entry_of.insert(colour, nearest_entry(&colours, colour));
        }
        colours.resize(usize::from(UNCHANGED) + 1, Colour::default());
        Self { colours, entry_of }
    }
}

/// Colours that come near to all of these pixels, enough to fill the rest of a palette.
fn learn_colours(pixels: &[Colour]) -> Vec<Colour> {
    let mut bytes = Vec::with_capacity(pixels.len() * 4);
    for &[red, green, blue] in pixels {
        bytes.extend([red, green, blue, u8::MAX]);
    }
    let stride = (pixels.len() / PIXELS_TO_LEARN_FROM).clamp(1, LONGEST_STRIDE);
    let wanted = usize::from(UNCHANGED) - EXACT_COLOURS;
    let learnt = NeuQuant::new(stride as i32, wanted, &bytes).color_map_rgb();
    let (colours, _) = learnt.as_chunks();
    colours.to_vec()
}

fn nearest_entry(palette: &[Colour], colour: Colour) -> u8 {
    let entries = 0..palette.len();
    let nearest = entries.min_by_key(|&entry| squared_distance(palette[entry], colour));
    nearest.unwrap_or(0) as u8
}

fn squared_distance(one: Colour, other: Colour) -> u32 {
    let mut sum = 0;
    for channel in 0..3 {
        sum += u32::from(one[channel].abs_diff(other[channel])).pow(2);
    }
    sum
}
