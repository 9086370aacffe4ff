//! The techniques in the order tried.

use super::RatedTechnique::{self, *};
use super::board::{Board, Move};
use super::chains::Chains;
use super::path::require_unique;
use super::patterns::{Exclusions, Loops, bug, intersections, singles, subsets, wings};
use super::work::Work;
use super::{Difficulty, RatingError};

/// Techniques that are searched together appear under the one with the lowest rating, so that the
/// ratings of the rungs ascend.
const RUNGS: [RatedTechnique; 30] = [
    FullHouse,
    DirectPointing,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
    XyzWing,
    UniqueRectangle,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    Bug,
    AlignedPairExclusion,
    XCycle,
    AlignedTripleExclusion,
    Nishio,
    MultipleChains,
    DynamicChains,
    DynamicChainsPlus,
    NestedChains2,
    NestedChains3,
    NestedChains4,
    NestedChains5,
];

/// The work counted for a scan of the board by a pattern.
const SCAN_WORK: usize = 16;

pub(super) enum Next {
    Step(Move),
    /// Any step would rate above the ceiling.
    TooHard,
    Stuck,
}

pub(super) struct Ladder<'a> {
    work: &'a Work<'a>,
    is_known_unique: bool,
    loops: Loops,
    pairs: Exclusions<2>,
    triples: Exclusions<3>,
    chains: Chains,
}

impl<'a> Ladder<'a> {
    pub fn new(work: &'a Work<'a>) -> Self {
        let (loops, pairs, triples, chains) = Default::default();
        Self { work, is_known_unique: false, loops, pairs, triples, chains }
    }

    pub fn next(&mut self, board: &mut Board, ceiling: Difficulty) -> Result<Next, RatingError> {
        for (tried, rung) in RUNGS.into_iter().enumerate() {
            if rung.base() > ceiling {
                return Ok(Next::TooHard);
            }
            if let Some(step) = self.try_rung(rung, board)? {
                self.work.spend(1 + tried * SCAN_WORK)?;
                return Ok(Next::Step(step));
            }
        }
        Ok(Next::Stuck)
    }

    /// The steps below the unique rectangle keep every solution. So the count can wait until one of the
    /// others is needed, and a grid that they fill needs none.
    pub fn require_unique(&mut self, board: &Board) -> Result<(), RatingError> {
        if !self.is_known_unique {
            require_unique(board.position())?;
            self.is_known_unique = true;
        }
        Ok(())
    }

    #[inline]
    fn try_rung(&mut self, rung: RatedTechnique, board: &mut Board) -> Result<Option<Move>, RatingError> {
        Ok(match rung {
            FullHouse => singles::full_house(board).or_else(|| singles::hidden(board)),
            DirectPointing => intersections::direct(board),
            DirectHiddenPair => board.rescan(0, subsets::direct_hidden::<2>),
            NakedSingle => singles::naked(board),
            DirectHiddenTriple => board.rescan(1, subsets::direct_hidden::<3>),
            Pointing => intersections::locked(board),
            NakedPair => board.rescan(2, subsets::naked::<2>),
            XWing => board.rescan(3, subsets::fish::<2>),
            HiddenPair => board.rescan(4, subsets::hidden::<2>),
            NakedTriple => board.rescan(5, subsets::naked::<3>),
            Swordfish => board.rescan(6, subsets::fish::<3>),
            HiddenTriple => board.rescan(7, subsets::hidden::<3>),
            XyWing => wings::xy(board),
            XyzWing => wings::xyz(board),
            UniqueRectangle => {
                self.require_unique(board)?;
                self.loops.best(board, self.work)?
            }
            NakedQuad => board.rescan(8, subsets::naked::<4>),
            Jellyfish => board.rescan(9, subsets::fish::<4>),
            HiddenQuad => board.rescan(10, subsets::hidden::<4>),
            Bug => bug::first(board),
            AlignedPairExclusion => self.pairs.first(board),
            AlignedTripleExclusion => self.triples.first(board),
            _ => self.chains.best(rung, board, self.work)?,
        })
    }
}
