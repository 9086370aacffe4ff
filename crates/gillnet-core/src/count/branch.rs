//! The choice of the next guess.

use super::board::{Board, Guess, HOUSES, PEERS, bits};
use super::propagate::Open;

/// A candidate of a cell or house with the fewest options. `open` must have a cell.
#[inline]
pub(super) fn choose(board: &Board, open: Open) -> Guess {
    match bits(open.pairs).max_by_key(|&bit| (PEERS[bit] & open.cells).count_ones()) {
        Some(bit) => first_in_cell(board, bit),
        None => choose_without_pairs(board, open),
    }
}

fn first_in_cell(board: &Board, bit: usize) -> Guess {
    Guess { digit: board.marks(bit).bits().trailing_zeros() as usize, bit }
}

fn choose_without_pairs(board: &Board, open: Open) -> Guess {
    let mut best = (u32::MAX, Guess { digit: 0, bit: 0 });
    for (digit, places) in board.planes().iter().enumerate() {
        for options in HOUSES.iter().map(|house| house & places & open.cells) {
            if (1..best.0).contains(&options.count_ones()) {
                best = (options.count_ones(), Guess { digit, bit: options.trailing_zeros() as usize });
                if best.0 == 2 {
                    return best.1;
                }
            }
        }
    }
    match bits(open.cells).map(|bit| (board.marks(bit).len(), bit)).min() {
        Some((size, bit)) if size <= best.0 as usize => first_in_cell(board, bit),
        _ => best.1,
    }
}
