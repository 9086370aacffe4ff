//! Almost locked sets: n cells of one house with n + 1 digits between them.

use gillnet_core::proof::{Node, StrongLink, Via};
use gillnet_core::{CellSet, Digit, DigitSet, House, HouseKind, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Als {
    /// The set's cells that have `digit`.
    #[inline]
    pub fn node(&self, position: &Position, digit: Digit) -> Node {
        Node { digit, cells: position.places(digit) & self.cells }
    }

    /// Without `from` the set is locked, so it holds `to`.
    pub fn link(&self, position: &Position, from: Digit, to: Digit) -> StrongLink {
        StrongLink { from: self.node(position, from), to: self.node(position, to), via: Via::Als(self.cells) }
    }
}

/// Every set once, smallest first. A bivalue cell is a set of one.
pub(crate) fn all(position: &Position) -> Vec<Als> {
    let mut sets = Vec::with_capacity(256);
    let mut unions = [Als { cells: CellSet::EMPTY, digits: DigitSet::EMPTY }; 512];
    for house in House::all() {
        let mut count = 1;
        for cell in house.cells() & position.open() {
            for smaller in 0..count {
                let Als { cells, digits } = unions[smaller];
                let set = Als { cells: cells.with(cell), digits: digits | position.marks(cell) };
                unions[count + smaller] = set;
                let is_almost_locked = set.digits.len() == smaller.count_ones() as usize + 2;
                // A set within both a line and a box is listed for the box.
                if is_almost_locked
                    && (house.kind() == HouseKind::Box || !set.cells.is_subset(cell.block().cells()))
                {
                    sets.push(set);
                }
            }
            count *= 2;
        }
    }
    sets.sort_by_key(|set| set.digits.len());
    sets
}
