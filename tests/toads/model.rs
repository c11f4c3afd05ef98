//! The game straight from its definitions, on strings, sharing nothing with the library.
//! It drops no pieces, splits no boards and gives numbers no special treatment.

use std::collections::HashMap;

use sketchbook::toads::Side;

/// Each legal move, as the index clicked and the board that results.
pub fn moves(board: &str, side: Side) -> Vec<(usize, String)> {
    let patterns = match side {
        Side::Toads => [("T_", "_T"), ("TF_", "_FT")],
        Side::Frogs => [("_F", "F_"), ("_TF", "FT_")],
    };
    let mut moves = Vec::new();
    for at in 0..board.len() {
        for (old, new) in patterns {
            if let Some(tail) = board[at..].strip_prefix(old) {
                let clicked = if side == Side::Toads {
                    at
                } else {
                    at + old.len() - 1
                };
                moves.push((clicked, [&board[..at], new, tail].concat()));
            }
        }
    }
    moves
}

pub fn puzzle_moves(board: &str) -> Vec<(usize, String)> {
    let mut both = [moves(board, Side::Toads), moves(board, Side::Frogs)].concat();
    both.sort();
    both
}

/// A game in canonical form, as its place in `Model::games`.
pub type Id = usize;
type Options = [Vec<Id>; 2];

#[derive(Default)]
pub struct Model {
    games: Vec<Options>,
    ids: HashMap<Options, Id>,
    order: HashMap<(Id, Id), bool>,
    sums: HashMap<(Id, Id), Id>,
    values: HashMap<String, Id>,
    lengths: HashMap<(String, Side), usize>,
    swaps: HashMap<String, Option<usize>>,
}

impl Model {
    /// How long perfect play lasts. The side to move wins exactly when that is odd.
    pub fn length(&mut self, board: &str, turn: Side) -> usize {
        if let Some(&known) = self.lengths.get(&(board.to_owned(), turn)) {
            return known;
        }
        let next = moves(board, turn);
        let lengths: Vec<_> = next
            .iter()
            .map(|(_, b)| 1 + self.length(b, turn.other()))
            .collect();
        let quickest_win = lengths.iter().filter(|&length| length % 2 == 1).min();
        let length = *quickest_win.or(lengths.iter().max()).unwrap_or(&0);
        self.lengths.insert((board.to_owned(), turn), length);
        length
    }

    pub fn winner(&mut self, board: &str, turn: Side) -> Side {
        if self.length(board, turn) % 2 == 1 {
            turn
        } else {
            turn.other()
        }
    }

    pub fn fewest_moves_to_swap(&mut self, board: &str) -> Option<usize> {
        if board
            .trim_start_matches('F')
            .trim_end_matches('T')
            .chars()
            .all(|c| c == '_')
        {
            return Some(0);
        }
        if let Some(&known) = self.swaps.get(board) {
            return known;
        }
        let next = puzzle_moves(board);
        let fewest = next
            .iter()
            .filter_map(|(_, b)| Some(1 + self.fewest_moves_to_swap(b)?))
            .min();
        self.swaps.insert(board.to_owned(), fewest);
        fewest
    }

    pub fn value(&mut self, board: &str) -> Id {
        if let Some(&known) = self.values.get(board) {
            return known;
        }
        let options = [Side::Toads, Side::Frogs].map(|side| {
            moves(board, side)
                .iter()
                .map(|(_, next)| self.value(next))
                .collect()
        });
        let value = self.canonical(options);
        self.values.insert(board.to_owned(), value);
        value
    }

    fn intern(&mut self, mut options: Options) -> Id {
        for list in &mut options {
            list.sort();
            list.dedup();
        }
        *self.ids.entry(options.clone()).or_insert_with(|| {
            self.games.push(options);
            self.games.len() - 1
        })
    }

    fn at_most(&mut self, a: Id, b: Id) -> bool {
        if let Some(&known) = self.order.get(&(a, b)) {
            return known;
        }
        let holds = !self.games[a][0]
            .clone()
            .into_iter()
            .any(|left| self.at_most(b, left))
            && !self.games[b][1]
                .clone()
                .into_iter()
                .any(|right| self.at_most(right, a));
        self.order.insert((a, b), holds);
        holds
    }

