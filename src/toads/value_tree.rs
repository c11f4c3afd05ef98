//! Every position that either side's moves can lead to, in the order that their values are found.

use super::{Board, Explanation, Move, Side, Solver};

/// The whole tree of a small position. Each position comes after its options, so the last is the root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueTree(Vec<Node>);

/// One position of a [`ValueTree`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The position itself.
    pub board: Board,
    /// How many moves lead to it from the root.
    pub depth: usize,
    /// Each move from it, the toads' first, with the index of the node that it leads to.
    pub options: Vec<(Move, usize)>,
    /// Its value, and how that follows from its options.
    pub explanation: Explanation,
}

impl ValueTree {
    /// No more than this many could be read on one screen.
    pub const MAX_POSITIONS: usize = 16;

    /// The positions, from the leaves to the root.
    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    /// Adds `board` after its options, and gives its index.
    fn add(&mut self, board: Board, depth: usize, solver: &mut Solver) -> Option<usize> {
        // Each position above this one has yet to be added.
        if self.0.len() + depth >= Self::MAX_POSITIONS {
            return None;
        }
        let mut options = Vec::new();
        for legal in Side::BOTH.into_iter().flat_map(|side| board.moves(side)) {
            options.push((legal, self.add(board.after(legal), depth + 1, solver)?));
        }
        self.0.push(Node {
            board,
            depth,
            options,
            explanation: solver.explain(board)?,
        });
        Some(self.0.len() - 1)
    }
}

impl Solver {
    /// The tree of `board`, unless it has more than [`ValueTree::MAX_POSITIONS`].
    pub fn value_tree(&mut self, board: Board) -> Option<ValueTree> {
        let mut tree = ValueTree(Vec::new());
        tree.add(board, 0, self)?;
        Some(tree)
    }
}
