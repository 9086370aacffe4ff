//! A fish as the streaming search hands it over.

use std::fmt;

use gillnet_core::proof::Fish;
use gillnet_core::{CandidateSet, Position};

use crate::techniques::fish::{Catch, Pond};
use crate::{Step, Technique};

/// One fish from [`each`](super::each). It costs next to nothing until it is [put into words](Self::to_step).
#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    position: &'a Position,
    pond: &'a Pond,
    catch: Catch,
}

impl<'a> Sighting<'a> {
    pub(super) fn ordinary(position: &'a Position, pond: &'a Pond, catch: Catch) -> Self {
        Self { position, pond, catch }
    }

    /// Its technique, such as `finned-mutant-swordfish`.
    pub fn technique(&self) -> Technique {
        self.pond.species(&self.catch.fish).technique()
    }

    /// Its digit, base, cover and fins. A Kraken House has none.
    pub fn fish(&self) -> Option<Fish> {
        Some(self.catch.fish)
    }

    /// The candidates that it removes.
    pub fn eliminations(&self) -> CandidateSet {
        self.catch.eliminations()
    }

    /// The whole step, with its words and proof.
    pub fn to_step(&self) -> Step {
        Step::new(self.pond.finding(&self.catch), self.position)
    }
}

impl fmt::Debug for Sighting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sighting").field(&self.to_step().notation).finish()
    }
}
