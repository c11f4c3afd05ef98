//! Reads a template: text, blanks and settings. `docs/templates.md` describes the format.

use super::error::{Error, Problem};
use super::grammar::{Category, Tag, simplify};
use super::options::Options;
use super::slot::{Slot, Slots, Wish};
use super::word::refuse_controls;
use super::{article, requests};
use crate::sheet::without_typesetting;

pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_BLANKS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    /// "A" or "an", as it was written. It follows the sound of the word in this blank.
    Article {
        written: String,
        blank: usize,
    },
    Blank(usize),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Template {
    pub title: Option<String>,
    pub credit: Option<String>,
    pub lines: Vec<Vec<Piece>>,
    pub slots: Vec<Slot>,
    /// What `--keep-syllables` asks of each blank in turn.
    pub kept_syllables: Vec<Option<u8>>,
    /// What `--keep-sense` asks of each blank in turn.
    pub kept_sense: Vec<Option<Category>>,
}

impl Template {
    /// `name` is what errors call the file.
    pub fn parse(text: &str, name: &str) -> Result<Self, Error> {
        let mut parser = Parser::default();
        let mut lines = plain_lines(text).into_iter().peekable();
        while let Some(mut line) = lines.next() {
            // An editor that wraps lines may split a blank.
            while let Some(rest) = lines.next_if(|next| leaves_open(&line) && closes(next)) {
                line.extend(["\n", &rest]);
            }
            parser.line += 1;
            parser
                .read_line(&line)
                .map_err(|problem| problem.at_line(name, parser.line))?;
        }
        parser.finish(name)
    }

    /// What a blank asks for under the two `keep` options. What it says itself comes first.
    pub fn wish(&self, index: usize, options: &Options) -> Wish {
        let own = self.slots[index].wish;
        let syllables = self
            .kept_syllables
            .get(index)
            .filter(|_| options.keep_syllables);
        let category = self.kept_sense.get(index).filter(|_| options.keep_sense);
        Wish {
            syllables: own.syllables.or(syllables.copied().flatten()),
            category: own.category.or(category.copied().flatten()),
            ..own
        }
    }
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
    let up_to_last_brace = line.trim_end_matches(|character| !matches!(character, '{' | '}'));
    up_to_last_brace
        .bytes()
        .rev()
        .take_while(|&byte| byte == b'{')
        .count()
        % 2
        == 1
}

fn closes(line: &str) -> bool {
    line.chars()
        .find(|character| matches!(character, '{' | '}'))
        == Some('}')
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
    /// Whether an article still waits for its noun, as after "a {adjective}".
    is_article_waiting: bool,
}

impl Parser {
    /// Reads a line of the poem, which has a line break wherever the file splits a blank.
    fn read_line(&mut self, line: &str) -> Result<(), Problem> {
        line.lines().try_for_each(refuse_controls)?;
        if self.read_setting(&unwrapped(line.trim()))? {
            self.line += line.matches('\n').count();
            return Ok(());
        }
        self.template.lines.push(Vec::new());
        let mut rest = line;
        while let Some(at) = rest.find(['{', '}']) {
            self.add_text(&rest[..at]);
            let (brace, after) = rest[at..].split_at(1);
            rest = if let Some(after_pair) = after.strip_prefix(brace) {
                self.add_text(brace);
                after_pair
            } else if brace == "{" {
                let blank = after
                    .split_once('}')
                    .filter(|(inside, _)| !inside.contains('{'));
                let (inside, after_blank) = blank.ok_or(Problem::UnclosedBrace)?;
                self.add_blank(&unwrapped(inside))?;
                self.line += inside.matches('\n').count();
                after_blank
            } else {
                return Err(Problem::UnopenedBrace);
            };
        }
        self.add_text(rest);
        Ok(())
    }

