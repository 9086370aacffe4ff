//! What the solver returns. These types are also the JSON.

use std::fmt;

use gillnet_core::proof::{Deduction, Proof};
use gillnet_core::{
    Candidate, Cell, Digit, Game, Grid, Position, Puzzle, Solutions, count_solutions, solutions,
};
use serde::{Deserialize, Serialize};

use crate::search::Finding;
use crate::{Family, Stop, Technique, wording};

/// The version of saved reports.
pub(crate) const FORMAT: u32 = 1;

/// One deduction, in words and with its proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// The technique's family.
    pub family: Family,
    /// What players call this instance, such as "Finned Mutant Swordfish".
    pub name: String,
    /// Digits that go in. The removals from their peers are implied.
    pub placements: Vec<Candidate>,
    /// Candidates that go out.
    pub eliminations: Vec<Candidate>,
    /// One line in the players' notation, beginning with the name and ending with the result.
    pub notation: String,
    /// Where to look, without giving the step away: the middle stage of a hint.
    pub location: String,
    /// Why it holds, in plain language. Krakens and nets take several lines, indented by branch.
    pub explanation: String,
    /// Whether it holds only because the puzzle has one solution.
    pub assumes_unique: bool,
    /// The argument, for the checker and for diagrams.
    pub proof: Proof,
}

impl Step {
    /// Words a finding, given the position that it was found in.
    pub(crate) fn new(finding: Finding, position: &Position) -> Self {
        let words = wording::describe(&finding, position);
        let Finding { technique, deduction: Deduction { placements, eliminations, proof } } = finding;
        Self {
            technique,
            family: technique.family(),
            name: words.name,
            placements,
            eliminations,
            notation: words.notation,
            location: words.location,
            explanation: words.explanation,
            assumes_unique: proof.assumes_unique(),
            proof,
        }
    }

    /// Makes its placements and eliminations.
    pub fn apply(&self, position: &mut Position) {
        self.placements.iter().for_each(|&candidate| position.place(candidate));
        self.eliminations.iter().for_each(|&candidate| position.eliminate(candidate));
    }

    pub(crate) fn to_deduction(&self) -> Deduction {
        Deduction {
            placements: self.placements.clone(),
            eliminations: self.eliminations.clone(),
            proof: self.proof.clone(),
        }
    }
}

/// How things stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// The steps fill the grid, or it was full already.
    Solved,
    /// Steps are available. A whole path never ends this way.
    InProgress,
    /// The allowed techniques find no further step, or the search was stopped.
    Stuck,
    /// The puzzle has more than one solution.
    MultipleSolutions,
    /// The puzzle has no solution, or the player has made a mistake.
    NoSolution,
}

/// Where a player's position departs from the puzzle's one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mistake {
    /// What went wrong.
    pub kind: MistakeKind,
    /// Where.
    pub cell: Cell,
    /// The digit that was wrongly placed or removed.
    pub digit: Digit,
}

/// The two ways to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// A placed digit is wrong.
    WrongDigit,
    /// The cell's true digit is missing from its pencil marks.
    RemovedCandidate,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            MistakeKind::WrongDigit => write!(f, "the {} in {} is wrong", self.digit, self.cell),
            MistakeKind::RemovedCandidate => {
                write!(f, "the candidate {} was wrongly removed from {}", self.digit, self.cell)
            }
        }
    }
}

/// The steps found for one game. Its JSON is the saved form that [`check_json`](crate::check_json) reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Report {
    /// The version of this layout, now 1.
    pub format: u32,
    /// The givens.
    pub puzzle: Puzzle,
    /// Where the steps begin, if that is not the puzzle's start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// How things stand.
    pub status: Status,
    /// The full grid, when solved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// Two differing solutions, when there are several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solutions: Option<[Grid; 2]>,
    /// The player's mistakes, wrong digits first. With any, there are no steps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Mistake>,
    /// Set if the budget ended the search, so that more steps may exist.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
    /// Techniques whose search hit a limit of its own, so that they may have more steps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub incomplete: Vec<Technique>,
    /// Whether the steps are alternatives in one position, rather than a path.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub alternatives: bool,
    /// The steps.
    pub steps: Vec<Step>,
}

impl Report {
    /// A report without steps, whose status says whether the game has exactly one solution.
    pub(crate) fn assess(game: &Game) -> Self {
        let mut report = Self {
            format: FORMAT,
            puzzle: game.puzzle().clone(),
            position: game.has_progress().then(|| game.position().clone()),
            status: Status::Stuck,
            solution: None,
            solutions: None,
            mistakes: Vec::new(),
            stopped: None,
            incomplete: Vec::new(),
            alternatives: false,
            steps: Vec::new(),
        };
        match solutions(game.puzzle().start()) {
            Solutions::One(solution) => {
                report.mistakes = mistakes(game.position(), &solution);
                if !report.mistakes.is_empty() {
                    report.status = Status::NoSolution;
                } else if game.position().is_full() {
                    (report.status, report.solution) = (Status::Solved, Some(solution));
                }
            }
            Solutions::Several(a, b) if !game.has_progress() || count_solutions(game.position(), 1) == 1 => {
                (report.status, report.solutions) = (Status::MultipleSolutions, Some([a, b]));
            }
            _ => report.status = Status::NoSolution,
        }
        report
    }

    /// Whether the puzzle has exactly one solution, which the position has not lost.
    pub(crate) fn is_unique(&self) -> bool {
        !matches!(self.status, Status::MultipleSolutions | Status::NoSolution)
    }

    /// Adds steps that are each available in the starting position.
    pub(crate) fn offer(&mut self, findings: impl IntoIterator<Item = Finding>) {
        let position = self.position.as_ref().unwrap_or(self.puzzle.start());
        self.steps.extend(findings.into_iter().map(|finding| Step::new(finding, position)));
        self.alternatives = true;
        if self.status == Status::Stuck && !self.steps.is_empty() {
            self.status = Status::InProgress;
        }
    }

    /// The position in which the first step is taken.
    pub fn start(&self) -> &Position {
        self.position.as_ref().unwrap_or(self.puzzle.start())
    }

    /// Each step with the position in which it is taken.
    pub fn replay(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.start().clone(), |position, step| {
            let before = position.clone();
            if !self.alternatives {
                step.apply(position);
            }
            Some((before, step))
        })
    }

    /// How often each technique occurs, simplest first.
    pub fn techniques(&self) -> Vec<(Technique, usize)> {
        let mut used: Vec<_> = self.steps.iter().map(|step| step.technique).collect();
        used.sort_unstable();
        used.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
    }

    /// What is wrong with the puzzle or the position, in a sentence for the user.
    pub fn problem(&self) -> Option<String> {
        wording::problem(self)
    }
}

fn mistakes(position: &Position, solution: &Grid) -> Vec<Mistake> {
    let mistake = |kind, Candidate { cell, digit }| Mistake { kind, cell, digit };
    let wrong: Vec<_> =
        position.placed().to_vec().into_iter().filter(|&placed| !solution.has(placed)).collect();
    let truths = position.open().map(|cell| Candidate::new(cell, solution.digit(cell)));
    // A wrong digit takes true candidates from its peers, which is no further mistake.
    let removed =
        truths.filter(|&truth| !position.has(truth) && !wrong.iter().any(|placed| placed.excludes(truth)));
    let wrong_digits = wrong.iter().map(|&placed| mistake(MistakeKind::WrongDigit, placed));
    wrong_digits.chain(removed.map(|truth| mistake(MistakeKind::RemovedCandidate, truth))).collect()
}
