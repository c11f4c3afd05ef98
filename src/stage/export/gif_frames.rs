//! Packs pictures into a GIF. Flat colours stay exact, nothing is dithered, and each frame holds
//! only what changed.

use std::cmp::Reverse;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbImage;
use nannou::glam::uvec2;
use nannou::prelude::UVec2;
use rustc_hash::FxHashMap;

use crate::stage::context::{Error, Result};

/// GIF's unit of time: a hundredth of a second.
pub(super) type Hundredths = u16;
type Colour = [u8; 3];

/// The palette entry that lets the frame before show through. All below it are colours.
const UNCHANGED: u8 = 255;
/// So many of the commonest colours are kept exactly. The other entries serve edges and gradients.
const EXACT: usize = 63;

pub(super) struct GifFrames {
    encoder: Encoder<Vec<u8>>,
    /// The latest picture. Its frame is held back, because it may yet be told to stay longer.
    latest: Option<(RgbImage, Frame<'static>)>,
}

impl GifFrames {
    pub fn new(size: UVec2) -> Result<Self> {
        let mut encoder =
            Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[]).map_err(Error::failure)?;
        encoder.set_repeat(Repeat::Infinite).map_err(Error::failure)?;
        Ok(Self { encoder, latest: None })
    }

    pub fn push(&mut self, image: RgbImage, delay: Hundredths) -> Result {
        if let Some(frame) = changes(self.latest.as_ref().map(|(before, _)| before), &image) {
            self.write_latest()?;
            self.latest = Some((image, frame));
        }
        self.linger(delay);
        Ok(())
    }

    /// Keeps the latest picture up for longer.
    pub fn linger(&mut self, delay: Hundredths) {
        if let Some((_, frame)) = &mut self.latest {
            frame.delay = frame.delay.saturating_add(delay);
        }
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.write_latest()?;
        self.encoder.into_inner().map_err(Error::failure)
    }

    fn write_latest(&mut self) -> Result {
        let Some((_, frame)) = self.latest.take() else { return Ok(()) };
        self.encoder.write_frame(&frame).map_err(Error::failure)
    }
}

/// The frame that turns `before` into `image`, or `None` if they are the same.
fn changes(before: Option<&RgbImage>, image: &RgbImage) -> Option<Frame<'static>> {
    let changed =
        |x, y| before.is_none_or(|before| before[(x, y)] != image[(x, y)]).then(|| image[(x, y)].0);
    let (mut from, mut to, mut colours) = (UVec2::MAX, UVec2::ZERO, Vec::new());
    for (x, y, _) in image.enumerate_pixels() {
        if let Some(colour) = changed(x, y) {
            (from, to) = (from.min(uvec2(x, y)), to.max(uvec2(x, y)));
            colours.push(colour);
        }
    }
    if colours.is_empty() {
        return None;
    }
    let (palette, index_of) = choose_palette(&colours);
    let places = (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| (x, y)));
    Some(Frame {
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
    })
}

/// 256 palette entries for `pixels`, and the entry of each colour among them.
fn choose_palette(pixels: &[Colour]) -> (Vec<Colour>, FxHashMap<Colour, u8>) {
    let mut counts = FxHashMap::<Colour, u32>::default();
    pixels.iter().for_each(|&colour| *counts.entry(colour).or_default() += 1);
    let mut palette: Vec<Colour> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), *colour));

    if palette.len() > UNCHANGED as usize {
        let rarest_kept = counts[&palette[EXACT - 1]];
        palette.truncate(EXACT);
        let rest = pixels.iter().filter(|colour| counts[*colour] <= rarest_kept);
        let rest: Vec<u8> = rest.flat_map(|&[r, g, b]| [r, g, b, u8::MAX]).collect();
        // Learn from about this many pixels, however large the picture.
        let stride = (rest.len() / 4 / 20_000).clamp(1, 30) as i32;
        let learnt = NeuQuant::new(stride, UNCHANGED as usize - EXACT, &rest).color_map_rgb();
        palette.extend(learnt.as_chunks::<3>().0);
    }
    let index_of = counts.into_keys().map(|colour| (colour, nearest(&palette, colour))).collect();
    palette.resize(UNCHANGED as usize + 1, Colour::default());
    (palette, index_of)
}

fn nearest(palette: &[Colour], colour: Colour) -> u8 {
    let distance = |entry: &Colour| {
        (0..3).map(|i| u32::from(entry[i].abs_diff(colour[i])).pow(2)).sum::<u32>()
    };
    palette
        .iter()
        .enumerate()
        .min_by_key(|(_, entry)| distance(entry))
        .map_or(0, |(index, _)| index as u8)
}
