//! Cells and houses with one possibility left.

use gillnet_core::proof::Proof;
use gillnet_core::{Candidate, Cell, Constraint, Digit, House, HouseSet};

use crate::search::{Flow, Found, Search};

pub(crate) fn full_house(search: &Search<'_>, found: &mut Found) -> Flow {
    let mut last_cells = House::all().filter_map(|house| (house.cells() & search.position.open()).single());
    last_cells.try_for_each(|cell| fill(search, found, cell))
}

pub(crate) fn naked_single(search: &Search<'_>, found: &mut Found) -> Flow {
    search.position.open().try_for_each(|cell| fill(search, found, cell))
}

fn fill(search: &Search<'_>, found: &mut Found, cell: Cell) -> Flow {
    let Some(digit) = search.position.marks(cell).single() else { return Ok(()) };
    found.place(Candidate::new(cell, digit), || Proof::Single { constraint: Constraint::Cell(cell) })
}

/// Boxes come first, since people see those most easily.
pub(crate) fn hidden_single(search: &Search<'_>, found: &mut Found) -> Flow {
    for house in HouseSet::BOXES.chain(!HouseSet::BOXES) {
        for digit in Digit::all() {
            if let Some(cell) = (search.position.places(digit) & house.cells()).single() {
                let constraint = Constraint::House(house, digit);
                found.place(Candidate::new(cell, digit), || Proof::Single { constraint })?;
            }
        }
    }
    Ok(())
}
