//! Goes down a list, and picks out its words.

use super::cell::{self, Item};
use super::columns::{self, Column, Columns};
use super::{headings, part_names, rows};
use crate::poem::checks::{MAX_WORD_LENGTH, checked_word};
use crate::poem::error::{Error, Problem, in_a_sentence, quoted_with_line};
use crate::poem::lexicon::grammar::Tag;
use crate::poem::lexicon::lookup;
use crate::poem::lexicon::word::has_capital;
use crate::table::Row;

/// With no part of speech, a longer run of words is no single entry.
const LONGEST_PHRASE: usize = 3;

/// A word, as the file has it.
#[derive(Clone, Debug)]
pub struct Found {
    pub text: String,
    pub line: usize,
    /// The parts of speech that the file gives it.
    pub tags: Vec<Tag>,
    /// Whether it stands and is written as a heading would be.
    pub is_like_heading: bool,
}

#[derive(Default)]
pub struct Findings {
    pub words: Vec<Found>,
    sentences: Vec<String>,
    unknown_parts: Vec<String>,
    unread_columns: Vec<String>,
}

impl Findings {
    /// What was passed over, though it might have been meant.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if !self.unread_columns.is_empty() {
            let columns = in_a_sentence(&self.unread_columns);
            remarks.push(format!(
                "nothing is read from {columns}; head a column \"Word\" to have it read"
            ));
        }
        if !self.sentences.is_empty() {
            let sentences = in_a_sentence(&self.sentences);
            remarks.push(format!(
                "no word is taken from {sentences}; put a comma between words, or each on a line"
            ));
        }
        if !self.unknown_parts.is_empty() {
            let parts = in_a_sentence(&self.unknown_parts);
            remarks.push(format!(
                "the column of parts of speech has {parts}, so the word beside it is looked up"
            ));
        }
        remarks
    }
}

/// `name` is what errors call the file.
pub fn read(text: &str, name: &str) -> Result<Findings, Error> {
    let rows = match rows::read(text) {
        Ok(rows) => rows,
        Err(quote) => return Err(Problem::UnclosedQuote(quote).at_line(name, quote.line)),
    };
    let mut findings = Findings::default();
    for table in tables(&rows) {
        let mut reader = Reader::new(&table, &mut findings);
        for (index, row) in table.rows.iter().enumerate() {
            let result = reader.read_row(index);
            result.map_err(|problem| problem.at_line(name, row.line))?;
        }
    }
    Ok(findings)
}

/// The rows from one header to the next.
struct Table<'a> {
    header: Option<&'a Row>,
    rows: &'a [Row],
}

/// Rows above the first header are titles, and are in no table.
fn tables(rows: &[Row]) -> Vec<Table<'_>> {
    let first_header = columns::find_header(rows);
    let mut header = first_header.map(|index| &rows[index]);
    let first_row = first_header.map_or(0, |index| index + 1);
    let mut start = first_row;
    let mut tables = Vec::new();
    for index in first_row..rows.len() {
        if starts_table(&rows[index], header, rows.get(index + 1)) {
            let rows_so_far = &rows[start..index];
            tables.push(Table {
                header,
                rows: rows_so_far,
            });
            header = Some(&rows[index]);
            start = index + 1;
        }
    }
    let rows = &rows[start..];
    tables.push(Table { header, rows });
    tables
}

fn starts_table(row: &Row, header: Option<&Row>, next: Option<&Row>) -> bool {
    if let Some(header) = header {
        if row.cells == header.cells {
            return true;
        }
        // Whatever stands beside a part of speech, under a header that asks for one, is a word.
        for (column, heading) in header.filled() {
            let names = part_names::parse(row.cell(column));
            if headings::is_over_parts(heading) && names.is_some_and(|it| !it.is_plural) {
                return false;
            }
        }
    }
    columns::is_header(row, next)
}

struct Reader<'a> {
    table: &'a Table<'a>,
    columns: Columns,
    findings: &'a mut Findings,
    /// The parts of speech that the last heading on a line of its own gave.
    section: Option<Vec<Tag>>,
    is_double_spaced: bool,
}

impl<'a> Reader<'a> {
    fn new(table: &'a Table<'a>, findings: &'a mut Findings) -> Self {
        let columns = match table.header {
            Some(header) => Columns::by_header(header, table.rows),
            None => Columns::by_content(table.rows),
        };
        Self {
            table,
            columns,
            findings,
            section: None,
            is_double_spaced: table.rows.iter().skip(2).all(|row| row.follows_empty_row)
                && table.rows.len() > 2,
        }
    }

