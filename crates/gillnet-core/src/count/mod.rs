//! Solution counting.

use crate::{Candidate, Cell, Constraint, Digit, Grid, Position};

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
    let mut grids = Vec::new();
    visit(position, &mut |full| {
        let digit = |index| full.digit(Cell::from_index(index)).unwrap_or(Digit::from_index(0));
        grids.push(Grid::new(std::array::from_fn(digit)));
        grids.len() < 2
    });
    match grids[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Several(first, second),
    }
}

/// The number of solutions, counting no further than `limit`.
pub fn count_solutions(position: &Position, limit: u64) -> u64 {
    let mut count = 0;
    if limit > 0 {
        visit(position, &mut |_| {
            count += 1;
            count < limit
        });
    }
    count
}

fn visit(position: &Position, wants_more: &mut dyn FnMut(&Position) -> bool) -> bool {
    let size = |&constraint: &Constraint| match constraint {
        Constraint::Cell(cell) => position.marks(cell).len(),
        Constraint::House(house, digit) => (position.places(digit) & house.cells()).len(),
    };
    let open = || Constraint::all().filter(|&constraint| position.is_open(constraint));
    let Some(tightest) = open().find(|constraint| size(constraint) < 2).or_else(|| open().min_by_key(size))
    else {
        return wants_more(position);
    };
    position.options(tightest).iter().all(|candidate: Candidate| {
        let mut next = position.clone();
        next.place(candidate);
        visit(&next, wants_more)
    })
}
