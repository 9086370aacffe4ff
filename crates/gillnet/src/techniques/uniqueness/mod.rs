//! Deadly patterns: cells whose digits could be swapped to give a second solution. In a puzzle with one
//! solution, one of the cells must take a digit outside the pattern: an extra.

mod rectangle;
#[cfg(test)]
mod tests;
mod types;

use gillnet_core::proof::{Premise, Proof, StrongLink};
use gillnet_core::{Candidate, CandidateSet, CellSet, Digit, House};
pub(crate) use types::{
    avoidable_rectangle, hidden_rectangle, rectangle_type_1, rectangle_type_2, rectangle_type_3,
    rectangle_type_4, rectangle_type_5, rectangle_type_6,
};

use super::als_sets::bivalue_cells;
use crate::search::{Flow, Found, Search};

/// All the candidates but one form a deadly pattern, so that one is true.
pub(crate) fn bug_plus_one(search: &Search<'_>, found: &mut Found) -> Flow {
    let position = search.position;
    let odd_one = (position.open() - bivalue_cells(position)).single();
    let Some(cell) = odd_one.filter(|&cell| position.marks(cell).len() == 3) else { return Ok(()) };
    for extra in position.marks(cell) {
        let mut pattern = *position.candidates();
        pattern.remove(Candidate::new(cell, extra));
        let is_paired =
            |digit| House::all().all(|house| matches!((pattern[digit] & house.cells()).len(), 0 | 2));
        if Digit::all().all(is_paired) {
            let targets = CandidateSet::product(position.marks(cell).without(extra), CellSet::of(cell));
            found.eliminate(targets, || deadly(&pattern, Vec::new(), &targets))?;
        }
    }
    Ok(())
}

/// Each extra removes the targets directly or through one of the links.
fn deadly(pattern: &CandidateSet, links: Vec<StrongLink>, targets: &CandidateSet) -> Proof {
    Proof::Cases {
        premise: Premise::Deadly { pattern: pattern.to_vec() },
        chains: links.into_iter().map(|link| vec![link]).collect(),
        targets: targets.to_vec(),
    }
}
