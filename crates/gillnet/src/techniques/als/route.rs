//! A row of sets joined by restricted commons, and what follows from it.

use gillnet_core::proof::{Proof, StrongLink};
use gillnet_core::{CandidateSet, CellSet, Digit, DigitSet, Position};

use super::web::{Set, Web};
use crate::search::{Flow, Found};

pub(super) struct Route<'a> {
    /// At least two.
    pub sets: Vec<&'a Set>,
    /// One between each two sets. No two in a row are the same.
    pub commons: Vec<Digit>,
    /// A second restricted common of a route of two sets.
    pub closing: Option<Digit>,
}

/// Reports the routes with the fewest sets first, and among those the ones with the fewest cells.
pub(super) fn report_all(
    mut routes: Vec<Route<'_>>,
    web: &Web,
    position: &Position,
    found: &mut Found,
) -> Flow {
    routes.sort_by_cached_key(|route| {
        (route.sets.len(), route.sets.iter().map(|set| set.als.cells.len()).sum::<usize>())
    });
    routes.iter().try_for_each(|route| match route.closing {
        Some(closing) => route.report_loop(closing, web, position, found),
        None => route.report_chain(web, position, found),
    })
}

impl Route<'_> {
    /// One of the two end sets holds each digit that they share, unless it links one of them.
    fn report_chain(&self, web: &Web, position: &Position, found: &mut Found) -> Flow {
        let (&[first, .., last], Some(&exit), Some(&entry)) =
            (&self.sets[..], self.commons.first(), self.commons.last())
        else {
            return Ok(());
        };
        let (mut targets, mut ends) = (CandidateSet::EMPTY, DigitSet::EMPTY);
        for digit in (first.live & last.live).without(exit).without(entry) {
            targets[digit] = web.seen(first, digit) & web.seen(last, digit);
            if targets[digit].is_empty() || web.is_one_candidate(first.group(digit), last.group(digit)) {
                targets[digit] = CellSet::EMPTY;
            } else {
                ends.insert(digit);
            }
        }
        let chain = |end| Proof::Chain { links: self.links(position, end) };
        found.eliminate(targets, || match ends.single() {
            Some(end) => chain(end),
            None => Proof::Together { parts: ends.map(chain).collect() },
        })
    }

    /// Each set loses one of the two commons, so both are locked.
    fn report_loop(&self, closing: Digit, web: &Web, position: &Position, found: &mut Found) -> Flow {
        let commons = self.commons.iter().copied().collect::<DigitSet>().with(closing);
        let mut targets = CandidateSet::EMPTY;
        for set in &self.sets {
            (set.live - commons).for_each(|digit| targets[digit] |= web.seen(set, digit));
        }
        for digit in commons {
            targets[digit] =
                self.sets.iter().fold(position.places(digit), |all, set| all & web.seen(set, digit));
        }
        found.eliminate(targets, || Proof::Loop { links: self.links(position, closing) })
    }

    fn links(&self, position: &Position, end: Digit) -> Vec<StrongLink> {
        let digits = [&[end], &self.commons[..], &[end]].concat();
        let link = |(set, pair): (&&Set, &[Digit])| set.als.link(position, pair[0], pair[1]);
        self.sets.iter().zip(digits.windows(2)).map(link).collect()
    }
}
