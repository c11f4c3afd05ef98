//! Reads a template: its text, its blanks and its settings.

use super::sentence::{self, Frame, OTHER_BLANK};
use super::slot::{Capital, Slots};
use super::text::{Piece, Template};
use super::{article, language, requests};
use crate::files::text_file::without_typesetting;
use crate::poem::checks::refuse_controls;
use crate::poem::error::{Error, Problem};
use crate::poem::lexicon::grammar::{Category, Tag, simplify};

pub const MAX_BYTES: usize = 64 * 1024;
const MAX_BLANKS: usize = 500;
const BRACES: [char; 2] = ['{', '}'];
/// How far back from a blank its frame is looked for, in bytes.
const LONGEST_CLAUSE: usize = 200;

/// `name` is what errors call the file.
pub fn parse(text: &str, name: &str) -> Result<Template, Error> {
    // The language may be named anywhere, and shows only once the blanks are out of the text.
    let template = parse_with(Parser::default(), text, name)?;
    if !language::is_english(&template) {
        return Ok(template);
    }
    let parser = Parser {
        changes_articles: true,
        ..Parser::default()
    };
    parse_with(parser, text, name)
}

fn parse_with(mut parser: Parser, text: &str, name: &str) -> Result<Template, Error> {
    let mut lines = plain_lines(text).into_iter().peekable();
    while let Some(mut line) = lines.next() {
        // An editor that wraps lines may split a blank.
        while let Some(rest) = lines.next_if(|next| leaves_open(&line) && closes(next)) {
            line.push('\n');
            line += &rest;
        }
        parser.line += 1;
        if let Err(problem) = parser.read_line(&line) {
            return Err(problem.at_line(name, parser.line));
        }
    }
    parser.finish(name)
}

/// The lines as they are drawn: with spaces for tabs, and none at the end.
pub fn plain_lines(text: &str) -> Vec<String> {
    without_typesetting(text)
        .lines()
        .map(|line| line.trim_end().replace('\t', "    "))
        .collect()
}

/// Whether a line ends inside a blank. Doubled braces are text.
fn leaves_open(line: &str) -> bool {
    let up_to_last_brace = line.trim_end_matches(|character| !BRACES.contains(&character));
    let opening_braces = up_to_last_brace.len() - up_to_last_brace.trim_end_matches('{').len();
    opening_braces % 2 == 1
}

fn closes(line: &str) -> bool {
    line.matches(BRACES).next() == Some("}")
}

#[derive(Default)]
struct Parser {
    /// The number of the line of the file that is being read.
    line: usize,
    template: Template,
    slots: Slots,
    /// The lines of the two `keep` settings, which can be checked only once the blanks are read.
    syllables_line: usize,
    sense_line: usize,
    /// Whether "a" and "an" follow the sound of a word, as they do in English.
    changes_articles: bool,
    /// Whether an article still waits for its noun, as after "a {adjective}".
    is_article_waiting: bool,
    /// The text so far, with one character for each blank.
    outline: String,
}

impl Parser {
    /// Reads a line of the poem, which has a line break wherever the file splits a blank.
    fn read_line(&mut self, line: &str) -> Result<(), Problem> {
        for part in line.lines() {
            refuse_controls(part)?;
        }
        if self.read_setting(&unwrapped(line.trim()))? {
            self.line += line.matches('\n').count();
            return Ok(());
        }
        self.template.lines.push(Vec::new());
        let mut rest = line;
        while let Some(at) = rest.find(BRACES) {
            self.add_text(&rest[..at]);
            rest = self.read_brace(&rest[at..])?;
        }
        self.add_text(rest);
        self.outline.push('\n');
        Ok(())
    }

