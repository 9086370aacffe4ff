//! Techniques and their families, as callers see them.

use std::fmt;
use std::str::FromStr;

use crate::UnknownTechnique;
use crate::techniques::table::{Entry, TABLE};

/// A named way to find steps. Techniques compare by their place in the default order, simplest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique(pub(crate) u8);

impl Technique {
    /// Every technique, simplest first. Later releases may add to these and reorder them.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..TABLE.len() as u8).map(Self)
    }

    /// Its permanent kebab-case id, such as `finned-mutant-swordfish`.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// What players call it, such as "Finned Mutant Swordfish".
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Its family.
    pub fn family(self) -> Family {
        self.entry().family
    }

    /// Whether it holds only for a puzzle with one solution.
    pub fn assumes_unique(self) -> bool {
        matches!(self.family(), Family::Uniqueness | Family::Symmetry)
    }

    pub(crate) fn rank(self) -> usize {
        self.0.into()
    }

    pub(crate) fn entry(self) -> &'static Entry {
        &TABLE[self.rank()]
    }
}

/// A group of related techniques.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Full houses, and hidden and naked singles.
    Singles,
    /// Where a box meets a line.
    Intersections,
    /// Naked and hidden pairs, triples and quads.
    Subsets,
    /// Every size and shape of fish.
    Fish,
    /// Turbots, Empty Rectangles and X-chains.
    SingleDigit,
    /// Arguments from the puzzle's automorphisms.
    Symmetry,
    /// XY-, XYZ- and W-Wings.
    Wings,
    /// Simple and multiple colouring.
    Coloring,
    /// Deadly patterns.
    Uniqueness,
    /// Alternating inference chains and loops.
    Chains,
    /// Almost locked sets.
    Als,
    /// Fish, houses and cells with chains attached.
    Kraken,
    /// Single-digit eliminations that no ordinary fish makes.
    Templates,
    /// Forcing chains and nets.
    Forcing,
}

const FAMILIES: [(Family, &str); 14] = [
    (Family::Singles, "singles"),
    (Family::Intersections, "intersections"),
    (Family::Subsets, "subsets"),
    (Family::Fish, "fish"),
    (Family::SingleDigit, "single-digit"),
    (Family::Symmetry, "symmetry"),
    (Family::Wings, "wings"),
    (Family::Coloring, "coloring"),
    (Family::Uniqueness, "uniqueness"),
    (Family::Chains, "chains"),
    (Family::Als, "als"),
    (Family::Kraken, "kraken"),
    (Family::Templates, "templates"),
    (Family::Forcing, "forcing"),
];

impl Family {
    /// Every family.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        FAMILIES.iter().map(|&(family, _)| family)
    }

    /// Its permanent kebab-case id, such as `single-digit`.
    pub fn id(self) -> &'static str {
        FAMILIES[self as usize].1
    }
}

/// Text and JSON use the id. Parsing forgives capitals, and spaces or underscores for hyphens.
macro_rules! known_by_id {
    ($type:ident) => {
        impl FromStr for $type {
            type Err = UnknownTechnique;

            fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
                let id = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
                Self::all().find(|known| known.id() == id).ok_or_else(|| UnknownTechnique(id.chars().take(60).collect()))
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.id())
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.id())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            // Not an `enum`: later releases add ids.
            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let ids: Vec<_> = Self::all().map(Self::id).collect();
                schemars::json_schema!({ "type": "string", "pattern": "^[a-z0-9-]+$", "examples": ids })
            }
        }
    };
}

known_by_id!(Technique);
known_by_id!(Family);
