//! Replays a report, or its saved JSON, through the checker.

use gillnet_check::Checker;
use gillnet_core::proof::{Deduction, Proof};
use gillnet_core::{Candidate, Game, Grid, Position, Puzzle, Solutions, count_solutions, solutions};
use serde::{Deserialize, Serialize};

use crate::report::FORMAT;
use crate::{Report, Status};

/// A report whose every step was verified.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Checked {
    /// The givens.
    pub puzzle: Puzzle,
    /// Where the steps begin, if that is not the puzzle's start. It still has a solution, but no step proves it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// How many steps were verified.
    pub verified: usize,
    /// Whether they fill the grid.
    pub solved: bool,
}

/// Why a report was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The text is not a saved report that this release can read.
    #[error("not a saved path: {0}")]
    Unreadable(String),
    /// A step's proof does not give what the step claims.
    #[error("step {number} ({technique}) is rejected: {reason}")]
    #[non_exhaustive]
    Step {
        /// The step's place in the report, from 1.
        number: usize,
        /// The technique that the step names.
        technique: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The steps hold, but the report's status or solution does not.
    #[error("the result is rejected: {0}")]
    Result(String),
}

/// Verifies every step of a report, and its status and solution.
pub fn check(report: &Report) -> Result<Checked, CheckError> {
    let steps = report
        .steps
        .iter()
        .map(|step| Ok((step.technique.id().to_owned(), step.assumes_unique, step.to_deduction())));
    let claims = Claims {
        puzzle: report.puzzle.clone(),
        position: report.position.clone(),
        status: Some(report.status),
        solution: report.solution,
        alternatives: report.alternatives,
    };
    claims.verify(steps)
}

/// Verifies one saved report. Only its puzzle, conclusions and proofs need be there, not its words.
pub fn check_json(json: &str) -> Result<Checked, CheckError> {
    let unreadable = |error: serde_json::Error| CheckError::Unreadable(error.to_string());
    let header: Header<'_> = serde_json::from_str(json).map_err(unreadable)?;
    if let Some(format) = header.format.filter(|format| !(1..=FORMAT).contains(format)) {
        return Err(CheckError::Unreadable(format!(
            "it has format {format}, and this release reads up to {FORMAT}"
        )));
    }
    let claims: Claims = match header.error {
        Some(error) => return Err(CheckError::Unreadable(format!("the record holds an error: {error}"))),
        None => serde_json::from_str(json).map_err(unreadable)?,
    };
    let steps = header.steps.ok_or_else(|| CheckError::Unreadable("it has no `steps`".to_owned()))?;
    claims.verify(steps.iter().map(|json| {
        let SavedStep { technique, assumes_unique, placements, eliminations, proof } =
            serde_json::from_str(json.get())?;
        let assumes_unique = assumes_unique.unwrap_or(true);
        Ok((technique, assumes_unique, Deduction { placements, eliminations, proof }))
    }))
}

/// Read first, so that a later format or a malformed step gets its own message.
#[derive(Deserialize)]
struct Header<'a> {
    format: Option<u32>,
    error: Option<String>,
    #[serde(borrow)]
    steps: Option<Vec<&'a serde_json::value::RawValue>>,
}

#[derive(Deserialize)]
struct SavedStep {
    technique: String,
    assumes_unique: Option<bool>,
    #[serde(default)]
    placements: Vec<Candidate>,
    #[serde(default)]
    eliminations: Vec<Candidate>,
    proof: Proof,
}

/// What a report says apart from its steps.
#[derive(Deserialize)]
struct Claims {
    puzzle: Puzzle,
    position: Option<Position>,
    status: Option<Status>,
    solution: Option<Grid>,
    #[serde(default)]
    alternatives: bool,
}

impl Claims {
    /// Each step comes with its technique, and whether it admits to assuming uniqueness.
    fn verify(
        self,
        steps: impl Iterator<Item = serde_json::Result<(String, bool, Deduction)>>,
    ) -> Result<Checked, CheckError> {
        let position = self.position.clone().unwrap_or_else(|| self.puzzle.start().clone());
        let game = Game::resume(self.puzzle.clone(), position).map_err(|cell| {
            CheckError::Unreadable(format!("its position contradicts the givens in {cell}"))
        })?;
        let has_solution = |position| count_solutions(position, 1) == 1;
        let mut steps = steps.peekable();
        if game.has_progress()
            && steps.peek().is_some()
            && !has_solution(game.position())
            && has_solution(game.puzzle().start())
        {
            return Err(CheckError::Result("the steps begin in a position that holds a mistake".to_owned()));
        }
        let mut checker = Checker::new(&game);
        let mut verified = 0;
        for step in steps {
            let reject = |technique: &str, reason: String| CheckError::Step {
                number: verified + 1,
                technique: technique.chars().take(60).collect(),
                reason,
            };
            let (technique, admits_uniqueness, deduction) =
                step.map_err(|error| reject("unreadable", error.to_string()))?;
            if deduction.proof.assumes_unique() && !admits_uniqueness {
                return Err(reject(
                    &technique,
                    "the proof assumes one solution, which the step denies".to_owned(),
                ));
            }
            let verdict =
                if self.alternatives { checker.clone().apply(&deduction) } else { checker.apply(&deduction) };
            verdict.map_err(|fault| reject(&technique, fault.to_string()))?;
            verified += 1;
        }
        if let Some(objection) = self.objection(&game, checker.position()) {
            return Err(CheckError::Result(objection.to_owned()));
        }
        let position = game.has_progress().then(|| game.position().clone());
        Ok(Checked { puzzle: self.puzzle, position, verified, solved: checker.position().is_full() })
    }

    fn objection(&self, game: &Game, end: &Position) -> Option<&'static str> {
        let is_several = || matches!(solutions(game.puzzle().start()), Solutions::Several(..));
        match self.status {
            Some(Status::Solved) if !end.is_full() => {
                Some("the status is `solved`, but the steps do not fill the grid")
            }
            Some(Status::MultipleSolutions) if !is_several() => {
                Some("the puzzle does not have several solutions")
            }
            Some(Status::NoSolution) if count_solutions(game.position(), 1) > 0 => {
                Some("the position has a solution")
            }
            _ if self.solution.is_some_and(|grid| grid.to_string() != end.to_line()) => {
                Some("the solution is not the grid that the steps reach")
            }
            _ => None,
        }
    }
}
