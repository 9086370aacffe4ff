//! Unique rectangles and loops.

use gillnet_core::{CandidateSet, Cell, CellSet, DigitSet, HouseSet};

use super::subsets::{Choices, product};
use crate::Stop;
use crate::rating::RatedTechnique::{UniqueLoop, UniqueRectangle};
use crate::rating::board::{Board, Move};
use crate::rating::houses::{cell_at, cells_in, in_house, ones, seats, shared_houses, those};
use crate::rating::work::Work;

#[derive(Default)]
pub struct Loops {
    /// The candidates at the last search, and the starts from which it closed no loop.
    searched: CandidateSet,
    loopless: CellSet,
}

impl Loops {
    pub fn best(&mut self, board: &Board, work: &Work<'_>) -> Result<Option<Move>, Stop> {
        let candidates = board.position().candidates();
        let before = std::mem::replace(&mut self.searched, *candidates);
        let changed = (before - *candidates).cells();
        let [_, bivalue, _] = board.cells_by_count();
        let mut best = None;
        for start in bivalue {
            let digits = board.position().marks(start);
            let holding_both =
                |grid: &CandidateSet| digits.fold(CellSet::ALL, |cells, digit| cells & grid[digit]);
            // A walk reads only the cells that hold both digits.
            if self.loopless.contains(start) && !holding_both(&before).meets(changed) {
                continue;
            }
            let eligible = holding_both(candidates);
            let viable = with_company(eligible, start);
            let mut walk = Walk {
                board,
                start,
                digits,
                eligible,
                viable,
                bivalue,
                best: &mut best,
                visited: 0,
                has_closed: false,
            };
            walk.enter(start, None, Trail::default());
            self.loopless =
                if walk.has_closed { self.loopless.without(start) } else { self.loopless.with(start) };
            work.spend(walk.visited)?;
        }
        Ok(best.map(|(_, step)| step))
    }
}

/// Those of `cells` that can lie on a loop through `start`, which has two cells in each of its houses.
fn with_company(mut cells: CellSet, start: Cell) -> CellSet {
    loop {
        let none = (HouseSet::EMPTY, HouseSet::EMPTY);
        let (once, twice) =
            cells.fold(none, |(once, twice), cell| (once | cell.houses(), twice | (once & cell.houses())));
        if !start.houses().is_subset(twice) {
            return CellSet::EMPTY;
        } else if once == twice {
            return cells;
        }
        cells -= (once - twice).cells();
    }
}

/// Lower is better: the rating, whether its floating-point sum is not the smaller one, and the type.
type Rank = (u8, bool, u8);

#[derive(Clone, Copy, Default)]
struct Trail {
    cells: CellSet,
    /// The houses that hold a cell of the next cell's colour, and of the other colour.
    houses: [u32; 2],
    /// The extra digits noted on the way.
    noted: u16,
}

struct Walk<'a> {
    board: &'a Board,
    start: Cell,
    digits: DigitSet,
    eligible: CellSet,
    viable: CellSet,
    bivalue: CellSet,
    best: &'a mut Option<(Rank, Move)>,
    visited: usize,
    has_closed: bool,
}

