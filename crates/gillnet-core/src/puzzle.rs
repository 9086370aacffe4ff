//! What was given, and a player's progress on it.

use std::fmt;
use std::str::FromStr;

use crate::position::{parse_digits, parse_marks};
use crate::{CandidateSet, Cell, CellSet, Digit, DigitSet, NameError, Position, RepeatedDigit};

/// The givens. Uniqueness and symmetry arguments are about these.
///
/// It is written as 81 characters, or as 729 if some missing candidates are givens too.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
}

impl Puzzle {
    /// An ordinary puzzle.
    pub fn from_clues(clues: &[Option<Digit>; 81]) -> Result<Self, RepeatedDigit> {
        Position::from_digits(clues).map(|start| Self { start })
    }

    /// A pencil-mark puzzle, in which each missing candidate is a given. A lone digit is a clue
    /// unless a peer still lists it.
    pub fn from_marks(marks: &[DigitSet; 81]) -> Self {
        Self { start: Position::from_marks(marks) }
    }

    /// The position before any step.
    #[inline]
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The cells that hold a clue.
    #[inline]
    pub fn clues(&self) -> CellSet {
        !self.start.open()
    }

    /// Whether the givens say more than the clues do.
    pub fn has_given_marks(&self) -> bool {
        let allowed =
            |digit| self.start.placed()[digit].fold(self.start.open(), |cells, clue| cells - clue.peers());
        Digit::all().any(|digit| self.start.places(digit) != allowed(digit))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if self.has_given_marks() {
            self.start.to_candidate_line()
        } else {
            self.start.to_line()
        })
    }
}

/// Reads only what `Display` writes. The `gillnet` crate reads the formats that people use.
impl FromStr for Puzzle {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let puzzle = match parse_digits(text) {
            Some(clues) => Self::from_clues(&clues).ok(),
            None => parse_marks(text).map(|marks| Self::from_marks(&marks)),
        };
        puzzle.ok_or_else(|| NameError::new(text, "a puzzle of 81 or 729 characters without repeated clues"))
    }
}

written_as_text!(Puzzle, "^([.1-9]{81}|[.1-9]{729})$");

/// A puzzle and the position reached in it. The position may hold a player's mistakes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
}

impl Game {
    /// `position` as progress on `puzzle`. Pencil marks that the givens rule out are dropped.
    ///
    /// The error is a cell whose clue is missing, or whose placed digit the givens rule out.
    pub fn resume(puzzle: Puzzle, mut position: Position) -> Result<Self, Cell> {
        let start = puzzle.start();
        let at_odds: CandidateSet =
            (*start.placed() - *position.placed()) | (*position.placed() - start.possible());
        if let Some(cell) = at_odds.cells().first() {
            return Err(cell);
        }
        (*position.candidates() - *start.candidates()).iter().for_each(|mark| position.eliminate(mark));
        Ok(Self { puzzle, position })
    }

    /// The givens.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position reached.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether anything has been placed or removed since the start.
    pub fn has_progress(&self) -> bool {
        self.position != *self.puzzle.start()
    }
}

impl From<Puzzle> for Game {
    fn from(puzzle: Puzzle) -> Self {
        Self { position: puzzle.start().clone(), puzzle }
    }
}
