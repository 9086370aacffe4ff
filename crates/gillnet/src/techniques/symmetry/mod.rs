//! Steps from automorphisms. With one solution, the candidates of an orbit are all true or all false.

#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;

use gillnet_core::proof::{OrbitRule, Proof};
use gillnet_core::{Automorphism, Candidate, CandidateSet, Position};

use super::table::technique;
use crate::Technique;
use crate::search::{Flow, Found, Search};
use crate::symmetry::group::Group;
use crate::symmetry::{Class, drop_redundant};

pub(crate) const CLASH: Technique = technique("symmetry-clash");
pub(crate) const MIRROR: Technique = technique("symmetry-mirror");

/// Results kept from one step of a path to the next.
#[derive(Default)]
pub(crate) struct Memory {
    of_puzzle: OnceCell<Vec<Automorphism>>,
    /// What was possible in the position last asked about, and the answer.
    latest: RefCell<Option<(CandidateSet, Rc<[Automorphism]>)>>,
}

/// Every automorphism but the identity of the puzzle or of the position, the best known classes first.
/// There is none unless the puzzle is known to have one solution.
///
/// The position must be that of a step, never one inside a branch, which may have no solution at all.
pub(crate) fn automorphisms(search: &Search<'_>) -> Rc<[Automorphism]> {
    let Search { context, position, .. } = search;
    let (possible, mut latest) = (position.possible(), context.symmetry.latest.borrow_mut());
    if let Some((_, known)) = latest.as_ref().filter(|(asked, _)| *asked == possible) {
        return Rc::clone(known);
    }
    let mut usable = Vec::new();
    if context.is_unique {
        usable = Group::of_position(position).members();
        usable.extend(context.symmetry.of_puzzle.get_or_init(|| Group::of_puzzle(context.puzzle).members()));
        usable.sort_by_cached_key(|moved| (Class::of(moved), *moved));
        usable.dedup();
    }
    Rc::clone(&latest.insert((possible, usable.into())).1)
}

/// A placement or an elimination holds for its whole orbit.
pub(crate) fn mirror(search: &Search<'_>, found: &mut Found) -> Flow {
    find(search, found, OrbitRule::Mirror)
}

/// An orbit with two candidates that exclude each other is false.
pub(crate) fn clash(search: &Search<'_>, found: &mut Found) -> Flow {
    find(search, found, OrbitRule::Clash)
}

/// Reports single automorphisms, always the one that adds most. Within one group those reach everything;
/// several are needed only where an orbit mixes the puzzle's automorphisms with the position's.
fn find(search: &Search<'_>, found: &mut Found, rule: OrbitRule) -> Flow {
    let usable = automorphisms(search);
    if usable.is_empty() {
        return Ok(());
    }
    search.spend(usable.len() * search.position.candidates().len())?;
    let conclude = |moves: &[Automorphism]| Conclusions::new(search.position, moves, rule);
    let mut report = |Conclusions { placements, eliminations }, automorphisms| {
        found.report(found.technique, placements, eliminations, || Proof::Symmetry { automorphisms, rule })
    };
    let mut unreported = conclude(&usable).settled();
    if unreported.is_empty() {
        return Ok(());
    }
    let singly: Vec<_> = usable.iter().map(|&moved| (conclude(&[moved]), moved)).collect();
    while let Some(&(best, moved)) = singly
        .iter()
        .min_by_key(|(conclusions, _)| Reverse((conclusions.settled() & unreported).len()))
        .filter(|(best, _)| !(best.settled() & unreported).is_empty())
    {
        unreported -= best.settled();
        report(best, vec![moved])?;
    }
    if !unreported.is_empty() {
        let mut needed = usable.to_vec();
        drop_redundant(&mut needed, |fewer| unreported.is_subset(&conclude(fewer).settled()));
        report(conclude(&needed), needed)?;
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Conclusions {
    placements: CandidateSet,
    eliminations: CandidateSet,
}

impl Conclusions {
    fn new(position: &Position, moves: &[Automorphism], rule: OrbitRule) -> Self {
        let (mut all, mut seen, possible) = (Self::default(), CandidateSet::EMPTY, position.possible());
        let mut members = Vec::new();
        for candidate in position.candidates().iter() {
            if seen.contains(candidate) {
                continue;
            }
            let orbit = orbit(candidate, moves, &mut members);
            seen |= orbit;
            let is_false = match rule {
                OrbitRule::Clash => members.iter().any(|member| member.excludes(candidate)),
                _ => !orbit.is_subset(&possible),
            };
            if is_false {
                all.eliminations |= orbit & *position.candidates();
            } else if rule == OrbitRule::Mirror && !(orbit & *position.placed()).is_empty() {
                all.placements |= orbit & *position.candidates();
            }
        }
        all.placements.iter().for_each(|placed| all.eliminations -= placed.excluded());
        all
    }

    /// The candidates that it places or removes outright.
    fn settled(&self) -> CandidateSet {
        self.placements | self.eliminations
    }
}

/// The orbit of `start`, which is also listed in `members`, nearest first.
pub(crate) fn orbit(start: Candidate, moves: &[Automorphism], members: &mut Vec<Candidate>) -> CandidateSet {
    let (mut orbit, mut explored) = (CandidateSet::from_iter([start]), 0);
    members.clear();
    members.push(start);
    while explored < members.len() {
        for moved in moves {
            let image = moved.candidate(members[explored]);
            if !orbit.contains(image) {
                orbit.insert(image);
                members.push(image);
            }
        }
        explored += 1;
    }
    orbit
}
