//! PDF, with real text, tags for a screen reader, and a page for each that the sketch has.

mod drawing;
mod picture;
mod tags;

use krilla::SerializeSettings;
use krilla::configure::{Accessibility, ConfigurationBuilder};
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::Point;
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, TagTree};

use self::drawing::{Fonts, draw_all, transform_of};
use self::tags::Reading;
use super::flatten::{background_of, figures, page_of};
use super::measure::{Grain, Measure};
use super::progress::Progress;
use super::seams::sealed;
use super::{Caption, FindPainter, Format, advance, frame_of};
use crate::nannou::prelude::Affine2;
use crate::stage::context::{Error, Result, warn};
use crate::stage::runtime::{Run, starting};
use crate::stage::scene::Frame;

const MOST_PAGES: usize = 2000;
/// All of the stage's own words are in this.
const LANGUAGE: &str = "en";

/// A PDF that is being written. All of its pages have one size.
pub struct Pdf {
    document: krilla::Document,
    fonts: Fonts,
    measure: Measure,
    tags: TagTree,
    bookmarks: Vec<OutlineNode>,
}

impl Pdf {
    /// A sheet is checked against PDF/UA, the standard for documents that anyone can read.
    pub fn new(caption: &Caption, measure: Measure) -> Self {
        let mut settings = SerializeSettings::default();
        let accessible =
            ConfigurationBuilder::new().with_accessibility_validator(Accessibility::UA1);
        if caption.is_a_sheet {
            settings.configuration = accessible.finish().unwrap_or_default();
        }
        let mut document = krilla::Document::new_with(settings);
        let metadata = Metadata::new()
            .title(caption.title.clone())
            .language(LANGUAGE.to_owned());
        document.set_metadata(metadata.creator("sketchbook".to_owned()));
        Self {
            document,
            fonts: Fonts::default(),
            measure,
            tags: TagTree::new(),
            bookmarks: Vec::new(),
        }
    }

    /// Each page of the `first` run, or under `--count` those of so many seeds.
    fn add_seeds(&mut self, first: &mut Run, with_painter: FindPainter) -> Result {
        let seeds = first.invocation.options.count.unwrap_or(1);
        check_length(first.pages().saturating_mul(seeds as usize))?;
        let progress = Progress::of(seeds);
        self.add_run(first, with_painter)?;
        for later in 1..seeds {
            progress.step();
            self.add_run(&mut starting::from_options(first, later)?, with_painter)?;
        }
        Ok(())
    }

    /// Each page that the run has, at the moment that its options ask for.
    fn add_run(&mut self, run: &mut Run, with_painter: FindPainter) -> Result {
        run.fit_page(self.measure.pixels, 1.0);
        let time = run.wanted_time();
        advance(run, time, with_painter)?;
        check_length(run.pages())?;
        for number in 0..run.pages() {
            run.stage.printing.page = Some(number);
            self.add_page(&frame_of(run)?, &Caption::of(run), with_painter)?;
        }
        Ok(())
    }

    pub fn add_page(
        &mut self,
        frame: &Frame,
        caption: &Caption,
        with_painter: FindPainter,
    ) -> Result {
        let figures = figures(frame, Format::Pdf, self.measure, with_painter)?;
        let figures = sealed(figures, page_of(frame));
        let size = self.measure.points();
        let Some(settings) = PageSettings::from_wh(size.x, size.y) else {
            return Err(Error::failure("the page has no size"));
        };
        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        let to_points = Affine2::from_scale(size / self.measure.pixels.as_vec2());
        surface.push_transform(&transform_of(to_points));
        surface.start_tagged(ContentTag::Artifact(Artifact::with_kind(
            ArtifactType::Other,
        )));
        draw_all(
            &mut surface,
            background_of(frame).as_slice(),
            &mut self.fonts,
        );
        surface.end_tagged();
        let mut reading = Reading::new(caption, page_of(frame));
        reading.mark(&mut surface, &figures, |surface, figures| {
            draw_all(surface, figures, &mut self.fonts);
        });
        surface.pop();

        let index = self.bookmarks.len();
        let name = reading.heading().unwrap_or_else(|| caption.title.clone());
        let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
        self.bookmarks
            .push(OutlineNode::new(format!("{}. {name}", index + 1), top));
        for part in reading.finish() {
            self.tags.push(part);
        }
        Ok(())
    }

    fn bytes(mut self) -> Result<Vec<u8>, KrillaError> {
        let mut outline = Outline::new();
        for bookmark in self.bookmarks {
            outline.push_child(bookmark);
        }
        self.document.set_outline(outline);
        self.document.set_tag_tree(self.tags);
        self.document.finish()
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.bytes().map_err(cannot_be_made)
    }
}

/// The run's pages, or under `--count` those of so many seeds.
pub fn pdf(run: &mut Run, with_painter: FindPainter) -> Result<Vec<u8>> {
    let measure = Measure::of(run, Grain::Vectors);
    let mut caption = Caption::of(run);
    let mut pdf = Pdf::new(&caption, measure);
    pdf.add_seeds(run, with_painter)?;
    match pdf.bytes() {
        Err(KrillaError::Validation(_)) if caption.is_a_sheet => {
            warn(
                "This PDF has tags for a screen reader, but a letter or a font in it does not \
                 meet the PDF/UA standard. To meet it, take out any unusual sign.",
            );
            caption.is_a_sheet = false;
            let mut unchecked = Pdf::new(&caption, measure);
            unchecked.add_seeds(run, with_painter)?;
            unchecked.finish()
        }
        outcome => outcome.map_err(cannot_be_made),
    }
}

/// Refuses too many pages, before any is drawn.
fn check_length(pages: usize) -> Result {
    if pages > MOST_PAGES {
        return Err(Error::input(format!(
            "that is {pages} pages, and a PDF has at most {MOST_PAGES}; ask for fewer"
        )));
    }
    Ok(())
}

fn cannot_be_made(cause: KrillaError) -> Error {
    if let KrillaError::Validation(_) = cause {
        return Error::input(
            "a letter or a font on this sheet cannot go into a PDF for screen readers; \
             take out any unusual sign, or save it as a picture",
        );
    }
    Error::failure(format!(
        "the PDF could not be made ({cause:?}); try another font, or a .png"
    ))
}