impl Walk<'_> {
    fn enter(&mut self, cell: Cell, entered_by: Option<usize>, mut trail: Trail) {
        let houses = cell.houses().bits();
        // Two cells of one colour in a house spoil every loop that this path could become.
        if houses & trail.houses[0] != 0 || !self.viable.contains(cell) {
            return;
        }
        self.visited += 1;
        trail.cells.insert(cell);
        trail.houses = [trail.houses[1], trail.houses[0] | houses];
        let has_room_for_roof = (trail.cells - self.bivalue).len() < 2;
        for (kind, (house, _)) in seats(cell).into_iter().enumerate() {
            if entered_by == Some(kind) {
                continue;
            }
            for next in (self.eligible - trail.cells).with(self.start) & cells_in(house) {
                if next != self.start {
                    // Explainer keeps these for the later alternatives too, and so misses some loops.
                    trail.noted |= self.extras(next);
                    if self.bivalue.contains(next) || has_room_for_roof || trail.noted.is_power_of_two() {
                        self.enter(next, Some(kind), trail);
                    }
                } else if trail.cells.len() >= 4 && trail.houses[0] == trail.houses[1] {
                    self.has_closed = true;
                    self.judge(trail.cells);
                }
            }
        }
    }

    fn extras(&self, cell: Cell) -> u16 {
        self.board.marks(cell) & !self.digits.bits()
    }

    fn judge(&mut self, cells: CellSet) {
        let (roofs, size) = (cells - self.bivalue, cells.len());
        let extras = DigitSet::from_bits(roofs.fold(0, |all, roof| all | self.extras(roof)));
        if roofs.len() == 1 {
            self.offer(size, 1, 0, CandidateSet::product(self.digits, roofs));
        } else if extras.len() == 1 {
            self.offer(size, 2, 0, CandidateSet::product(extras, roofs.common_peers()));
        } else if roofs.len() == 2 {
            for degree in extras.len()..=4 {
                for house in shared_houses(roofs) {
                    self.naked_type_3(size, roofs, house, degree);
                    self.hidden_type_3(size, roofs, house, degree);
                }
            }
        }
        if roofs.len() == 2 {
            self.type_4(size, roofs);
        }
    }

    fn naked_type_3(&mut self, size: usize, roofs: CellSet, house: usize, degree: usize) {
        if self.board.open_count(house) < 2 * degree {
            return;
        }
        let (in_any, in_both) = self.extras_of(roofs);
        let (masks, others) = (self.board.masks().cells_of(house), !positions_of(roofs, house));
        let among = those(&masks, |marks| marks.count_ones() >= 2) & others;
        Choices { masks: &masks, limit: degree }.find(among, degree - 1, |chosen, digits| {
            if [in_any, in_both].iter().all(|extras| (digits | extras).count_ones() as usize == degree) {
                self.offer(size, 3, degree - 1, product(digits | in_any, house, others & !chosen));
            }
            None::<()>
        });
    }

    fn hidden_type_3(&mut self, size: usize, roofs: CellSet, house: usize, degree: usize) {
        if self.board.open_count(house) <= 2 * degree {
            return;
        }
        let (masks, others) = (self.board.masks().in_house(house), !positions_of(roofs, house));
        let own_places = ones(self.digits.bits()).fold(0, |places, digit| places | masks[digit]);
        let among = those(&masks, |places| places != 0) & !self.extras_of(roofs).0 & !self.digits.bits();
        Choices { masks: &masks, limit: degree }.find(among, degree - 2, |digits, places| {
            let places = (places | own_places) & others;
            if places.count_ones() as usize == degree - 1 {
                self.offer(size, 3, degree - 2, product(!(digits | self.digits.bits()), house, places));
            }
            None::<()>
        });
    }

    fn type_4(&mut self, size: usize, roofs: CellSet) {
        let masks = self.board.masks();
        let locked = self.digits.into_iter().find(|digit| {
            shared_houses(roofs).any(|house| masks[in_house(house, digit.index())].count_ones() == 2)
        });
        if let Some(locked) = locked {
            self.offer(size, 4, 0, CandidateSet::product(self.digits.without(locked), roofs));
        }
    }

    /// The extras that are in any roof, and in all of them.
    fn extras_of(&self, roofs: CellSet) -> (u16, u16) {
        roofs.map(|roof| self.extras(roof)).fold((0, !0), |(any, all), extras| (any | extras, all & extras))
    }

    fn offer(&mut self, size: usize, kind: u8, surcharge: usize, victims: CandidateSet) {
        let (technique, for_size) = match size {
            4 => (UniqueRectangle, 0),
            6 => (UniqueLoop, 0),
            8 => (UniqueLoop, 1),
            _ => (UniqueLoop, 4),
        };
        let Some(step) = Move::removing(technique, self.board, victims) else { return };
        let step = step.plus_tenths(for_size + surcharge);
        let rounds_down = matches!((step.rating.tenths(), size), (47 | 49, 6) | (51, 10..));
        let rank = (step.rating.tenths(), !rounds_down, kind);
        if self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            *self.best = Some((rank, step));
        }
    }
}

fn positions_of(cells: CellSet, house: usize) -> u16 {
    (0..9).filter(|&position| cells.contains(cell_at(house, position))).map(|position| 1 << position).sum()
}
