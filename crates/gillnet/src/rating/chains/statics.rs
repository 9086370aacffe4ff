//! Static cycles and chains: for each candidate that they remove, the first step to do so.

use super::Want;
use super::bits::{Bits, Table};
use super::measure::length_bonus;
use super::reach::Reach;
use super::walk::{Account, Pass, Walk};
use super::web::{Grid, OFF, ON, State};
use crate::rating::RatedTechnique::{self, Cycle, ForcingChain, ForcingXChain, XCycle, YCycle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// The cycle with this index among those kept.
    Cycle(usize),
    /// A chain that concludes this state of its start.
    Chain(State),
}

/// A step, packed so that a better one is a smaller number. From the top: the rating, whether its
/// floating-point sum is not the smaller one, the complexity, the pass, the start and the shape.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StaticStep(u64);

impl StaticStep {
    /// More cycles than a grid can keep: each must improve on a step for one of its candidates.
    const CHAIN: usize = 1 << 20;

    #[inline]
    fn new(pass: Pass, start: usize, shape: Shape, complexity: usize) -> Self {
        let technique = Self::technique_of(pass, shape);
        let rating = usize::from(technique.base().tenths()) + length_bonus(complexity);
        let rounds_down = technique == ForcingXChain && matches!(rating, 67 | 69 | 72 | 74 | 77 | 79);
        let shape = match shape {
            Shape::Cycle(index) => index,
            Shape::Chain(concluded) => Self::CHAIN + usize::from(concluded == ON),
        };
        let fields = [(rating, 45), (usize::from(!rounds_down), 44), (complexity, 33), (pass as usize, 31)];
        let head = fields.into_iter().fold(0, |all, (field, shift)| all | (field as u64) << shift);
        Self(head | (start << 21 | shape) as u64)
    }

    #[inline]
    fn technique_of(pass: Pass, shape: Shape) -> RatedTechnique {
        match (shape, pass) {
            (Shape::Cycle(_), pass) => [XCycle, YCycle, Cycle][pass as usize],
            (Shape::Chain(_), Pass::X) => ForcingXChain,
            (Shape::Chain(_), _) => ForcingChain,
        }
    }

    pub fn technique(self) -> RatedTechnique {
        Self::technique_of(self.pass(), self.shape())
    }

    pub fn complexity(self) -> usize {
        (self.0 >> 33 & 0x7ff) as usize
    }

    pub fn pass(self) -> Pass {
        Pass::ALL[(self.0 >> 31 & 3) as usize]
    }

    pub fn start(self) -> usize {
        (self.0 >> 21 & 0x3ff) as usize
    }

    pub fn shape(self) -> Shape {
        match (self.0 & 0x1f_ffff) as usize {
            index @ ..Self::CHAIN => Shape::Cycle(index),
            Self::CHAIN => Shape::Chain(OFF),
            _ => Shape::Chain(ON),
        }
    }
}

/// The best step so far for each candidate.
#[derive(Default)]
struct Claims<const W: usize> {
    claimed: Bits<W>,
    steps: Table<StaticStep, W>,
}

impl<const W: usize> Claims<W> {
    /// Returns whether the step is the best for any of its victims.
    #[inline]
    fn offer(&mut self, step: StaticStep, victims: Bits<W>) -> bool {
        let mut is_kept = false;
        for victim in victims.iter() {
            if !self.claimed.contains(victim) || step < self.steps[victim] {
                (self.steps[victim], is_kept) = (step, true);
            }
        }
        self.claimed |= victims;
        is_kept
    }
}

/// Candidates that all turn each other on, with those that they turn off on the way.
#[derive(Clone, Copy)]
struct Component<const W: usize> {
    pass: Pass,
    members: [Bits<W>; 2],
    /// All that its cycles can remove.
    threatened: Bits<W>,
}

#[derive(Default)]
pub struct Statics<const W: usize> {
    reach: Reach<W>,
    walk: Walk,
    claims: Claims<W>,
    components: Vec<Component<W>>,
    pub cycles: Vec<Account<W>>,
    /// Each victim with the step that owns it, best step first.
    pub found: Vec<(StaticStep, u16)>,
}

