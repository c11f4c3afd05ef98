//! Tells a label before words, as in "Weather: rain, snow", from a word before its meaning.

use super::{entries, headings, part_names};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;

#[derive(PartialEq)]
pub enum Label {
    OfWords,
    /// As in "Name: Ada" and "Homework due: Monday".
    OfNoWords,
    /// As in "Tom: island", which could be a word and its meaning too.
    MayBeName,
}

/// A label and what follows it, unless the line is a word and its meaning.
pub fn parse(text: &str) -> Option<(&str, &str, Label)> {
    let (label, rest) = entries::divide(text)?;
    let divider = text.strip_prefix(label)?.trim_start().chars().next()?;
    let is_about_word = ['(', '['].contains(&divider) || part_names::parse(rest).is_some();
    if is_about_word || label.contains([',', ';']) {
        return None;
    }
    Some((label, rest, kind_of(label, divider == ':', rest)?))
}

fn kind_of(label: &str, has_colon: bool, rest: &str) -> Option<Label> {
    let has_capital = headings::starts_with_capital(label);
    if has_colon && has_capital && headings::is_aside(label) {
        return Some(Label::OfNoWords);
    }
    let items = entries::split(rest);
    let single_words = items.iter().filter(|it| !it.text.contains(' ')).count();
    let is_list = items.len() > 1 && single_words * 2 > items.len() && !rest.contains([':', '=']);
    let names_words = headings::is_over_words(label) || part_names::is_label(label);
    let is_heading = headings::parse(label).is_some() || (names_words && (has_capital || is_list));
    let is_phrase = has_capital && label.contains(' ');
    let is_name = headings::is_given_name(label);
    let may_head = is_name || has_capital && may_be_noun(label);
    let may_be_pupil = is_name || may_head && has_colon;
    let is_title = headings::starts_with_capital(rest);
    let is_one_word = !rest.contains(' ');
    match items.len() {
        0 => None,
        _ if part_names::parse(label).is_some() && is_heading => Some(Label::OfWords),
        1 if is_heading && (is_title || !is_one_word) => Some(Label::OfNoWords),
        1 if is_phrase && has_colon && is_title && is_one_word => Some(Label::OfNoWords),
        _ if is_heading => Some(Label::OfWords),
        1 if may_be_pupil && is_one_word && !is_title => Some(Label::MayBeName),
        _ if !is_list => None,
        // Two or three words may be synonyms, but more are a list under any label.
        2 if may_head && (is_phrase || headings::names_topic(label)) => Some(Label::OfWords),
        2 if may_be_pupil => Some(Label::MayBeName),
        3 if may_head => Some(Label::OfWords),
        2 | 3 => None,
        _ => Some(Label::OfWords),
    }
}

fn may_be_noun(text: &str) -> bool {
    let readings = lookup::readings(text);
    readings.is_empty()
        || readings
            .iter()
            .any(|it| it.tag.base_form() == Tag::Noun && !it.is_rare)
}
