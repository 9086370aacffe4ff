//! Grows one branch to its end, calling on the inner rules of its level whenever the links run out.

use super::bits::Bits;
use super::branch::{Branch, InnerStep};
use super::forcing::InnerChain;
use super::plus::{self, Pattern};
use super::propagation::Propagation;
use super::statics::{Shape, Statics};
use super::walk::Account;
use super::web::{State, Web};
use super::{Engine, Method, Setting, Want};
use crate::Stop;

/// One thread's working memory.
#[derive(Default)]
pub struct Worker<const W: usize> {
    propagation: Propagation<W>,
    patterns: Vec<Pattern<W>>,
    statics: Option<Box<Statics<W>>>,
    inner: Engine,
    chains: Vec<InnerChain>,
    /// Work that has yet to be counted against the budget.
    unpaid: usize,
}

impl<const W: usize> Worker<W> {
    const CREDIT: usize = 1 << 12;

    #[inline]
    pub fn grow(
        &mut self,
        web: &Web<W>,
        setting: &Setting<'_>,
        branch: &mut Branch<W>,
        assumption: (usize, State),
    ) -> Result<(), Stop> {
        self.propagation.assume(web, setting.method.links(), branch, assumption);
        branch.is_closed = !branch.is_refuted;
        if setting.method.level() > 0 {
            self.apply_inner_rules(web, setting, branch)?;
        }
        self.unpaid += 1 + branch.nodes.len() / 4;
        if self.unpaid > Self::CREDIT { self.pay(setting) } else { Ok(()) }
    }

    pub fn pay(&mut self, setting: &Setting<'_>) -> Result<(), Stop> {
        setting.work.spend(std::mem::take(&mut self.unpaid))
    }

    fn apply_inner_rules(
        &mut self,
        web: &Web<W>,
        setting: &Setting<'_>,
        branch: &mut Branch<W>,
    ) -> Result<(), Stop> {
        let level = setting.method.level();
        while !branch.is_refuted {
            let before = branch.nodes.len();
            branch.is_closed = true;
            self.apply_patterns(web, setting, branch);
            if branch.nodes.len() == before && matches!(level, 2 | 3) {
                self.apply_statics(web, branch);
            }
            for &method in setting.method.inner_methods() {
                if branch.nodes.len() == before {
                    self.apply_forcing(web, &Setting { method, is_inner: true, ..*setting }, branch)?;
                }
            }
            if branch.nodes.len() == before {
                return Ok(());
            }
            self.propagation.resume(web, branch);
        }
        branch.is_closed = false;
        Ok(())
    }

    fn apply_patterns(&mut self, web: &Web<W>, setting: &Setting<'_>, branch: &mut Branch<W>) {
        plus::find(&self.propagation.grid(web, branch), &setting.room, &mut self.patterns);
        self.unpaid += 16;
        for &Pattern { victims, premises, .. } in &self.patterns {
            let account = Account { premises, ..Account::default() };
            self.propagation.remove(
                web,
                branch,
                victims,
                InnerStep { account, complexity: 0, deferred: None },
            );
        }
    }

    /// The grid had no static step before the assumption, so each of these has a premise.
    fn apply_statics(&mut self, web: &Web<W>, branch: &mut Branch<W>) {
        let (statics, grid) = (self.statics.get_or_insert_default(), self.propagation.grid(web, branch));
        self.unpaid += statics.search(&grid, Want::All);
        if statics.found.is_empty() {
            return;
        }
        branch.grids.push((grid.masks.clone(), grid.live));
        for owned in statics.found.chunk_by(|a, b| a.0 == b.0) {
            let (step, victims) =
                (owned[0].0, owned.iter().map(|&(_, victim)| usize::from(victim)).collect());
            let (account, deferred) = match step.shape() {
                Shape::Cycle(index) => (statics.cycles[index], None),
                Shape::Chain(_) => (Account::default(), Some((step, branch.grids.len() - 1))),
            };
            self.propagation.remove(
                web,
                branch,
                victims,
                InnerStep { account, complexity: step.complexity(), deferred },
            );
        }
    }

    fn apply_forcing(
        &mut self,
        web: &Web<W>,
        setting: &Setting<'_>,
        branch: &mut Branch<W>,
    ) -> Result<(), Stop> {
        let grid = self.propagation.grid(web, branch);
        let live = grid.live;
        let is_complete = self.inner.all_forcing(grid.masks, setting, &mut self.chains)?;
        branch.is_closed &= is_complete && self.chains.is_empty();
        for chain in &self.chains {
            let premises = chain.links.iter().fold(Bits::EMPTY, |all, link| all | web.groups[link]) - live;
            if !premises.is_empty() {
                let victims = chain.victims().map(|victim| web.id(victim)).collect();
                let account = Account { premises, fingerprint: chain.fingerprint };
                let step = InnerStep { account, complexity: chain.complexity, deferred: None };
                self.propagation.remove(web, branch, victims, step);
            }
        }
        Ok(())
    }
}

impl Method {
    /// The inner rules that are forcing chains, in the order tried.
    fn inner_methods(self) -> &'static [Self] {
        match self.level() {
            3 => &[Self::Multiple],
            4 => &[Self::Dynamic(0)],
            5 => &[Self::Dynamic(0), Self::Dynamic(2)],
            _ => &[],
        }
    }
}
