//! Worksheets to print, each with a pattern's first hops and room to answer.

use sketchbook::classroom::{ClassroomStage, Worksheet};
use sketchbook::hoppers::{Exercise, Game, Hop, Location, RegularOrder, joined};
use sketchbook::prelude::*;

use super::answer_key::{KEY_ROWS_ON_A_PAGE, draw_key};
use super::arrow::{Pen, draw_arrow};
use super::route::{Track, cell};
use crate::model::{Model, Screen};

const RULE: &str = "The hopper has a few secret jumps. It makes them in turn, again and again. \
                    For a jump of 3, it counts on 3 squares.";
const WRAPPING: &str = "After the last square comes the first one again.";
const LEGEND: &str = "It starts on the number in the ring. The arrows show its first three hops.";
const ASK_FOR_DIFFERENCES: &str =
    "1. Here is its path. How far is each jump? Write it in the circle.";
const ASK_FOR_JUMPS: &str = "2. Which jumps come again and again?";
const ASK_FOR_LANDINGS: &str = "3. Where will it land on its next six hops?";
const ASK_FOR_ORDERING: &str = "4. Which order does it count in?";
const ARROWS: usize = 3;
const BOXES_IN_A_ROW: usize = Exercise::GIVEN_HOPS + 1;
const CORNER: f32 = 6.0;
const LARGEST_GRID: f32 = 280.0;
/// The heights of a question, of a row of landings, of the circles under it and of an answer.
const QUESTION: f32 = 36.0;
const LANDINGS: f32 = 32.0;
const DIFFERENCES: f32 = 46.0;
const ANSWER: f32 = 38.0;

/// A class set has its worksheets, and then its key.
pub fn pdf_pages(_stage: &Stage, model: &Model) -> usize {
    worksheet_pages(model) + model.class_set.len().div_ceil(KEY_ROWS_ON_A_PAGE)
}

fn worksheet_pages(model: &Model) -> usize {
    if model.screen == Screen::AnswerKey {
        return 0;
    }
    model.class_set.len()
}

pub fn draw_paper(stage: &Stage, model: &Model, draw: &Draw) {
    let page = stage.pdf_page().unwrap_or(0);
    if model.class_set.is_empty() {
        let has_answers = model.screen == Screen::AnswerKey;
        draw_worksheet(stage, "Hoppers", &model.game, has_answers, draw);
    } else if page < worksheet_pages(model) {
        let title = format!("Hoppers, sheet {}", page + 1);
        draw_worksheet(stage, &title, &model.class_set[page], false, draw);
    } else {
        draw_key(stage, &model.class_set, page - worksheet_pages(model), draw);
    }
}

fn draw_worksheet(stage: &Stage, title: &str, game: &Game, has_answers: bool, draw: &Draw) {
    let worksheet = Worksheet {
        title,
        instead_of_name: has_answers.then_some("Answer key"),
        label: &format!("Level {}, pattern {}", game.level(), game.pattern().code()),
    };
    worksheet.draw(stage, draw);

    let exercise = Exercise::new(game);
    let mut page = Worksheet::room(stage);
    // Each row of the path begins with the landing that the one before ended on.
    let hops: Vec<Hop> = exercise.given.hops().collect();
    let rows = hops.chunks(Exercise::GIVEN_HOPS);
    let path_height = QUESTION + rows.len() as f32 * (LANDINGS + DIFFERENCES);
    let questions = 2 + usize::from(exercise.hidden_ordering.is_some());
    let spare = page.h() - path_height - questions as f32 * (QUESTION + ANSWER);
    let side = spare.min(LARGEST_GRID);
    let mut top = page.cut_top(side);
    draw_grid(stage, &exercise.given, top.cut_left(side).pad(4.0), draw);
    draw_text(stage, &introduction(&exercise), top.pad_left(20.0), draw);

    draw_question(stage, ASK_FOR_DIFFERENCES, &mut page, draw);
    for row in rows {
        let room = page.cut_top(LANDINGS + DIFFERENCES);
        draw_path(stage, row, has_answers, room, draw);
    }
    draw_last_questions(stage, &exercise, has_answers, page, draw);
}

fn introduction(exercise: &Exercise) -> String {
    let order = exercise.given.pattern().order();
    let counting = if exercise.hidden_ordering.is_some() {
        let names = RegularOrder::ALL.map(RegularOrder::name).join(", ");
        format!("It counts in one of these orders: {names}. {WRAPPING}")
    } else if order.regular() == Some(RegularOrder::Increasing) {
        "After 25 comes 1 again.".to_owned()
    } else {
        format!("It counts in this order: {order}. {WRAPPING}")
    };
    format!("{RULE} {counting}\n\n{LEGEND}")
}

