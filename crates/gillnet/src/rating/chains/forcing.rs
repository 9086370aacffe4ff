//! Forcing chains: the contradictions among the branches, and the nodes that several have in common.

use gillnet_core::{Candidate, Cell, DigitSet};

use super::bits::Bits;
use super::branch::Cause;
use super::forest::Forest;
use super::measure::Fingerprint;
use super::reach::Reach;
use super::walk::Walk;
use super::web::{Grid, OFF, ON, State, Web};
use super::{Method, Setting, Want};
use crate::Stop;
use crate::rating::houses::{CONSTRAINTS, ConstraintSet, FIRST_IN_HOUSE};

/// The assumptions of a step.
#[derive(Clone, Copy)]
enum Source {
    /// This candidate on, and off.
    Double(usize),
    /// Each candidate of this constraint.
    Constraint(usize),
    /// The opposite of the conclusion.
    Contradiction,
}

#[derive(Clone, Copy)]
pub struct ForcingStep {
    pub complexity: usize,
    /// Among equal complexities: the kind of step, and then the order of generation.
    order: u32,
    source: Source,
    pub id: usize,
    pub state: State,
}

impl ForcingStep {
    #[inline]
    fn rank(&self) -> u64 {
        (self.complexity as u64) << 32 | u64::from(self.order)
    }
}

/// A step as an inner rule offers it, in terms that do not depend on how its grid was numbered.
#[derive(Clone, Copy)]
pub struct InnerChain {
    cell: Cell,
    digits: DigitSet,
    /// The constraints whose options it takes to be all there are.
    pub links: ConstraintSet,
    pub complexity: usize,
    pub fingerprint: Fingerprint,
}

impl InnerChain {
    pub fn victims(&self) -> impl Iterator<Item = Candidate> {
        self.digits.map(|digit| Candidate::new(self.cell, digit))
    }
}

/// A node that a step ends in: the index of a branch, and an index into its nodes.
type End = (usize, usize);

#[derive(Default)]
pub struct Forcing<const W: usize> {
    forest: Forest<W>,
    /// The best step for each set of eliminations, or just the best of all.
    best: Vec<Option<ForcingStep>>,
    /// The ranks of those steps.
    ranks: Vec<u64>,
    /// Whether Explainer's blind spot hides a step.
    is_withholding: bool,
    reach: Reach<W>,
    walk: Walk,
    ends: Vec<End>,
    counted: Vec<Fingerprint>,
    queue: Vec<u16>,
}

impl<const W: usize> Forcing<W> {
    /// The best step that assumes only candidates `among` some.
    pub fn best(
        &mut self,
        web: &Web<W>,
        setting: &Setting<'_>,
        among: Bits<W>,
    ) -> Result<Option<ForcingStep>, Stop> {
        self.search(web, setting, among, Want::Best)?;
        Ok(self.best[0])
    }

    /// Lists, best first, the best step for each set of eliminations. Returns whether none was hidden.
    pub fn all(
        &mut self,
        web: &Web<W>,
        setting: &Setting<'_>,
        chains: &mut Vec<InnerChain>,
    ) -> Result<bool, Stop> {
        self.search(web, setting, web.all, Want::All)?;
        let mut steps = std::mem::take(&mut self.best);
        steps.retain(Option::is_some);
        steps.sort_unstable_by_key(|step| step.map(|step| step.rank()));
        chains.clear();
        let mut removed = Bits::EMPTY;
        for step in steps.iter().flatten() {
            let victims = Grid::whole(web).removed_by(step.id, step.state);
            if !(victims - removed).is_empty() {
                chains.push(self.describe(web, step));
            }
            // A step that rests on inner steps of its own may lack a premise, and then owns nothing.
            if setting.method.level() == 0 {
                removed |= victims;
            }
        }
        self.best = steps;
        Ok(!self.is_withholding)
    }

    fn search(
        &mut self,
        web: &Web<W>,
        setting: &Setting<'_>,
        among: Bits<W>,
        want: Want,
    ) -> Result<(), Stop> {
        let among = if setting.method == Method::Multiple { self.reach.converging(web) } else { among };
        self.forest.grow(web, setting, among)?;
        let slots = if want == Want::All { 2 * web.len } else { 1 };
        self.best.clear();
        self.best.resize(slots, None);
        self.ranks.clear();
        self.ranks.resize(slots, u64::MAX);
        self.is_withholding = false;
        if setting.method != Method::Multiple {
            self.offer_contradictions(web);
        }
        if setting.method != Method::Nishio {
            (0..CONSTRAINTS).for_each(|constraint| self.offer_constraint(web, setting.method, constraint));
            for id in
                self.forest.assumed[OFF].iter().filter(|&id| setting.method.has_doubles(web.cell_size(id)))
            {
                let branches = [self.forest.index_of(id, ON), self.forest.index_of(id, OFF)];
                self.offer_common(web, Source::Double(id), order(0, id, 0), &branches);
            }
        }
        Ok(())
    }

    fn offer_contradictions(&mut self, web: &Web<W>) {
        for assumed in [ON, OFF] {
            for id in self.forest.assumed[assumed].iter() {
                if self.forest.branch(id, assumed).is_refuted {
                    let (order, state) = (order(3, id, assumed), 1 - assumed);
                    self.offer(
                        web,
                        ForcingStep { complexity: 0, order, source: Source::Contradiction, id, state },
                    );
                }
            }
        }
    }

