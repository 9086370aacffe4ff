//! Solution counting: a search over guesses, with vectorised propagation between them.
//!
//! Solutions come in the same order on every processor.

mod board;
mod branch;
mod lanes;
mod lookahead;
mod propagate;
mod search;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::ControlFlow::{self, Break, Continue};

use self::board::{Board, Guess, bits, plane};
use crate::{CellSet, Grid, Position};

/// Whether a position has no solution, one, or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// No solution.
    None,
    /// Exactly this one.
    One(Grid),
    /// These two, and perhaps more.
    Several(Grid, Grid),
}

/// The uniqueness check.
pub fn solutions(position: &Position) -> Solutions {
    let mut found = Solutions::None;
    let _ = visit(Board::new(&position.possible()), |solved| {
        if let Solutions::One(first) = found {
            found = Solutions::Several(first, solved.to_grid());
            return Break(());
        }
        found = Solutions::One(solved.to_grid());
        Continue(())
    });
    found
}

/// The first solution, without looking for another.
pub fn first_solution(position: &Position) -> Option<Grid> {
    let mut found = None;
    let _ = visit(Board::new(&position.possible()), |solved| {
        found = Some(solved.to_grid());
        Break(())
    });
    found
}

/// The number of solutions, counting no further than `limit`.
pub fn count_solutions(position: &Position, limit: u64) -> u64 {
    let mut count = 0;
    if limit > 0 {
        let _ = visit(Board::new(&position.possible()), |_| {
            count += 1;
            if count < limit { Continue(()) } else { Break(()) }
        });
    }
    count
}

/// Whether some solution agrees with `grid` on `clues` outside `cells`, but differs in one of `cells`.
///
/// If `clues` has `grid` as its only solution, this tells whether the puzzle needs the clues in `cells`,
/// without finding `grid` again as a count would.
pub fn can_differ(grid: &Grid, clues: CellSet, cells: CellSet) -> bool {
    let mut agreeing = Board::from_clues(grid, clues - cells);
    bits(plane(cells)).any(|bit| {
        let (known, mut differing) = (Guess::in_grid(grid, bit), agreeing);
        differing.reject(known);
        agreeing.assume(known);
        visit(differing, |_| Break(())).is_break()
    })
}

fn visit(board: Board, mut visitor: impl FnMut(&Board) -> ControlFlow<()>) -> ControlFlow<()> {
    search::visit(board, propagate::fastest(), &mut visitor)
}
