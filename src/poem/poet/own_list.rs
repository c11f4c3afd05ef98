//! What a poet can tell about the teacher's list.

use super::review::{self, ListedWord, Verdict};
use super::writer::Poet;
use crate::files::user_files;
use crate::poem::error::{Error, Problem};
use crate::poem::lexicon::word::has_capital;
use crate::poem::options::Options;
use crate::poem::word_list::choices;
use crate::poem::word_list::page::{MarkedLine, Piece};

impl Poet {
    /// The list's whole document, with its words marked. It is for the teacher's eyes.
    pub fn page(&self) -> &[MarkedLine] {
        self.materials.list.as_ref().map_or(&[], |list| &list.page)
    }

    /// Every word that is marked in the list or taken from it, in its order.
    pub fn listed_words(&self) -> &[ListedWord] {
        &self.listed_words
    }

    /// Which of the listed words a piece of the page is, if it is one.
    pub fn listed_index(&self, piece: &Piece) -> Option<usize> {
        let entries = &self.materials.list.as_ref()?.entries;
        entries.iter().position(|entry| entry.as_read == piece.text)
    }

    /// Refuses a list that has to be asked about. With a window, show the [page](Self::page).
    pub fn check_nothing_is_unsure(&self) -> Result<(), Error> {
        match (&self.materials.list, choices::question(self.page())) {
            (Some(list), Some((words, place))) => {
                Err(Problem::Unsure { words, place }.at(&list.name))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a list that gives a poem nothing until the teacher has worked on it.
    pub fn check_list_has_words(&self) -> Result<(), Error> {
        let Some(list) = &self.materials.list else {
            return Ok(());
        };
        let words = self.listed_words();
        if words.is_empty() && !list.remarks_on_file.is_empty() {
            return Err(Problem::NoWordsInPart(list.remarks_on_file.join("; ")).at(&list.name));
        }
        if words.is_empty() {
            return Err(Problem::NoWords.at(&list.name));
        }
        if words.iter().all(|it| it.verdict == Verdict::NoPartOfSpeech) {
            return Err(Problem::NoPartOfSpeech(review::named(words.iter())).at(&list.name));
        }
        Ok(())
    }

    /// Whole sentences about what was skipped or guessed in the list. They are for its owner, so
    /// one that came in a link has none.
    pub fn notes_on_list(&self) -> Vec<String> {
        let list = self.materials.list.as_ref();
        let Some(list) = list.filter(|_| !self.list_came_in_link()) else {
            return Vec::new();
        };
        let remarks = list.remarks.iter();
        let mut notes: Vec<String> = remarks.map(|it| format!("{}: {it}.", list.name)).collect();
        notes.extend(review::notes_on_words(&list.name, &self.listed_words));
        notes
    }

    /// Just what the page does not show of the list's file, such as its other sheets.
    pub fn remarks_on_file(&self) -> &[String] {
        self.materials
            .list
            .as_ref()
            .map_or(&[], |list| &list.remarks_on_file)
    }

    /// Whether the word list is someone else's, who has checked it already.
    pub fn list_came_in_link(&self) -> bool {
        let path = self.options().words;
        path.is_some_and(|path| user_files::came_in_link(&path))
    }

    /// The [options](Self::options) with a typed or pasted text under the list. A word that is
    /// typed alone is meant, even if it looks like a name or was left out before.
    pub fn options_adding(&self, text: &str) -> Options {
        let mut options = self.options();
        let text = text.trim_end();
        options.add.extend(text.lines().map(str::to_owned));
        let word = text.trim_start().to_owned();
        options.leave_out.retain(|other| *other != word);
        if has_capital(&word) && word.chars().all(char::is_alphabetic) {
            options.take.push(word);
        }
        options
    }

    /// The [options](Self::options) with nothing of the list but the words that are used. A file
    /// travels with the choices made, and a typed list is spelled again.
    pub fn options_for_pupils(&self) -> Options {
        let mut options = self.options();
        let file = options.words.take();
        options.set_words(None);
        if let Some(list) = &self.materials.list
            && self.listed_words.iter().any(ListedWord::is_switched_on)
        {
            match file {
                Some(file) => options.words = Some(file),
                None => options.add = list.to_text().lines().map(str::to_owned).collect(),
            }
        }
        options
    }
}
