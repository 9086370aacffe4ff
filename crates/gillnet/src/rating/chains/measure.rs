//! How chains are rated and told apart.

use gillnet_core::Candidate;

use super::web::State;

/// The tenths added for a step's complexity: one for each of 4, 6, 8, 12, 16, 24, ... below it less two.
#[inline]
pub fn length_bonus(complexity: usize) -> usize {
    let length = complexity.saturating_sub(3);
    if length < 4 {
        return 0;
    }
    let doublings = length.ilog2() as usize;
    2 * doublings - 3 + (length >> (doublings - 1) & 1)
}

/// A hash of a chain's nodes, by which an inner chain that serves several times counts once.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    #[inline]
    pub fn add(&mut self, candidate: Candidate, state: State) {
        self.mix(candidate.index() * 2 + state + 2);
    }

    /// Marks the place where the nodes behind one end of the chain stop.
    pub fn end(&mut self) {
        self.mix(1);
    }

    #[inline]
    fn mix(&mut self, value: usize) {
        self.0 = (self.0.rotate_left(29) ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}
