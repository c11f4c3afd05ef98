//! Gathers the rows of a document as lines of text, up to a limit.

use unicode_normalization::UnicodeNormalization;

use crate::text_file::Problem;

pub struct TextBuilder {
    text: String,
    limit: usize,
}

impl TextBuilder {
    pub fn new(limit: usize) -> Self {
        Self {
            text: String::new(),
            limit,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Cells of several lines stay side by side, so such a row gives several lines.
    pub fn add_row(&mut self, cells: &[String]) -> Result<(), Problem> {
        let columns: Vec<Vec<&str>> = cells.iter().map(|it| it.lines().collect()).collect();
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        for index in 0..height.max(1) {
            let mut line = Vec::new();
            for column in &columns {
                line.push(column.get(index).copied().unwrap_or(""));
            }
            self.text += &line.join("\t");
            self.text.push('\n');
            if self.text.len() > self.limit {
                return Err(Problem::TooLarge(self.limit));
            }
        }
        Ok(())
    }

    pub fn finish(self) -> String {
        self.text.nfc().collect()
    }
}
