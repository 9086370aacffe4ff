//! Death Blossom: whichever digit the stem cell takes, it locks a set (a petal) that removes the target.

use gillnet_core::proof::{Premise, Proof};
use gillnet_core::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, Position};

use super::web::{Set, Web};
use crate::search::{Flow, Found, Search, Want};

struct Blossom<'a> {
    stem: Cell,
    /// Each with the stem's digit that locks it.
    petals: Vec<(Digit, &'a Set)>,
    digit: Digit,
    targets: CellSet,
}

pub(crate) fn death_blossom(search: &Search<'_>, found: &mut Found) -> Flow {
    let (web, position) = (Web::of(search), search.position);
    // A stem with two candidates is the pivot of an ALS-XY-Wing.
    let fewest = if found.want == Want::Survey { 3 } else { 2 };
    let mut blossoms = Vec::new();
    for stem in position.open().filter(|&cell| position.marks(cell).len() >= fewest) {
        search.spend(position.marks(stem).len())?;
        for target in targets(web, position, stem).iter() {
            search.spend(web.sets.len())?;
            blossoms.extend(smallest(web, position, stem, target));
        }
    }
    blossoms.sort_by_cached_key(|blossom| {
        (blossom.petals.len(), blossom.petals.iter().map(|(_, set)| set.als.cells.len()).sum::<usize>())
    });
    blossoms.iter().try_for_each(|Blossom { stem, petals, digit, targets }| {
        let targets = CandidateSet::of_digit(*digit, *targets);
        found.eliminate(targets, || Proof::Cases {
            premise: Premise::Constraint { constraint: Constraint::Cell(*stem) },
            chains: petals.iter().map(|&(lost, set)| vec![set.als.link(position, lost, *digit)]).collect(),
            targets: targets.to_vec(),
        })
    })
}

/// What each of the stem's candidates removes, through one set or by seeing it.
fn targets(web: &Web, position: &Position, stem: Cell) -> CandidateSet {
    let mut targets = *position.candidates();
    for digit in position.marks(stem) {
        let seen = position.places(digit) & stem.peers();
        let mut removed = CandidateSet::of_digit(digit, seen);
        web.within(digit, seen).for_each(|group| web.add_removed_without(group, &mut removed));
        targets &= removed;
        if targets.is_empty() {
            break;
        }
    }
    targets
}

fn smallest<'a>(web: &'a Web, position: &Position, stem: Cell, target: Candidate) -> Option<Blossom<'a>> {
    let Candidate { cell, digit } = target;
    let mut targets = if position.marks(stem).contains(digit) { stem.peers() } else { CellSet::ALL };
    let mut petals = Vec::new();
    for lost in position.marks(stem).without(digit) {
        let locked =
            web.within(lost, position.places(lost) & stem.peers()).flat_map(|group| web.holders(group));
        let useful = locked.filter(|set| set.live.contains(digit) && web.seen(set, digit).contains(cell));
        let petal = useful.min_by_key(|set| set.als.cells.len())?;
        targets &= web.seen(petal, digit);
        petals.push((lost, petal));
    }
    // With one petal it is an ALS-XZ.
    (petals.len() > 1).then_some(Blossom { stem, petals, digit, targets })
}
