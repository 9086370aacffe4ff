//! The few vector operations that propagation needs, and their portable form.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use bytemuck::{Pod, cast};
use wide::u32x4;

use super::board::{Plane, lane};

/// One or two [`Plane`]s in a vector register, as 32-bit lanes. Arithmetic wraps in each lane.
pub(super) trait Lanes:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// `value` in every lane.
    fn splat(value: u32) -> Self;
    /// Each lane shifted towards its high end.
    fn up(self, bits: u32) -> Self;
    /// Each lane shifted towards its low end.
    fn down(self, bits: u32) -> Self;
    /// The bits that are not in `other`.
    fn without(self, other: Self) -> Self;
    /// The smaller of each pair of lanes.
    fn least(self, other: Self) -> Self;
    /// Each band's lane takes the value of the next band's, cyclically.
    fn next_band(self) -> Self;
    /// The two planes exchanged, or nothing but zeros if there is only one.
    fn other_plane(self) -> Self;
    /// Whether no bit is set.
    fn is_zero(self) -> bool;
    /// Whether some band's lane is zero.
    fn has_empty_band(self) -> bool;
    /// The first plane.
    fn first_plane(self) -> Plane;
}

/// SSE, NEON or WebAssembly vectors where the target has them, and plain integers elsewhere.
impl Lanes for u32x4 {
    #[inline(always)]
    fn splat(value: u32) -> Self {
        cast([value; 4])
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.min(other)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let lanes = self.to_array();
        let from = |index| lanes[lane([1, 2, 0, 3][lane(index)])];
        cast([from(0), from(1), from(2), from(3)])
    }

    #[inline(always)]
    fn other_plane(self) -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self == Self::splat(0)
    }

    #[inline(always)]
    fn has_empty_band(self) -> bool {
        (0..3).any(|band| self.to_array()[lane(band)] == 0)
    }

    #[inline(always)]
    fn first_plane(self) -> Plane {
        cast(self)
    }
}
