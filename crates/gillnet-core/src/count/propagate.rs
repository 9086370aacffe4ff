//! Singles and intersections for the whole grid at once, with no branch and no table.
//!
//! Each sweep applies every rule to every digit, which is more work than following each change but
//! keeps the vector units full and mispredicts nothing. The rules do not depend on the vector width,
//! so every version leaves the same board.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::u32x4;

use super::board::{ALL_CELLS, Board, EACH_ROW, Plane, ROW, ROW_STEP};
use super::lanes::Lanes;

/// Removes candidates that singles and intersections rule out. `None` is a contradiction.
pub(super) type Propagate = fn(&mut Board) -> Option<Open>;

/// The cells that propagation left undecided. If there are none, the board is a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Open {
    pub(super) cells: Plane,
    /// Those with exactly two candidates.
    pub(super) pairs: Plane,
}

/// The version for any processor.
pub(super) const PORTABLE: Propagate = propagate::<u32x4, 9>;

/// The fastest version for this processor.
pub(super) fn fastest() -> Propagate {
    #[cfg(target_arch = "x86_64")]
    if let Some(version) = super::x86::available().next() {
        return version;
    }
    PORTABLE
}

/// `N` is the number of vectors that nine planes take.
#[inline(always)]
pub(super) fn propagate<V: Lanes, const N: usize>(board: &mut Board) -> Option<Open> {
    let mut digits = [V::splat(0); N];
    digits.copy_from_slice(&cast_slice(&board.0)[..N]);
    let every_cell: V = cast_slice(&const { Board([ALL_CELLS; 10]) }.0)[0];
    let padding: V = cast_slice(&const { Board([0, 0, 0, 0, 0, 0, 0, 0, 0, ALL_CELLS]) }.0)[N - 1];
    let mut open = Tally::of(&digits).twice;
    loop {
        let before = digits;
        let mut singles = digits;
        for index in 0..N {
            digits[index] = fit_stacks(fit_bands(place_naked_singles(digits[index], open)));
            singles[index] = alone_in_row(digits[index]);
        }
        let taken = Tally::of(&singles);
        let (mut changes, mut least) = (V::splat(0), digits[N - 1] | padding);
        for index in 0..N {
            if index < N - 1 {
                least = least.least(digits[index]);
            }
            digits[index] = digits[index].without(taken.once) | singles[index];
            changes = changes | (digits[index] ^ before[index]);
        }
        let marks = Tally::of(&digits);
        if !(every_cell.without(marks.once) | taken.twice).is_zero() || least.has_empty_band() {
            return None;
        }
        open = marks.twice;
        if changes.is_zero() {
            cast_slice_mut(&mut board.0)[..N].copy_from_slice(&digits);
            let pairs = open.without(Tally::of(&digits).thrice);
            return Some(Open { cells: open.first_plane(), pairs: pairs.first_plane() });
        }
    }
}

/// The cells that are in at least one, two and three of some planes.
struct Tally<V> {
    once: V,
    twice: V,
    thrice: V,
}

impl<V: Lanes> Tally<V> {
    #[inline(always)]
    fn of<const N: usize>(planes: &[V; N]) -> Self {
        let none = V::splat(0);
        let mut sum = Self { once: none, twice: none, thrice: none };
        for &once in planes {
            sum = sum.plus(&Self { once, twice: none, thrice: none });
        }
        let Self { once, twice, thrice } = sum;
        sum.plus(&Self { once: once.other_plane(), twice: twice.other_plane(), thrice: thrice.other_plane() })
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | (self.once & other.once),
            thrice: self.thrice | other.thrice | (self.twice & other.once) | (self.once & other.twice),
        }
    }
}

/// Adding a full row carries into the spare bit exactly when the row is not empty, and otherwise
/// acts as subtracting one.
#[inline(always)]
fn carry_rows<V: Lanes>(cells: V) -> V {
    cells + V::splat(ROW * EACH_ROW)
}

/// The whole of each row whose spare bit is set.
#[inline(always)]
fn rows_that_carried<V: Lanes>(sum: V) -> V {
    let carries = sum & V::splat(EACH_ROW << 9);
    carries - carries.down(9)
}

/// Where a row has a cell with no other digit, clears the rest of the row. The two functions that
/// fit the digit then clear the box and the column. Of two such cells one is emptied.
#[inline(always)]
fn place_naked_singles<V: Lanes>(places: V, open: V) -> V {
    let naked = places.without(open);
    let sum = carry_rows(naked);
    places.without(rows_that_carried(sum)) | naked.without(sum)
}

/// The places that are the last in their row. After fitting, so is the last in a box or a column.
#[inline(always)]
fn alone_in_row<V: Lanes>(places: V) -> V {
    let all_but_first = places & carry_rows(places);
    places.without(rows_that_carried(carry_rows(all_but_first)))
}

/// In a band, a digit pairs the three rows with the three boxes. It can use the meeting of a row and
/// a box only if the other two rows can take the other two boxes, straight or crossed.
#[inline(always)]
fn fit_bands<V: Lanes>(places: V) -> V {
    // The rotations leave stray bits, but never in the first cell of a box, which alone is read.
    #[inline(always)]
    fn next_row<V: Lanes>(meetings: V) -> V {
        meetings.down(ROW_STEP) | meetings.up(2 * ROW_STEP)
    }
    #[inline(always)]
    fn next_box<V: Lanes>(meetings: V) -> V {
        meetings.down(3) | meetings.up(6)
    }
    let meetings = (places | places.down(1) | places.down(2)) & V::splat(0o111 * EACH_ROW);
    let beside = next_box(meetings);
    let two_fit = (meetings & next_row(beside)) | (beside & next_row(meetings));
    let usable = meetings & next_box(next_row(two_fit));
    places & (usable.up(3) - usable)
}

/// The same for the three columns and three boxes of a stack.
#[inline(always)]
fn fit_stacks<V: Lanes>(places: V) -> V {
    #[inline(always)]
    fn next_column<V: Lanes>(meetings: V) -> V {
        (meetings.down(1) & V::splat(0o333)) | (meetings.up(2) & V::splat(0o444))
    }
    let meetings = places | places.down(ROW_STEP) | places.down(2 * ROW_STEP);
    let beside = next_column(meetings);
    let two_fit = (meetings & beside.next_band()) | (beside & meetings.next_band());
    let usable = next_column(two_fit.next_band());
    places & (usable | usable.up(ROW_STEP) | usable.up(2 * ROW_STEP))
}
