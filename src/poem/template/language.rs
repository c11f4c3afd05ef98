//! Tells whether a template is in English, the only language whose articles are changed.

use super::text::{Piece, Template};
use crate::poem::lexicon::grammar::simplify;

/// Small words that English has and its neighbours have not.
const ENGLISH: &str = "the and of to is are was were you my your his her it with that this have \
    had for from we they she there what in on at be will one";
/// Small words of the languages that have an "a" of their own, and that English has not.
const NOT_ENGLISH: &str = "el los las un una unos unas y que de del por para con es está muy mi \
    yo voy vas va vamos fui fue ir en la le les une et est il elle je tu nous vous du des dans \
    avec sur qui um uma não eu vou com em os io sono vado che di gli ich und ist der das ein eine \
    az egy és mae yn ac agus";

/// By what it says that it is in, or else by its small words. In doubt it is English.
pub fn is_english(template: &Template) -> bool {
    if let Some(language) = &template.language {
        let simple = simplify(language);
        return simple.split(' ').any(|it| it == "en" || it == "english");
    }
    let mut english = 0;
    let mut other = 0;
    for piece in template.lines.iter().flatten() {
        let Piece::Text(text) = piece else {
            continue;
        };
        for word in simplify(text).split(' ') {
            english += usize::from(ENGLISH.split(' ').any(|it| it == word));
            other += usize::from(NOT_ENGLISH.split(' ').any(|it| it == word));
        }
    }
    other <= english
}
