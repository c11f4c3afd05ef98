//! Sheets to print, each with a pattern's first hops and room to answer, and their answer key.

use sketchbook::hoppers::{Game, Level, Location, RegularOrder};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage, Worksheet};

use super::{Classroom, Screen};
use crate::view::{arrow, grid};

/// Enough hops to see the longest of the levels' patterns twice.
const GIVEN_HOPS: usize = 12;
const ASKED_HOPS: usize = 6;
const ARROWS: usize = 3;
const KEYS_A_PAGE: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Questions,
    Answers,
}

/// How many of a class set's pages are sheets. Its key comes after them.
fn sheet_count(class: &Classroom) -> usize {
    if class.screen == Screen::Worksheet(Sheet::Questions) {
        class.set.len()
    } else {
        0
    }
}

pub fn page_count(class: &Classroom) -> usize {
    sheet_count(class) + class.set.len().div_ceil(KEYS_A_PAGE)
}

pub fn draw_page(stage: &Stage, class: &Classroom, playing: &Game, sheet: Sheet, draw: &Draw) {
    match stage.pdf_page().filter(|_| !class.set.is_empty()) {
        None => draw_sheet(stage, "Hoppers", playing, sheet, draw),
        Some(page) if page < sheet_count(class) => draw_sheet(
            stage,
            &format!("Hoppers, sheet {}", page + 1),
            &class.set[page],
            sheet,
            draw,
        ),
        Some(page) => draw_key(
            stage,
            &class.set,
            (page - sheet_count(class)) * KEYS_A_PAGE,
            draw,
        ),
    }
}

/// The game after all the hops of its sheet, and how many of those are given.
fn played(game: &Game) -> (Game, usize) {
    let given = GIVEN_HOPS.max(2 * game.pattern().jumps().distances().len());
    let mut played = Game::new(game.level(), game.pattern().clone());
    (0..given + ASKED_HOPS).for_each(|_| played.hop_without_guess());
    (played, given)
}

fn draw_sheet(stage: &Stage, title: &str, game: &Game, sheet: Sheet, draw: &Draw) {
    let (ink, (game, given), mut page) = (stage.theme().ink, played(game), Worksheet::room(stage));
    let (path, label) = (
        game.path(),
        format!("Level {}, pattern {}", game.level(), game.pattern().code()),
    );
    let ask = |text: &str, rect: Rect| Label::new(text, 14.0, ink).left().draw_wrapped(draw, rect);
    let answer = |text: String, rect| {
        (sheet == Sheet::Answers).then(|| Label::new(text, 20.0, ink).bold().draw(draw, rect))
    };
    Worksheet {
        title,
        instead_of_name: (sheet == Sheet::Answers).then_some("Answer key"),
        label: &label,
    }
    .draw(stage, draw);

    let mut top = page.cut_top(if given > GIVEN_HOPS { 240.0 } else { 270.0 });
    draw_grid(stage, &game, top.cut_left(top.h()).pad(4.0), draw);
    ask(&introduction(&game), top.pad_left(20.0));
    ask(
        "The hopper's path so far:",
        page.cut_top(42.0).pad_top(18.0),
    );
    for row in path[..=given].chunks(GIVEN_HOPS + 1) {
        for (rect, location) in page
            .cut_top(38.0)
            .pad_bottom(4.0)
            .columns(GIVEN_HOPS + 1, 4.0)
            .into_iter()
            .zip(row)
        {
            Rounded::new(rect, 6.0).border(draw, ink, 0.8);
            Label::new(location, 18.0, ink).bold().draw(draw, rect);
        }
    }
    // The room above the first question is for writing the differences in.
    ask(
        "1. Where do its next six hops land?",
        page.cut_top(60.0).pad_top(36.0),
    );
    for (rect, location) in page
        .cut_top(50.0)
        .columns(ASKED_HOPS, 12.0)
        .into_iter()
        .zip(&path[given + 1..])
    {
        Rounded::new(rect, 6.0).border(draw, ink, 0.8);
        answer(location.to_string(), rect);
    }
    let jumps = Some(("2. Which jumps repeat?", game.pattern().jumps().to_string()));
    let ordering = hidden_ordering(&game).map(|regular| {
        (
            "3. Which ordering does it follow?",
            regular.name().to_owned(),
        )
    });
    for (question, right) in jumps.into_iter().chain(ordering) {
        ask(question, page.cut_top(40.0).pad_top(20.0));
        let line = page.cut_top(38.0);
        Worksheet::line(stage, draw, line);
        answer(right, line);
    }
}

