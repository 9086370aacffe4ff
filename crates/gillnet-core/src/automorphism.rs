//! The moves that turn one valid grid into another.

use serde::{Deserialize, Serialize};

use crate::{Candidate, CandidateSet, Cell, Digit};

/// A rearrangement of the grid together with a relabelling of its digits.
///
/// The cell in row `r` and column `c` goes to row `rows[r]` and column `columns[c]`, after `r` and `c`
/// have been swapped if `transpose` is set. Lines of one band or stack stay together. In JSON, lines
/// and digits count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Written", into = "Written")]
pub struct Automorphism {
    transpose: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
}

impl Automorphism {
    /// Moves nothing.
    pub const IDENTITY: Self = {
        let unmoved = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        Self { transpose: false, rows: unmoved, columns: unmoved, digits: unmoved }
    };

    /// From the indices (0 to 8) that rows, columns and digits go to. `None` unless each is a
    /// permutation, and bands and stacks stay together.
    pub fn new(transpose: bool, rows: [u8; 9], columns: [u8; 9], digits: [u8; 9]) -> Option<Self> {
        let permutes = |images: &[u8; 9]| (0..9).all(|index| images.contains(&index));
        let keeps_bands = |lines: &[u8; 9]| (0..9).all(|line| lines[line] / 3 == lines[line - line % 3] / 3);
        let valid = [rows, columns, digits].iter().all(permutes) && [rows, columns].iter().all(keeps_bands);
        valid.then_some(Self { transpose, rows, columns, digits })
    }

    /// Whether rows and columns are swapped first.
    pub fn transposes(&self) -> bool {
        self.transpose
    }

    /// The index that each row goes to, after any transposition.
    pub fn rows(&self) -> [u8; 9] {
        self.rows
    }

    /// The index that each column goes to, after any transposition.
    pub fn columns(&self) -> [u8; 9] {
        self.columns
    }

    /// Where `cell` goes.
    #[inline]
    pub fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (cell.row().offset(), cell.column().offset());
        let (row, column) = if self.transpose { (column, row) } else { (row, column) };
        Cell::at(self.rows[row].into(), self.columns[column].into())
    }

    /// What `digit` becomes.
    #[inline]
    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()].into())
    }

    /// The image of one candidate.
    #[inline]
    pub fn candidate(&self, candidate: Candidate) -> Candidate {
        Candidate::new(self.cell(candidate.cell), self.digit(candidate.digit))
    }

    /// The image of a set.
    pub fn candidates(&self, set: &CandidateSet) -> CandidateSet {
        set.iter().map(|candidate| self.candidate(candidate)).collect()
    }
}

/// The JSON form of an automorphism.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Written {
    transpose: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
}

impl From<Automorphism> for Written {
    fn from(moved: Automorphism) -> Self {
        let [rows, columns, digits] =
            [moved.rows, moved.columns, moved.digits].map(|images| images.map(|i| i + 1));
        Self { transpose: moved.transpose, rows, columns, digits }
    }
}

impl TryFrom<Written> for Automorphism {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let [rows, columns, digits] =
            [written.rows, written.columns, written.digits].map(|images| images.map(|i| i.wrapping_sub(1)));
        Self::new(written.transpose, rows, columns, digits)
            .ok_or("an automorphism must permute 1 to 9 and keep bands and stacks together")
    }
}
