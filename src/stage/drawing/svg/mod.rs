//! Artwork from an SVG file.

mod filters;
mod fonts;
mod import;
mod paths;

use std::path::Path;
use std::sync::Arc;

use resvg::usvg::{self, ImageKind, Tree};

use super::picture::fitted;
use super::{Picture, picture_file};
use crate::files::{text_file, user_files};
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::{Error, Result, warn};
use crate::stage::scene::Shape;
use crate::stage::text::SANS;

const MOST_BYTES: usize = 8 << 20;
const DEEPEST_ELEMENT: u32 = 128;

/// Processing's `PShape`. It stays vectors, but for a part that has a filter.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// fn model(_stage: &Stage) -> Result<Svg> {
///     Svg::open("logo.svg")
/// }
///
/// fn view(stage: &Stage, logo: &Svg, draw: &Draw) {
///     logo.draw(draw, stage.window_rect());
/// }
/// ```
#[derive(Clone)]
pub struct Svg {
    size: Vec2,
    /// In the file's units, where y points down.
    shapes: Arc<[Shape]>,
}

impl Svg {
    /// Reads a file of up to 8 MiB.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let naming_the_file = |error| Error::input(format!("{}: {error}", path.display()));
        let tree = tree_of(&text_file::read(path, MOST_BYTES)?).map_err(naming_the_file)?;
        let svg = Self::of(&tree).map_err(naming_the_file)?;
        // The tree has only what is drawn: no comments, no hidden parts and no editor's notes.
        user_files::share_as(path, move || tree.to_string(&default()).into_bytes());
        Ok(svg)
    }

    /// The same for the text of such a file, as from `include_str!`.
    pub fn parse(text: &str) -> Result<Self> {
        Self::of(&tree_of(text)?)
    }

    fn of(tree: &Tree) -> Result<Self> {
        Ok(Self {
            size: vec2(tree.size().width(), tree.size().height()),
            shapes: import::shapes_of(tree)?.into(),
        })
    }

    /// Draws it as large as fits in `rect`.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        let rect = fitted(self.size, rect);
        let scaled = draw.xy(rect.top_left()).scale(rect.w() / self.size.x);
        attach(&scaled.scale_y(-1.0), self.shapes.iter().cloned());
    }
}

fn tree_of(text: &str) -> Result<Tree> {
    let options = usvg::Options {
        font_family: SANS.to_owned(),
        max_depth: DEEPEST_ELEMENT,
        ..default()
    };
    let resolvers = usvg::Resolvers {
        image_href: usvg::ImageHrefResolver {
            resolve_data: Box::new(|kind, bytes, options, resolvers| match kind {
                "image/svg+xml" => embedded_svg(&bytes, options, resolvers),
                _ => embedded_picture(&bytes),
            }),
            // An SVG must not make us read any other file.
            resolve_string: Box::new(|_, _, _| {
                warn("A picture that an SVG only links to is not drawn. Embed it in the file.");
                None
            }),
        },
        font: &fonts::SvgFonts::default(),
    };
    Tree::from_str(text, &options, &resolvers)
        .map_err(|cause| Error::input(format!("is not SVG ({cause}); save it as plain SVG")))
}

fn embedded_svg(
    bytes: &[u8],
    options: &usvg::Options,
    resolvers: &usvg::Resolvers,
) -> Option<ImageKind> {
    let tree = Tree::from_data_nested(bytes, options, resolvers);
    let tree = tree.inspect_err(|cause| warn(format!("An SVG in an SVG is not drawn ({cause}).")));
    tree.ok().map(ImageKind::SVG)
}

/// Without a camera's notes, which must not travel in a link.
fn embedded_picture(bytes: &[u8]) -> Option<ImageKind> {
    const START_OF_PNG: &[u8] = b"\x89PNG";
    match picture_file::without_notes(bytes, Picture::LONGEST_SIDE) {
        Ok(clean) if clean.starts_with(START_OF_PNG) => Some(ImageKind::PNG(Arc::new(clean))),
        Ok(clean) => Some(ImageKind::JPEG(Arc::new(clean))),
        Err(error) => {
            warn(format!("A picture in an SVG is not drawn, as it {error}."));
            None
        }
    }
}
