//! An error or a warning, as the compiler gives it in JSON.

use std::path::PathBuf;

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Diagnostic {
    pub level: String,
    pub message: String,
    pub rendered: Option<String>,
    code: Option<Code>,
    spans: Vec<Span>,
    /// The notes and the help below it.
    children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

/// A stretch of source that is marked.
#[derive(Deserialize)]
pub struct Span {
    pub file_name: PathBuf,
    pub line_start: usize,
    label: Option<String>,
    is_primary: bool,
    text: Vec<SourceLine>,
    expansion: Option<Box<Expansion>>,
}

/// Where the macro was called that a span is in.
#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

#[derive(Deserialize)]
struct SourceLine {
    text: String,
    /// These count letters, from 1.
    highlight_start: usize,
    highlight_end: usize,
}

impl Diagnostic {
    /// Such as "E0308", or else nothing.
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |code| &code.code)
    }

    pub fn label(&self) -> Option<&str> {
        self.primary_span()?.label.as_deref()
    }

    /// Where it is in the user's own source, and not within a macro such as `format!`.
    pub fn place(&self) -> Option<&Span> {
        let mut span = self.primary_span()?;
        while let Some(expansion) = &span.expansion {
            span = &expansion.span;
        }
        Some(span)
    }

    pub fn source_line(&self) -> &str {
        self.first_line().map_or("", |line| line.text.trim())
    }

    /// What the compiler underlines.
    pub fn marked_code(&self) -> &str {
        let Some(line) = self.first_line() else {
            return "";
        };
        let offset = |column: usize| {
            let letter = line.text.char_indices().nth(column.saturating_sub(1));
            letter.map_or(line.text.len(), |(offset, _)| offset)
        };
        let marked = offset(line.highlight_start)..offset(line.highlight_end);
        line.text.get(marked).unwrap_or_default()
    }

    pub fn label_starts(&self, words: &str) -> bool {
        self.label().is_some_and(|label| label.starts_with(words))
    }

    pub fn notes_say(&self, words: &str) -> bool {
        let mut notes = self.children.iter();
        notes.any(|note| note.message.contains(words))
    }

    /// The two types of the first label such as "expected `f32`, found integer". A number whose
    /// type is still open is `{integer}` or `{float}`, as in other messages.
    pub fn expected_and_found(&self) -> Option<(&str, &str)> {
        let labels = self.spans.iter().filter_map(|span| span.label.as_deref());
        let mut mismatches = labels.filter_map(|label| label.strip_prefix("expected `"));
        let (expected, found) = mismatches.find_map(|rest| rest.split_once("`, found "))?;
        let found = match found {
            "integer" => "{integer}",
            "floating-point number" => "{float}",
            named => named.trim_matches('`'),
        };
        Some((expected, found))
    }

    fn primary_span(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.is_primary)
    }

    fn first_line(&self) -> Option<&SourceLine> {
        self.place()?.text.first()
    }
}
