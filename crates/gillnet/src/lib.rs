//! A Sudoku logic engine that solves as an expert would, explains each step and proves it.

mod budget;
mod check;
mod options;
mod prune;
mod reliance;
mod report;
mod search;
mod solver;
mod technique;
mod techniques;
#[cfg(test)]
mod testing;
mod wording;

pub mod census;
pub mod fish;
pub mod formats;
pub mod generate;
pub mod rating;
pub mod render;
pub mod symmetry;

pub use budget::{Budget, Stop};
pub use check::{CheckError, Checked, check, check_json};
pub use gillnet_core::{
    Automorphism, Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Game, Grid, House,
    HouseKind, HouseSet, NameError, Position, Puzzle, RepeatedDigit, proof,
};
pub use options::{Options, Selection, UnknownTechnique};
pub use report::{Mistake, MistakeKind, Report, Status, Step};
pub use solver::{count, hint, solve, steps};
pub use technique::{Family, Technique};
