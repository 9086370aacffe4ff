//! Cycles, chains and forcing chains, nested or not.
//!
//! A *node* is a candidate that is on or off. Its *size* counts itself and its ancestors, by the parents
//! with which it was first derived. A step's *complexity* adds up the sizes of the nodes that it ends in.

mod bits;
mod branch;
mod forcing;
mod forest;
mod measure;
mod plus;
mod propagation;
mod reach;
mod statics;
#[cfg(test)]
mod tests;
mod walk;
mod web;
mod worker;

use gillnet_core::CandidateSet;

use self::forcing::{Forcing, InnerChain};
use self::measure::length_bonus;
use self::plus::Room;
use self::propagation::Links;
use self::statics::{Shape, Statics};
use self::web::{Grid, ON, Web};
use super::RatedTechnique;
use super::board::{Board, Move};
use super::houses::Masks;
use super::work::Work;
use crate::Stop;

pub(super) use self::bits::Bits;

/// The path takes the best step. An inner rule offers them all.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Want {
    Best,
    All,
}

/// A kind of forcing chain.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Nishio,
    Multiple,
    /// With the inner rules of this level, from 0 to 5.
    Dynamic(u8),
}

impl Method {
    fn of(technique: RatedTechnique) -> Option<Self> {
        Some(match technique {
            RatedTechnique::Nishio => Self::Nishio,
            RatedTechnique::MultipleChains => Self::Multiple,
            RatedTechnique::DynamicChains => Self::Dynamic(0),
            RatedTechnique::DynamicChainsPlus => Self::Dynamic(1),
            RatedTechnique::NestedChains2 => Self::Dynamic(2),
            RatedTechnique::NestedChains3 => Self::Dynamic(3),
            RatedTechnique::NestedChains4 => Self::Dynamic(4),
            RatedTechnique::NestedChains5 => Self::Dynamic(5),
            _ => return None,
        })
    }

    fn level(self) -> u8 {
        if let Self::Dynamic(level) = self { level } else { 0 }
    }

    fn links(self) -> Links {
        match self {
            Self::Nishio => Links::OneDigit,
            Self::Multiple => Links::Static,
            Self::Dynamic(_) => Links::Dynamic,
        }
    }

    fn has_doubles(self, cell_size: u32) -> bool {
        matches!(self, Self::Dynamic(_)) && cell_size >= 3
    }
}

/// What all the branches of one search share.
#[derive(Clone, Copy)]
struct Setting<'a> {
    method: Method,
    /// An inner search stays on the thread of its branch.
    #[cfg_attr(not(feature = "parallel"), expect(dead_code))]
    is_inner: bool,
    room: Room,
    work: &'a Work<'a>,
}

/// The chain techniques, with the memory that they reuse from step to step.
#[derive(Default)]
pub(super) struct Chains {
    engine: Engine,
    /// The candidates when Nishio last found nothing. It only looks again at the digits that have changed.
    without_nishio: CandidateSet,
}

impl Chains {
    /// The best step of a forcing technique, or else of the static ones. Every technique before it must have
    /// failed on this board.
    pub fn best(
        &mut self,
        technique: RatedTechnique,
        board: &Board,
        work: &Work<'_>,
    ) -> Result<Option<Move>, Stop> {
        let searches = self.engine.load(board.masks());
        let Some(method) = Method::of(technique) else { return searches.best_static(board, work) };
        let mut among = *board.position().candidates();
        if method == Method::Nishio {
            let changed = (self.without_nishio - among) | (among - self.without_nishio);
            among &= CandidateSet::product(changed.digits_in(crate::CellSet::ALL), crate::CellSet::ALL);
        }
        let setting = Setting { method, is_inner: false, room: Room::of(board), work };
        let step = searches.best_forcing(technique, board, &setting, &among)?;
        if method == Method::Nishio && step.is_none() {
            self.without_nishio = *board.position().candidates();
        }
        Ok(step)
    }
}

/// Searches for grids of each width of bit set, made when first needed.
#[derive(Default)]
struct Engine([Option<Box<dyn AnyWidth>>; 3]);

impl Engine {
    fn load(&mut self, masks: &Masks) -> &mut dyn AnyWidth {
        fn make<const W: usize>() -> Box<dyn AnyWidth> {
            Box::<Searches<W>>::default()
        }
        // A refuted branch has one node more than it has candidates.
        let searches = match masks.candidate_count() {
            ..128 => self.0[0].get_or_insert_with(make::<2>),
            128..256 => self.0[1].get_or_insert_with(make::<4>),
            _ => self.0[2].get_or_insert_with(make::<12>),
        };
        searches.load(masks);
        searches.as_mut()
    }

    /// Lists the steps of an inner rule. Returns whether none was hidden.
    fn all_forcing(
        &mut self,
        masks: &Masks,
        setting: &Setting<'_>,
        chains: &mut Vec<InnerChain>,
    ) -> Result<bool, Stop> {
        self.load(masks).all_forcing(setting, chains)
    }
}

trait AnyWidth: Send {
    fn load(&mut self, masks: &Masks);

    fn best_static(&mut self, board: &Board, work: &Work<'_>) -> Result<Option<Move>, Stop>;

    fn best_forcing(
        &mut self,
        technique: RatedTechnique,
        board: &Board,
        setting: &Setting<'_>,
        among: &CandidateSet,
    ) -> Result<Option<Move>, Stop>;

    fn all_forcing(&mut self, setting: &Setting<'_>, chains: &mut Vec<InnerChain>) -> Result<bool, Stop>;
}

#[derive(Default)]
struct Searches<const W: usize> {
    web: Web<W>,
    statics: Option<Box<Statics<W>>>,
    forcing: Forcing<W>,
}

impl<const W: usize> AnyWidth for Searches<W> {
    fn load(&mut self, masks: &Masks) {
        if self.web.masks != *masks {
            self.web.rebuild(masks);
        }
    }

    fn best_static(&mut self, board: &Board, work: &Work<'_>) -> Result<Option<Move>, Stop> {
        let statics = self.statics.get_or_insert_default();
        work.spend(statics.search(&Grid::whole(&self.web), Want::Best))?;
        let Some(&(best, _)) = statics.found.first() else { return Ok(None) };
        let step = if best.shape() == Shape::Chain(ON) {
            Some(Move::placing(best.technique(), self.web.candidate(best.start())))
        } else {
            let victims = statics.found.iter().take_while(|(step, _)| *step == best);
            Move::removing(
                best.technique(),
                board,
                victims.map(|&(_, id)| self.web.candidate(id.into())).collect(),
            )
        };
        Ok(step.map(|step| step.plus_tenths(length_bonus(best.complexity()))))
    }

    fn best_forcing(
        &mut self,
        technique: RatedTechnique,
        board: &Board,
        setting: &Setting<'_>,
        among: &CandidateSet,
    ) -> Result<Option<Move>, Stop> {
        let among = (0..self.web.len).filter(|&id| among.contains(self.web.candidate(id))).collect();
        let Some(best) = self.forcing.best(&self.web, setting, among)? else { return Ok(None) };
        let step = match (self.web.candidate(best.id), best.state) {
            (candidate, ON) => Some(Move::placing(technique, candidate)),
            (candidate, _) => Move::removing(technique, board, CandidateSet::from_iter([candidate])),
        };
        Ok(step.map(|step| step.plus_tenths(length_bonus(best.complexity))))
    }

    fn all_forcing(&mut self, setting: &Setting<'_>, chains: &mut Vec<InnerChain>) -> Result<bool, Stop> {
        self.forcing.all(&self.web, setting, chains)
    }
}
