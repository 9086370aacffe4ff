//! The depth-first search over guesses.

use std::ops::ControlFlow;

use super::board::Board;
use super::propagate::Propagate;
use super::{branch, lookahead};

/// The guesses that a branch may waste before its sibling is probed. A probe costs about as much.
const PATIENCE: u64 = 500;

/// Shows `visitor` each solution of `board`, in a fixed order, until it breaks.
pub(super) fn visit(
    board: Board,
    propagate: Propagate,
    visitor: &mut dyn FnMut(&Board) -> ControlFlow<()>,
) -> ControlFlow<()> {
    Search { propagate, visitor, guesses: 0, last_success: 0 }.explore(&mut { board })
}

struct Search<'a> {
    propagate: Propagate,
    visitor: &'a mut dyn FnMut(&Board) -> ControlFlow<()>,
    guesses: u64,
    /// The value of `guesses` at the latest solution.
    last_success: u64,
}

impl Search<'_> {
    /// Each level of recursion fills a cell, so there are at most 81.
    fn explore(&mut self, board: &mut Board) -> ControlFlow<()> {
        while let Some(open) = (self.propagate)(board) {
            if open.cells == 0 {
                self.last_success = self.guesses;
                return (self.visitor)(board);
            }
            let guess = branch::choose(board, open);
            let start = self.guesses;
            self.guesses += 1;
            let mut trial = *board;
            trial.assume(guess);
            board.reject(guess);
            self.explore(&mut trial)?;
            let wasted = self.guesses - start.max(self.last_success);
            if wasted > PATIENCE && lookahead::probe(board, self.propagate).is_none() {
                break;
            }
        }
        ControlFlow::Continue(())
    }
}
