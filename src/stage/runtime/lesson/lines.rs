//! What one line of a lesson is, however a word processor has dressed it.

/// The word before a line's colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Title,
    Question,
    Text,
    Answer,
    Notes,
    Resume,
    Steps,
    /// A bare "Rule:" stays private, as it may be what the class is to find.
    RulesCard,
}

/// What a line is, given those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role<'a> {
    /// Empty, a note that starts with `#`, a scene's number, or a heading before the first scene.
    Nothing,
    Starts(Part, &'a str),
    /// More of the part before.
    Continues(Part, &'a str),
    /// The command that a closing window prints, or only its options.
    Command(&'a str),
    /// Not known to be for the class, and so private.
    KeptBack,
}

/// What a line is by itself.
enum Line<'a> {
    Nothing,
    Part(Part, &'a str),
    Command(&'a str),
    UnknownLabel,
    Prose(&'a str),
}

/// Each of these ends a label.
const DASHES: [&str; 6] = [" - ", " -- ", " –", "– ", "—", "\t"];
/// A line that starts with one of these has a label, or is an aside.
const BRACKETS: [char; 4] = ['[', '(', '{', '<'];
/// Labels that need no mark after them.
const BARE_LABELS: [&str; 4] = ["NB", "N.B.", "PS", "P.S."];
const BULLETS: [char; 5] = ['•', '·', '▪', '◦', '*'];
const AFTER_A_NUMBER: [char; 3] = ['.', ')', ':'];

impl Part {
    const ALL: [Self; 8] = [
        Self::Title,
        Self::Question,
        Self::Text,
        Self::Answer,
        Self::Notes,
        Self::Resume,
        Self::Steps,
        Self::RulesCard,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Question => "question",
            Self::Text => "text",
            Self::Answer => "answer",
            Self::Notes => "notes",
            Self::Resume => "resume",
            Self::Steps => "steps",
            Self::RulesCard => "rules card",
        }
    }

    /// "Title", "Question 2", "Q" and "Note" all name one.
    fn named(name: &str) -> Option<Self> {
        let name = without_last_number(name).to_lowercase();
        match name.as_str() {
            "q" => return Some(Self::Question),
            "a" | "ans" | "solution" => return Some(Self::Answer),
            _ => {}
        }
        let name = name.trim_end_matches('s');
        Self::ALL
            .into_iter()
            .find(|part| part.name().trim_end_matches('s') == name)
    }

    pub fn goes_over_lines(self) -> bool {
        matches!(
            self,
            Self::Question | Self::Text | Self::Answer | Self::Notes | Self::RulesCard
        )
    }
}

/// Each line of a lesson, with its role.
pub fn roles(lesson: &str) -> impl Iterator<Item = (&str, Role<'_>)> {
    let mut has_begun = false;
    let mut open_part: Option<Part> = None;
    lesson.lines().map(move |line| {
        let role = match (Line::of(line), open_part) {
            (Line::Nothing, _) => return (line, Role::Nothing),
            (Line::Part(part, value), _) => Role::Starts(part, value),
            (Line::Command(command), _) => Role::Command(command),
            _ if !has_begun => Role::Nothing,
            (Line::Prose(more), Some(part)) => Role::Continues(part, more),
            (Line::UnknownLabel, Some(Part::Notes)) => Role::Continues(Part::Notes, line.trim()),
            (Line::Prose(_) | Line::UnknownLabel, _) => Role::KeptBack,
        };
        open_part = role.part().filter(|part| part.goes_over_lines());
        has_begun |= role.part() == Some(Part::Title);
        (line, role)
    })
}

impl Role<'_> {
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Starts(part, _) | Self::Continues(part, _) => Some(part),
            _ => None,
        }
    }
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        let line = line.trim();
        let bare = without_numbering(line);
        if bare.is_empty() || line.starts_with('#') || is_scene_number(bare) {
            return Self::Nothing;
        }
        if bare.starts_with("cargo run") || is_an_option(bare) {
            return Self::Command(bare);
        }
        let Some((name, value)) = split_label(bare) else {
            return if is_aside(bare) {
                Self::UnknownLabel
            } else {
                Self::Prose(line)
            };
        };
        if let Some(part) = Part::named(name) {
            Self::Part(part, value)
        } else if is_scene_number(name) {
            Self::after_scene_number(value)
        } else {
            Self::UnknownLabel
        }
    }

    /// "Scene 2: Harder" is a title, and so is "Scene 2: Title: Harder".
    fn after_scene_number(rest: &'a str) -> Self {
        match rest.split_once(':') {
            Some((name, title)) if Part::named(name.trim()) == Some(Part::Title) => {
                Self::Part(Part::Title, title.trim())
            }
            _ => Self::Part(Part::Title, rest.trim()),
        }
    }
}

/// The words before a line's first colon or dash, and what follows. Between two numbers neither
/// ends a label, as in "Is it 3:4, or 7 - 3?".
fn split_label(line: &str) -> Option<(&str, &str)> {
    let marks = DASHES.into_iter().chain([":", "："]);
    let places = marks.flat_map(|mark| line.match_indices(mark));
    let splits = places.map(|(at, mark)| (line[..at].trim(), line[at + mark.len()..].trim()));
    let is_label = |&(name, value): &(&str, &str)| {
        let is_sum = name.ends_with(char::is_numeric) && value.starts_with(char::is_numeric);
        let is_known = Part::named(name).is_some() || is_scene_number(name);
        is_known || !is_sum && name.contains(char::is_alphabetic)
    };
    splits.filter(is_label).min_by_key(|(name, _)| name.len())
}

/// "[Teacher] Sit down" is one, and "(a) Why?" is not.
fn is_aside(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let is_numbering = first_word.ends_with(')') && first_word.len() <= "(10)".len();
    line.starts_with(BRACKETS) && !is_numbering || BARE_LABELS.contains(&first_word)
}

fn is_an_option(line: &str) -> bool {
    let name = line.strip_prefix("--");
    name.is_some_and(|name| name.starts_with(char::is_alphabetic))
}

/// Without a bullet, a "1." or a "2)" at its start.
fn without_numbering(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let has_number = after_digits.len() < line.len();
    match after_digits.strip_prefix(AFTER_A_NUMBER) {
        Some(rest) if has_number => rest.trim_start(),
        _ => line.trim_start_matches(BULLETS).trim_start(),
    }
}

fn without_last_number(text: &str) -> &str {
    text.trim_end_matches(|letter: char| letter.is_ascii_digit())
        .trim_end()
}

fn is_scene_number(text: &str) -> bool {
    let text = text.trim_end_matches(AFTER_A_NUMBER);
    let word = without_last_number(text);
    word.len() < text.len() && ["scene", "slide"].contains(&word.to_lowercase().as_str())
}
