//! Packs pictures into a GIF. Flat colours stay exact, nothing is dithered, and each frame holds
//! only what changed.

use std::cmp::Reverse;
use std::io::Write;

use crate::nannou::glam::uvec2;
use crate::nannou::prelude::UVec2;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::film::Reel;
use crate::stage::context::{Error, Result};

pub const LONGEST_SIDE: u32 = 2048;
/// A GIF counts in hundredths of a second, and this is every fourth.
const FRAMES_A_SECOND: f64 = 25.0;

type Colour = [u8; 3];

/// The palette entry that lets the frame before show through. All below it are colours.
const UNCHANGED: u8 = 255;
/// So many of the commonest colours are kept exactly. The other entries serve edges and gradients.
const EXACT: usize = 63;

pub struct GifFrames<W: Write> {
    encoder: Encoder<W>,
    /// The latest picture. Its frame is held back, because it may yet be told to stay longer.
    latest: Option<(RgbaImage, Frame<'static>)>,
    is_transparent: bool,
}

impl<W: Write> GifFrames<W> {
    pub fn new(sink: W, size: UVec2, is_transparent: bool) -> Result<Self> {
        let mut encoder =
            Encoder::new(sink, size.x as u16, size.y as u16, &[]).map_err(Error::failure)?;
        encoder
            .set_repeat(Repeat::Infinite)
            .map_err(Error::failure)?;
        Ok(Self {
            encoder,
            latest: None,
            is_transparent,
        })
    }

    pub fn finish(mut self) -> Result {
        self.write_latest()?;
        self.encoder
            .into_inner()
            .and_then(|mut sink| Ok(sink.flush()?))
            .map_err(Error::failure)
    }

    fn write_latest(&mut self) -> Result {
        let Some((_, frame)) = self.latest.take() else {
            return Ok(());
        };
        self.encoder.write_frame(&frame).map_err(Error::failure)
    }
}

impl<W: Write> Reel for GifFrames<W> {
    fn frames_a_second(&self) -> f64 {
        FRAMES_A_SECOND
    }

    fn show(&mut self, image: RgbaImage) -> Result {
        let before = self.latest.as_ref().map(|(before, _)| before);
        if before == Some(&image) {
            return Ok(());
        }
        // Over nothing, each frame must be wiped before the next.
        let frame = match self.is_transparent {
            true => Frame {
                dispose: DisposalMethod::Background,
                ..changes(None, &image)
            },
            false => changes(before, &image),
        };
        self.write_latest()?;
        self.latest = Some((image, frame));
        Ok(())
    }

    fn wait(&mut self, seconds: f64) -> Result {
        if let Some((_, frame)) = &mut self.latest {
            frame.delay = frame.delay.saturating_add((seconds * 100.0).round() as u16);
        }
        Ok(())
    }
}

/// The frame that turns `before` into `image`. A pixel is either there or not.
fn changes(before: Option<&RgbaImage>, image: &RgbaImage) -> Frame<'static> {
    let changed = |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0;
        (alpha > 127 && before.is_none_or(|before| before[(x, y)] != image[(x, y)]))
            .then_some([red, green, blue])
    };
    let (mut from, mut to, mut colours) = (UVec2::MAX, UVec2::ZERO, Vec::new());
    for (x, y, _) in image.enumerate_pixels() {
        if let Some(colour) = changed(x, y) {
            (from, to) = (from.min(uvec2(x, y)), to.max(uvec2(x, y)));
            colours.push(colour);
        }
    }
    from = from.min(to);
    let (palette, index_of) = choose_palette(&colours);
    let places = (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| (x, y)));
    Frame {
        left: from.x as u16,
        top: from.y as u16,
        width: (to.x - from.x + 1) as u16,
        height: (to.y - from.y + 1) as u16,
        buffer: places
            .map(|(x, y)| changed(x, y).map_or(UNCHANGED, |colour| index_of[&colour]))
            .collect(),
        palette: Some(palette.into_flattened()),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

/// 256 palette entries for `pixels`, and the entry of each colour among them.
fn choose_palette(pixels: &[Colour]) -> (Vec<Colour>, FxHashMap<Colour, u8>) {
    let mut counts = FxHashMap::<Colour, u32>::default();
    pixels
        .iter()
        .for_each(|&colour| *counts.entry(colour).or_default() += 1);
    let mut palette: Vec<Colour> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), *colour));

    if palette.len() > UNCHANGED as usize {
        let rarest_kept = counts[&palette[EXACT - 1]];
        palette.truncate(EXACT);
        let rest = pixels
            .iter()
            .filter(|colour| counts[*colour] <= rarest_kept);
        let rest: Vec<u8> = rest.flat_map(|&[r, g, b]| [r, g, b, u8::MAX]).collect();
        // Learn from about this many pixels, however large the picture.
        let stride = (rest.len() / 4 / 20_000).clamp(1, 30) as i32;
        let learnt = NeuQuant::new(stride, UNCHANGED as usize - EXACT, &rest).color_map_rgb();
        palette.extend(learnt.as_chunks::<3>().0);
    }
    let index_of = counts
        .into_keys()
        .map(|colour| (colour, nearest(&palette, colour)))
        .collect();
    palette.resize(UNCHANGED as usize + 1, Colour::default());
    (palette, index_of)
}

fn nearest(palette: &[Colour], colour: Colour) -> u8 {
    let distance = |entry: &Colour| {
        (0..3)
            .map(|i| u32::from(entry[i].abs_diff(colour[i])).pow(2))
            .sum::<u32>()
    };
    palette
        .iter()
        .enumerate()
        .min_by_key(|(_, entry)| distance(entry))
        .map_or(0, |(index, _)| index as u8)
}
