//! The 324 rules of Sudoku.

use std::fmt;
use std::str::FromStr;

use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, NameError};

/// Nine candidates of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Constraint {
    /// The cell holds one digit. Written `r3c7`.
    Cell(Cell),
    /// The house holds the digit once. Written `5r3`, `5c7` or `5b9`.
    House(House, Digit),
}

impl Constraint {
    /// Every constraint: the cells, then the houses digit by digit.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let houses = Digit::all().flat_map(|digit| House::all().map(move |house| Self::House(house, digit)));
        Cell::all().map(Self::Cell).chain(houses)
    }

    /// Its nine candidates, whether or not a position still has them.
    #[inline]
    pub fn candidates(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(DigitSet::ALL, CellSet::of(cell)),
            Self::House(house, digit) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    /// Whether `candidate` is one of the nine.
    #[inline]
    pub fn contains(self, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => candidate.cell == cell,
            Self::House(house, digit) => candidate.digit == digit && house.cells().contains(candidate.cell),
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::House(house, digit) => write!(f, "{digit}{house}"),
        }
    }
}

impl FromStr for Constraint {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let in_house = || {
            let (digit, house) = text.split_at_checked(1)?;
            Some(Self::House(house.parse().ok()?, digit.parse().ok()?))
        };
        let constraint = if text.len() == 3 { in_house() } else { text.parse().ok().map(Self::Cell) };
        constraint.ok_or_else(|| NameError::new(text, "a constraint such as r3c7 or 5b9"))
    }
}

written_as_text!(Constraint, "^(r[1-9]c[1-9]|[1-9][rcb][1-9])$");
