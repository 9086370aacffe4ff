//! Explainer's order of propagation: first in, first out, and always a node that is on if one is waiting.
//!
//! Explainer deletes a candidate from its working grid when it expands it. As it expands them in the order
//! queued, deleting each at once shows the same strong links, and only those need to wait in a queue.

use super::bits::{Bits, Table};
use super::branch::{Branch, Cause, InnerStep, Node};
use super::web::{ALL_LANES, Grid, HOUSE_LANES, OFF, ON, State, Web, lone_bits};
use crate::rating::houses::{Masks, ones};

/// The links that a branch follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// Dynamic house links.
    OneDigit,
    /// Those of the grid as it was before the assumption.
    Static,
    Dynamic,
}

/// The strong links of a node that is off, as bits of its lanes.
#[derive(Clone, Copy, Default)]
struct Waiting {
    partners: u64,
    index: u16,
}

#[derive(Default)]
pub struct Propagation<const W: usize> {
    /// The working grid.
    masks: Masks,
    waiting: Table<Waiting, W>,
    queued: usize,
}

impl<const W: usize> Propagation<W> {
    /// Starts `branch` afresh from an assumption, and follows the links as far as they go.
    pub fn assume(
        &mut self,
        web: &Web<W>,
        links: Links,
        branch: &mut Branch<W>,
        (id, state): (usize, State),
    ) {
        branch.clear();
        self.masks.clone_from(&web.masks);
        self.queued = 0;
        let node = Node { id: id as u16, cause: Cause::Assumed, depth: 1 };
        if state == ON {
            record(branch, node, ON);
        } else {
            self.turn_off(web, links, branch, node);
        }
        let unexpanded = usize::from(state == OFF);
        match links {
            Links::OneDigit => self.run(web, Links::OneDigit, branch, unexpanded),
            Links::Static => self.run(web, Links::Static, branch, unexpanded),
            Links::Dynamic => self.run_dynamic(web, branch, unexpanded),
        }
    }

    /// Follows the links from what inner steps have removed.
    pub fn resume(&mut self, web: &Web<W>, branch: &mut Branch<W>) {
        self.run_dynamic(web, branch, branch.nodes.len());
    }

    pub fn grid<'a>(&'a self, web: &'a Web<W>, branch: &Branch<W>) -> Grid<'a, W> {
        Grid { web, masks: &self.masks, live: web.all - branch.known[ON] - branch.known[OFF] }
    }

    /// Queues those victims of an inner step that no earlier step owns.
    pub fn remove(&mut self, web: &Web<W>, branch: &mut Branch<W>, victims: Bits<W>, step: InnerStep<W>) {
        let victims = victims - branch.known[OFF];
        if victims.is_empty() {
            return;
        }
        let cause = Cause::Inner(branch.steps.len() as u16);
        branch.steps.push(step);
        for id in victims.iter() {
            if step.complexity > 0 {
                branch.nested.insert(branch.nodes.len());
            }
            self.turn_off(web, Links::Dynamic, branch, Node { id: id as u16, cause, depth: 2 });
        }
    }

    #[inline(never)]
    fn run_dynamic(&mut self, web: &Web<W>, branch: &mut Branch<W>, unexpanded: usize) {
        self.run(web, Links::Dynamic, branch, unexpanded);
    }

    /// The nodes from the index `unexpanded` on must all be on.
    #[inline(always)]
    fn run(&mut self, web: &Web<W>, links: Links, branch: &mut Branch<W>, mut unexpanded: usize) {
        let mut served = 0;
        branch.is_refuted = 'propagation: loop {
            for index in unexpanded..branch.nodes.len() {
                if !self.expand_on(web, links, branch, index) {
                    break 'propagation true;
                }
            }
            unexpanded = branch.nodes.len();
            if served == self.queued {
                break false;
            }
            if !expand_off(web, branch, self.waiting[served]) {
                break true;
            }
            served += 1;
        };
        self.queued = 0;
    }

    /// Returns `false` on a contradiction.
    #[inline(always)]
    fn expand_on(&mut self, web: &Web<W>, links: Links, branch: &mut Branch<W>, index: usize) -> bool {
        let Node { id, depth, .. } = branch.nodes[index];
        let site = &web.sites[usize::from(id)];
        let victims = site.lanes(&self.masks) & site.others & lanes_of(links);
        site.constraints.iter().for_each(|&constraint| self.masks[constraint.into()] = 0);
        for victim in ones(victims).map(|bit| web.neighbour(site, bit)) {
            let node = Node { id: victim as u16, cause: Cause::Excluded(index as u16), depth: depth + 1 };
            if branch.known[ON].contains(victim) {
                branch.nodes.push(node);
                return false;
            }
            self.turn_off(web, links, branch, node);
        }
        true
    }

    #[inline(always)]
    fn turn_off(&mut self, web: &Web<W>, links: Links, branch: &mut Branch<W>, node: Node) {
        let site = &web.sites[usize::from(node.id)];
        let rest = site.lanes(&self.masks) & !site.own;
        for (lane, &constraint) in site.constraints.iter().enumerate() {
            self.masks[constraint.into()] = (rest >> (16 * lane)) as u16;
        }
        let partners = match links {
            Links::Static => site.partners(&web.masks) & rest,
            _ => lone_bits(rest) & lanes_of(links),
        };
        self.waiting[self.queued] = Waiting { partners, index: branch.nodes.len() as u16 };
        self.queued += usize::from(partners != 0);
        record(branch, node, OFF);
    }
}

#[inline(always)]
fn lanes_of(links: Links) -> u64 {
    if links == Links::OneDigit { HOUSE_LANES } else { ALL_LANES }
}

/// Returns `false` on a contradiction.
#[inline(always)]
fn expand_off<const W: usize>(web: &Web<W>, branch: &mut Branch<W>, waiting: Waiting) -> bool {
    let Node { id, depth, .. } = branch.nodes[usize::from(waiting.index)];
    let site = &web.sites[usize::from(id)];
    for bit in ones(waiting.partners) {
        let partner = web.neighbour(site, bit);
        if !branch.known[ON].contains(partner) {
            let node = Node {
                id: partner as u16,
                cause: Cause::Forced(site.constraint(bit) as u16),
                depth: depth + 1,
            };
            if branch.known[OFF].contains(partner) {
                branch.nodes.push(node);
                return false;
            }
            record(branch, node, ON);
        }
    }
    true
}

#[inline(always)]
fn record<const W: usize>(branch: &mut Branch<W>, node: Node, state: State) {
    branch.known[state].insert(node.id.into());
    branch.index[usize::from(node.id)] = branch.nodes.len() as u16;
    branch.nodes.push(node);
}
