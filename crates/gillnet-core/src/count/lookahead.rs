//! Slow, thorough deductions for a search that is getting nowhere.
//!
//! A sparse grid can hide a small contradiction in one corner while the search tries every way of
//! filling the rest. These deductions look everywhere, so they find it.

use super::board::{Board, Guess, HOUSES, bits};
use super::propagate::Propagate;
use crate::DigitSet;

/// Removes each candidate that fails at once when assumed. `None` is a contradiction.
#[cold]
pub(super) fn probe(board: &mut Board, propagate: Propagate) -> Option<()> {
    loop {
        let open = propagate(board)?;
        HOUSES.iter().all(|&house| can_fill(bits(house).map(|bit| board.marks(bit)))).then_some(())?;
        let before = *board;
        for (digit, places) in before.planes().iter().enumerate() {
            for guess in bits(places & open.cells).map(|bit| Guess { digit, bit }) {
                let mut trial = *board;
                trial.assume(guess);
                if propagate(&mut trial).is_none() {
                    board.reject(guess);
                }
            }
        }
        if *board == before {
            return Some(());
        }
    }
}

/// Whether the cells of a house can all take different digits.
fn can_fill(cells: impl Iterator<Item = DigitSet>) -> bool {
    let mut matching = Matching { holder: [None; 9], tried: DigitSet::EMPTY };
    cells.into_iter().all(|marks| {
        matching.tried = DigitSet::EMPTY;
        matching.seat(marks)
    })
}

struct Matching {
    /// For each digit, the candidates of the cell that has taken it.
    holder: [Option<DigitSet>; 9],
    tried: DigitSet,
}

impl Matching {
    /// Gives a cell one of its digits, moving other cells to make room.
    fn seat(&mut self, marks: DigitSet) -> bool {
        while let Some(digit) = (marks - self.tried).first() {
            self.tried.insert(digit);
            if self.holder[digit.index()].is_none_or(|rival| self.seat(rival)) {
                self.holder[digit.index()] = Some(marks);
                return true;
            }
        }
        false
    }
}