    #[inline]
    fn offer_constraint(&mut self, web: &Web<W>, method: Method, constraint: usize) {
        let Some(first) = web.members(constraint).next() else { return };
        if !(web.groups[constraint] - self.forest.assumed[ON]).is_empty() {
            return;
        }
        let (mut branches, mut count) = ([0; 9], 0);
        for id in web.members(constraint) {
            branches[count] = self.forest.index_of(id, ON);
            count += 1;
        }
        if method == Method::Multiple && web.cell_size(first) < 3 {
            self.is_withholding |= self.common(&branches[..count]).iter().any(|nodes| !nodes.is_empty());
            return;
        }
        let lane = web.sites[first].constraints.iter().position(|&own| usize::from(own) == constraint);
        let order = order(if constraint < FIRST_IN_HOUSE { 1 } else { 2 }, first, lane.unwrap_or(0));
        self.offer_common(web, Source::Constraint(constraint), order, &branches[..count]);
    }

    #[inline]
    fn common(&self, branches: &[usize]) -> [Bits<W>; 2] {
        let known = branches.iter().map(|&branch| self.forest.branches[branch].known);
        known.reduce(|all, known| [all[ON] & known[ON], all[OFF] & known[OFF]]).unwrap_or_default()
    }

    #[inline]
    fn offer_common(&mut self, web: &Web<W>, source: Source, order: u32, branches: &[usize]) {
        let common = self.common(branches);
        for state in [ON, OFF] {
            for id in common[state].iter() {
                let depths = branches.iter().map(|&branch| {
                    let branch = &self.forest.branches[branch];
                    u64::from(branch.nodes[branch.index_of(id)].depth)
                });
                if depths.sum::<u64>() << 32 < self.ranks[self.slot(web, id, state)] {
                    let order = order | (state << 10 | self.forest.branches[branches[0]].index_of(id)) as u32;
                    self.offer(web, ForcingStep { complexity: 0, order, source, id, state });
                }
            }
        }
    }

    /// Placing one candidate of a bivalue cell has the same eliminations as removing the other.
    #[inline]
    fn slot(&self, web: &Web<W>, id: usize, state: State) -> usize {
        if self.ranks.len() == 1 {
            0
        } else if state == OFF {
            id
        } else if web.cell_size(id) > 2 {
            web.len + id
        } else {
            web.members(web.sites[id].cell()).sum::<usize>() - id
        }
    }

    /// Works out the step's complexity, as far as it takes to see that it loses.
    fn offer(&mut self, web: &Web<W>, mut step: ForcingStep) {
        let slot = self.slot(web, step.id, step.state);
        self.find_ends(web, &step);
        self.counted.clear();
        for &(branch, index) in &self.ends {
            step.complexity +=
                self.forest.branches[branch].weigh(web, &mut self.walk, index, &mut self.counted);
            if step.rank() >= self.ranks[slot] {
                return;
            }
        }
        (self.best[slot], self.ranks[slot]) = (Some(step), step.rank());
    }

    fn find_ends(&mut self, web: &Web<W>, step: &ForcingStep) {
        let forest = &self.forest;
        let end = |id, state| (forest.index_of(id, state), forest.branch(id, state).index_of(step.id));
        self.ends.clear();
        match step.source {
            Source::Double(id) => self.ends.extend([end(id, ON), end(id, OFF)]),
            Source::Constraint(constraint) => self.ends.extend(web.members(constraint).map(|id| end(id, ON))),
            Source::Contradiction => {
                let branch = forest.index_of(step.id, 1 - step.state);
                let [on, off] = forest.branches[branch].clash();
                self.ends.extend([(branch, on), (branch, off)]);
            }
        }
    }

    fn describe(&mut self, web: &Web<W>, step: &ForcingStep) -> InnerChain {
        let (mut links, mut fingerprint) = (ConstraintSet::default(), Fingerprint::default());
        if let Source::Constraint(constraint) = step.source {
            links.insert(constraint);
        }
        self.find_ends(web, step);
        for &(branch, end) in &self.ends {
            let branch = &self.forest.branches[branch];
            branch.list_back(web, end, &mut self.queue, |index| {
                fingerprint.add(web.candidate(branch.nodes[index].id.into()), branch.state(index));
                if let Cause::Forced(constraint) = branch.nodes[index].cause {
                    links.insert(constraint.into());
                }
            });
            fingerprint.end();
        }
        let Candidate { cell, digit } = web.candidate(step.id);
        let others = DigitSet::from_bits(web.masks[cell.index()]).without(digit);
        let digits = if step.state == OFF { DigitSet::of(digit) } else { others };
        InnerChain { cell, digits, links, complexity: step.complexity, fingerprint }
    }
}

/// Doubles, cell steps, house steps and contradictions rank in that order, and each kind by its first
/// assumption. The low bits are left for the conclusion.
#[inline]
fn order(kind: usize, first: usize, variant: usize) -> u32 {
    (kind << 23 | first << 13 | variant << 11) as u32
}
