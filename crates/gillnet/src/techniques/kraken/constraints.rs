//! Krakens on one house or one cell: each of its candidates removes the target.

use gillnet_core::proof::Premise;
use gillnet_core::{Candidate, CandidateSet, Constraint, DigitSet, HouseSet, Position};

use super::Reach;
use super::plan::Plan;
use crate::Stop;
use crate::techniques::fish::Pond;

pub(super) fn houses(
    position: &Position,
    digits: DigitSet,
    houses: HouseSet,
) -> impl Iterator<Item = Constraint> {
    digits.flat_map(move |digit| {
        (Pond::new(position, digit).open & houses).map(move |house| Constraint::House(house, digit))
    })
}

pub(super) fn cells(position: &Position) -> impl Iterator<Item = Constraint> {
    position.open().map(Constraint::Cell)
}

/// For which targets a plan is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    EachTarget,
    /// Only those with the cheapest plans of all.
    Cheapest,
}

/// The cheapest plan for each target. The earlier constraint wins a tie.
pub(super) fn plans(reach: &mut Reach<'_>, constraints: &[Constraint], aim: Aim) -> Result<Vec<Plan>, Stop> {
    let position = reach.search.position;
    let (mut plans, mut cases) = (Vec::<Plan>::new(), Vec::with_capacity(9));
    let mut links = 1;
    loop {
        // From here on, one chain alone has this many links.
        let is_settled = |plan: &Plan| plan.cost <= 1 + links;
        if (aim == Aim::Cheapest && plans.iter().any(is_settled)) || !reach.deepen_to(links)? {
            break;
        }
        let settled: CandidateSet =
            plans.iter().filter(|plan| is_settled(plan)).map(|plan| plan.target).collect();
        reach.search.spend(constraints.len())?;
        for &constraint in constraints {
            fill_with_options(&mut cases, position, constraint);
            let targets = reach.common(links, &cases) - settled;
            if targets.is_empty() || cases.is_empty() {
                continue;
            }
            for target in (targets - reach.common(links - 1, &cases) - constraint.candidates()).iter() {
                let cost = 1 + reach.links(&cases, target);
                improve(&mut plans, Plan { premise: Premise::Constraint { constraint }, target, cost });
            }
        }
        links += 1;
    }
    if let Some(cheapest) = plans.iter().map(|plan| plan.cost).min().filter(|_| aim == Aim::Cheapest) {
        plans.retain(|plan| plan.cost == cheapest);
    }
    Ok(plans)
}

#[inline]
fn fill_with_options(cases: &mut Vec<Candidate>, position: &Position, constraint: Constraint) {
    cases.clear();
    match constraint {
        Constraint::Cell(cell) => cases.extend(position.marks(cell).map(|digit| Candidate::new(cell, digit))),
        Constraint::House(house, digit) => {
            cases.extend((position.places(digit) & house.cells()).map(|cell| Candidate::new(cell, digit)));
        }
    }
}

/// Keeps `plans` ordered by target, with the cheapest for each.
fn improve(plans: &mut Vec<Plan>, plan: Plan) {
    match plans.binary_search_by_key(&plan.target, |known| known.target) {
        Ok(index) if plan.cost < plans[index].cost => plans[index] = plan,
        Ok(_) => {}
        Err(index) => plans.insert(index, plan),
    }
}
