//! The poem on paper: a worksheet, a class set with its key, or an anthology.

use sketchbook::nannou::prelude::*;
use sketchbook::poem::Poem;
use sketchbook::stage::{Cut, Label, Stage, Worksheet};

use super::page::GOES_ON;
use super::{Layout, Typeset};
use crate::Model;

const TEXT_SIZE: f32 = 12.0;
const KEY_LINES_A_PAGE: usize = 40;

pub enum Page {
    /// One page of the poem that has this number in the set, from 1.
    Sheet {
        poem: Poem,
        number: usize,
        page: usize,
    },
    Key(Vec<Label>),
}

/// Every page of these poems, and of their key if they are a set of worksheets.
pub fn pages(stage: &Stage, model: &Model, poems: &[Poem]) -> Vec<Page> {
    let (layout, mut pages) = (Layout::new(stage, model), Vec::new());
    for (number, poem) in (1..).zip(poems) {
        let count = Typeset::new(stage, poem, &layout, 0).pages;
        pages.extend((0..count).map(|page| Page::Sheet {
            poem: poem.clone(),
            number,
            page,
        }));
    }
    if has_key(model) {
        let answers = (1..)
            .zip(poems)
            .map(|(number, poem)| format!("Sheet {number}: {}", hidden_words(poem).join(", ")));
        let lines: Vec<_> = answers
            .flat_map(|text| {
                Label::new(text, TEXT_SIZE, Color::BLACK)
                    .left()
                    .lines(layout.poem.w())
            })
            .collect();
        pages.extend(
            lines
                .chunks(KEY_LINES_A_PAGE)
                .map(|lines| Page::Key(lines.to_vec())),
        );
    }
    pages
}

fn has_key(model: &Model) -> bool {
    model.hides_words && model.options.poems.count.is_some()
}

fn hidden_words(poem: &Poem) -> Vec<String> {
    poem.blanks()
        .into_iter()
        .filter(|blank| !blank.is_locked && !blank.is_open)
        .map(|blank| blank.word)
        .collect()
}

pub fn draw_page(stage: &Stage, model: &Model, pages: &[Page], draw: &Draw) {
    let (ink, layout, seed) = (stage.theme().ink, Layout::new(stage, model), stage.seed().0);
    let title = model.history.now().poem.title().unwrap_or_default();
    if stage.pdf_page().is_none() && pages.len() > 1 {
        stage.warn(GOES_ON);
    }
    let (poem, number, page) =
        match &pages[stage.pdf_page().unwrap_or(model.page).min(pages.len() - 1)] {
            Page::Sheet { poem, number, page } => (poem, number, *page),
            Page::Key(lines) => {
                let label = format!("Any other word of the right kind is right too. Seed {seed}");
                Worksheet {
                    title,
                    instead_of_name: Some("Answer key"),
                    label: &label,
                }
                .draw(stage, draw);
                let rows = Worksheet::room(stage).rows(KEY_LINES_A_PAGE, 0.0);
                return lines
                    .iter()
                    .zip(rows)
                    .for_each(|(line, row)| line.draw(draw, row));
            }
        };
    let typeset = Typeset::new(stage, poem, &layout, page);
    let kind = if model.hides_words { "Sheet" } else { "Poem" };
    let of_set = model
        .options
        .poems
        .count
        .map(|count| format!("{kind} {number} of {count}, seed {seed}"));
    let of_poem = (typeset.pages > 1).then(|| format!("Page {} of {}", page + 1, typeset.pages));
    let label = [of_set, of_poem]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(". ");
    Worksheet {
        title,
        instead_of_name: (!model.hides_words).then_some(""),
        label: &label,
    }
    .draw(stage, draw);
    typeset.draw(stage, draw);

    let mut foot = layout.credit;
    Label::new(poem.credit().unwrap_or_default(), 10.0, ink)
        .left()
        .draw(draw, foot.cut_bottom(16.0));
    if has_key(model) {
        let blanks = poem.blanks();
        let is_hidden =
            |&(blank, _): &(usize, Rect)| !blanks[blank].is_locked && !blanks[blank].is_open;
        let mut bank: Vec<_> = typeset
            .blanks()
            .filter(is_hidden)
            .map(|(blank, _)| blanks[blank].word.to_lowercase())
            .collect();
        bank.sort();
        let text = format!(
            "Put each of these words where it fits, or think of a better one:\n{}",
            bank.join(",  ")
        );
        Label::new(text, 15.0, ink)
            .left()
            .draw_wrapped(draw, foot.pad_top(8.0));
    }
}
