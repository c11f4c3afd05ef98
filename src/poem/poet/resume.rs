//! The arguments that bring back a poet and a poem, from any folder.

use super::fill;
use super::verse::Poem;
use crate::poem::lexicon::table::Vocabulary;
use crate::poem::options::Options;

impl Options {
    /// The arguments that are read as these options, but for `--count` and `--list`.
    pub fn to_arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        if let Some(path) = &self.template {
            add(&mut arguments, "--template", &path.display().to_string());
        }
        if let Some(path) = &self.words {
            add(&mut arguments, "--words", &path.display().to_string());
        }
        for line in &self.add {
            add(&mut arguments, "--add", line);
        }
        for word in &self.take {
            add(&mut arguments, "--take", word);
        }
        for word in &self.leave_out {
            add(&mut arguments, "--leave-out", word);
        }
        for correction in &self.correct {
            add(&mut arguments, "--correct", correction);
        }
        if self.vocabulary != Vocabulary::default() {
            add(&mut arguments, "--vocabulary", self.vocabulary.name());
        }
        if let Some(words) = &self.fill {
            add(&mut arguments, "--fill", words);
        }
        if !self.lock.is_empty() {
            let numbers: Vec<String> = self.lock.iter().map(usize::to_string).collect();
            add(&mut arguments, "--lock", &numbers.join(","));
        }
        if self.keep_syllables {
            arguments.push("--keep-syllables".to_owned());
        }
        if self.keep_sense {
            arguments.push("--keep-sense".to_owned());
        }
        arguments
    }

    /// Has the first poem be this one.
    pub fn start_with(&mut self, poem: &Poem) {
        self.start_with_blanks(poem, |_| true);
    }

    /// Has the first poem keep this one's locked words and the class's answers, and draw the rest.
    pub fn start_with_kept_words(&mut self, poem: &Poem) {
        let slots = &poem.template.slots;
        self.start_with_blanks(poem, |it| poem.locks[it] || slots[it].prompt.is_some());
    }

    fn start_with_blanks(&mut self, poem: &Poem, is_given: impl Fn(usize) -> bool) {
        let mut words = vec![String::new(); poem.words.len()];
        self.lock.clear();
        for (blank, word) in words.iter_mut().enumerate() {
            if is_given(blank) {
                *word = poem.fill_text(blank);
            }
            if poem.locks[blank] {
                self.lock.push(blank + 1);
            }
        }
        self.fill = Some(fill::write(&words));
    }

    /// Names another list or none, and drops the additions and corrections that were for the old one.
    pub fn set_words(&mut self, words: Option<std::path::PathBuf>) {
        self.words = words;
        self.add.clear();
        self.take.clear();
        self.leave_out.clear();
        self.correct.clear();
    }
}

fn add(arguments: &mut Vec<String>, option: &str, value: &str) {
    if value.starts_with('-') {
        // On its own, such a value would be taken for an option.
        arguments.push(format!("{option}={value}"));
    } else {
        arguments.push(option.to_owned());
        arguments.push(value.to_owned());
    }
}