    /// Reads a line such as `{title: Plums}`, and says whether it was one.
    fn read_setting(&mut self, line: &str) -> Result<bool, Problem> {
        let inside = line
            .strip_prefix('{')
            .and_then(|line| line.strip_suffix('}'));
        let inside = inside.filter(|inside| !inside.contains(['{', '}']));
        let Some((key, value)) = inside.and_then(|inside| inside.split_once(':')) else {
            return Ok(false);
        };
        let text = Some(value.trim().to_owned()).filter(|text| !text.is_empty());
        match simplify(key).as_str() {
            "title" => self.template.title = text,
            "credit" => self.template.credit = text,
            "keep syllables" => {
                self.template.kept_syllables = entries(value, requests::parse_syllables)?;
                self.syllables_line = self.line;
            }
            "keep sense" => {
                let unknown = |name: &str| Problem::UnknownRequest(name.to_owned());
                let category = |name: &str| Category::from_name(name).ok_or_else(|| unknown(name));
                self.template.kept_sense = entries(value, category)?;
                self.sense_line = self.line;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_text(&mut self, text: &str) {
        self.is_article_waiting &= text.chars().all(|character| matches!(character, ' ' | ','));
        let Some(line) = self.template.lines.last_mut() else {
            return;
        };
        match line.last_mut() {
            Some(Piece::Text(before)) => before.push_str(text),
            _ if text.is_empty() => {}
            _ => line.push(Piece::Text(text.to_owned())),
        }
    }

    fn add_blank(&mut self, inside: &str) -> Result<(), Problem> {
        let blank = self.slots.all.len();
        if blank == MAX_BLANKS {
            return Err(Problem::TooManyBlanks);
        }
        self.slots.add(inside, self.line)?;
        if mark_article(&mut self.template.lines, blank) || self.is_article_waiting {
            self.slots.follow_article(blank);
            let tag = self.slots.all[blank].wish.tag;
            self.is_article_waiting = matches!(tag, Tag::Adjective | Tag::Adverb);
        }
        if let Some(line) = self.template.lines.last_mut() {
            line.push(Piece::Blank(blank));
        }
        Ok(())
    }

    fn finish(self, name: &str) -> Result<Template, Error> {
        let mut template = Template {
            slots: self.slots.all,
            ..self.template
        };
        if template.slots.is_empty() {
            return Err(Problem::NoBlanks.at(name));
        }
        if template.kept_syllables.len() > template.slots.len() {
            return Err(
                Problem::TooManyEntries("keep syllables").at_line(name, self.syllables_line)
            );
        }
        if template.kept_sense.len() > template.slots.len() {
            return Err(Problem::TooManyEntries("keep sense").at_line(name, self.sense_line));
        }
        for (slot, category) in template.slots.iter().zip(&template.kept_sense) {
            if let Some(category) = *category {
                let checked = requests::check_category(category, slot.wish.tag);
                checked.map_err(|problem| problem.at_line(name, self.sense_line))?;
            }
        }
        while template.lines.pop_if(|line| line.is_empty()).is_some() {}
        let empty_at_top = template
            .lines
            .iter()
            .take_while(|line| line.is_empty())
            .count();
        template.lines.drain(..empty_at_top);
        Ok(template)
    }
}

fn unwrapped(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// A list with one entry for each blank, where an empty entry skips a blank.
fn entries<T>(
    list: &str,
    parse: impl Fn(&str) -> Result<T, Problem>,
) -> Result<Vec<Option<T>>, Problem> {
    let entry = |name: String| (!name.is_empty()).then(|| parse(&name)).transpose();
    list.split(',').map(simplify).map(entry).collect()
}

/// If the text so far ends in an article, even on an earlier line, ties it to the coming blank.
fn mark_article(lines: &mut [Vec<Piece>], blank: usize) -> bool {
    let is_white = |piece: &Piece| matches!(piece, Piece::Text(text) if text.trim().is_empty());
    let with_words = lines.iter().rposition(|line| !line.iter().all(is_white));
    let Some(index) = with_words else {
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
