//! Picking a square by its number.

use sketchbook::prelude::*;

use super::pick;
use crate::model::{Model, Typed};

/// A digit picks its square at once, unless the board has a longer number that begins with it.
pub fn type_digit(stage: &Stage, model: &mut Model, digit: usize) {
    let squares = model.game().board().square_count();
    if let Some(tens) = model
        .typed
        .take_if(|tens| 10 * tens.digit + digit <= squares)
    {
        pick(stage, model, 10 * tens.digit + digit - 1);
        return;
    }
    pick_typed(stage, model);
    if digit == 0 {
        stage.notify("The squares are numbered from 1.");
    } else if 10 * digit <= squares {
        model.typed = Some(Typed::now(stage, digit));
    } else {
        pick(stage, model, digit - 1);
    }
}

pub fn pick_typed(stage: &Stage, model: &mut Model) {
    if let Some(typed) = model.typed.take() {
        pick(stage, model, typed.digit - 1);
    }
}
