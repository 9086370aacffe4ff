use gillnet_core::{Cell, CellSet, HouseSet};
use rand::Rng;

use super::placeable;
use crate::testing::rng;

fn can_fill(mut rows: HouseSet, cells: CellSet) -> bool {
    let Some(row) = rows.next() else { return true };
    (cells & row.cells()).any(|cell| can_fill(rows, cells - cell.peers()))
}

#[test]
fn placeable_cells_match_trying_each_cell() {
    let (mut rng, mut partly_used) = (rng(3), 0);
    for _ in 0..2000 {
        let density = rng.random_range(0.3..0.7);
        let cells: CellSet = Cell::all().filter(|_| rng.random_bool(density)).collect();
        let used: CellSet = cells.filter(|cell| can_fill(HouseSet::ROWS, cells - cell.peers())).collect();
        assert_eq!(placeable(cells), used, "{cells:?}");
        partly_used += usize::from(!used.is_empty() && used != cells);
    }
    assert!(partly_used > 500);
    assert_eq!(placeable(CellSet::ALL), CellSet::ALL);
}
