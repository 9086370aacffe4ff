//! The `fish` finders.

mod placements;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use gillnet_core::{CellSet, Digit, Position};
pub(crate) use placements::placeable;

use crate::search::{Flow, Found, Search};

/// Results kept from one step of a path to the next.
#[derive(Default)]
pub(crate) struct Memory {
    /// For each digit, the cells last asked about and those of them that no placement uses.
    unused: [Cell<(CellSet, CellSet)>; 9],
}

impl Memory {
    /// The candidates of `digit` that no complete placement of it uses. No argument about that digit
    /// alone can remove any other.
    #[inline]
    pub fn unused(&self, position: &Position, digit: Digit) -> CellSet {
        let (places, known) = (position.places(digit), &self.unused[digit.index()]);
        let possible = places | position.placed()[digit];
        if known.get().0 != possible {
            known.set((possible, possible - placeable(possible)));
        }
        known.get().1 & places
    }
}

pub enum Shape {
    Basic,
    Franken,
    Mutant,
}

pub(crate) enum Finning {
    Finless,
    Finned,
    Sashimi,
}

pub(crate) fn named(_: &Search<'_>, _: &mut Found, _: usize, _: Shape, _: Finning) -> Flow {
    Ok(())
}

pub(crate) fn siamese(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
