//! The game straight from its definitions, on strings, sharing nothing with the library.
//! It drops no pieces, splits no boards and gives numbers no special treatment. A `+`
//! matches no move, and that is all it knows of sums.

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
                let first_square = at - board[..at].matches('+').count();
                let clicked = match side {
                    Side::Toads => first_square,
                    Side::Frogs => first_square + old.len() - 1,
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

fn is_swapped(row: &str) -> bool {
    let middle = row.trim_start_matches('F').trim_end_matches('T');
    middle.chars().all(|letter| letter == '_')
}

/// A game in canonical form, as its place in `Model::games`.
pub type Id = usize;

/// What each side can move a game to.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Options {
    toads: Vec<Id>,
    frogs: Vec<Id>,
}

impl Options {
    fn of(&mut self, side: Side) -> &mut Vec<Id> {
        match side {
            Side::Toads => &mut self.toads,
            Side::Frogs => &mut self.frogs,
        }
    }
}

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
        let mut lengths = Vec::new();
        for (_, next) in moves(board, turn) {
            lengths.push(1 + self.length(&next, turn.other()));
        }
        let quickest_win = lengths.iter().filter(|&length| length % 2 == 1).min();
        let slowest_loss = lengths.iter().max();
        let length = *quickest_win.or(slowest_loss).unwrap_or(&0);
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
        if board.split('+').all(is_swapped) {
            return Some(0);
        }
        if let Some(&known) = self.swaps.get(board) {
            return known;
        }
        let mut lengths = Vec::new();
        for (_, next) in puzzle_moves(board) {
            if let Some(length) = self.fewest_moves_to_swap(&next) {
                lengths.push(1 + length);
            }
        }
        let fewest = lengths.into_iter().min();
        self.swaps.insert(board.to_owned(), fewest);
        fewest
    }

    pub fn value(&mut self, board: &str) -> Id {
        if let Some(&known) = self.values.get(board) {
            return known;
        }
        let mut options = Options::default();
        for side in Side::BOTH {
            for (_, next) in moves(board, side) {
                options.of(side).push(self.value(&next));
            }
        }
        let value = self.canonical(options);
        self.values.insert(board.to_owned(), value);
        value
    }

    fn options(&mut self, game: Id, side: Side) -> Vec<Id> {
        self.games[game].of(side).clone()
    }

    fn intern(&mut self, mut options: Options) -> Id {
        for side in Side::BOTH {
            options.of(side).sort();
            options.of(side).dedup();
        }
        if let Some(&known) = self.ids.get(&options) {
            return known;
        }
        let id = self.games.len();
        self.games.push(options.clone());
        self.ids.insert(options, id);
        id
    }

    /// The game `{toads|frogs}`, just as it is written.
    fn game(&mut self, toads: &[Id], frogs: &[Id]) -> Id {
        self.intern(Options {
            toads: toads.to_vec(),
            frogs: frogs.to_vec(),
        })
    }

    fn at_most(&mut self, a: Id, b: Id) -> bool {
        if let Some(&known) = self.order.get(&(a, b)) {
            return known;
        }
        let mut holds = true;
        for raised in self.options(a, Side::Toads) {
            holds = holds && !self.at_most(b, raised);
        }
        for lowered in self.options(b, Side::Frogs) {
            holds = holds && !self.at_most(lowered, a);
        }
        self.order.insert((a, b), holds);
        holds
    }

    /// Whether `side` likes `this` at least as much as `that`.
    pub fn is_as_good(&mut self, side: Side, this: Id, that: Id) -> bool {
        match side {
            Side::Toads => self.at_most(that, this),
            Side::Frogs => self.at_most(this, that),
        }
    }

    /// Removes one dominated option or bypasses one reversible move, until there are none.
    fn canonical(&mut self, options: Options) -> Id {
        let game = self.intern(options);
        let mut simpler = self.games[game].clone();
        for side in Side::BOTH {
            let options = self.options(game, side);
            for (place, &option) in options.iter().enumerate() {
                for &other in &options {
                    if other != option && self.is_as_good(side, other, option) {
                        simpler.of(side).remove(place);
                        return self.canonical(simpler);
                    }
                }
                for reply in self.options(option, side.other()) {
                    if self.is_as_good(side.other(), reply, game) {
                        simpler.of(side).remove(place);
                        simpler.of(side).extend(self.options(reply, side));
                        return self.canonical(simpler);
                    }
                }
            }
        }
        game
    }

    fn sum(&mut self, a: Id, b: Id) -> Id {
        if let Some(&known) = self.sums.get(&(a, b)) {
            return known;
        }
        let mut options = Options::default();
        for side in Side::BOTH {
            for option in self.options(a, side) {
                options.of(side).push(self.sum(option, b));
            }
            for option in self.options(b, side) {
                options.of(side).push(self.sum(a, option));
            }
        }
        let sum = self.canonical(options);
        self.sums.insert((a, b), sum);
        sum
    }

    fn negative(&mut self, game: Id) -> Id {
        let mut options = Options::default();
        for side in Side::BOTH {
            for option in self.options(game, side) {
                options.of(side.other()).push(self.negative(option));
            }
        }
        self.intern(options)
    }

    fn fraction(&mut self, top: i64, bottom: i64) -> Id {
        if top == 0 {
            return self.game(&[], &[]);
        }
        if top < 0 {
            let positive = self.fraction(-top, bottom);
            return self.negative(positive);
        }
        if bottom == 1 {
            let below = self.fraction(top - 1, 1);
            return self.game(&[below], &[]);
        }
        if top % 2 == 0 {
            return self.fraction(top / 2, bottom / 2);
        }
        let below = self.fraction(top - 1, bottom);
        let above = self.fraction(top + 1, bottom);
        self.game(&[below], &[above])
    }

    fn nimber(&mut self, size: i64) -> Id {
        let smaller: Vec<Id> = (0..size).map(|size| self.nimber(size)).collect();
        self.game(&smaller, &smaller)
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
            return self.game(&[gain], &[loss]);
        }
        if skip(text, "{") {
            let toads = self.read_list(text, "|");
            let frogs = self.read_list(text, "}");
            return self.game(&toads, &frogs);
        }
        let sign = if skip(text, "-") { -1 } else { 1 };
        let top = sign * digits(text).unwrap_or(0);
        let bottom = count(text, "/").max(1);
        let mut value = self.fraction(top, bottom);

        let zero = self.nimber(0);
        let star = self.nimber(1);
        let up = self.game(&[zero], &[star]);
        let down = self.game(&[star], &[zero]);
        for _ in 0..count(text, "^") {
            value = self.sum(value, up);
        }
        for _ in 0..count(text, "v") {
            value = self.sum(value, down);
        }
        let nimber = self.nimber(count(text, "*"));
        self.sum(value, nimber)
    }

    fn read_list(&mut self, text: &mut &str, end: &str) -> Vec<Id> {
        let mut list = vec![self.read_value(text)];
        while skip(text, ",") {
            list.push(self.read_value(text));
        }
        assert!(skip(text, end), "{text}");
        list
    }
}

/// Takes `sign` off the front of `text`, and says whether it was there.
fn skip(text: &mut &str, sign: &str) -> bool {
    let Some(tail) = text.strip_prefix(sign) else {
        return false;
    };
    *text = tail;
    true
}

fn digits(text: &mut &str) -> Option<i64> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, tail) = text.split_at(length);
    *text = tail;
    digits.parse().ok()
}

/// The number after `sign`. A sign alone counts as 1, and no sign as 0.
fn count(text: &mut &str, sign: &str) -> i64 {
    if skip(text, sign) {
        digits(text).unwrap_or(1)
    } else {
        0
    }
}