/// The sheet for someone who cannot see it.
pub fn read_aloud(model: &Model) -> String {
    if !model.class_set.is_empty() {
        return format!(
            "A set of {} worksheets, with its key.",
            model.class_set.len()
        );
    }
    let exercise = Exercise::new(&model.game);
    let path = joined(&exercise.given.visited(), ", ");
    let introduction = introduction(&exercise).replace("\n\n", " ");
    let mut text = format!(
        "A worksheet. {introduction} {ASK_FOR_DIFFERENCES} {path}. {ASK_FOR_JUMPS} {ASK_FOR_LANDINGS}"
    );
    if exercise.hidden_ordering.is_some() {
        text += &format!(" {ASK_FOR_ORDERING}");
    }
    if model.screen == Screen::AnswerKey {
        let jumps = model.game.pattern().jumps();
        let landings = joined(&exercise.answers, ", ");
        text += &format!(" The jumps are {jumps}, and it lands on {landings}.");
        if let Some(ordering) = exercise.hidden_ordering {
            text += &format!(" The order is {}.", ordering.name());
        }
    }
    text
}

fn draw_grid(stage: &Stage, game: &Game, grid: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    for location in Location::all() {
        let rect = cell(grid, location);
        Rounded::new(rect, CORNER).border(draw, ink, 0.5);
        Label::new(location, 18.0, ink).bold().draw(draw, rect);
    }
    let start = cell(grid, game.visited()[0]);
    Outline::circle(start.xy(), start.w() * 0.33).stroke(draw, ink, 1.5);
    for hop in game.hops().take(ARROWS) {
        let pen = Pen {
            color: ink,
            track: Track::of_hop(hop.number, ARROWS),
            thickness: 0.6,
        };
        draw_arrow(grid, &hop, 1.0, pen, draw);
    }
}

/// A row of landings, and under each gap a circle for the jump between them.
fn draw_path(stage: &Stage, hops: &[Hop], has_answers: bool, mut room: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    let boxes = room.cut_top(LANDINGS).columns(BOXES_IN_A_ROW, 4.0);
    draw_box(stage, Some(hops[0].from), boxes[0], draw);
    for (hop, pair) in hops.iter().zip(boxes.windows(2)) {
        draw_box(stage, Some(hop.to), pair[1], draw);
        let centre = pt2(pair[0].x().midpoint(pair[1].x()), room.y());
        let radius = 0.45 * pair[0].w();
        Outline::circle(centre, radius).stroke(draw, ink, 0.8);
        for landing in pair {
            let foot = landing.mid_bottom();
            Outline::polyline([foot, centre.move_towards(foot, radius)]).stroke(draw, ink, 0.5);
        }
        if has_answers {
            let place = Rect::from_xy_wh(centre, Vec2::splat(2.0 * radius));
            Label::new(hop.distance, 16.0, ink).draw(draw, place);
        }
    }
}

fn draw_box(stage: &Stage, landing: Option<Location>, rect: Rect, draw: &Draw) {
    Rounded::new(rect, CORNER).border(draw, stage.theme().ink, 0.8);
    if let Some(landing) = landing {
        draw_answer(stage, landing, rect, draw);
    }
}

fn draw_last_questions(
    stage: &Stage,
    exercise: &Exercise,
    has_answers: bool,
    mut room: Rect,
    draw: &Draw,
) {
    draw_question(stage, ASK_FOR_JUMPS, &mut room, draw);
    let jumps = has_answers.then(|| exercise.given.pattern().jumps());
    draw_line(stage, jumps, room.cut_top(ANSWER), draw);

    draw_question(stage, ASK_FOR_LANDINGS, &mut room, draw);
    let boxes = room.cut_top(ANSWER).columns(Exercise::ASKED_HOPS, 12.0);
    for (landing, rect) in exercise.answers.into_iter().zip(boxes) {
        draw_box(stage, has_answers.then_some(landing), rect, draw);
    }

    if let Some(ordering) = exercise.hidden_ordering {
        draw_question(stage, ASK_FOR_ORDERING, &mut room, draw);
        let name = has_answers.then_some(ordering.name());
        draw_line(stage, name, room.cut_top(ANSWER), draw);
    }
}

/// Cuts the question's line off the top of `room`.
fn draw_question(stage: &Stage, question: &str, room: &mut Rect, draw: &Draw) {
    draw_text(stage, question, room.cut_top(QUESTION).pad_top(12.0), draw);
}

fn draw_line(stage: &Stage, answer: Option<impl ToString>, room: Rect, draw: &Draw) {
    Worksheet::line(stage, draw, room);
    if let Some(answer) = answer {
        draw_answer(stage, answer, room, draw);
    }
}

fn draw_text(stage: &Stage, text: &str, room: Rect, draw: &Draw) {
    Label::new(text, 14.0, stage.theme().ink)
        .left()
        .draw_wrapped(draw, room);
}

fn draw_answer(stage: &Stage, answer: impl ToString, room: Rect, draw: &Draw) {
    Label::new(answer, 18.0, stage.theme().ink)
        .bold()
        .draw(draw, room);
}
