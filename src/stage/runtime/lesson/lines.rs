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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// Empty, a note that starts with `#`, or only a scene's number.
    Nothing,
    Part(Part, &'a str),
    /// The command that a closing window prints, or only its options.
    Command(&'a str),
    /// A single word and a colon, where the word is none of ours.
    UnknownPart(&'a str),
    /// A heading, or more of the line before.
    Prose(&'a str),
}

const BULLETS: [char; 5] = ['•', '·', '▪', '◦', '*'];
const AFTER_A_NUMBER: [char; 3] = ['.', ')', ':'];

impl Part {
    const ALL: [Self; 7] = [
        Self::Title,
        Self::Question,
        Self::Text,
        Self::Answer,
        Self::Notes,
        Self::Resume,
        Self::Steps,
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
        }
    }

    /// "Title", "Question 2" and "Note" all name one.
    fn named(name: &str) -> Option<Self> {
        let name = without_last_number(name).to_lowercase();
        let name = name.trim_end_matches('s');
        Self::ALL
            .into_iter()
            .find(|part| part.name().trim_end_matches('s') == name)
    }
}

impl<'a> Line<'a> {
    pub fn of(line: &'a str) -> Self {
        let line = line.trim();
        let bare = without_numbering(line);
        if bare.is_empty() || line.starts_with('#') || is_scene_number(bare) {
            return Self::Nothing;
        }
        if bare.starts_with("cargo run") || is_an_option(bare) {
            return Self::Command(bare);
        }
        let Some((name, value)) = bare.split_once(':') else {
            return Self::Prose(line);
        };
        let name = name.trim();
        if let Some(part) = Part::named(name) {
            Self::Part(part, value.trim())
        } else if is_scene_number(name) {
            Self::after_scene_number(value)
        } else if !name.is_empty() && name.chars().all(char::is_alphabetic) {
            Self::UnknownPart(name)
        } else {
            Self::Prose(line)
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
