//! The finders that the table of techniques calls.

use std::cmp::Reverse;

use gillnet_core::proof::Proof;
use gillnet_core::{CandidateSet, Cell, CellSet, Digit};

use super::{
    Catch, Finning, Grower, Listing, MAX_SIZE, MIN_SIZE, Pond, Shape, Skeleton, Species, Strike, thin_out,
};
use crate::Technique;
use crate::search::{Flow, Found, Halt, Search, Want};
use crate::techniques::table::technique;

const SIAMESE: Technique = technique("siamese-fish");
/// Above this size, padded Franken and Mutant fish run into millions.
const MAX_LISTED_SIZE: usize = 4;

/// A digit that has candidates which a fish might remove.
pub(crate) struct Spot<'a> {
    search: &'a Search<'a>,
    pub pond: Pond,
    pub targets: CellSet,
}

impl<'a> Spot<'a> {
    #[inline]
    pub fn at(search: &'a Search<'a>, digit: Digit) -> Option<Self> {
        let targets = search.context.fish.unused(search.position, digit);
        (!targets.is_empty()).then(|| Self { search, pond: Pond::new(search.position, digit), targets })
    }

    fn all(search: &'a Search<'a>) -> impl Iterator<Item = Self> {
        Digit::all().filter_map(|digit| Self::at(search, digit))
    }

    fn listing(&self, size: usize, shape: Shape) -> Listing<'_> {
        Listing::new(&self.pond, size, shape, &self.search.context.meter)
    }

    fn simplest(&self, target: Cell, max_size: usize) -> Result<Option<Catch>, Halt> {
        let context = self.search.context;
        Ok(context.fish.simplest(&self.pond, target, max_size, &context.meter)?)
    }

    /// Adds the fish of one species that remove `target`.
    fn collect(&self, target: Cell, species: Species, want: Want, catches: &mut Vec<Catch>) -> Flow {
        // Basic fish are so few that listing them costs less than asking for the simplest of any shape.
        if species.shape != Shape::Basic {
            let Some(simplest) = self.simplest(target, species.size)? else { return Ok(()) };
            let own = self.pond.species(&simplest.fish);
            if own == species && want != Want::Everything {
                catches.push(simplest);
                return Ok(());
            }
            let is_outdone = want == Want::Survey && self.search.context.allows(own.technique());
            if is_outdone || (own.size == species.size && own.shape > species.shape) {
                return Ok(());
            }
        }
        self.each_unpadded(target, species.size, species.shape, |catch| {
            if self.pond.species(&catch.fish) == species {
                keep(catches, catch);
            }
        })
    }

    /// Visits the fish of this size and shape that remove `target` and have no house to spare.
    ///
    /// Players still name a fish in which smaller ones, with more fins, make the same eliminations. Those
    /// are included where listing every fish is cheap.
    fn each_unpadded(&self, target: Cell, size: usize, shape: Shape, mut visit: impl FnMut(Catch)) -> Flow {
        let (pond, lists_all) = (&self.pond, shape == Shape::Basic || size <= MAX_LISTED_SIZE);
        let mut offer = |catch: Catch| {
            let fish = &catch.fish;
            if Shape::of(fish.base, fish.cover) == shape
                && (pond.is_tight(fish, target) || (lists_all && pond.is_irreducible(fish)))
                && !pond.has_idle_cover(fish, target)
            {
                visit(catch);
            }
        };
        if lists_all {
            return self.listing(size, shape).removing(target, self.targets, &mut |catch| {
                offer(catch);
                Ok(())
            });
        }
        let mut grower = Grower::new(pond, Strike::direct(target), shape, size, &self.search.context.meter);
        grower.run(size, &mut |Skeleton { base, cover, .. }| {
            if base.len() == size {
                target.houses().for_each(|last| offer(pond.catch(base, cover.with(last))));
            }
            size
        })?;
        Ok(())
    }

    /// The finned fish on the same base, and of no more complex a shape, that adds most to a finned `catch`.
    fn twin(&self, catch: &Catch) -> Result<Option<Catch>, Halt> {
        let ((size, shape, fins, _), mut best) = (catch.rank(), None::<Catch>);
        let gain = |twin: &Catch| (Reverse((twin.removes - catch.removes).len()), twin.rank());
        for target in if fins == 0 { CellSet::EMPTY } else { self.targets - catch.removes } {
            self.listing(size, shape).on_base(catch.fish.base, target, self.targets, &mut |twin| {
                let is_twin = !twin.fish.fins.is_empty()
                    && !catch.removes.is_subset(twin.removes)
                    && !self.pond.has_idle_cover(&twin.fish, target);
                if is_twin && best.is_none_or(|best| gain(&twin) < gain(&best)) {
                    best = Some(twin);
                }
                Ok(())
            })?;
        }
        Ok(best)
    }

    /// Reports `catch` with its twin, if it has one.
    fn report_pair(&self, catch: &Catch, found: &mut Found) -> Flow {
        let Some(twin) = self.twin(catch)? else { return Ok(()) };
        let proof = || Proof::Fish { fish: catch.fish, twin: Some(twin.fish) };
        found.report(SIAMESE, CandidateSet::EMPTY, catch.eliminations() | twin.eliminations(), proof)
    }
}

