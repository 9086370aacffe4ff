//! Houses and constraints, numbered so that Explainer's scans count upwards.
//!
//! Houses are boxes (0-8), columns (9-17) and rows (18-26). A house's *positions* are its cells in reading
//! order. Constraints are the cells (0-80) and then each house's nine digits.

use std::ops::{Index, IndexMut, Range};

use gillnet_core::{Candidate, Cell, CellSet, Digit, House};

use super::chains::Bits;

pub(super) const BOXES: Range<usize> = 0..9;
pub(super) const COLUMNS: Range<usize> = 9..18;
pub(super) const ROWS: Range<usize> = 18..27;

/// The constraints that are about a digit in a house begin here.
pub(super) const FIRST_IN_HOUSE: usize = 81;
pub(super) const CONSTRAINTS: usize = 324;

pub(super) type ConstraintSet = Bits<6>;

pub(super) const CELL_CONSTRAINTS: ConstraintSet = Bits::from_words([u64::MAX, (1 << 17) - 1, 0, 0, 0, 0]);

/// For each constraint, its remaining options as nine bits: digits for a cell, positions for a house.
///
/// The padding lets any byte index the houses' part without a bounds check.
#[derive(Clone, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Masks(pub [u16; 344]);

impl Default for Masks {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Masks {
    pub const EMPTY: Self = Self([0; 344]);

    pub fn candidate_count(&self) -> usize {
        self.0[..FIRST_IN_HOUSE].iter().map(|marks| marks.count_ones() as usize).sum()
    }

    /// The constraints that have exactly two options.
    pub fn binary(&self) -> ConstraintSet {
        // A byte for each constraint is something that compiles to vector instructions.
        let mut flags = [0u8; 384];
        for (flag, &mask) in flags.iter_mut().zip(&self.0[..336]) {
            let rest = mask & mask.wrapping_sub(1);
            *flag = u8::from((rest != 0) & (rest & rest.wrapping_sub(1) == 0));
        }
        let mut words = [0; 6];
        for (index, &eight) in flags.as_chunks::<8>().0[..CONSTRAINTS.div_ceil(8)].iter().enumerate() {
            let packed = u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            words[index / 8] |= packed << (index % 8 * 8);
        }
        Bits::from_words(words)
    }

    /// The places of each digit in `house`.
    #[inline]
    pub fn in_house(&self, house: usize) -> [u16; 9] {
        let places = &self.0[in_house(house, 0)..][..9];
        tabulate(|digit| places[digit])
    }

    /// The candidates at each position of `house`.
    #[inline]
    pub fn cells_of(&self, house: usize) -> [u16; 9] {
        tabulate(|position| self[usize::from(CELLS[house][position])])
    }

    /// The places of `digit` in each of the nine houses from `first` on.
    #[inline]
    pub fn across(&self, first: usize, digit: usize) -> [u16; 9] {
        tabulate(|offset| self[in_house(first + offset, digit)])
    }
}

impl Index<usize> for Masks {
    type Output = u16;

    #[inline]
    fn index(&self, constraint: usize) -> &u16 {
        &self.0[constraint]
    }
}

impl IndexMut<usize> for Masks {
    #[inline]
    fn index_mut(&mut self, constraint: usize) -> &mut u16 {
        &mut self.0[constraint]
    }
}

/// The constraint that `house` holds `digit` once.
#[inline]
pub(super) const fn in_house(house: usize, digit: usize) -> usize {
    FIRST_IN_HOUSE + house * 9 + digit
}

/// A cell's box, row and column, each with the cell's position in it.
#[inline]
pub(super) fn seats(cell: Cell) -> [(usize, usize); 3] {
    let seats = &SEATS[cell.index()];
    tabulate(|kind| (seats[kind].0.into(), seats[kind].1.into()))
}

#[inline]
pub(super) fn cell_at(house: usize, position: usize) -> Cell {
    Cell::from_index(CELLS[house][position].into())
}

#[inline]
pub(super) fn candidate_at(house: usize, position: usize, digit: usize) -> Candidate {
    Candidate::new(cell_at(house, position), Digit::from_index(digit))
}

pub(super) fn cells_at(house: usize, positions: u16) -> CellSet {
    ones(positions).map(|position| cell_at(house, position)).collect()
}

#[inline]
pub(super) fn cells_in(house: usize) -> CellSet {
    House::from_index(18 - house / 9 * 9 + house % 9).cells()
}

/// The box, row and column, in that order, that hold all of `cells`.
pub(super) fn shared_houses(cells: CellSet) -> impl Iterator<Item = usize> {
    let houses = cells.first().into_iter().flat_map(seats).map(|(house, _)| house);
    houses.filter(move |&house| cells.is_subset(cells_in(house)))
}

/// The peers of `cell` that are `among` some cells: those in its box, then its row, then its column.
#[inline]
pub(super) fn in_peer_order(cell: Cell, among: CellSet) -> impl Iterator<Item = Cell> + Clone {
    let (peers, block) = (cell.peers() & among, cell.block().cells());
    (peers & block).chain((peers - block) & cell.row().cells()).chain((peers - block) & cell.column().cells())
}

/// Like `array::from_fn`, which in these inner loops often stayed a call for each item.
#[inline(always)]
pub(super) fn tabulate<T: Copy + Default, const N: usize>(mut item: impl FnMut(usize) -> T) -> [T; N] {
    let mut items = [T::default(); N];
    let mut index = 0;
    while index < N {
        items[index] = item(index);
        index += 1;
    }
    items
}

/// The indices of the set bits, ascending.
#[inline]
pub(super) fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let index = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(index)
    })
}

/// The index of the lowest set bit.
#[inline]
pub(super) fn lowest(mask: u16) -> usize {
    mask.trailing_zeros() as usize
}

/// The indices of the two lowest set bits.
#[inline]
pub(super) fn both(mask: u16) -> [usize; 2] {
    [lowest(mask), lowest(mask & (mask - 1))]
}

/// The indices of the items that pass `test`, as a mask.
#[inline]
pub(super) fn those(items: &[u16; 9], test: impl Fn(u16) -> bool) -> u16 {
    (0..9).fold(0, |chosen, index| chosen | u16::from(test(items[index])) << index)
}

static SEATS: [[(u8, u8); 3]; 81] = {
    let mut table = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let block = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        table[cell as usize] = [block, (18 + row, column), (9 + column, row)];
        cell += 1;
    }
    table
};

static CELLS: [[u8; 9]; 27] = {
    let mut table = [[0; 9]; 27];
    let mut seat = 0;
    while seat < 81 * 3 {
        let (house, position) = SEATS[seat / 3][seat % 3];
        table[house as usize][position as usize] = (seat / 3) as u8;
        seat += 1;
    }
    table
};
