//! Words that a teacher never wants shown. They are kept on the computer, and travel in links.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Result, Stage};

/// All sketches share the list. It is named for the first that had one.
const STORED_AS: &str = "just_to_say-banned.txt";

/// The banned words that came in a link. They count for all of a window's runs, and are not stored.
#[derive(Clone, Default)]
pub struct LinkBans(Rc<RefCell<Vec<String>>>);

impl LinkBans {
    pub fn add(&self, words: &[String]) {
        add_missing(&mut self.0.borrow_mut(), words);
    }

    /// One that can be added to without changing this.
    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(self.words())))
    }

    pub fn words(&self) -> Vec<String> {
        self.0.borrow().clone()
    }
}

impl Stage {
    /// The words that are never to be shown. Once a sketch has asked, its links carry them. A
    /// replay is given those of today, so that going back never shows a word that was banned since.
    pub fn banned_words(&self) -> Result<Vec<String>> {
        self.requests.asks_for_banned_words.set(true);
        let mut words = self.stored_bans()?;
        add_missing(&mut words, &self.link_bans.words());
        Ok(words)
    }

    /// Makes `words` the banned ones from now on, for every sketch.
    pub fn store_banned_words(&self, words: &[String]) -> Result {
        if self.is_replaying {
            return Ok(());
        }
        let stored = self.stored_bans()?;
        let mut from_link = self.link_bans.0.borrow_mut();
        let mut list = String::new();
        for word in words {
            if stored.contains(word) || !from_link.contains(word) {
                list += &format!("{word}\n");
            }
        }
        from_link.retain(|word| words.contains(word));
        (self.services.store)(STORED_AS, &list)
    }

    fn stored_bans(&self) -> Result<Vec<String>> {
        let list = (self.services.load)(STORED_AS)?;
        let words = list.lines().map(str::trim).filter(|word| !word.is_empty());
        Ok(words.map(str::to_owned).collect())
    }
}

fn add_missing(words: &mut Vec<String>, more: &[String]) {
    for word in more {
        if !words.contains(word) {
            words.push(word.clone());
        }
    }
}
