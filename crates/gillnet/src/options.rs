//! What the solver may use.

use std::fmt;
use std::str::FromStr;

use crate::{Budget, Family, Technique};

/// A set of techniques. It parses from a comma-separated list of technique ids and families.
///
/// ```
/// let selection: gillnet::Selection = "singles,x-wing".parse()?;
/// assert_eq!(selection.iter().count(), 4);
/// # Ok::<(), gillnet::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Selection([u64; 4]);

impl Selection {
    /// Whether `technique` is selected.
    pub fn contains(&self, technique: Technique) -> bool {
        self.0[technique.rank() / 64] >> (technique.rank() % 64) & 1 == 1
    }

    /// The selected techniques, simplest first.
    pub fn iter(&self) -> impl Iterator<Item = Technique> + use<> {
        let selection = *self;
        Technique::all().filter(move |&technique| selection.contains(technique))
    }
}

impl FromIterator<Technique> for Selection {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut words = [0; 4];
        techniques
            .into_iter()
            .for_each(|technique| words[technique.rank() / 64] |= 1 << (technique.rank() % 64));
        Self(words)
    }
}

impl From<Technique> for Selection {
    fn from(technique: Technique) -> Self {
        Self::from_iter([technique])
    }
}

impl From<Family> for Selection {
    fn from(family: Family) -> Self {
        Technique::all().filter(|technique| technique.family() == family).collect()
    }
}

impl FromStr for Selection {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, UnknownTechnique> {
        let named = |name: &str| {
            name.parse::<Family>().map(Self::from).or_else(|_| name.parse::<Technique>().map(Self::from))
        };
        let parts: Vec<Self> =
            list.trim_matches([',', ' ']).split(',').map(named).collect::<Result<_, _>>()?;
        Ok(parts.iter().flat_map(Self::iter).collect())
    }
}

impl fmt::Debug for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A name that is no technique id or family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTechnique(pub(crate) String);

impl fmt::Display for UnknownTechnique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not a known technique or family", self.0)?;
        let known = Family::all().map(Family::id).chain(Technique::all().map(Technique::id));
        let nearest = known.map(|id| (strsim::jaro(id, &self.0), id)).max_by(|a, b| a.0.total_cmp(&b.0));
        match nearest {
            Some((likeness, id)) if likeness > 0.8 => write!(f, "; did you mean `{id}`?"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for UnknownTechnique {}

/// Settings for [`solve`](crate::solve), [`hint`](crate::hint) and [`steps`](crate::steps). By default
/// every technique is allowed and there is no limit on work.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    only: Option<Selection>,
    without: Selection,
    forbids_uniqueness: bool,
    keeps_unused_steps: bool,
    pub(crate) budget: Budget,
}

impl Options {
    /// Uses just these techniques.
    pub fn only(mut self, techniques: impl Into<Selection>) -> Self {
        self.only = Some(techniques.into());
        self
    }

    /// Never uses these techniques. Further calls add to them.
    pub fn without(mut self, techniques: impl Into<Selection>) -> Self {
        self.without = self.without.iter().chain(techniques.into().iter()).collect();
        self
    }

    /// Whether steps may rely on the puzzle having one solution, as deadly patterns and symmetry do.
    pub fn assume_unique(mut self, allowed: bool) -> Self {
        self.forbids_uniqueness = !allowed;
        self
    }

    /// Whether a solved path drops the steps that nothing later uses.
    pub fn prune(mut self, prunes: bool) -> Self {
        self.keeps_unused_steps = !prunes;
        self
    }

    /// Limits the work of each call.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    pub(crate) fn allows(&self, technique: Technique) -> bool {
        self.only.is_none_or(|only| only.contains(technique)) && !self.without.contains(technique)
    }

    pub(crate) fn names(&self, technique: Technique) -> bool {
        self.only.is_some_and(|only| only.contains(technique))
    }

    pub(crate) fn allows_uniqueness(&self) -> bool {
        !self.forbids_uniqueness
    }

    pub(crate) fn prunes(&self) -> bool {
        !self.keeps_unused_steps
    }
}
