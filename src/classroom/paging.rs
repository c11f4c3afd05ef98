//! A list that is shown a page at a time.

use std::fmt;
use std::ops::Range;

/// One page of a list. It is displayed as `2/5`.
#[derive(Clone, Copy, Debug)]
pub struct Paging {
    items: usize,
    on_a_page: usize,
    wanted: usize,
}

impl Paging {
    /// The `wanted` page, from 0, of so many `items`. The last stands in for any beyond it.
    pub fn new(items: usize, on_a_page: usize, wanted: usize) -> Self {
        Self {
            items,
            on_a_page: on_a_page.max(1),
            wanted,
        }
    }

    /// The same for what has been shared out among `pages` already.
    pub fn of_pages(pages: usize, wanted: usize) -> Self {
        Self::new(pages, 1, wanted)
    }

    /// How many pages there are. An empty list has one.
    pub fn pages(self) -> usize {
        self.items.div_ceil(self.on_a_page).max(1)
    }

    /// Which page this is, from 0.
    pub fn page(self) -> usize {
        self.wanted.min(self.pages() - 1)
    }

    /// The page after this one, if there is one.
    pub fn next_page(self) -> Option<usize> {
        let next = self.page() + 1;
        (next < self.pages()).then_some(next)
    }

    /// The indices of the items on this page.
    pub fn shown(self) -> Range<usize> {
        let first = self.page() * self.on_a_page;
        first..self.items.min(first + self.on_a_page)
    }
}

impl fmt::Display for Paging {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.page() + 1, self.pages())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_the_pages_shows_each_item_once() {
        for items in 0..20 {
            for on_a_page in 0..7 {
                let mut seen = Vec::new();
                let mut next = Some(0);
                while let Some(page) = next {
                    let paging = Paging::new(items, on_a_page, page);
                    seen.extend(paging.shown());
                    next = paging.next_page();
                }
                assert_eq!(seen, Vec::from_iter(0..items));
            }
        }
    }

    #[test]
    fn the_last_page_stands_in_for_one_that_has_gone() {
        assert_eq!(Paging::new(7, 3, 9).shown(), 6..7);
        assert_eq!(Paging::new(7, 3, 9).to_string(), "3/3");
        assert_eq!(Paging::new(0, 3, 9).to_string(), "1/1");
    }
}
