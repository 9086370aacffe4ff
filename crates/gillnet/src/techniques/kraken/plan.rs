//! From a premise and a target to a whole step with its chains.

use gillnet_core::proof::{Deduction, Premise, Proof, StrongLink};
use gillnet_core::{Candidate, CandidateSet, Constraint, Position};

use super::{CELL, HOUSE, Reach, TYPE_1, TYPE_2};
use crate::Technique;
use crate::search::Finding;
use crate::techniques::chains::Implications;
use crate::techniques::fish::Layers;

/// A Kraken whose chains are known to exist.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub premise: Premise,
    pub target: Candidate,
    /// Base houses plus links, with a chain of its own for each case.
    pub cost: usize,
}

/// A Kraken with its chains.
#[derive(Clone, Debug)]
pub(crate) struct Kraken {
    pub finding: Finding,
    /// Base houses plus links. A chain that serves several cases counts once.
    pub cost: usize,
}

impl Kraken {
    pub fn eliminations(&self) -> CandidateSet {
        self.finding.deduction.eliminations.iter().copied().collect()
    }
}

impl Plan {
    /// The step also removes whatever else the same chains remove.
    pub fn prove(self, reach: &Reach<'_>) -> Kraken {
        let position = reach.search.position;
        let implications = Implications::new(reach.graph, position, self.target);
        let technique = technique(&self.premise, self.target);
        let exposed = exposed(&self.premise);
        let mut targets = if technique == TYPE_1 { exposed } else { CandidateSet::ALL - exposed };
        let mut chains: Vec<Vec<StrongLink>> = Vec::new();
        for case in cases(&self.premise, position).iter() {
            if case.excludes(self.target) {
                targets &= case.excluded();
                continue;
            }
            let length = implications.length(case);
            let serves = |chain: &Vec<StrongLink>| {
                Some(chain.len()) == length
                    && chain.first().is_some_and(|link| link.from.excluded().contains(case))
            };
            if !chains.iter().any(serves) {
                let chain: Vec<_> =
                    implications.chain(case).iter().rev().map(|link| link.reversed()).collect();
                targets &= chain.last().map_or(CandidateSet::EMPTY, |link| link.to.excluded());
                chains.push(chain);
            }
        }

        let houses = if let Premise::Fish { fish, .. } = &self.premise { fish.base.len() } else { 1 };
        let cost = houses + chains.iter().map(Vec::len).sum::<usize>();
        let targets = (targets & *position.candidates()).to_vec();
        let proof = Proof::Cases { premise: self.premise, chains, targets: targets.clone() };
        Kraken {
            finding: Finding {
                technique,
                deduction: Deduction { placements: Vec::new(), eliminations: targets, proof },
            },
            cost,
        }
    }
}

/// The candidates of which the premise says that one is true.
pub(crate) fn cases(premise: &Premise, position: &Position) -> CandidateSet {
    match *premise {
        Premise::Constraint { constraint } => position.options(constraint),
        Premise::Fish { fish, house } => {
            let others = fish.cover.without(house);
            let cells = (position.places(fish.digit) & fish.base.cells())
                .filter(|cell| (cell.houses() & fish.base).len() > (cell.houses() & others).len());
            CandidateSet::of_digit(fish.digit, cells.collect())
        }
        _ => CandidateSet::EMPTY,
    }
}

/// What the finless fish would remove from the premise's cover house.
fn exposed(premise: &Premise) -> CandidateSet {
    let Premise::Fish { fish, house } = *premise else { return CandidateSet::EMPTY };
    CandidateSet::of_digit(fish.digit, Layers::of(fish.cover).beyond(Layers::of(fish.base)) & house.cells())
}

pub(super) fn technique(premise: &Premise, target: Candidate) -> Technique {
    match premise {
        Premise::Constraint { constraint: Constraint::Cell(_) } => CELL,
        Premise::Constraint { .. } => HOUSE,
        _ if exposed(premise).contains(target) => TYPE_1,
        _ => TYPE_2,
    }
}
