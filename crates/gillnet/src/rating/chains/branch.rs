//! What follows from one assumption, and how each part of it was derived.

use super::bits::{Bits, Table};
use super::measure::Fingerprint;
use super::statics::{Shape, StaticStep};
use super::walk::{Account, Walk};
use super::web::{Grid, OFF, ON, State, Web};
use crate::rating::houses::Masks;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Assumed,
    /// Off, because of the node at this index.
    Excluded(u16),
    /// On, as the last option of this constraint.
    Forced(u16),
    /// Off, by the inner step at this index.
    Inner(u16),
}

#[derive(Clone, Copy)]
pub struct Node {
    pub id: u16,
    pub cause: Cause,
    /// At most its size.
    pub depth: u16,
}

/// A step of an inner rule.
#[derive(Clone, Copy)]
pub struct InnerStep<const W: usize> {
    pub account: Account<W>,
    /// The complexity of a chain, and 0 for a pattern.
    pub complexity: usize,
    /// A static chain whose account is still to be worked out, with the index of its grid. Few ever are.
    pub deferred: Option<(StaticStep, usize)>,
}

#[derive(Default)]
pub struct Branch<const W: usize> {
    /// The candidates that are on and off.
    pub known: [Bits<W>; 2],
    /// The nodes in order of discovery. After a contradiction, the last is the one that caused it.
    pub nodes: Vec<Node>,
    /// The index of each known candidate's node.
    pub index: Table<u16, W>,
    pub is_refuted: bool,
    /// It ended with nothing left to find, so whatever follows from a part of it lies within it.
    pub is_closed: bool,
    pub steps: Vec<InnerStep<W>>,
    pub grids: Vec<(Masks, Bits<W>)>,
    /// The indices of the nodes that inner chains own.
    pub nested: Bits<W>,
    /// The indices of the nodes whose ancestors have been worked out, and where those are kept.
    traced: Bits<W>,
    slots: Table<u16, W>,
    ancestors: Vec<Bits<W>>,
}

impl<const W: usize> Branch<W> {
    pub fn clear(&mut self) {
        (self.known, self.nested, self.traced) = ([Bits::EMPTY; 2], Bits::EMPTY, Bits::EMPTY);
        (self.is_refuted, self.is_closed) = (false, false);
        self.nodes.clear();
        self.nodes.reserve(64);
        self.steps.clear();
        self.grids.clear();
        self.ancestors.clear();
    }

    #[inline]
    pub fn index_of(&self, id: usize) -> usize {
        self.index[id].into()
    }

    #[inline]
    pub fn state(&self, index: usize) -> State {
        match self.nodes[index].cause {
            Cause::Assumed => usize::from(self.known[OFF].contains(self.nodes[index].id.into())),
            Cause::Forced(_) => ON,
            Cause::Excluded(_) | Cause::Inner(_) => OFF,
        }
    }

    /// The indices of the two nodes that contradict each other, the one that is on first.
    pub fn clash(&self) -> [usize; 2] {
        let last = self.nodes.len() - 1;
        let earlier = self.index_of(self.nodes[last].id.into());
        if self.state(last) == ON { [last, earlier] } else { [earlier, last] }
    }

    /// A node's size, plus the complexities of the inner chains behind it that are not yet `counted`.
    #[inline]
    pub fn weigh(
        &mut self,
        web: &Web<W>,
        walk: &mut Walk,
        index: usize,
        counted: &mut Vec<Fingerprint>,
    ) -> usize {
        let ancestors = self.ancestors(web, walk, index);
        let mut weight = ancestors.len();
        for owned in (ancestors & self.nested).iter() {
            if let Cause::Inner(step) = self.nodes[owned].cause {
                let step = &self.steps[usize::from(step)];
                if !counted.contains(&step.account.fingerprint) {
                    counted.push(step.account.fingerprint);
                    weight += step.complexity;
                }
            }
        }
        weight
    }

    /// The indices of a node and of all its ancestors.
    #[inline]
    fn ancestors(&mut self, web: &Web<W>, walk: &mut Walk, index: usize) -> Bits<W> {
        let source =
            if let Cause::Excluded(parent) = self.nodes[index].cause { parent.into() } else { index };
        if !self.traced.contains(source) {
            self.trace(web, walk, source);
        }
        self.ancestors[usize::from(self.slots[source])] | web.only[index]
    }

    fn trace(&mut self, web: &Web<W>, walk: &mut Walk, index: usize) {
        let (node, mut all) = (self.nodes[index], web.only[index]);
        match node.cause {
            Cause::Assumed | Cause::Excluded(_) => {}
            Cause::Forced(constraint) => {
                for other in web.members(constraint.into()).filter(|&other| other != usize::from(node.id)) {
                    all |= self.ancestors(web, walk, self.index_of(other));
                }
            }
            Cause::Inner(step) => {
                for premise in self.premises(web, walk, step.into()).iter() {
                    all |= self.ancestors(web, walk, self.index_of(premise));
                }
            }
        }
        self.traced.insert(index);
        self.slots[index] = self.ancestors.len() as u16;
        self.ancestors.push(all);
    }

    fn premises(&mut self, web: &Web<W>, walk: &mut Walk, step: usize) -> Bits<W> {
        let step = &mut self.steps[step];
        if let Some((chain, grid)) = step.deferred.take()
            && let Shape::Chain(concluded) = chain.shape()
        {
            let (masks, live) = &self.grids[grid];
            step.account =
                walk.chain(&Grid { web, masks, live: *live }, chain.pass(), chain.start(), concluded);
        }
        step.account.premises
    }

    /// Shows `visit` a node, and its ancestors breadth first. They must have been worked out.
    pub fn list_back(&self, web: &Web<W>, end: usize, queue: &mut Vec<u16>, mut visit: impl FnMut(usize)) {
        let (mut listed, mut next) = (web.only[end], 0);
        queue.clear();
        queue.push(end as u16);
        while let Some(index) = queue.get(next).map(|&index| usize::from(index)) {
            next += 1;
            visit(index);
            let mut list = |parent: usize| {
                if !listed.contains(parent) {
                    listed.insert(parent);
                    queue.push(parent as u16);
                }
            };
            match self.nodes[index].cause {
                Cause::Assumed => {}
                Cause::Excluded(parent) => list(parent.into()),
                Cause::Forced(constraint) => {
                    let others =
                        web.members(constraint.into()).filter(|&id| id != usize::from(self.nodes[index].id));
                    let parents = others.map(|id| self.index_of(id));
                    parents.clone().max().into_iter().chain(parents).for_each(list);
                }
                Cause::Inner(step) => {
                    self.steps[usize::from(step)]
                        .account
                        .premises
                        .iter()
                        .for_each(|id| list(self.index_of(id)));
                }
            }
        }
    }
}
