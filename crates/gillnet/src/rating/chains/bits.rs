//! Sets and tables over the candidates of one grid, numbered densely to fit `W` words.

use std::ops;

use crate::rating::houses::tabulate;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline]
    pub const fn from_words(words: [u64; W]) -> Self {
        Self(words)
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn with(mut self, index: usize) -> Self {
        self.insert(index);
        self
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    #[inline]
    pub fn without(mut self, index: usize) -> Self {
        self.remove(index);
        self
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(self) -> Members<W> {
        let occupied = (0..W).fold(0, |all, word| all | u32::from(self.0[word] != 0) << word);
        Members { words: self.0, occupied }
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Finds the next word without a branch, since most sets are sparse and their loops short.
#[derive(Clone)]
pub struct Members<const W: usize> {
    words: [u64; W],
    occupied: u32,
}

impl<const W: usize> Iterator for Members<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let word = self.occupied.trailing_zeros() as usize;
        let bits = self.words.get_mut(word)?;
        let index = word * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        self.occupied &= self.occupied - u32::from(*bits == 0);
        Some(index)
    }
}

macro_rules! wordwise {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident, $word:expr) => {
        impl<const W: usize> ops::$operator for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(tabulate(|index| $word(self.0[index], other.0[index])))
            }
        }

        impl<const W: usize> ops::$assign for Bits<W> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = ops::$operator::$method(*self, other);
            }
        }
    };
}

wordwise!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
wordwise!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
wordwise!(Sub::sub, SubAssign::sub_assign, |a: u64, b: u64| a & !b);

impl<const W: usize> FromIterator<usize> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// An entry for each possible member of a `Bits<W>`.
#[derive(Clone)]
pub struct Table<T, const W: usize>([[T; 64]; W]);

impl<T: Copy + Default, const W: usize> Default for Table<T, W> {
    fn default() -> Self {
        Self([[T::default(); 64]; W])
    }
}

impl<T, const W: usize> ops::Index<usize> for Table<T, W> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.0[index / 64][index % 64]
    }
}

impl<T, const W: usize> ops::IndexMut<usize> for Table<T, W> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index / 64][index % 64]
    }
}
