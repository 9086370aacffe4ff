//! A fish as the streaming search hands it over.

use std::fmt;

use gillnet_core::proof::{Fish, Premise, Proof};
use gillnet_core::{CandidateSet, Position};

use crate::techniques::fish::{Catch, Pond};
use crate::techniques::kraken::Kraken;
use crate::{Step, Technique};

/// One fish from [`each`](super::each). It costs next to nothing until it is [put into words](Self::to_step).
#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    position: &'a Position,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Ordinary(&'a Pond, Catch),
    Kraken(&'a Kraken),
}

impl<'a> Sighting<'a> {
    pub(super) fn ordinary(position: &'a Position, pond: &'a Pond, catch: Catch) -> Self {
        Self { position, kind: Kind::Ordinary(pond, catch) }
    }

    pub(super) fn kraken(position: &'a Position, kraken: &'a Kraken) -> Self {
        Self { position, kind: Kind::Kraken(kraken) }
    }

    /// Its technique, such as `finned-mutant-swordfish`.
    pub fn technique(&self) -> Technique {
        match self.kind {
            Kind::Ordinary(pond, catch) => pond.species(&catch.fish).technique(),
            Kind::Kraken(kraken) => kraken.finding.technique,
        }
    }

    /// Its digit, base, cover and fins. A Kraken House has none.
    pub fn fish(&self) -> Option<Fish> {
        match self.kind {
            Kind::Ordinary(_, catch) => Some(catch.fish),
            Kind::Kraken(kraken) => match kraken.finding.deduction.proof {
                Proof::Cases { premise: Premise::Fish { fish, .. }, .. } => Some(fish),
                _ => None,
            },
        }
    }

    /// The candidates that it removes.
    pub fn eliminations(&self) -> CandidateSet {
        match self.kind {
            Kind::Ordinary(_, catch) => catch.eliminations(),
            Kind::Kraken(kraken) => kraken.eliminations(),
        }
    }

    /// The whole step, with its words and proof.
    pub fn to_step(&self) -> Step {
        let finding = match self.kind {
            Kind::Ordinary(pond, catch) => pond.finding(&catch),
            Kind::Kraken(kraken) => kraken.finding.clone(),
        };
        Step::new(finding, self.position)
    }
}

impl fmt::Debug for Sighting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sighting").field(&self.to_step().notation).finish()
    }
}
