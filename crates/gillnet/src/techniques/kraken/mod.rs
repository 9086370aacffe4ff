//! Krakens: one of several candidates is true, and chains show that each of them removes the target.

mod constraints;
mod finders;
mod floor;
mod hunt;
mod plan;
mod reach;
#[cfg(test)]
mod tests;

use gillnet_core::proof::{Fish, Premise};
use gillnet_core::{Candidate, CandidateSet};

use self::constraints::Aim;
pub(crate) use self::finders::{cell, house, type_1, type_2};
use self::hunt::Hunt;
pub(crate) use self::hunt::Scope;
use self::plan::Plan;
pub(crate) use self::plan::{Kraken, cases};
pub(crate) use self::reach::Reach;
use crate::search::Search;
use crate::techniques::chains::Links;
use crate::techniques::table::technique;
use crate::{Stop, Technique};

pub(crate) const HOUSE: Technique = technique("kraken-house");
pub(crate) const CELL: Technique = technique("kraken-cell");
pub(crate) const TYPE_1: Technique = technique("kraken-type-1");
pub(crate) const TYPE_2: Technique = technique("kraken-type-2");

/// The Krakens that a search has found, even if it was stopped.
#[derive(Default)]
pub(crate) struct Haul {
    /// Cheapest first. Each removes something that those before it do not.
    pub krakens: Vec<Kraken>,
    /// Whether the search gave up on some target, which may then have a cheaper Kraken, or one at all.
    pub is_incomplete: bool,
    pub stopped: Option<Stop>,
}

/// Each candidate's simplest Kraken within `scope`, if it costs less than the candidate's `ceiling`.
pub(crate) fn simplest(search: &Search<'_>, scope: &Scope, ceiling: impl Fn(Candidate) -> usize) -> Haul {
    let mut haul = Haul::default();
    haul.stopped = fill(&mut haul, search, scope, ceiling).err();
    thin_out(&mut haul.krakens);
    haul
}

fn fill(
    haul: &mut Haul,
    search: &Search<'_>,
    scope: &Scope,
    ceiling: impl Fn(Candidate) -> usize,
) -> Result<(), Stop> {
    let mut reach = Reach::complete(search, Links::Grouped)?;
    let houses: Vec<_> = constraints::houses(search.position, scope.digits, scope.lone_bases()).collect();
    let mut on_houses = constraints::plans(&mut reach, &houses, Aim::EachTarget)?.into_iter().peekable();
    let mut hunt = Hunt::new(&reach, scope);
    for target in search.position.candidates().to_vec() {
        let on_house = on_houses.next_if(|plan| plan.target == target).map(|plan| plan.prove(&reach));
        let on_house = on_house.filter(|kraken| kraken.cost < ceiling(target));
        let to_beat = on_house.as_ref().map_or(ceiling(target), |kraken| kraken.cost);
        let fish = hunt.cheapest(target, to_beat.saturating_sub(1))?;
        haul.krakens.extend(fish.map(|plan| plan.prove(&reach)).or(on_house));
        haul.is_incomplete = hunt.is_incomplete;
    }
    Ok(())
}

/// The Krakens on one given fish that remove something besides `known`: type 1 first, then cheapest first.
pub(crate) fn on_fish(reach: &Reach<'_>, fish: Fish, known: CandidateSet) -> Vec<Kraken> {
    let mut plans = Vec::new();
    for premise in fish.cover.map(|house| Premise::Fish { fish, house }) {
        let cases = cases(&premise, reach.search.position).to_vec();
        for target in
            ((reach.common(reach.depth(), &cases) & *reach.search.position.candidates()) - known).iter()
        {
            plans.push(Plan {
                premise: premise.clone(),
                target,
                cost: fish.base.len() + reach.links(&cases, target),
            });
        }
    }
    plans.sort_by_cached_key(|plan| (plan::technique(&plan.premise, plan.target), plan.cost));
    let (mut krakens, mut removed) = (Vec::new(), known);
    for plan in plans {
        if !removed.contains(plan.target) {
            let kraken = plan.prove(reach);
            removed |= kraken.eliminations();
            krakens.push(kraken);
        }
    }
    krakens
}

/// Orders them cheapest first, and keeps those that remove something new.
fn thin_out(krakens: &mut Vec<Kraken>) {
    krakens
        .sort_by_key(|kraken| (kraken.cost, std::cmp::Reverse(kraken.finding.deduction.eliminations.len())));
    let mut removed = CandidateSet::EMPTY;
    krakens.retain(|kraken| {
        let before = removed;
        removed |= kraken.eliminations();
        removed != before
    });
}
