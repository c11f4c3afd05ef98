//! The templates that come with the sketch.

/// Each one's name for `--template`, and its text. The first is the default.
const TEMPLATES: [(&str, &str); 5] = [
    (
        "just-to-say",
        include_str!("../../assets/templates/just-to-say.txt"),
    ),
    ("haiku", include_str!("../../assets/templates/haiku.txt")),
    (
        "couplet",
        include_str!("../../assets/templates/couplet.txt"),
    ),
    (
        "limerick",
        include_str!("../../assets/templates/limerick.txt"),
    ),
    ("story", include_str!("../../assets/templates/story.txt")),
];

pub const DEFAULT: &str = TEMPLATES[0].0;

/// The names that `--template` takes in place of a file. The first is the default.
pub fn shipped_templates() -> impl Iterator<Item = &'static str> {
    TEMPLATES.into_iter().map(|(name, _)| name)
}

pub fn text(name: &str) -> Option<&'static str> {
    TEMPLATES
        .into_iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|(_, text)| text)
}
