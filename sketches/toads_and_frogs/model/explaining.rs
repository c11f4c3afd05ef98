//! What the pages that explain are about, and how far each has come.

use sketchbook::toads::{Board, Side};

use super::{Argument, Hidden, Model, Screen};

impl Model {
    /// The position that the Why page is about, and the index of its first square on the board.
    pub fn explained(&self) -> (Board, usize) {
        let board = self.game().board();
        match self.explained_row {
            Some(row) => (board.rows()[row], board.row_ranges()[row].start),
            None => (board, 0),
        }
    }

    /// How many of the tree's values are filled in.
    pub fn values_filled(&self) -> usize {
        let tree = self.mind.findings.value_tree.as_ref();
        let all = tree.map_or(0, |tree| tree.nodes().len());
        match self.hidden {
            Hidden::All => self.revealed.min(all.saturating_sub(1)),
            Hidden::Total => all.saturating_sub(1),
            Hidden::Nothing => all,
        }
    }

    /// The parts of the argument that suit this screen. Only equal teams have a rule for any number.
    pub fn arguments(&self) -> &'static [Argument] {
        let game = self.game();
        if self.screen != Screen::Why || !game.solved() || game.moves().is_empty() {
            &Argument::ALL[..1]
        } else if has_equal_teams_lined_up(game.start()) {
            &Argument::ALL
        } else {
            &Argument::ALL[..2]
        }
    }

    /// How far the argument has come.
    pub fn argument(&self) -> Argument {
        let arguments = self.arguments();
        arguments[self.revealed.min(arguments.len() - 1)]
    }

    /// Whether the screen keeps something back that the next press would show.
    pub fn has_more_to_show(&self) -> bool {
        let hides_value = self.shows_values() && self.hidden.hides_total();
        hides_value || self.revealed + 1 < self.arguments().len()
    }
}

/// On such a board every piece has equally far to go.
pub fn has_equal_teams_lined_up(board: Board) -> bool {
    let a_side = board.count(Some(Side::Toads));
    Board::lined_up(a_side, board.count(None), a_side) == Ok(board)
}
