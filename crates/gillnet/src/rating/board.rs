//! A position, with the tables that keep the scans cheap from one step to the next.

use gillnet_core::{Candidate, CandidateSet, Cell, CellSet, Position};

use super::houses::{FIRST_IN_HOUSE, Masks, in_house, ones, seats, tabulate};
use super::{Difficulty, RatedTechnique};

/// A step of the path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub technique: RatedTechnique,
    pub rating: Difficulty,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Place(Candidate),
    /// Boxed, because most steps are singles and are passed up by value.
    Eliminate(Box<CandidateSet>),
}

impl Move {
    pub fn placing(technique: RatedTechnique, candidate: Candidate) -> Self {
        Self { technique, rating: technique.base(), effect: Effect::Place(candidate) }
    }

    /// Removes those of `candidates` that are on the board. A pattern that changes nothing is no step.
    pub fn removing(technique: RatedTechnique, board: &Board, candidates: CandidateSet) -> Option<Self> {
        let present = candidates & *board.position.candidates();
        let effect = (!present.is_empty()).then(|| Effect::Eliminate(Box::new(present)))?;
        Some(Self { technique, rating: technique.base(), effect })
    }

    pub fn plus_tenths(self, tenths: usize) -> Self {
        Self { rating: Difficulty::from_tenths(self.rating.tenths() + tenths as u8), ..self }
    }
}

/// The scans that remember where they found nothing.
pub(super) const SCANS: usize = 11;

pub(super) struct Board {
    position: Position,
    masks: Masks,
    /// The open positions of each house.
    open: [u16; 27],
    /// The houses with one open cell.
    nearly_full: u32,
    /// A bit for each digit of each house that has had exactly one place. Some are out of date.
    lone: [u64; 4],
    /// The houses (bits 0-26) and digits (bits 27-35) changed since `unscanned` was brought up to date.
    changed: u64,
    /// For each scan, the houses and digits that may hold something new for it.
    unscanned: [u64; SCANS],
}

impl Board {
    pub const FIRST_DIGIT_BIT: usize = 27;

    pub fn new(position: Position) -> Self {
        let (mut masks, mut open, mut lone) = (Masks::EMPTY, [0u16; 27], [0; 4]);
        for cell in position.open() {
            let (marks, seats) = (position.marks(cell).bits(), seats(cell));
            masks[cell.index()] = marks;
            for (house, seat) in seats {
                open[house] |= 1 << seat;
                let places = &mut masks.0[in_house(house, 0)..][..9];
                (0..9).for_each(|digit| places[digit] |= (marks >> digit & 1) << seat);
            }
        }
        for index in 0..243 {
            lone[index / 64] |= u64::from(masks[FIRST_IN_HOUSE + index].is_power_of_two()) << (index % 64);
        }
        let nearly_full =
            (0..27).fold(0, |all, house| all | u32::from(open[house].is_power_of_two()) << house);
        Self { position, masks, open, nearly_full, lone, changed: u64::MAX, unscanned: [0; SCANS] }
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    #[inline]
    pub fn masks(&self) -> &Masks {
        &self.masks
    }

    #[inline]
    pub fn marks(&self, cell: Cell) -> u16 {
        self.masks[cell.index()]
    }

    #[inline]
    pub fn open_count(&self, house: usize) -> usize {
        self.open[house].count_ones() as usize
    }

    /// The cells that have exactly one, two and three candidates.
    pub fn cells_by_count(&self) -> [CellSet; 3] {
        let mut at_least = [CellSet::EMPTY; 4];
        for places in crate::Digit::all().map(|digit| self.position.places(digit)) {
            (1..4).rev().for_each(|count| at_least[count] |= at_least[count - 1] & places);
            at_least[0] |= places;
        }
        tabulate(|count| at_least[count] - at_least[count + 1])
    }

    /// The first house with one open cell, and that cell's position.
    #[inline]
    pub fn first_nearly_full(&self) -> Option<(usize, u16)> {
        ones(self.nearly_full).next().map(|house| (house, self.open[house]))
    }

    /// The first house and digit with exactly one place.
    #[inline]
    pub fn first_lone(&mut self) -> Option<(usize, usize)> {
        for (word, bits) in self.lone.iter_mut().enumerate() {
            for index in ones(*bits).map(|bit| word * 64 + bit) {
                if self.masks[FIRST_IN_HOUSE + index] != 0 {
                    return Some((index / 9, index % 9));
                }
                *bits &= *bits - 1;
            }
        }
        None
    }

    /// Runs `find` on the houses and digits that have changed since it last found nothing.
    #[inline]
    pub fn rescan(&mut self, scan: usize, find: impl FnOnce(&Self, u64) -> Option<Move>) -> Option<Move> {
        let changed = std::mem::take(&mut self.changed);
        self.unscanned.iter_mut().for_each(|unscanned| *unscanned |= changed);
        let found = find(self, self.unscanned[scan]);
        if found.is_none() {
            self.unscanned[scan] = 0;
        }
        found
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Eliminate(candidates) => candidates.iter().for_each(|candidate| {
                self.strike(candidate.cell, candidate.digit.index());
                self.position.eliminate(candidate);
            }),
        }
    }

    fn place(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        ones(self.marks(cell)).for_each(|other| self.strike(cell, other));
        (self.position.places(digit) & cell.peers()).for_each(|peer| self.strike(peer, digit.index()));
        for (house, seat) in seats(cell) {
            self.open[house] &= !(1 << seat);
            self.nearly_full &= !(1 << house);
            self.nearly_full |= u32::from(self.open[house].is_power_of_two()) << house;
        }
        self.position.place(candidate);
    }

    #[inline]
    fn strike(&mut self, cell: Cell, digit: usize) {
        self.masks[cell.index()] &= !(1 << digit);
        self.changed |= 1 << (Self::FIRST_DIGIT_BIT + digit);
        for (house, seat) in seats(cell) {
            let (index, places) = (house * 9 + digit, &mut self.masks[in_house(house, digit)]);
            *places &= !(1 << seat);
            self.lone[index / 64] |= u64::from(places.is_power_of_two()) << (index % 64);
            self.changed |= 1 << house;
        }
    }
}
