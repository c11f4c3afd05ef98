//! A list that a sketch keeps between runs. It stays on the computer, and travels in links.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Error, Result, Stage};

/// The lines of the list that came in a link. They count for all of a window's runs, and are not
/// stored.
#[derive(Clone, Default)]
pub struct LinkedLines(Rc<RefCell<Vec<String>>>);

impl LinkedLines {
    /// Adds those of the `lines` that it lacks.
    pub fn add(&self, lines: &[String]) {
        add_missing(&mut self.0.borrow_mut(), lines);
    }

    /// One that can be added to without changing this.
    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(self.lines())))
    }

    /// In the order that they came.
    pub fn lines(&self) -> Vec<String> {
        self.0.borrow().clone()
    }
}

impl Stage {
    /// The lines of the list that the sketch [keeps](crate::stage::Sketch::keeps_list). They are no
    /// part of its state: going back, or a replay, is given the list as it is today.
    pub fn kept_list(&self) -> Result<Vec<String>> {
        let mut lines = self.stored_lines()?;
        add_missing(&mut lines, &self.linked_lines.lines());
        Ok(lines)
    }

    /// Makes `lines` the kept list from now on.
    pub fn keep_list(&self, lines: &[String]) -> Result {
        if self.is_replaying {
            return Ok(());
        }
        let stored = self.stored_lines()?;
        let mut from_link = self.linked_lines.0.borrow_mut();
        let mut text = String::new();
        for line in lines {
            if stored.contains(line) || !from_link.contains(line) {
                text += &format!("{line}\n");
            }
        }
        from_link.retain(|line| lines.contains(line));
        (self.services.store)(self.file_of_list()?, &text)
    }

    fn stored_lines(&self) -> Result<Vec<String>> {
        let text = (self.services.load)(self.file_of_list()?)?;
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Ok(lines.map(str::to_owned).collect())
    }

    fn file_of_list(&self) -> Result<&'static str> {
        let advice = "this sketch keeps no list; name one in main, with .keeps_list(\"NAME.txt\")";
        self.list_file.ok_or_else(|| Error::input(advice))
    }
}

fn add_missing(lines: &mut Vec<String>, more: &[String]) {
    for line in more {
        if !lines.contains(line) {
            lines.push(line.clone());
        }
    }
}
