//! From the model back to options: for the resume line, for a link, and for opening a file.

use clap::ValueEnum;
use sketchbook::classroom::Purpose;

use crate::model::Model;

pub fn arguments_for(model: &Model, purpose: Purpose) -> Vec<String> {
    match purpose {
        Purpose::Link => arguments_for_link(model),
        Purpose::Opening("words") => arguments_for_new_list(model),
        Purpose::Opening("template") => arguments_for_new_template(model),
        Purpose::Resume | Purpose::Opening(_) => {
            let mut arguments = model.arguments();
            if model.review.is_some() {
                arguments.push("--review=yes".to_owned());
            }
            arguments.extend(arguments_for_editing(model));
            arguments
        }
    }
}

/// With these, the next click does what it would have done.
fn arguments_for_editing(model: &Model) -> Vec<String> {
    let mut arguments = Vec::new();
    if model.tool != model.first_tool
        && let Some(tool) = model.tool.to_possible_value()
    {
        arguments.push(format!("--tool={}", tool.get_name()));
    }
    if model.words_drawn > 0 {
        arguments.push(format!("--words-drawn={}", model.words_drawn));
    }
    arguments
}

/// The list travels with its corrections made, so what was switched off stays at home.
fn arguments_for_link(model: &Model) -> Vec<String> {
    model.arguments_with(model.poet.options_for_pupils())
}

/// The locked words stay, and the others are drawn from the new list.
fn arguments_for_new_list(model: &Model) -> Vec<String> {
    let mut options = model.poet.options();
    options.set_words(None);
    options.start_with_kept_words(&model.poem);
    let mut arguments = options.to_arguments();
    arguments.extend(model.view_arguments());
    arguments.push("--review=yes".to_owned());
    arguments
}

fn arguments_for_new_template(model: &Model) -> Vec<String> {
    let mut options = model.poet.options();
    options.template = None;
    let mut arguments = options.to_arguments();
    arguments.extend(model.view_arguments());
    if model.review.is_some() {
        arguments.push("--review=yes".to_owned());
    } else {
        arguments.push("--review=no".to_owned());
    }
    arguments
}