impl<const W: usize> Statics<W> {
    /// Fills `found`, of which only the first step is right unless all are wanted. Returns the work.
    pub fn search(&mut self, grid: &Grid<'_, W>, want: Want) -> usize {
        self.claims.claimed = Bits::EMPTY;
        self.cycles.clear();
        self.found.clear();
        // Whatever a cycle or an X-chain removes, some chain of the last pass removes too.
        let mut work = self.chains(grid, Pass::Xy);
        if self.claims.claimed.is_empty() {
            return work;
        }
        self.find_components(grid, Pass::Xy);
        let may_have_cycles = !self.components.is_empty();
        work += self.chains(grid, Pass::X);
        if may_have_cycles {
            self.find_components(grid, Pass::X);
            work += self.reach.run(grid, Pass::Y, |_, _, _| {});
            self.find_components(grid, Pass::Y);
        }
        // The cycles that rate lowest go first, which bounds the search for the others.
        while let Some(component) = self.components.pop() {
            work += self.find_cycles(grid, component, want);
        }
        self.found
            .extend(self.claims.claimed.iter().map(|victim| (self.claims.steps[victim], victim as u16)));
        self.found.sort_unstable_by_key(|&(step, victim)| step.0 << 10 | u64::from(victim));
        work
    }

    fn chains(&mut self, grid: &Grid<'_, W>, pass: Pass) -> usize {
        self.reach.run(grid, pass, |start, state, complexity| {
            let step = StaticStep::new(pass, start, Shape::Chain(state), complexity);
            self.claims.offer(step, grid.removed_by(start, state));
        })
    }

    /// Reads the sweep of `pass`. Every cycle lies inside one component, and few components threaten anything.
    fn find_components(&mut self, grid: &Grid<'_, W>, pass: Pass) {
        let seen_by = |ids: Bits<W>| ids.iter().fold(Bits::EMPTY, |all, id| all | grid.web.in_houses(id));
        let mut placed = Bits::EMPTY;
        for id in self.reach.linked.iter() {
            // A cycle's victim turns all of its nodes on.
            if placed.contains(id) || (self.reach.starts(id) & self.claims.claimed).is_empty() {
                continue;
            }
            let on = self.reach.equivalents(id);
            placed |= on;
            if on.len() >= 2 {
                let off = on.iter().fold(Bits::EMPTY, |all, id| all | self.reach.partners(id));
                let threatened = seen_by(on) & seen_by(off) & self.claims.claimed & self.reach.starts(id);
                self.components.extend((!threatened.is_empty()).then_some(Component {
                    pass,
                    members: [on, off],
                    threatened,
                }));
            }
        }
    }

    fn find_cycles(&mut self, grid: &Grid<'_, W>, component: Component<W>, want: Want) -> usize {
        let (pass, mut work, mut rival) = (component.pass, 0, self.rival(component, want));
        for start in component.members[ON].iter() {
            let can_win = |&nodes: &usize| StaticStep::new(pass, start, Shape::Cycle(0), nodes) < rival;
            let Some(longest) = (4..=2 * component.members[ON].len()).step_by(2).take_while(can_win).last()
            else {
                break;
            };
            let kept = self.cycles.len();
            work += self.walk.cycles(grid, (pass, start, longest), component.members, |walk, last| {
                let (victims, nodes) = walk.cycle_victims(grid.web, last);
                let step = StaticStep::new(pass, start, Shape::Cycle(self.cycles.len()), nodes);
                if self.claims.offer(step, victims & grid.live) {
                    self.cycles.push(walk.cycle_account(grid, last));
                }
            });
            if self.cycles.len() > kept {
                rival = self.rival(component, want);
            }
        }
        work
    }

    /// The step that a cycle of the component has to beat to matter.
    fn rival(&self, component: Component<W>, want: Want) -> StaticStep {
        let step = |victim| self.claims.steps[victim];
        match want {
            Want::Best => self.claims.claimed.iter().map(step).min(),
            Want::All => component.threatened.iter().map(step).max(),
        }
        .unwrap_or_default()
    }
}