/// One page of a set's key, from the sheet `first` on.
fn draw_key(stage: &Stage, set: &[Game], first: usize, draw: &Draw) {
    let (ink, label) = (
        stage.theme().ink,
        format!(
            "Level {}, seed {}, {} sheets",
            set[0].level(),
            stage.seed().0,
            set.len()
        ),
    );
    Worksheet {
        title: "Hoppers",
        instead_of_name: Some("Answer key"),
        label: &label,
    }
    .draw(stage, draw);
    let answers = |(index, game): (usize, &Game)| {
        let (game, given) = played(game);
        let landings: Vec<_> = game.path()[given + 1..]
            .iter()
            .map(Location::to_string)
            .collect();
        let ordering = hidden_ordering(&game).map_or("given", |regular| regular.name());
        [
            (index + 1).to_string(),
            landings.join(", "),
            game.pattern().jumps().to_string(),
            ordering.to_owned(),
        ]
    };
    let headings = ["Sheet", "The next six hops", "Jumps", "Ordering"].map(String::from);
    let lines = [headings]
        .into_iter()
        .chain(set.iter().enumerate().skip(first).map(answers));
    for (number, (row, texts)) in Worksheet::room(stage)
        .rows(KEYS_A_PAGE + 1, 0.0)
        .into_iter()
        .zip(lines)
        .enumerate()
    {
        for (cell, text) in row
            .shares(&[1.0, 3.4, 2.2, 2.6], 8.0)
            .into_iter()
            .zip(texts)
        {
            let label = Label::new(text, 12.0, ink).left();
            if number == 0 { label.bold() } else { label }.draw(draw, cell);
        }
        if number % 4 == 0 {
            Worksheet::line(stage, draw, row);
        }
    }
}

/// The ordering, where it is for the pupil to find.
fn hidden_ordering(game: &Game) -> Option<RegularOrder> {
    RegularOrder::recognise(game.pattern().order()).filter(|_| game.level() == Level::Three)
}

fn introduction(game: &Game) -> String {
    let order = game.pattern().order();
    let ordering = if hidden_ordering(game).is_some() {
        let names: Vec<_> = RegularOrder::ALL
            .iter()
            .map(|regular| regular.name())
            .collect();
        format!("The ordering is one of these: {}.", names.join(", "))
    } else if RegularOrder::recognise(order) == Some(RegularOrder::Increasing) {
        "The ordering is 1, 2, 3 and so on.".to_owned()
    } else {
        format!("The ordering is {order}.")
    };
    format!(
        "The hopper makes a few jumps, over and over. Each takes it some places along an ordering of the 25 locations, and round to the start after the last. {ordering}\n\nIt starts on the ringed number. The arrows are its first three hops."
    )
}

fn draw_grid(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    for location in Location::all() {
        Rounded::new(grid::cell(room, location), 6.0).border(draw, ink, 0.5);
        Label::new(location, 18.0, ink)
            .bold()
            .draw(draw, grid::cell(room, location));
    }
    let start = grid::cell(room, game.pattern().order().locations()[0]);
    Rounded::circle(start.xy(), start.w() * 0.38).border(draw, ink, 1.5);
    game.hops()
        .take(ARROWS)
        .for_each(|hop| arrow::draw_arrow(stage, room, &hop, 1.0, ink, draw));
}
