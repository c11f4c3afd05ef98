//! A square that was picked in vain.

use sketchbook::toads::{Game, IllegalMove};

#[derive(Clone, Copy)]
pub struct Refusal {
    pub index: usize,
    pub why: IllegalMove,
}

impl Refusal {
    /// Why the piece did not move.
    pub fn in_words(self, game: &Game) -> String {
        let Self { index, why } = self;
        let board = game.board();
        let Some(side) = board.piece(index) else {
            return format!("There is no piece on square {}", index + 1);
        };
        if why == IllegalMove::OutOfTurn {
            if game.turn() == Some(side) {
                return "The computer plays this side".to_owned();
            }
            return format!("The {side} have to wait");
        }
        let Some(next) = board.ahead(index, side) else {
            return "It has reached the end".to_owned();
        };
        if board.piece(next) == Some(side) {
            return "Blocked: it cannot hop its own kind".to_owned();
        }
        match board.ahead(next, side) {
            Some(landing) => format!("Blocked: square {} is taken", landing + 1),
            None => "Blocked: a hop would leave the board".to_owned(),
        }
    }
}