    /// Reads the blank or the doubled brace that `text` starts with, and returns what follows.
    fn read_brace<'a>(&mut self, text: &'a str) -> Result<&'a str, Problem> {
        let (brace, after) = text.split_at(1);
        if let Some(after_pair) = after.strip_prefix(brace) {
            self.add_text(brace);
            return Ok(after_pair);
        }
        if brace == "}" {
            return Err(Problem::UnopenedBrace);
        }
        match after.split_once('}') {
            Some((inside, after_blank)) if !inside.contains('{') => {
                self.add_blank(&unwrapped(inside))?;
                self.line += inside.matches('\n').count();
                Ok(after_blank)
            }
            _ => Err(Problem::UnclosedBrace),
        }
    }

    /// Reads a line such as `{title: Plums}`, and says whether it was one.
    fn read_setting(&mut self, line: &str) -> Result<bool, Problem> {
        let Some((key, value)) = key_and_value(line) else {
            return Ok(false);
        };
        match simplify(key).as_str() {
            "title" => self.template.title = unless_empty(value),
            "credit" => self.template.credit = unless_empty(value),
            "language" => self.template.language = unless_empty(value),
            "keep syllables" => {
                self.template.kept_syllables = entries(value, requests::parse_syllables)?;
                self.syllables_line = self.line;
            }
            "keep sense" => {
                self.template.kept_sense = entries(value, parse_category)?;
                self.sense_line = self.line;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_text(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        if !text.trim_matches([' ', ',']).is_empty() {
            self.is_article_waiting = false;
        }
        self.outline += text;
        let Some(line) = self.template.lines.last_mut() else {
            return;
        };
        match line.last_mut() {
            Some(Piece::Text(before)) => before.push_str(text),
            _ => line.push(Piece::Text(text.to_owned())),
        }
    }

    fn add_blank(&mut self, inside: &str) -> Result<(), Problem> {
        let blank = self.slots.all.len();
        if blank == MAX_BLANKS {
            return Err(Problem::TooManyBlanks(MAX_BLANKS));
        }
        self.slots.add(inside, self.line)?;
        let has_article = self.changes_articles && tie_article(&mut self.template.lines, blank);
        if has_article || self.is_article_waiting {
            self.slots.follow_article(blank);
            let tag = self.slots.all[blank].wish.tag;
            self.is_article_waiting = matches!(tag, Tag::Adjective | Tag::Adverb);
        }
        if let Some(line) = self.template.lines.last_mut() {
            line.push(Piece::Blank(blank));
        }
        self.outline.push(OTHER_BLANK);
        Ok(())
    }

    fn finish(mut self, name: &str) -> Result<Template, Error> {
        if self.slots.all.is_empty() {
            return Err(Problem::NoBlanks.at(name));
        }
        self.check_keep_settings(name)?;
        self.read_sentences();

        let mut template = self.template;
        template.slots = self.slots.all;
        while template.lines.last().is_some_and(Vec::is_empty) {
            template.lines.pop();
        }
        let empty_at_top = template.lines.iter().take_while(|it| it.is_empty()).count();
        template.lines.drain(..empty_at_top);
        Ok(template)
    }

    fn check_keep_settings(&self, name: &str) -> Result<(), Error> {
        let blanks = self.slots.all.len();
        if self.template.kept_syllables.len() > blanks {
            let problem = Problem::TooManyEntries("keep syllables");
            return Err(problem.at_line(name, self.syllables_line));
        }
        if self.template.kept_sense.len() > blanks {
            let problem = Problem::TooManyEntries("keep sense");
            return Err(problem.at_line(name, self.sense_line));
        }
        for (slot, &kept) in self.slots.all.iter().zip(&self.template.kept_sense) {
            if let Some(category) = kept
                && let Err(problem) = requests::check_category(category, slot.wish.tag)
            {
                return Err(problem.at_line(name, self.sense_line));
            }
        }
        Ok(())
    }

    /// Gives each blank the frame and the capital that its place in a sentence calls for.
    fn read_sentences(&mut self) {
        let outline = &self.outline;
        let places = outline.match_indices(OTHER_BLANK);
        for (slot, (at, _)) in self.slots.all.iter_mut().zip(places) {
            let before = &outline[..at];
            if slot.capital == Capital::Never && sentence::starts_sentence(before, outline) {
                slot.capital = Capital::UnlessVerbatim;
            }
            let near = &before[before.floor_char_boundary(at.saturating_sub(LONGEST_CLAUSE))..];
            let clause = near.rsplit("\n\n").next().unwrap_or(near);
            let after = &outline[at + OTHER_BLANK.len_utf8()..];
            slot.wish.frame = Frame::between(clause, slot.wish.tag, after);
        }
    }
}

/// The two halves of a line that is nothing but `{key: value}`.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let inside = line.strip_prefix('{')?.strip_suffix('}')?;
    if inside.contains(BRACES) {
        return None;
    }
    inside.split_once(':')
}

fn unless_empty(value: &str) -> Option<String> {
    match value.trim() {
        "" => None,
        text => Some(text.to_owned()),
    }
}

fn unwrapped(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines.join(" ")
}

fn parse_category(name: &str) -> Result<Category, Problem> {
    Category::from_name(name).ok_or_else(|| Problem::UnknownRequest(name.to_owned()))
}

/// A list with one entry for each blank, where an empty entry skips a blank.
fn entries<T>(
    list: &str,
    parse: fn(&str) -> Result<T, Problem>,
) -> Result<Vec<Option<T>>, Problem> {
    let mut entries = Vec::new();
    for name in list.split(',').map(simplify) {
        if name.is_empty() {
            entries.push(None);
        } else {
            entries.push(Some(parse(&name)?));
        }
    }
    Ok(entries)
}

/// If the text so far ends in an article, even on an earlier line, ties it to the coming blank.
fn tie_article(lines: &mut [Vec<Piece>], blank: usize) -> bool {
    let Some(index) = lines.iter().rposition(|line| !line.iter().all(is_white)) else {
        return false;
    };
    let ends_line = index + 1 < lines.len();
    let line = &mut lines[index];
    let Some(Piece::Text(text)) = line.last() else {
        return false;
    };
    let Some(article) = article::at_end(text, ends_line) else {
        return false;
    };
    // The "a" in "{noun}a " ends the word before it.
    if article.start == 0 && line.len() > 1 {
        return false;
    }
    let pieces = [
        Piece::Text(text[..article.start].to_owned()),
        Piece::Article {
            written: text[article.clone()].to_owned(),
            blank,
        },
        Piece::Text(text[article.end..].to_owned()),
    ];
    line.pop();
    line.extend(pieces);
    true
}

fn is_white(piece: &Piece) -> bool {
    matches!(piece, Piece::Text(text) if text.trim().is_empty())
}
