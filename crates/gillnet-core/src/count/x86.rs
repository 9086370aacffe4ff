//! Propagation in 256-bit vectors, two digits at a time, for the processors that have them.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops;

use bytemuck::{Pod, Zeroable, cast};

use super::board::{Board, Plane};
use super::lanes::Lanes;
use super::propagate::{Open, Propagate, propagate};

/// The versions that this processor can run, fastest first.
pub(super) fn available() -> impl Iterator<Item = Propagate> {
    let has_avx2 = is_x86_feature_detected!("avx2");
    let has_avx512 = has_avx2 && is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vl");
    // SAFETY: the function is handed out only if the processor has its features.
    let avx512: Propagate = |board| unsafe { with_avx512(board) };
    // SAFETY: likewise.
    let avx2: Propagate = |board| unsafe { with_avx2(board) };
    has_avx512.then_some(avx512).into_iter().chain(has_avx2.then_some(avx2))
}

#[target_feature(enable = "avx2")]
fn with_avx2(board: &mut Board) -> Option<Open> {
    propagate::<TwoPlanes, 5>(board)
}

/// The same code, which gains from twice the registers and three-input logic.
#[target_feature(enable = "avx2,avx512f,avx512vl")]
fn with_avx512(board: &mut Board) -> Option<Open> {
    propagate::<TwoPlanes, 5>(board)
}

/// Only the two functions above may name this type, since its operations need AVX2.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct TwoPlanes(__m256i);

// SAFETY: it is a transparent wrapper of a type for which any bits are valid.
unsafe impl Zeroable for TwoPlanes {}
// SAFETY: likewise, and it has no padding.
unsafe impl Pod for TwoPlanes {}

macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: `TwoPlanes` is used only under AVX2, and these intrinsics touch no memory.
        unsafe { $call }
    };
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl ops::$operator for TwoPlanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

operators!(
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Add add _mm256_add_epi32,
    Sub sub _mm256_sub_epi32
);

impl Lanes for TwoPlanes {
    #[inline(always)]
    fn splat(value: u32) -> Self {
        cast([value; 8])
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Self(avx2!(_mm256_sllv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Self(avx2!(_mm256_srlv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu32(self.0, other.0)))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        Self(avx2!(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)))
    }

    #[inline(always)]
    fn other_plane(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<0b01_00_11_10>(self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn has_empty_band(self) -> bool {
        avx2!(_mm256_movemask_epi8(_mm256_cmpeq_epi32(self.0, Self::splat(0).0))) & 0x0fff_0fff != 0
    }

    #[inline(always)]
    fn first_plane(self) -> Plane {
        cast::<_, [Plane; 2]>(self)[0]
    }
}
