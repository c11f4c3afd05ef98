//! The templates that come with the sketch.

pub const DEFAULT_NAME: &str = "just-to-say";
pub const DEFAULT_TEXT: &str = include_str!("../../../assets/templates/just-to-say.txt");

const HAIKU: &str = include_str!("../../../assets/templates/haiku.txt");
const COUPLET: &str = include_str!("../../../assets/templates/couplet.txt");
const LIMERICK: &str = include_str!("../../../assets/templates/limerick.txt");
const STORY: &str = include_str!("../../../assets/templates/story.txt");
const SPELLING: &str = include_str!("../../../assets/templates/spelling.txt");

/// Each one's name for `--template`, and its text.
const TEMPLATES: [(&str, &str); 6] = [
    (DEFAULT_NAME, DEFAULT_TEXT),
    ("haiku", HAIKU),
    ("couplet", COUPLET),
    ("limerick", LIMERICK),
    ("story", STORY),
    ("spelling", SPELLING),
];

/// The names that `--template` takes in place of a file. The first is the default.
pub fn shipped_templates() -> impl Iterator<Item = &'static str> {
    TEMPLATES.into_iter().map(|(name, _)| name)
}

pub fn text(name: &str) -> Option<&'static str> {
    for (shipped_name, text) in TEMPLATES {
        if shipped_name.eq_ignore_ascii_case(name) {
            return Some(text);
        }
    }
    None
}
