//! What is known about each digit, kept along a path for as long as the digit's places stay the same.

use std::cell::{Cell as Slot, RefCell};

use gillnet_core::{Cell, CellSet, Digit, HouseSet, Position};

use super::catch::{Catch, Pond};
use super::simplest::simplest;
use super::{MIN_SIZE, Shape, placeable};
use crate::Stop;
use crate::budget::Meter;

/// Results kept from one step of a path to the next.
#[derive(Default)]
pub(crate) struct Memory {
    /// For each digit, the cells last asked about and those of them that no placement uses.
    unused: [Slot<(CellSet, CellSet)>; 9],
    searched: [RefCell<Searched>; 9],
}

/// The searches for the simplest fish, made while the digit had these `places` and `open` houses.
#[derive(Default)]
struct Searched {
    places: CellSet,
    open: HouseSet,
    targets: Vec<Attempt>,
}

struct Attempt {
    target: Cell,
    /// The smallest size not yet tried.
    next_size: usize,
    catch: Option<Catch>,
}

impl Memory {
    /// The candidates of `digit` that no complete placement of it uses. No argument about that digit
    /// alone can remove any other.
    #[inline]
    pub fn unused(&self, position: &Position, digit: Digit) -> CellSet {
        let (places, known) = (position.places(digit), &self.unused[digit.index()]);
        let possible = places | position.placed()[digit];
        if known.get().0 != possible {
            known.set((possible, possible - placeable(possible)));
        }
        known.get().1 & places
    }

    /// The simplest fish for `target`, if it has at most `max_size`.
    pub(super) fn simplest(
        &self,
        pond: &Pond,
        target: Cell,
        max_size: usize,
        meter: &Meter,
    ) -> Result<Option<Catch>, Stop> {
        let searched = &mut *self.searched[pond.digit.index()].borrow_mut();
        if (searched.places, searched.open) != (pond.places, pond.open) {
            (searched.places, searched.open) = (pond.places, pond.open);
            searched.targets.clear();
        }
        let index =
            searched.targets.iter().position(|attempt| attempt.target == target).unwrap_or_else(|| {
                searched.targets.push(Attempt { target, next_size: MIN_SIZE, catch: None });
                searched.targets.len() - 1
            });
        let attempt = &mut searched.targets[index];
        if attempt.catch.is_none() && attempt.next_size <= max_size {
            attempt.catch = simplest(pond, target, attempt.next_size..=max_size, Shape::Mutant, meter)?;
            attempt.next_size = max_size + 1;
        }
        Ok(attempt.catch.filter(|catch| catch.fish.base.len() <= max_size))
    }
}
