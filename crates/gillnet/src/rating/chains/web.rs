//! The candidates of one grid, numbered in reading order, and the links between them.
//!
//! A candidate lies in four constraints. Their masks, packed as the 16-bit *lanes* of a word in the order
//! cell, box, row, column, list its neighbours in just the order in which Explainer visits them.

use gillnet_core::{Candidate, Cell, Digit};

use super::bits::{Bits, Table};
use crate::rating::houses::{CONSTRAINTS, ConstraintSet, Masks, in_house, ones, seats};

pub const ALL_LANES: u64 = u64::MAX;
pub const CELL_LANE: u64 = 0xffff;
pub const HOUSE_LANES: u64 = !CELL_LANE;

/// A state of a candidate, which also indexes pairs of things.
pub type State = usize;
pub const ON: State = 0;
pub const OFF: State = 1;

/// Where a candidate lies.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub constraints: [u16; 4],
    /// Its own bit in each lane.
    pub own: u64,
    /// The bits of its neighbours, each in the first lane that has it.
    pub others: u64,
}

impl Site {
    #[inline]
    pub fn lanes(&self, masks: &Masks) -> u64 {
        (0..4).fold(0, |all, lane| all | u64::from(masks[self.constraints[lane].into()]) << (16 * lane))
    }

    /// The bits of the neighbours that are its only alternative in some constraint.
    #[inline]
    pub fn partners(&self, masks: &Masks) -> u64 {
        lone_bits(self.lanes(masks) & !self.own)
    }

    /// The constraint of a bit of its lanes.
    #[inline]
    pub fn constraint(&self, bit: usize) -> usize {
        self.constraints[bit / 16 % 4].into()
    }

    #[inline]
    pub fn cell(&self) -> usize {
        self.constraints[0].into()
    }
}

/// Clears the lanes that have more than one bit.
#[inline]
pub fn lone_bits(lanes: u64) -> u64 {
    const LOW: u64 = 0x0001_0001_0001_0001;
    const HIGH: u64 = LOW << 15;
    let surplus = lanes & ((lanes | HIGH) - LOW);
    let is_lone = (HIGH - surplus) & HIGH;
    lanes & (is_lone - (is_lone >> 15))
}

pub struct Web<const W: usize> {
    pub len: usize,
    pub masks: Masks,
    pub binary: ConstraintSet,
    pub all: Bits<W>,
    pub sites: Table<Site, W>,
    /// The set of each one candidate. Building it in memory would stall the wide load that follows.
    pub only: Vec<Bits<W>>,
    /// The candidates of each constraint.
    pub groups: [Bits<W>; CONSTRAINTS],
    /// For each constraint, the candidate at each bit of its mask.
    members: [[u16; 16]; CONSTRAINTS],
}

impl<const W: usize> Default for Web<W> {
    fn default() -> Self {
        Self {
            only: (0..64 * W).map(|id| Bits::EMPTY.with(id)).collect(),
            len: 0,
            masks: Masks::EMPTY,
            binary: Bits::EMPTY,
            all: Bits::EMPTY,
            sites: Table::default(),
            groups: [Bits::EMPTY; CONSTRAINTS],
            members: [[0; 16]; CONSTRAINTS],
        }
    }
}

impl<const W: usize> Web<W> {
    /// The grid must have fewer than `64 * W` candidates.
    pub fn rebuild(&mut self, masks: &Masks) {
        (self.len, self.masks, self.all) = (0, masks.clone(), Bits::EMPTY);
        self.binary = masks.binary();
        self.groups.fill(Bits::EMPTY);
        for cell in Cell::all() {
            let [block, row, column] = seats(cell);
            let in_block = 0o7 << (row.1 / 3 * 3 + 32) | 0o7 << (column.1 / 3 * 3 + 48);
            for digit in ones(masks[cell.index()]) {
                let at = |(house, position)| (in_house(house, digit), position);
                let mut site = Site::default();
                let places = [(cell.index(), digit), at(block), at(row), at(column)];
                for (lane, (constraint, bit)) in places.into_iter().enumerate() {
                    site.constraints[lane] = constraint as u16;
                    site.own |= 1 << (16 * lane + bit);
                    self.members[constraint][bit] = self.len as u16;
                    self.groups[constraint].insert(self.len);
                }
                site.others = !(site.own | in_block);
                self.sites[self.len] = site;
                self.all.insert(self.len);
                self.len += 1;
            }
        }
    }

    #[inline]
    pub fn member(&self, constraint: usize, bit: usize) -> usize {
        self.members[constraint][bit % 16].into()
    }

    /// The candidates of `constraint`, in reading order.
    #[inline]
    pub fn members(&self, constraint: usize) -> impl Iterator<Item = usize> + Clone {
        ones(self.masks[constraint]).map(move |bit| self.member(constraint, bit))
    }

    /// The candidate at a bit of a site's lanes.
    #[inline]
    pub fn neighbour(&self, site: &Site, bit: usize) -> usize {
        self.member(site.constraint(bit), bit)
    }

    /// The candidate itself and the others of its cell.
    #[inline]
    pub fn in_cell(&self, id: usize) -> Bits<W> {
        self.groups[self.sites[id].cell()]
    }

    /// The candidate itself and those of its digit that it sees.
    #[inline]
    pub fn in_houses(&self, id: usize) -> Bits<W> {
        let group = |lane: usize| self.groups[usize::from(self.sites[id].constraints[lane])];
        group(1) | group(2) | group(3)
    }

    /// The number of candidates in its cell.
    #[inline]
    pub fn cell_size(&self, id: usize) -> u32 {
        self.masks[self.sites[id].cell()].count_ones()
    }

    #[inline]
    pub fn candidate(&self, id: usize) -> Candidate {
        let site = &self.sites[id];
        Candidate::new(Cell::from_index(site.cell()), Digit::from_index(site.own.trailing_zeros() as usize))
    }

    #[inline]
    pub fn id(&self, candidate: Candidate) -> usize {
        self.member(candidate.cell.index(), candidate.digit.index())
    }
}

/// What is left of a web's grid at some point of a branch. Candidates that are on count as placed.
#[derive(Clone, Copy)]
pub struct Grid<'a, const W: usize> {
    pub web: &'a Web<W>,
    pub masks: &'a Masks,
    pub live: Bits<W>,
}

impl<'a, const W: usize> Grid<'a, W> {
    pub fn whole(web: &'a Web<W>) -> Self {
        Self { web, masks: &web.masks, live: web.all }
    }

    /// The candidates that a conclusion removes. A placement counts as removing the others of its cell.
    #[inline]
    pub fn removed_by(&self, id: usize, state: State) -> Bits<W> {
        if state == OFF { self.web.only[id] } else { (self.web.in_cell(id) & self.live) - self.web.only[id] }
    }
}
