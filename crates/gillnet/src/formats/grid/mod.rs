//! Grids that are drawn over several lines, or were until they lost their line breaks.

mod drawn;
mod flat;
mod mark;
mod row;
mod sheet;
mod simple_sudoku;

pub use drawn::DrawnRows;
pub use flat::flattened;
pub use mark::{Mark, game};
pub use row::{Row, is_border};
pub use sheet::{SheetRow, SheetRows};
pub use simple_sudoku::Copies;

use super::{Cause, ReadError};

/// Nine rows of nine cells.
#[derive(Debug)]
pub struct Drawing {
    pub line: u64,
    pub marks: [Mark; 81],
    /// Its frame has Simple Sudoku's corners.
    pub is_starred: bool,
}

/// The grids, and the faults, that the latest line has settled.
pub type Drawings = Vec<Result<Drawing, ReadError>>;

fn row_count(count: usize) -> Cause {
    let rows = if count == 1 { "row" } else { "rows" };
    Cause::Malformed(format!("the grid that begins here has {count} {rows}, not 9"))
}

/// The side of a puzzle of another size, given the widths of its rows and of those that follow.
fn other_side(mut widths: impl Iterator<Item = usize>) -> Option<usize> {
    let side = widths.next().filter(|side| matches!(side, 4 | 6 | 8 | 12 | 16))?;
    (widths.take(side - 1).filter(|&width| width == side).count() == side - 1).then_some(side)
}
