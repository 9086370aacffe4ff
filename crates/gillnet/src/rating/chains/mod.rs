//! Chains.

use super::RatedTechnique;
use super::board::{Board, Move};
use super::work::Work;
use crate::Stop;

#[derive(Default)]
pub(super) struct Chains;

impl Chains {
    pub fn best(&mut self, _: RatedTechnique, _: &Board, _: &Work<'_>) -> Result<Option<Move>, Stop> {
        Ok(None)
    }
}
