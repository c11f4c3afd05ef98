//! Numbers and lists as people write them.

use std::fmt::Display;

/// "no guesses", "1 guess" or "1,452 guesses".
pub(super) fn counted(count: u64, one: &str, many: &str) -> String {
    match count {
        0 => format!("no {many}"),
        1 => format!("1 {one}"),
        _ => format!("{} {many}", with_commas(count)),
    }
}

/// 254313125 as "254,313,125".
pub fn with_commas(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", with_commas(number / 1000), number % 1000)
}

/// The items one after the other, with `separator` between them.
pub fn joined(items: &[impl Display], separator: &str) -> String {
    let words: Vec<String> = items.iter().map(|item| item.to_string()).collect();
    words.join(separator)
}
