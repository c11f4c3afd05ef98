//! A sheet to print, with the pattern's first hops and room to answer, and its answer key.

use sketchbook::hoppers::{Game, Level, Location, RegularOrder};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};

use crate::view::grid;
use crate::view::hopper::draw_hopper;

/// The shape of A4 paper.
pub const PAGE: Vec2 = vec2(620.0, 877.0);
/// Enough hops to see the longest of the levels' patterns twice.
const GIVEN_HOPS: usize = 12;
const ASKED_HOPS: usize = 6;
const ARROWS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Questions,
    Answers,
}

pub fn draw_worksheet(stage: &Stage, playing: &Game, sheet: Sheet, draw: &Draw) {
    let (theme, pattern) = (stage.theme(), playing.pattern());
    let given = GIVEN_HOPS.max(2 * pattern.jumps().distances().len());
    let mut game = Game::new(playing.level(), pattern.clone());
    (0..given + ASKED_HOPS).for_each(|_| game.hop_without_guess());
    let path = game.path();
    let answer = |text: String, rect: Rect| {
        if sheet == Sheet::Answers {
            Label::new(text, 22.0, theme.accent).bold().draw(draw, rect);
        }
    };
    let ask = |text: &str, rect: Rect| {
        Label::new(text, 17.0, theme.ink).left().draw_wrapped(draw, rect.pad_top(12.0))
    };
    let answer_line = |rect: Rect| {
        drop(
            draw.line()
                .points(rect.bottom_left(), rect.bottom_right())
                .weight(1.0)
                .color(theme.line),
        )
    };

    draw.background().color(theme.surface);
    let mut page = Rect::from_wh(PAGE).pad(44.0);
    let mut heading = page.cut_top(50.0);
    Label::new("Hoppers", 40.0, theme.ink).serif().left().draw(draw, heading.cut_left(230.0));
    let mut name = heading.pad_top(10.0).pad_bottom(6.0);
    Label::new("Name", 17.0, theme.soft_ink).left().draw(draw, name.cut_left(52.0));
    answer_line(name);
    answer("Answer key".to_owned(), name);
    let source = format!("Level {}, seed {}", game.level(), stage.seed().0);
    Label::new(source, 13.0, theme.soft_ink).right().draw(draw, page.cut_bottom(16.0));

    let mut top = page.cut_top(320.0).pad_top(16.0);
    draw_grid(stage, &game, top.cut_left(top.h()), draw);
    ask(&introduction(&game), top.pad_left(20.0));

    ask("The hopper's path so far:", page.cut_top(44.0));
    for row in path[..=given].chunks(GIVEN_HOPS + 1) {
        for (rect, location) in
            page.cut_top(42.0).pad_bottom(4.0).columns(GIVEN_HOPS + 1, 4.0).into_iter().zip(row)
        {
            Rounded::new(stage, rect, 6.0).fill(draw, theme.shade);
            Label::new(location, 21.0, theme.ink).bold().draw(draw, rect);
        }
    }
    ask("1. Where do its next six hops land?", page.cut_top(46.0));
    for (rect, location) in
        page.cut_top(50.0).columns(ASKED_HOPS, 12.0).into_iter().zip(&path[given + 1..])
    {
        Rounded::new(stage, rect, 6.0).border(draw, theme.line, 1.2);
        answer(location.to_string(), rect);
    }
    let mut questions = vec![("2. Which jumps repeat?", pattern.jumps().to_string())];
    if let Some(regular) = hidden_ordering(&game) {
        questions.push(("3. Which ordering does it follow?", regular.name().to_owned()));
    }
    for (question, right) in questions {
        ask(question, page.cut_top(44.0));
        let line = page.cut_top(36.0);
        answer_line(line);
        answer(right, line);
    }
}

/// The ordering, where it is for the pupil to find.
fn hidden_ordering(game: &Game) -> Option<RegularOrder> {
    RegularOrder::recognise(game.pattern().order()).filter(|_| game.level() == Level::Three)
}

fn introduction(game: &Game) -> String {
    let order = game.pattern().order();
    let ordering = if hidden_ordering(game).is_some() {
        let names: Vec<_> = RegularOrder::ALL.iter().map(|regular| regular.name()).collect();
        format!("The ordering is one of these: {}.", names.join(", "))
    } else if RegularOrder::recognise(order) == Some(RegularOrder::Increasing) {
        "The ordering is 1, 2, 3 and so on.".to_owned()
    } else {
        format!("The ordering is {order}.")
    };
    format!(
        "The hopper makes a few jumps, over and over. Each takes it some places along an ordering of the 25 locations, and round to the start after the last. {ordering}"
    )
}

fn draw_grid(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let start = game.pattern().order().locations()[0];
    for location in Location::all() {
        Rounded::new(stage, grid::cell(room, location), 7.0).border(draw, theme.line, 1.2);
    }
    game.hops()
        .take(ARROWS)
        .for_each(|hop| grid::draw_arrow(stage, room, &hop, 1.0, theme.hopper, draw));
    for location in Location::all() {
        let cell = grid::cell(room, location);
        if location == start {
            Label::new(location, 17.0, theme.ink)
                .bold()
                .left()
                .draw(draw, cell.pad_left(5.0).cut_top(24.0));
            draw_hopper(stage, cell.mid_bottom() + vec2(6.0, 4.0), 0.56, 1.0, 1.0, draw);
        } else {
            Label::new(location, 23.0, theme.ink).bold().draw(draw, cell);
        }
    }
}
