//! The inner rules of level 1: pointing and claiming, hidden pairs, naked pairs and X-Wings.

use gillnet_core::{Cell, Digit};

use super::bits::Bits;
use super::web::Grid;
use crate::rating::board::Board;
use crate::rating::houses::{BOXES, FIRST_IN_HOUSE, both, cell_at, in_house, ones, seats, those};
use crate::rating::patterns::intersections::{Confined, find_confined};
use crate::rating::patterns::subsets::has_room_for_fish;

/// Where Explainer looks for each pattern. That depends on the cells really filled, not on the branch.
#[derive(Clone, Copy)]
pub struct Room {
    open: [u8; 27],
    for_x_wing: [bool; 9],
}

impl Room {
    pub fn of(board: &Board) -> Self {
        Self {
            open: std::array::from_fn(|house| board.open_count(house) as u8),
            for_x_wing: std::array::from_fn(|digit| has_room_for_fish(board, Digit::from_index(digit), 2)),
        }
    }
}

/// Constraints whose remaining candidates all lie in as many other constraints.
#[derive(Clone, Copy)]
pub struct Pattern<const W: usize> {
    /// The rule, and the place in its scan.
    order: (u8, u32),
    pub victims: Bits<W>,
    pub premises: Bits<W>,
}

/// Lists, in Explainer's order, the steps of the first rule that has any.
pub fn find<const W: usize>(grid: &Grid<'_, W>, room: &Room, found: &mut Vec<Pattern<W>>) {
    found.clear();
    let mut scan = Scan { grid, room, found };
    find_confined(grid.masks, |Confined { base, cover, digit }| {
        scan.offer((0, 0), [in_house(base, digit); 2], [in_house(cover, digit); 2]);
        None::<()>
    });
    if !scan.found.is_empty() {
        return;
    }
    // The grid had no step before the assumption, so a pair needs a constraint that has shrunk since.
    for constraint in (grid.masks.binary() - grid.web.binary).iter() {
        match constraint.checked_sub(FIRST_IN_HOUSE) {
            None => scan.naked_pairs(constraint),
            Some(index) => {
                scan.hidden_pairs(index / 9, index % 9);
                scan.x_wings(index / 9, index % 9);
            }
        }
    }
    found.sort_unstable_by_key(|pattern| pattern.order);
    found.truncate(found.partition_point(|pattern| pattern.order.0 == found[0].order.0));
}

struct Scan<'a, const W: usize> {
    grid: &'a Grid<'a, W>,
    room: &'a Room,
    found: &'a mut Vec<Pattern<W>>,
}

impl<const W: usize> Scan<'_, W> {
    fn hidden_pairs(&mut self, house: usize, digit: usize) {
        let places = self.grid.masks.in_house(house);
        for other in twins(&places, digit).filter(|_| self.room.open[house] > 4) {
            let cells = both(places[digit]).map(|position| cell_at(house, position).index());
            let order = house << 9 | 1 << digit | 1 << other;
            self.offer((1, order as u32), [digit, other].map(|digit| in_house(house, digit)), cells);
        }
    }

    fn naked_pairs(&mut self, cell: usize) {
        for (house, position) in seats(Cell::from_index(cell)) {
            let marks = self.grid.masks.cells_of(house);
            for other in twins(&marks, position).filter(|_| self.room.open[house] >= 4) {
                let digits = both(marks[position]).map(|digit| in_house(house, digit));
                let order = house << 9 | 1 << position | 1 << other;
                self.offer((2, order as u32), [cell, cell_at(house, other).index()], digits);
            }
        }
    }

    fn x_wings(&mut self, line: usize, digit: usize) {
        if BOXES.contains(&line) || !self.room.for_x_wing[digit] {
            return;
        }
        let (first, offset) = (line / 9 * 9, line % 9);
        let (places, first_across) = (self.grid.masks.across(first, digit), 27 - first);
        for other in twins(&places, offset) {
            let covers = both(places[offset]).map(|across| in_house(first_across + across, digit));
            let order = (first << 9 | 1 << offset | 1 << other) << 4 | digit;
            self.offer((3, order as u32), [line, first + other].map(|line| in_house(line, digit)), covers);
        }
    }

    #[inline]
    fn offer(&mut self, order: (u8, u32), bases: [usize; 2], covers: [usize; 2]) {
        let Grid { web, live, .. } = *self.grid;
        let union = |[a, b]: [usize; 2]| web.groups[a] | web.groups[b];
        let (bases, covers) = (union(bases), union(covers));
        let victims = (covers - bases) & live;
        if !victims.is_empty() {
            self.found.push(Pattern { order, victims, premises: bases - covers });
        }
    }
}

/// The other items that equal item `index`.
#[inline]
fn twins(masks: &[u16; 9], index: usize) -> impl Iterator<Item = usize> + use<> {
    ones(those(masks, |mask| mask == masks[index]) & !(1 << index))
}
