//! Arguments by cases: one of several candidates is true, and each removes the targets. Krakens, deadly
//! patterns, Death Blossoms and Broken Wings differ only in why one is true.

use gillnet_core::proof::{Premise, StrongLink};
use gillnet_core::{Candidate, CandidateSet, Constraint, DigitSet};

use crate::counting::{times, validate_fish};
use crate::{Conclusions, Fault, Scope, chains, open_options, require, unknown};

pub fn cases(
    scope: Scope<'_>,
    premise: &Premise,
    chains: &[Vec<StrongLink>],
    targets: &[Candidate],
) -> Result<Conclusions, Fault> {
    let ends: Vec<_> =
        chains.iter().map(|links| chains::ends(scope.position, links)).collect::<Result<_, _>>()?;
    for case in one_is_true(scope, premise)?.iter() {
        let mut removed = case.excluded();
        for (near, far) in ends.iter().flat_map(|&[first, last]| [(first, last), (last, first)]) {
            if near.candidates().is_subset(&case.excluded()) {
                removed |= far.excluded();
            }
        }
        for target in targets {
            require!(removed.contains(*target), "nothing shows that {case} would remove {target}");
        }
    }
    Ok(Conclusions::eliminating(targets.iter().copied().collect()))
}

fn one_is_true(scope: Scope<'_>, premise: &Premise) -> Result<CandidateSet, Fault> {
    let position = scope.position;
    match *premise {
        Premise::Constraint { constraint } => open_options(position, constraint),
        Premise::Fish { ref fish, house } => {
            validate_fish(position, fish)?;
            require!(fish.cover.contains(house), "{house} is not a cover house");
            // The other covers are one too few for the base.
            let others = fish.cover.without(house);
            let cells =
                position.places(fish.digit).filter(|&cell| times(fish.base, cell) > times(others, cell));
            Ok(CandidateSet::of_digit(fish.digit, cells.collect()))
        }
        Premise::Deadly { ref pattern } => deadly(scope, pattern.iter().copied().collect()),
        Premise::OddLoop { digit, houses } => {
            require!(houses.len() % 2 == 1, "the loop has an even number of houses");
            for house in houses {
                open_options(position, Constraint::House(house, digit))?;
            }
            let guardians = position.places(digit).filter(|&cell| times(houses, cell) % 2 == 1);
            Ok(CandidateSet::of_digit(digit, guardians.collect()))
        }
        _ => Err(unknown()),
    }
}

/// If the solution kept to the pattern, giving each cell its other digit would leave every house with
/// the same digits, and so give a second solution.
fn deadly(scope: Scope<'_>, pattern: CandidateSet) -> Result<CandidateSet, Fault> {
    scope.checker.require_unique()?;
    require!(!pattern.is_empty(), "the deadly pattern is empty");
    for candidate in pattern.iter() {
        require!(scope.checker.puzzle.start().has(candidate), "the givens do not allow swapping {candidate}");
        let houses = candidate.cell.houses().map(|house| Constraint::House(house, candidate.digit));
        for constraint in houses.chain([Constraint::Cell(candidate.cell)]) {
            let members = (pattern & constraint.candidates()).len();
            require!(members == 2, "the deadly pattern has {members} candidates in {constraint}, not two");
        }
    }
    let escapes = CandidateSet::product(DigitSet::ALL, pattern.cells()) - pattern;
    require!(
        (escapes & *scope.position.placed()).is_empty(),
        "a placed digit already breaks the deadly pattern"
    );
    Ok(escapes & *scope.position.candidates())
}
