//! What a finder reads, and where it reports. One finder serves both "the first step" and "every step".

use std::cell::OnceCell;

use gillnet_core::proof::{Deduction, Proof};
use gillnet_core::{Candidate, CandidateSet, Position, Puzzle};

use crate::budget::Meter;
use crate::techniques::als::Web;
use crate::techniques::als_sets::{self, Als};
use crate::techniques::chains::Graphs;
use crate::techniques::{fish, symmetry};
use crate::{Options, Stop, Technique};

/// Why a finder returned early. Finders pass it on with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The caller has all that it wants.
    Satisfied,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

pub(crate) type Flow = Result<(), Halt>;

/// What stays the same along one path. It never holds the solution.
pub(crate) struct Context<'a> {
    pub puzzle: &'a Puzzle,
    pub options: &'a Options,
    pub has_one_solution: bool,
    /// The puzzle is known to have one solution, and the options allow relying on that.
    pub is_unique: bool,
    pub meter: Meter,
    pub fish: fish::Memory,
    pub symmetry: symmetry::Memory,
}

impl<'a> Context<'a> {
    pub fn new(puzzle: &'a Puzzle, options: &'a Options, has_one_solution: bool) -> Self {
        Self {
            puzzle,
            options,
            has_one_solution,
            is_unique: has_one_solution && options.allows_uniqueness(),
            meter: Meter::new(&options.budget),
            fish: Default::default(),
            symmetry: Default::default(),
        }
    }

    pub fn allows(&self, technique: Technique) -> bool {
        self.options.allows(technique) && (self.is_unique || !technique.assumes_unique())
    }
}

/// One position, with what several finders derive from it.
pub(crate) struct Search<'a> {
    pub context: &'a Context<'a>,
    pub position: &'a Position,
    pub graphs: Graphs,
    pub als_web: OnceCell<Web>,
    als: OnceCell<Vec<Als>>,
}

impl<'a> Search<'a> {
    pub fn new(context: &'a Context<'a>, position: &'a Position) -> Self {
        Self { context, position, graphs: Graphs::default(), als_web: OnceCell::new(), als: OnceCell::new() }
    }

    /// Every almost locked set, smallest first.
    pub fn als(&self) -> &[Als] {
        self.als.get_or_init(|| als_sets::all(self.position))
    }

    /// Counts search nodes against the budget.
    #[inline]
    pub fn spend(&self, work: usize) -> Result<(), Stop> {
        self.context.meter.spend(work)
    }

    /// Runs one technique's finder.
    pub fn run(&self, technique: Technique, want: Want) -> Found {
        let mut found = Found::new(technique, want);
        let flow =
            self.spend(1).map_err(Halt::from).and_then(|()| (technique.entry().finder)(self, &mut found));
        if let Err(Halt::Stopped(stop)) = flow {
            found.stopped = Some(stop);
        }
        found
    }
}

/// What the caller wants of a finder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The best step. Every allowed technique earlier in the order has just found nothing.
    Next,
    /// Every conclusion, each by its simplest instance. A finder for which that is costly may leave out
    /// what a simpler technique of its family reaches.
    Survey,
    /// Every conclusion, even where a simpler technique gives the same.
    Everything,
}

/// A step before it is put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub technique: Technique,
    pub deduction: Deduction,
}

/// Collects a finder's instances, simplest first, and keeps those that conclude something new.
///
/// The conclusions reported must be exactly what the proof gives in the position.
pub(crate) struct Found {
    pub technique: Technique,
    pub want: Want,
    pub findings: Vec<Finding>,
    /// Set by a finder that hit a limit of its own, so that silence is not taken for "nothing there".
    pub is_incomplete: bool,
    pub stopped: Option<Stop>,
    placed: CandidateSet,
    eliminated: CandidateSet,
}

impl Found {
    pub fn new(technique: Technique, want: Want) -> Self {
        let none = CandidateSet::EMPTY;
        Self {
            technique,
            want,
            findings: Vec::new(),
            is_incomplete: false,
            stopped: None,
            placed: none,
            eliminated: none,
        }
    }

    /// The eliminations reported so far.
    pub fn eliminated(&self) -> &CandidateSet {
        &self.eliminated
    }

    #[inline]
    pub fn eliminate(&mut self, eliminations: CandidateSet, proof: impl FnOnce() -> Proof) -> Flow {
        if eliminations.is_subset(&self.eliminated) {
            return Ok(());
        }
        self.report(self.technique, CandidateSet::EMPTY, eliminations, proof)
    }

    pub fn place(&mut self, placement: Candidate, proof: impl FnOnce() -> Proof) -> Flow {
        self.report(self.technique, CandidateSet::from_iter([placement]), CandidateSet::EMPTY, proof)
    }

    /// The general form, which can also name another technique than the finder's own.
    pub fn report(
        &mut self,
        technique: Technique,
        placements: CandidateSet,
        eliminations: CandidateSet,
        proof: impl FnOnce() -> Proof,
    ) -> Flow {
        if placements.is_subset(&self.placed) && eliminations.is_subset(&self.eliminated) {
            return Ok(());
        }
        self.placed |= placements;
        self.eliminated |= eliminations;
        let deduction = Deduction {
            placements: placements.to_vec(),
            eliminations: eliminations.to_vec(),
            proof: proof(),
        };
        self.findings.push(Finding { technique, deduction });
        if self.want == Want::Next { Err(Halt::Satisfied) } else { Ok(()) }
    }
}