/// Adds a fish unless one that is as simple removes as much.
fn keep(catches: &mut Vec<Catch>, catch: Catch) {
    let outdoes = |a: &Catch, b: &Catch| {
        a.fish.digit == b.fish.digit && b.removes.is_subset(a.removes) && a.rank() <= b.rank()
    };
    if !catches.iter().any(|kept| outdoes(kept, &catch)) {
        catches.retain(|kept| !outdoes(&catch, kept));
        catches.push(catch);
    }
}

pub(crate) fn named(
    search: &Search<'_>,
    found: &mut Found,
    size: usize,
    shape: Shape,
    finning: Finning,
) -> Flow {
    let mut catches = Vec::new();
    for spot in Spot::all(search) {
        for target in spot.targets {
            spot.collect(target, Species { size, shape, finning }, found.want, &mut catches)?;
        }
    }
    if catches.is_empty() {
        return Ok(());
    }
    thin_out(&mut catches);
    for catch in catches {
        if found.want == Want::Next
            && search.context.allows(SIAMESE)
            && let Some(spot) = Spot::at(search, catch.fish.digit)
        {
            spot.report_pair(&catch, found)?;
        }
        found.eliminate(catch.eliminations(), || catch.proof())?;
    }
    Ok(())
}

pub(crate) fn siamese(search: &Search<'_>, found: &mut Found) -> Flow {
    let allows_all =
        |size| Species::techniques_of_size(size).into_iter().all(|row| search.context.allows(row));
    for size in MIN_SIZE..=MAX_SIZE {
        // Where the single fish are allowed, they bring their own twins to a path.
        let is_secondary = found.want != Want::Everything && allows_all(size);
        if is_secondary && found.want == Want::Next {
            continue;
        }
        for shape in Shape::ALL {
            for spot in Spot::all(search).filter(|spot| spot.targets.len() > 1) {
                for target in spot.targets {
                    let Some(simplest) = spot.simplest(target, size)? else { continue };
                    if !is_secondary {
                        pairs_for(&spot, target, size, shape, found)?;
                    } else if (simplest.rank().0, simplest.rank().1) == (size, shape) {
                        spot.report_pair(&simplest, found)?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// Reports the pairs in which one fish has this size and shape, and removes `target`.
fn pairs_for(spot: &Spot<'_>, target: Cell, size: usize, shape: Shape, found: &mut Found) -> Flow {
    if spot.targets.is_subset(found.eliminated()[spot.pond.digit]) {
        return Ok(());
    }
    let mut halves = Vec::new();
    spot.each_unpadded(target, size, shape, |catch| halves.push(catch))?;
    halves.sort_by_key(Catch::rank);
    halves.iter().try_for_each(|half| spot.report_pair(half, found))
}
