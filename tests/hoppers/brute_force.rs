//! The detective's answers the slow way: run a level's patterns one by one and compare paths.
//! It uses nothing from the library, and the benchmark shares it.

type Order = [u8; 25];

pub const INCREASING: Order = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
];

pub const LEVEL_THREE_ORDERS: [Order; 6] = [
    [
        25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
    ],
    [
        1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24,
    ],
    [
        2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25,
    ],
    [
        1, 6, 11, 16, 21, 2, 7, 12, 17, 22, 3, 8, 13, 18, 23, 4, 9, 14, 19, 24, 5, 10, 15, 20, 25,
    ],
    [
        1, 2, 3, 4, 5, 10, 9, 8, 7, 6, 11, 12, 13, 14, 15, 20, 19, 18, 17, 16, 21, 22, 23, 24, 25,
    ],
    [
        1, 2, 3, 4, 5, 10, 15, 20, 25, 24, 23, 22, 21, 16, 11, 6, 7, 8, 9, 14, 19, 18, 17, 12, 13,
    ],
];

#[derive(Debug, Default)]
pub struct Tally {
    /// How many patterns fit the whole path.
    pub count: u64,
    /// For each next location, from 1, the summed chance of drawing a pattern that goes there.
    pub next: [f64; 25],
}

/// Which lists of jumps to run.
#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    Every,
    /// Passes over the lists whose first jumps have already left the path. Each pattern that fits
    /// is still run by itself, so this is quick once the path has a few hops.
    Pruned,
}

/// Runs the patterns of `level` against `path`.
pub fn tally(level: u8, path: &[u8], search: Search) -> Tally {
    assert!((1..=3).contains(&level), "level {level} cannot be listed");
    let orders: &[Order] = if level == 3 {
        &LEVEL_THREE_ORDERS
    } else {
        &[INCREASING]
    };
    let longest_list = if level == 1 { 3 } else { 6 };
    let distances = if level == 1 { 11 } else { 25 };
    let mut tally = Tally::default();
    for order in orders {
        for length in 2..=longest_list {
            let lists = Lists {
                order,
                length,
                distances,
                // Orderings and lengths are drawn evenly, so their chances would cancel.
                chance: f64::from(distances).powi(-(length as i32)),
                path,
                search,
            };
            lists.run(&mut Vec::new(), &mut tally);
        }
    }
    tally
}

/// All the lists of one length, over one ordering.
struct Lists<'a> {
    order: &'a Order,
    length: usize,
    distances: u8,
    chance: f64,
    path: &'a [u8],
    search: Search,
}

impl Lists<'_> {
    fn run(&self, jumps: &mut Vec<usize>, tally: &mut Tally) {
        if jumps.len() == self.length {
            if let Some(place) = self.follow(jumps.iter().cycle()) {
                let jump = jumps[(self.path.len() - 1) % self.length];
                tally.count += 1;
                tally.next[usize::from(self.order[(place + jump) % 25]) - 1] += self.chance;
            }
        } else if self.search == Search::Every || self.follow(jumps.iter()).is_some() {
            for distance in 0..self.distances {
                jumps.push(distance.into());
                self.run(jumps, tally);
                jumps.pop();
            }
        }
    }

    /// The place reached when the jumps or the path run out, unless they disagree first.
    fn follow<'a>(&self, jumps: impl Iterator<Item = &'a usize>) -> Option<usize> {
        if self.order[0] != self.path[0] {
            return None;
        }
        let mut place = 0;
        for (&landing, jump) in self.path[1..].iter().zip(jumps) {
            place = (place + jump) % 25;
            if self.order[place] != landing {
                return None;
            }
        }
        Some(place)
    }
}
