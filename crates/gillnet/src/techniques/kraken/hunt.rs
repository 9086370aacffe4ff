//! Kraken fish: the ordinary search, after striking out all that the target turns off through chains.

use std::ops::RangeInclusive;

use gillnet_core::proof::Premise;
use gillnet_core::{Candidate, CellSet, Digit, DigitSet, House, HouseSet};

use super::floor::fewest_links;
use super::plan::{Plan, technique};
use super::{Reach, TYPE_1};
use crate::techniques::fish::{
    Ending, Grower, MAX_SIZE, MIN_SIZE, Pond, Shape, Skeleton, Strike, has_placement, houses_of,
};
use crate::{Stop, Technique};

/// Which Krakens to consider.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    /// The digits of the base houses.
    pub digits: DigitSet,
    /// The numbers of base houses. With 1, Kraken Houses are included.
    pub sizes: RangeInclusive<usize>,
    /// The most complex shape allowed.
    pub shape: Shape,
    /// One of the two types of Kraken fish, or both.
    pub only: Option<Technique>,
}

impl Default for Scope {
    fn default() -> Self {
        Self { digits: DigitSet::ALL, sizes: 1..=MAX_SIZE, shape: Shape::Mutant, only: None }
    }
}

impl Scope {
    /// The houses that may be a Kraken by themselves.
    pub(super) fn lone_bases(&self) -> HouseSet {
        if self.sizes.contains(&1) { self.shape.houses() } else { HouseSet::EMPTY }
    }
}

pub(super) struct Hunt<'a> {
    reach: &'a Reach<'a>,
    scope: &'a Scope,
    ponds: Vec<Pond>,
    /// Whether some search was abandoned, so that a Kraken may have been missed.
    pub is_incomplete: bool,
}

impl<'a> Hunt<'a> {
    /// `reach` must be complete.
    pub fn new(reach: &'a Reach<'a>, scope: &'a Scope) -> Self {
        let ponds = Digit::all().map(|digit| Pond::new(reach.search.position, digit)).collect();
        Self { reach, scope, ponds, is_incomplete: false }
    }

    /// The cheapest Kraken fish for `target` that costs at most `max_cost`.
    pub fn cheapest(&mut self, target: Candidate, mut max_cost: usize) -> Result<Option<Plan>, Stop> {
        let own = self.scope.digits & DigitSet::of(target.digit);
        let others = if self.scope.only == Some(TYPE_1) { DigitSet::EMPTY } else { self.scope.digits - own };
        let mut best = None;
        for digit in own.chain(others) {
            if let Some(plan) = self.on_digit(self.ponds[digit.index()], target, max_cost)? {
                max_cost = plan.cost - 1;
                best = Some(plan);
            }
        }
        Ok(best)
    }

    fn on_digit(&mut self, pond: Pond, target: Candidate, max_cost: usize) -> Result<Option<Plan>, Stop> {
        let (search, min_size) = (self.reach.search, MIN_SIZE.max(*self.scope.sizes.start()));
        let Some(max_links) = max_cost.checked_sub(min_size) else { return Ok(None) };
        let off = |links| self.reach.within(links, target)[pond.digit];
        let itself = if pond.digit == target.digit { CellSet::of(target.cell) } else { CellSet::EMPTY };
        let struck = off(max_links) - itself;
        search.spend(4)?;
        // While some placement of the digit survives, no counting argument can fail.
        if struck.is_empty() || has_placement((pond.places - struck) | search.position.placed()[pond.digit]) {
            return Ok(None);
        }
        let mut links = [0; 81];
        for length in 1..=max_links.min(self.reach.depth()) {
            (off(length) - off(length - 1)).for_each(|cell| links[cell.index()] = length as u8);
        }
        let strike = Strike {
            seen: off(0) | itself,
            chained: struck - off(0),
            links: &links,
            filled: houses_of(itself),
        };
        let min_links = fewest_links(&pond, strike, max_links);
        search.spend(64)?;
        if min_links > max_links {
            return Ok(None);
        }
        let mut grower =
            Grower::new(&pond, strike, self.scope.shape, *self.scope.sizes.end(), &search.context.meter)
                .with_min_links(min_links);

        let (mut best, mut limit) = (None, max_cost.min(min_size + min_links + 1));
        loop {
            let ending = grower.run(limit, &mut |skeleton| {
                let premise =
                    (skeleton.base.len() >= min_size).then(|| self.complete(&pond, skeleton, target));
                let Some(premise) = premise.flatten() else { return limit };
                best = Some(Plan { premise, target, cost: skeleton.cost() });
                skeleton.cost() - 1
            })?;
            self.is_incomplete |= ending == Ending::Abandoned;
            if best.is_some() || ending != Ending::Cut || limit == max_cost {
                return Ok(best);
            }
            limit = max_cost.min(limit + 1 + (limit - min_links) / 4);
        }
    }

    /// Adds the last cover, which holds some of the cases: for the plainest shape, then for type 1, then for
    /// the fewest fins.
    fn complete(&self, pond: &Pond, skeleton: Skeleton, target: Candidate) -> Option<Premise> {
        let Skeleton { base, cover, links } = skeleton;
        if links == 0 && pond.digit == target.digit {
            return None;
        }
        let premise = |house: House| {
            let fish = pond.catch(base, cover.with(house)).fish;
            let premise = Premise::Fish { fish, house };
            ((Shape::of(base, fish.cover), technique(&premise, target), fish.fins.len()), premise)
        };
        let lasts: HouseSet = houses_of(pond.catch(base, cover).fish.fins) - base - cover;
        let allowed = lasts.map(premise).filter(|&((shape, technique, _), _)| {
            shape <= self.scope.shape && self.scope.only.is_none_or(|only| only == technique)
        });
        allowed.min_by_key(|&(rank, _)| rank).map(|(_, premise)| premise)
    }
}
