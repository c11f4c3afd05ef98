//! The poem on paper: a worksheet, a class set with its key, an anthology or a booklet.

use std::f32::consts::FRAC_PI_2;

use sketchbook::classroom::{ClassroomStage, Paging, Worksheet};
use sketchbook::poem::{Blank, Poem};
use sketchbook::prelude::*;

use super::layout::Layout;
use super::poem::{GOES_ON, Typeset, draw_piece};
use crate::model::{Model, PrintedPage, Printout, Publication};

const KEY_TEXT_SIZE: f32 = 12.0;
const KEY_LINES_A_PAGE: usize = 40;
const WORDS_ON_COVER: usize = 30;

/// Works out the pages of what is to be printed, if anything is.
pub fn share_out_pages(stage: &Stage, model: &mut Model) {
    let layout = Layout::new(stage, model);
    let Some(printout) = &mut model.printout else {
        return;
    };
    let is_anthology = printout.publication == Publication::Anthology && printout.poems.len() > 1;
    if is_anthology || printout.publication == Publication::Booklet {
        printout.pages.push(PrintedPage::Cover);
    }
    for (index, poem) in printout.poems.iter().enumerate() {
        for page in 0..Typeset::new(stage, poem, &layout, 0).paging.pages() {
            printout.pages.push(PrintedPage::Poem { poem: index, page });
        }
    }
    if printout.publication == Publication::ClassSet {
        for lines in key_lines(&printout.poems, &layout).chunks(KEY_LINES_A_PAGE) {
            printout.pages.push(PrintedPage::Key(lines.to_vec()));
        }
    }
}

fn key_lines(poems: &[Poem], layout: &Layout) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, poem) in poems.iter().enumerate() {
        let hidden = poem.blanks().into_iter().filter(is_drawn);
        let words: Vec<String> = hidden.map(|blank| blank.word).collect();
        let answers = format!("Sheet {}: {}", index + 1, words.join(", "));
        for line in Label::new(answers, KEY_TEXT_SIZE, Color::BLACK).lines(layout.poem.w()) {
            lines.push(line.text().to_owned());
        }
    }
    lines
}

fn is_drawn(blank: &Blank) -> bool {
    !blank.is_locked && !blank.is_open
}

pub fn draw(stage: &Stage, model: &Model, printout: &Printout, draw: &Draw) {
    if stage.pdf_page().is_none() && printout.sides() > 1 {
        stage.warn(GOES_ON);
    }
    let wanted = stage.pdf_page().unwrap_or(model.page);
    let side = Paging::of_pages(printout.sides(), wanted).page();
    if printout.publication == Publication::Booklet {
        draw_spread(stage, model, printout, side, draw);
    } else {
        draw_page(stage, model, printout, &printout.pages[side], draw);
    }
}

/// Two pages lie sideways on upright paper. The back of the paper is turned the other way, which
/// suits a printer that turns it over on its long edge, as most do.
fn draw_spread(stage: &Stage, model: &Model, printout: &Printout, side: usize, draw: &Draw) {
    let paper = stage.window_rect().wh();
    let shrinking = f32::min(paper.y / 2.0 / paper.x, paper.x / paper.y);
    let is_front = side.is_multiple_of(2);
    let turn = if is_front { FRAC_PI_2 } else { -FRAC_PI_2 };
    let middles = [-paper.y / 4.0, paper.y / 4.0];
    for (page, middle) in printout.spread(side).into_iter().zip(middles) {
        if let Some(page) = page {
            let half = draw.rotate(turn).x(middle).scale(shrinking);
            draw_page(stage, model, printout, page, &half);
        }
    }
}

fn draw_page(stage: &Stage, model: &Model, printout: &Printout, page: &PrintedPage, draw: &Draw) {
    match *page {
        PrintedPage::Cover => draw_cover(stage, printout, draw),
        PrintedPage::Poem { poem, page } => draw_poem(stage, model, printout, poem, page, draw),
        PrintedPage::Key(ref lines) => draw_key(stage, model, lines, draw),
    }
}

fn draw_poem(
    stage: &Stage,
    model: &Model,
    printout: &Printout,
    index: usize,
    page: usize,
    draw: &Draw,
) {
    let poem = &printout.poems[index];
    let layout = Layout::new(stage, model);
    let typeset = Typeset::new(stage, poem, &layout, page);
    let mut worksheet = Worksheet {
        title: poem.title().unwrap_or_default(),
        instead_of_name: None,
        label: &small_print(stage, printout, index, typeset.paging),
    };
    if !model.hides_words {
        worksheet.instead_of_name = Some("");
    }
    worksheet.draw(stage, draw);
    let Theme { ink, accent, .. } = *stage.theme();
    for (piece, place) in &typeset.pieces {
        let color = if piece.filling.is_some() { accent } else { ink };
        draw_piece(stage, piece, *place, typeset.size, color, draw);
    }

    let mut foot = layout.credit;
    let credit = Label::new(poem.credit().unwrap_or_default(), 10.0, ink);
    credit.left().draw(draw, foot.cut_bottom(16.0));
    if printout.publication == Publication::ClassSet {
        let bank = Label::new(word_bank(poem, &typeset), 15.0, ink);
        bank.left().draw_wrapped(draw, foot.pad_top(8.0));
    }
}

