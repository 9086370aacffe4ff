//! Wings: two cells with two candidates each (the pincers), of which one must hold their common digit.

#[cfg(test)]
pub(super) mod fixtures;
#[cfg(test)]
mod tests;

use gillnet_core::proof::{Premise, Proof, StrongLink, Via};
use gillnet_core::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, House, Position};

use super::als_sets::bivalue_cells;
use crate::search::{Flow, Found, Search};

/// A pincer holds `digit` unless it holds `other`.
#[derive(Clone, Copy)]
struct Pincer {
    cell: Cell,
    other: Digit,
    digit: Digit,
}

impl Pincer {
    fn link(self) -> StrongLink {
        cell_link(self.cell, self.other, self.digit)
    }
}

pub(crate) fn xy_wing(search: &Search<'_>, found: &mut Found) -> Flow {
    let position = search.position;
    let bivalue = bivalue_cells(position);
    for pivot in bivalue {
        for_each_pincer_pair(position, bivalue, pivot, |[a, b]| {
            if position.marks(pivot).contains(a.digit) {
                return Ok(());
            }
            let targets = position.places(a.digit) & a.cell.peers() & b.cell.peers();
            found.eliminate(CandidateSet::of_digit(a.digit, targets), || Proof::Chain {
                links: vec![a.link().reversed(), cell_link(pivot, a.other, b.other), b.link()],
            })
        })?;
    }
    Ok(())
}

pub(crate) fn xyz_wing(search: &Search<'_>, found: &mut Found) -> Flow {
    let position = search.position;
    let bivalue = bivalue_cells(position);
    for pivot in position.open().filter(|&cell| position.marks(cell).len() == 3) {
        for_each_pincer_pair(position, bivalue, pivot, |[a, b]| {
            if !position.marks(pivot).contains(a.digit) {
                return Ok(());
            }
            let cells = position.places(a.digit) & pivot.peers() & a.cell.peers() & b.cell.peers();
            let targets = CandidateSet::of_digit(a.digit, cells);
            found.eliminate(targets, || Proof::Cases {
                premise: Premise::Constraint { constraint: Constraint::Cell(pivot) },
                chains: vec![vec![a.link()], vec![b.link()]],
                targets: targets.to_vec(),
            })
        })?;
    }
    Ok(())
}

/// Pincers that see the pivot and share one digit, while the pivot holds their other two. Pincers that
/// see each other are left out, as the three cells are then a naked triple.
fn for_each_pincer_pair(
    position: &Position,
    bivalue: CellSet,
    pivot: Cell,
    mut visit: impl FnMut([Pincer; 2]) -> Flow,
) -> Flow {
    let marks = position.marks(pivot);
    let mut peers = bivalue & pivot.peers();
    while let Some(first) = peers.next() {
        for second in peers - first.peers() {
            let (these, those) = (position.marks(first), position.marks(second));
            if (these ^ those).is_subset(marks)
                && let Some(digit) = (these & those).single()
                && let (Some(x), Some(y)) = ((these - those).first(), (those - these).first())
            {
                visit([Pincer { cell: first, other: x, digit }, Pincer { cell: second, other: y, digit }])?;
            }
        }
    }
    Ok(())
}

pub(crate) fn w_wing(search: &Search<'_>, found: &mut Found) -> Flow {
    let position = search.position;
    let mut bivalue = bivalue_cells(position);
    while let Some(first) = bivalue.next() {
        let marks = position.marks(first);
        let twins = marks.fold(bivalue - first.peers(), |cells, digit| cells & position.places(digit));
        for second in twins {
            for (digit, other) in marks.zip(marks.cycle().skip(1)) {
                let targets = position.places(digit) & first.peers() & second.peers();
                if !targets.is_empty()
                    && let Some(bridge) = bridge(position, other, [first, second])
                {
                    found.eliminate(CandidateSet::of_digit(digit, targets), || Proof::Chain {
                        links: vec![cell_link(first, digit, other), bridge, cell_link(second, other, digit)],
                    })?;
                }
            }
        }
    }
    Ok(())
}

/// A house with two places for `digit`, one seeing each of the cells.
fn bridge(position: &Position, digit: Digit, [first, second]: [Cell; 2]) -> Option<StrongLink> {
    House::all().find_map(|house| {
        let pair = position.places(digit) & house.cells();
        if pair.len() != 2 {
            return None;
        }
        let (from, to) =
            pair.zip(pair.cycle().skip(1)).find(|&(from, to)| from.sees(first) && to.sees(second))?;
        let [from, to] = [from, to].map(|cell| Candidate::new(cell, digit).into());
        Some(StrongLink { from, to, via: Via::Constraint(Constraint::House(house, digit)) })
    })
}

fn cell_link(cell: Cell, from: Digit, to: Digit) -> StrongLink {
    let [from, to] = [from, to].map(|digit| Candidate::new(cell, digit).into());
    StrongLink { from, to, via: Via::Constraint(Constraint::Cell(cell)) }
}
