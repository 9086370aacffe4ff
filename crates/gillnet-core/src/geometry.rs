//! Digits, cells and houses. Indices count from 0; everything shown to people counts from 1.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{CellSet, HouseSet, NameError};

/// One of the digits 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(u8);

impl Digit {
    /// The digit with this face value, from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value - 1)) } else { None }
    }

    /// The digit with this index, which must be below 9.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    /// The digit that a character from `1` to `9` shows.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    /// The nine digits, ascending.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self)
    }

    /// From 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The face value, from 1 to 9.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    /// The character from `1` to `9`.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> u8 {
        digit.value()
    }
}

impl TryFrom<u8> for Digit {
    type Error = NameError;

    fn try_from(value: u8) -> Result<Self, NameError> {
        Self::new(value).ok_or_else(|| NameError::new(&value.to_string(), "a digit from 1 to 9"))
    }
}

impl FromStr for Digit {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| NameError::new(text, "a digit from 1 to 9"))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.to_char())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One of the 81 cells, written `r3c7`. Cells are ordered row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index in reading order, which must be below 81.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell in the row and column with these indices, which must be below 9.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// From 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row.
    #[inline]
    pub const fn row(self) -> House {
        House(self.0 / 9)
    }

    /// Its column.
    #[inline]
    pub const fn column(self) -> House {
        House(9 + self.0 % 9)
    }

    /// Its box.
    #[inline]
    pub const fn block(self) -> House {
        House(18 + self.0 / 27 * 3 + self.0 % 9 / 3)
    }

    /// Its row, column and box.
    #[inline]
    pub fn houses(self) -> HouseSet {
        HOUSES_OF_CELL[self.index()]
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is one of its peers.
    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'r', b'1' + self.0 / 9, b'c', b'1' + self.0 % 9];
        f.write_str(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Cell {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match *text.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Ok(Self((row - b'1') * 9 + column - b'1'))
            }
            _ => Err(NameError::new(text, "a cell such as r3c7")),
        }
    }
}

written_as_text!(Cell, "^r[1-9]c[1-9]$");

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// `r1` to `r9`.
    Row,
    /// `c1` to `c9`.
    Column,
    /// `b1` to `b9`, in reading order.
    Box,
}

/// A row, column or box, written `r3`, `c7` or `b9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The house with this index, which must be below 27: rows, then columns, then boxes.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// Every house: rows, then columns, then boxes.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// From 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its index among the houses of its kind, from 0 to 8.
    #[inline]
    pub const fn offset(self) -> usize {
        self.0 as usize % 9
    }

    /// Row, column or box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS_OF_HOUSE[self.index()]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ['r', 'c', 'b'][self.index() / 9], Digit(self.0 % 9))
    }
}

impl FromStr for House {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match *text.to_ascii_lowercase().as_bytes() {
            [b'r', number @ b'1'..=b'9'] => Ok(Self(number - b'1')),
            [b'c', number @ b'1'..=b'9'] => Ok(Self(number - b'1' + 9)),
            [b'b', number @ b'1'..=b'9'] => Ok(Self(number - b'1' + 18)),
            _ => Err(NameError::new(text, "a house such as r3, c7 or b9")),
        }
    }
}

written_as_text!(House, "^[rcb][1-9]$");

static HOUSES_OF_CELL: [HouseSet; 81] = {
    let mut table = [HouseSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        table[index] = HouseSet::from_bits(1 << cell.row().0 | 1 << cell.column().0 | 1 << cell.block().0);
        index += 1;
    }
    table
};

static CELLS_OF_HOUSE: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut pair = 0;
    while pair < 27 * 81 {
        let (house, cell) = (pair / 81, pair % 81);
        if HOUSES_OF_CELL[cell].bits() >> house & 1 == 1 {
            table[house] = CellSet::from_bits(table[house].bits() | 1 << cell);
        }
        pair += 1;
    }
    table
};

static PEERS: [CellSet; 81] = {
    let mut table = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let houses = cell.row().cells().bits() | cell.column().cells().bits() | cell.block().cells().bits();
        table[index] = CellSet::from_bits(houses & !(1 << index));
        index += 1;
    }
    table
};
