//! Pixels as a PDF keeps them: the colours, and apart from those the alpha.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use image::RgbaImage;
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use rustc_hash::FxHasher;

use crate::stage::scene::Pixels;

/// A colour is spread so many pixels into what is clear.
const SPREAD: u8 = 12;

#[derive(Clone)]
struct Channels {
    size: (u32, u32),
    colors: Arc<[[u8; 3]]>,
    alphas: Option<Arc<[u8]>>,
}

pub fn image_of(pixels: &Pixels, is_smooth: bool) -> Option<Image> {
    let image = pixels.image();
    let all = image.as_raw().as_chunks::<4>().0;
    let mut colors = Vec::from_iter(all.iter().map(|&[red, green, blue, _]| [red, green, blue]));
    let mut alphas = None;
    if !pixels.is_opaque() {
        spread_into_the_clear(&mut colors, image);
        alphas = Some(all.iter().map(|&[.., alpha]| alpha).collect());
    }
    let channels = Channels {
        size: image.dimensions(),
        colors: colors.into(),
        alphas,
    };
    Image::from_custom(channels, is_smooth).ok()
}

/// A reader smooths the colours by themselves, so the black of a clear pixel would make a grey rim.
/// Each takes the colour of the nearest that shows.
fn spread_into_the_clear(colors: &mut [[u8; 3]], image: &RgbaImage) {
    let width = image.width() as usize;
    let alphas = image.as_raw().iter().skip(3).step_by(4);
    let mut distances = Vec::from_iter(alphas.map(|&alpha| if alpha > 0 { 0 } else { SPREAD }));
    let count = colors.len();
    let mut take = |pixel: usize, from: usize| {
        if distances[from] + 1 < distances[pixel] {
            distances[pixel] = distances[from] + 1;
            colors[pixel] = colors[from];
        }
    };
    for row in (0..count).step_by(width.max(1)) {
        (row + 1..row + width).for_each(|pixel| take(pixel, pixel - 1));
        (row + 1..row + width)
            .rev()
            .for_each(|pixel| take(pixel - 1, pixel));
    }
    (width..count).for_each(|pixel| take(pixel, pixel - width));
    (width..count)
        .rev()
        .for_each(|pixel| take(pixel - width, pixel));
}

/// krilla keeps one copy of pictures that hash alike. Its own hasher is slow for megabytes.
impl Hash for Channels {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        let alphas = self.alpha_channel().unwrap_or_default();
        for block in self.color_channel().chunks(4096).chain(alphas.chunks(4096)) {
            let mut quick = FxHasher::default();
            quick.write(block);
            state.write_u64(quick.finish());
        }
    }
}

impl CustomImage for Channels {
    fn color_channel(&self) -> &[u8] {
        self.colors.as_flattened()
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        self.alphas.as_deref()
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        ImageColorspace::Rgb
    }
}