    fn read_row(&mut self, index: usize) -> Result<(), Problem> {
        let row = &self.table.rows[index];
        if let Some((column, text)) = lone_cell(row)
            && !self.columns.is_beside_part(row, column)
            && self.read_heading(index, column, text)?
        {
            return Ok(());
        }
        if self.heads_columns(index) {
            for (_, text) in cell::texts(row) {
                self.add_heading(text, row.line)?;
            }
            return Ok(());
        }
        // In "Verbs: run, jump", a heading speaks for the rest of its row.
        let mut lead_in = None;
        for (column, text) in row.filled() {
            let heading_tags = match self.columns.get(column) {
                Column::Words(tags) => tags.clone(),
                Column::PartsOfSpeech => continue,
                Column::Other => {
                    self.pass_over(column, text);
                    continue;
                }
            };
            let part = self.columns.part_cell(row, column);
            if let Some(names) = part_names::parse(part) {
                self.add(cell::bare(text), names.tags, row.line)?;
            } else if let Some(tags) = headings::parse(text) {
                lead_in = Some(tags);
            } else if !cell::is_numbering(text) {
                if !part.is_empty() {
                    let part = quoted_with_line(part, row.line);
                    self.findings.unknown_parts.push(part);
                }
                let tags = lead_in.clone().or(self.section.clone());
                let ends_run = column > 1 && column + 1 == row.cells.len();
                self.read_cell(text, &tags.unwrap_or(heading_tags), row.line, ends_run)?;
            }
        }
        Ok(())
    }

    /// Notes a column that might have held words.
    fn pass_over(&mut self, column: usize, text: &str) {
        let heading = self.table.header.map_or("", |header| header.cell(column));
        if cell::is_numbering(text) || headings::is_over_meanings(heading) {
            return;
        }
        let is_plainly_meaning = cell::word_count(text) > 1 && heading.is_empty();
        let name = format!("column {}", column + 1);
        let is_new = !self.findings.unread_columns.contains(&name);
        if is_new && !is_plainly_meaning && !self.columns.has_parts() {
            self.findings.unread_columns.push(name);
        }
    }