    fn as_good(&mut self, side: usize, this: Id, that: Id) -> bool {
        if side == 0 {
            self.at_most(that, this)
        } else {
            self.at_most(this, that)
        }
    }

    /// Removes one dominated option or bypasses one reversible move, until there are none.
    fn canonical(&mut self, options: Options) -> Id {
        let game = self.intern(options);
        let mut options = self.games[game].clone();
        for side in [0, 1] {
            for (place, option) in options[side].clone().into_iter().enumerate() {
                if options[side]
                    .iter()
                    .any(|&o| o != option && self.as_good(side, o, option))
                {
                    options[side].remove(place);
                    return self.canonical(options);
                }
                let replies = self.games[option][1 - side].clone();
                if let Some(reply) = replies
                    .into_iter()
                    .find(|&r| self.as_good(1 - side, r, game))
                {
                    options[side].splice(place..=place, self.games[reply][side].clone());
                    return self.canonical(options);
                }
            }
        }
        game
    }

    fn sum(&mut self, a: Id, b: Id) -> Id {
        if let Some(&known) = self.sums.get(&(a, b)) {
            return known;
        }
        let options = [0, 1].map(|side| {
            let in_a = self.games[a][side].iter().map(|&option| (option, b));
            let in_b = self.games[b][side].iter().map(|&option| (a, option));
            let pairs: Vec<_> = in_a.chain(in_b).collect();
            pairs.into_iter().map(|(a, b)| self.sum(a, b)).collect()
        });
        let sum = self.canonical(options);
        self.sums.insert((a, b), sum);
        sum
    }

    fn negative(&mut self, game: Id) -> Id {
        let [left, right] = self.games[game].clone();
        let options = [right, left].map(|list| list.iter().map(|&o| self.negative(o)).collect());
        self.intern(options)
    }

    fn fraction(&mut self, top: i64, bottom: i64) -> Id {
        let options = match (top, bottom) {
            (0, _) => [vec![], vec![]],
            (1.., 1) => [vec![self.fraction(top - 1, 1)], vec![]],
            (_, 1) => [vec![], vec![self.fraction(top + 1, 1)]],
            _ if top % 2 == 0 => return self.fraction(top / 2, bottom / 2),
            _ => [top - 1, top + 1].map(|top| vec![self.fraction(top, bottom)]),
        };
        self.intern(options)
    }

    fn nimber(&mut self, size: i64) -> Id {
        let smaller: Vec<_> = (0..size).map(|size| self.nimber(size)).collect();
        self.intern([smaller.clone(), smaller])
    }

    /// Reads a value. Braces are taken as written, so a form that is not canonical has an `Id`
    /// that no board has.
    pub fn read(&mut self, mut text: &str) -> Id {
        let value = self.read_value(&mut text);
        assert_eq!(text, "");
        value
    }

    fn read_value(&mut self, text: &mut &str) -> Id {
        if skip(text, "+-") {
            let gain = self.read_value(text);
            let loss = self.negative(gain);
            return self.intern([vec![gain], vec![loss]]);
        }
        if skip(text, "{") {
            let options = ["|", "}"].map(|end| {
                let mut list = vec![self.read_value(text)];
                while skip(text, ",") {
                    list.push(self.read_value(text));
                }
                assert!(skip(text, end), "{text}");
                list
            });
            return self.intern(options);
        }
        let sign = if skip(text, "-") { -1 } else { 1 };
        let top = sign * digits(text).unwrap_or(0);
        let mut value = self.fraction(top, count(text, "/").max(1));
        let (zero, star) = (self.nimber(0), self.nimber(1));
        for (arrow, options) in [("^", [zero, star]), ("v", [star, zero])] {
            let unit = self.intern(options.map(|option| vec![option]));
            value = (0..count(text, arrow)).fold(value, |value, _| self.sum(value, unit));
        }
        let nimber = self.nimber(count(text, "*"));
        self.sum(value, nimber)
    }
}

fn skip(text: &mut &str, sign: &str) -> bool {
    text.strip_prefix(sign).map(|tail| *text = tail).is_some()
}

fn digits(text: &mut &str) -> Option<i64> {
    let (digits, tail) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = tail;
    digits.parse().ok()
}

fn count(text: &mut &str, sign: &str) -> i64 {
    if skip(text, sign) {
        digits(text).unwrap_or(1)
    } else {
        0
    }
}