/// As in "Sheet 3 of 28, seed 1. Page 1 of 2".
fn small_print(stage: &Stage, printout: &Printout, index: usize, paging: Paging) -> String {
    let seed = stage.seed().0;
    let place_in_set = format!("{} of {}, seed {seed}", index + 1, printout.poems.len());
    let mut parts = Vec::new();
    match printout.publication {
        Publication::Worksheet => {}
        Publication::ClassSet => parts.push(format!("Sheet {place_in_set}")),
        Publication::Anthology | Publication::Booklet => parts.push(format!("Poem {place_in_set}")),
    }
    if paging.pages() > 1 {
        parts.push(format!("Page {} of {}", paging.page() + 1, paging.pages()));
    }
    parts.join(". ")
}

/// The page's hidden words in alphabetical order, each as a dictionary would spell it.
fn word_bank(poem: &Poem, typeset: &Typeset) -> String {
    let blanks = poem.blanks();
    let mut words = Vec::new();
    for (blank, _) in typeset.blanks() {
        if is_drawn(&blanks[blank]) {
            words.push(blanks[blank].spelling.as_str());
        }
    }
    words.sort_by_key(|word| word.to_lowercase());
    let words = words.join(",  ");
    format!("Put each of these words where it fits, or think of a better one:\n{words}")
}

fn draw_key(stage: &Stage, model: &Model, lines: &[String], draw: &Draw) {
    let seed = stage.seed().0;
    let worksheet = Worksheet {
        title: model.poem.title().unwrap_or_default(),
        instead_of_name: Some("Answer key"),
        label: &format!("Any other word of the right kind is right too. Seed {seed}"),
    };
    worksheet.draw(stage, draw);
    let rows = Worksheet::room(stage).rows(KEY_LINES_A_PAGE, 0.0);
    for (line, row) in lines.iter().zip(rows) {
        let label = Label::new(line, KEY_TEXT_SIZE, stage.theme().ink);
        label.left().draw(draw, row);
    }
}

/// The title in a frame, a word from each poem, and a line for the class's name.
fn draw_cover(stage: &Stage, printout: &Printout, draw: &Draw) {
    let ink = stage.theme().ink;
    let frame = Rect::from_wh(stage.window_rect().wh()).pad(42.0);
    Rounded::new(frame, 0.0).border(draw, ink, 2.5);
    Rounded::new(frame.pad(7.0), 0.0).border(draw, ink, 0.8);

    let first = &printout.poems[0];
    let mut room = frame.pad(48.0).pad_top(70.0);
    let title = Label::new(first.title().unwrap_or("Our Poems"), 50.0, ink);
    title.serif().draw(draw, room.cut_top(80.0));
    let subtitle = match printout.poems.len() {
        1 => "One poem".to_owned(),
        count => format!("An anthology of {count} poems"),
    };
    Label::new(subtitle, 20.0, ink).draw(draw, room.cut_top(36.0));
    draw_ornament(ink, &draw.xy(room.cut_top(90.0).xy()));

    let credit = Label::new(first.credit().unwrap_or_default(), 11.0, ink);
    credit.draw(draw, room.cut_bottom(20.0));
    let mut name = room
        .cut_bottom(80.0)
        .pad_bottom(52.0)
        .pad_left(30.0)
        .pad_right(30.0);
    let prompt = Label::new("Collected by", 15.0, ink).left();
    prompt.draw(draw, name.cut_left(92.0));
    Worksheet::line(stage, draw, name);

    let words = Label::new(words_for_cover(&printout.poems), 20.0, ink);
    words.serif().draw_wrapped(draw, room.pad_bottom(30.0));
}

/// Three diamonds between two rules.
fn draw_ornament(ink: Color, draw: &Draw) {
    for (x, size) in [(-16.0, 5.0), (0.0, 9.0), (16.0, 5.0)] {
        draw.rect()
            .x(x)
            .w_h(size, size)
            .rotate(FRAC_PI_2 / 2.0)
            .color(ink);
    }
    for side in [-1.0, 1.0] {
        let rule = draw
            .line()
            .points(pt2(32.0 * side, 0.0), pt2(120.0 * side, 0.0));
        rule.weight(0.8).color(ink);
    }
}

/// The first drawn word of each poem, once each.
fn words_for_cover(poems: &[Poem]) -> String {
    let mut words = Vec::new();
    for poem in poems.iter().take(WORDS_ON_COVER) {
        if let Some(blank) = poem.blanks().into_iter().find(is_drawn)
            && !words.contains(&blank.spelling)
        {
            words.push(blank.spelling);
        }
    }
    words.join("   ")
}