    /// Reads a cell that is alone in its row as a heading, and says whether it is one.
    fn read_heading(&mut self, index: usize, column: usize, text: &str) -> Result<bool, Problem> {
        let is_at_top = self.is_at_top();
        let item = cell::parse(text);
        let names_part = columns::is_commonest_label(text) || self.heads_section(index, text);
        if let Some(tags) = headings::parse(text) {
            self.start_section(tags);
        } else if names_part && let Some(names) = part_names::parse(text) {
            self.start_section(names.tags);
        } else if is_at_top && headings::is_over_words(text) {
            self.section = None;
        } else if self.is_like_heading(index, &item, is_at_top) {
            self.section = None;
            if self.columns.get(column).has_words() {
                self.add_heading(item.text, self.table.rows[index].line)?;
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn is_at_top(&self) -> bool {
        let has_no_word_yet = self.findings.words.iter().all(|it| it.is_like_heading);
        has_no_word_yet && self.table.header.is_none()
    }

    /// Whether this is a first row such as "Animals, Food, Places", over words with no capital.
    fn heads_columns(&self, index: usize) -> bool {
        let row = &self.table.rows[index];
        let mut cells = cell::texts(row).map(|(_, text)| text);
        let are_headings = cells.all(|text| has_capital(text) && cell::divide(text).is_none());
        let has_several = cell::texts(row).count() > 1;
        self.is_at_top()
            && are_headings
            && has_several
            && self.is_small(index + 1)
            && !self.columns.has_parts()
    }

    /// A short heading might be a word after all, so the teacher gets the chance to say so.
    fn add_heading(&mut self, text: &str, line: usize) -> Result<(), Problem> {
        let has_digit = text.contains(|it: char| it.is_ascii_digit());
        let is_short = cell::word_count(text) <= LONGEST_PHRASE && text.len() <= MAX_WORD_LENGTH;
        if is_short && !has_digit {
            self.findings.words.push(Found {
                text: checked_word(text, MAX_WORD_LENGTH)?,
                line,
                tags: Vec::new(),
                is_like_heading: true,
            });
        }
        Ok(())
    }

    fn start_section(&mut self, tags: Vec<Tag>) {
        self.section = Some(tags).filter(|tags| !tags.is_empty());
    }

    /// Whether a lone "Adverb" is a heading like the one before it, and not a word to learn.
    fn heads_section(&self, index: usize, text: &str) -> bool {
        let stands_out = self.is_set_apart(index) || self.is_small(index + 1);
        self.section.is_some() && has_capital(text) && part_names::is_label(text) && stands_out
    }

    /// A heading has a capital, and something else that the words around it lack.
    fn is_like_heading(&self, index: usize, item: &Item, is_at_top: bool) -> bool {
        let words = cell::word_count(item.text);
        let is_last = index + 1 == self.table.rows.len();
        let is_defined = item.has_meaning && words == 1;
        if !has_capital(item.text) || !item.tags.is_empty() || is_defined {
            return false;
        }
        if item.text.contains(',') || (is_last && is_at_top) {
            return false;
        }
        let is_over_small = self.is_small(index + 1);
        if is_at_top {
            let has_digit = item.text.contains(|it: char| it.is_ascii_digit());
            let is_over_heading = self.is_heading(index + 1);
            let is_unlike = words > 1 || names_topic(item.text) || self.columns.has_parts();
            let stands_out = self.is_set_apart(index + 1) || (is_over_small && is_unlike);
            return words > 2 || has_digit || is_over_heading || stands_out;
        }
        let is_among_small = is_over_small && index > 0 && self.is_small(index - 1);
        is_among_small && (self.is_set_apart(index) || names_topic(item.text))
    }

    fn is_set_apart(&self, index: usize) -> bool {
        let row = self.table.rows.get(index);
        row.is_some_and(|row| row.follows_empty_row) && !self.is_double_spaced
    }

    fn is_small(&self, index: usize) -> bool {
        let first = self
            .table
            .rows
            .get(index)
            .and_then(|it| cell::texts(it).next());
        first.is_some_and(|(_, text)| !has_capital(cell::bare(text)))
    }

    fn is_heading(&self, index: usize) -> bool {
        let lone = self.table.rows.get(index).and_then(lone_cell);
        lone.is_some_and(|(_, it)| headings::parse(it).is_some() || headings::is_over_words(it))
    }

    /// Reads the one or more words of a cell. The last of a run may be "rhythm and yacht".
    fn read_cell(
        &mut self,
        text: &str,
        heading_tags: &[Tag],
        line: usize,
        ends_run: bool,
    ) -> Result<(), Problem> {
        for piece in pieces(text, ends_run) {
            let item = cell::parse(piece);
            let words: Vec<&str> = item.text.split(' ').collect();
            let mut tags = item.tags;
            if tags.is_empty() {
                tags = heading_tags.to_vec();
            }
            let is_short = item.text.chars().count() <= MAX_WORD_LENGTH || words.len() == 1;
            if !cell::has_letters(item.text) {
                continue;
            } else if is_short && (words.len() <= LONGEST_PHRASE || !tags.is_empty()) {
                self.add(item.text, tags, line)?;
            } else if is_sentence(&words) {
                let sentence = quoted_with_line(item.text, line);
                self.findings.sentences.push(sentence);
            } else {
                for word in words.into_iter().filter(|it| !cell::is_numbering(it)) {
                    self.add(cell::parse(word).text, tags.clone(), line)?;
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, mut text: &str, tags: Vec<Tag>, line: usize) -> Result<(), Problem> {
        while tags == [Tag::Verb]
            && let Some(verb) = text.strip_prefix("to ")
        {
            text = cell::bare(verb);
        }
        if !text.is_empty() {
            self.findings.words.push(Found {
                text: checked_word(text, MAX_WORD_LENGTH)?,
                line,
                tags,
                is_like_heading: false,
            });
        }
        Ok(())
    }
}

fn lone_cell(row: &Row) -> Option<(usize, &str)> {
    let mut cells = cell::texts(row);
    let first = cells.next()?;
    match cells.next() {
        Some(_) => None,
        None => Some(first),
    }
}

/// Cuts a cell at its commas and its numbering, unless it has a meaning that they may belong to.
fn pieces(text: &str, ends_run: bool) -> Vec<&str> {
    let mut pieces = Vec::new();
    for item in numbered_items(cell::bare(text)) {
        let parsed = cell::parse(item);
        if parsed.has_meaning || !parsed.tags.is_empty() {
            pieces.push(item);
        } else {
            pieces.extend(item.split([',', ';', '/']));
        }
    }
    if (ends_run || pieces.len() > 2)
        && let Some(last) = pieces.pop_if(|last| cell::divide(last).is_none())
    {
        pieces.extend(last.trim().trim_start_matches("and ").split(" and "));
    }
    pieces
}

/// Cuts "island 2. castle 3. knight" before each number or bullet.
fn numbered_items(text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    for (at, _) in text.match_indices(' ') {
        let Some((mark, _)) = text[at + 1..].split_once(' ') else {
            break;
        };
        let is_number = mark.ends_with(['.', ')']) && !cell::has_letters(mark);
        if is_number || mark == "•" {
            items.push(&text[start..at]);
            start = at;
        }
    }
    items.push(&text[start..]);
    items
}

/// A sentence has words such as "the" and "of". Words with only spaces between them have none.
fn is_sentence(words: &[&str]) -> bool {
    const SMALL: [Tag; 4] = [Tag::Word, Tag::Preposition, Tag::Pronoun, Tag::Conjunction];
    let mut small_words = 0;
    for word in words {
        if lookup::readings(word)
            .iter()
            .any(|it| SMALL.contains(&it.tag))
        {
            small_words += 1;
        }
    }
    small_words * 5 >= words.len()
}

/// Headings are mostly plurals and uncounted nouns: "Animals", "Weather".
fn names_topic(text: &str) -> bool {
    let readings = lookup::likely_readings(text);
    if lookup::has_tag(&readings, Tag::Noun) {
        !lookup::has_form(&lookup::as_typed(text, Tag::Noun), Tag::PluralNoun)
    } else {
        lookup::has_tag(&readings, Tag::PluralNoun)
    }
}
