//! Explainer's breadth-first search from one start, which decides just which cycle or chain it means.

use super::bits::Bits;
use super::measure::Fingerprint;
use super::web::{ALL_LANES, CELL_LANE, Grid, HOUSE_LANES, OFF, ON, State, Web};
use crate::rating::houses::ones;

/// The links that a static search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// House links only.
    X,
    /// Strong links only in cells.
    Y,
    Xy,
}

impl Pass {
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Xy];

    fn weak_lanes(self) -> u64 {
        if self == Self::X { HOUSE_LANES } else { ALL_LANES }
    }

    fn strong_lanes(self) -> u64 {
        [HOUSE_LANES, CELL_LANE, ALL_LANES][self as usize]
    }
}

/// What an inner chain rests on, and which chain it is.
#[derive(Clone, Copy, Default)]
pub struct Account<const W: usize> {
    /// The candidates, gone from the grid, that its links need to be gone.
    pub premises: Bits<W>,
    pub fingerprint: Fingerprint,
}

/// A weak link from an earlier hop's candidate to `off`, and a strong link from there to `on`.
#[derive(Clone, Copy, Default)]
pub struct Hop {
    earlier: u16,
    weak: u16,
    off: u16,
    strong: u16,
    on: u16,
    /// The number of hops up to and including this one.
    count: u16,
}

/// The hops found so far. The first only holds the start.
#[derive(Default)]
pub struct Walk {
    hops: Vec<Hop>,
}

impl Walk {
    /// Explains the chain that leads from `start` in one state to `start` in the state `concluded`.
    pub fn chain<const W: usize>(
        &mut self,
        grid: &Grid<'_, W>,
        pass: Pass,
        start: usize,
        concluded: State,
    ) -> Account<W> {
        let (web, mut unseen) = (grid.web, [grid.live; 2]);
        self.begin(start);
        unseen[1 - concluded] = grid.live.without(start);
        if concluded == ON {
            self.follow(grid, pass, Hop { off: start as u16, count: 1, ..Hop::default() }, &mut unseen);
        }
        let in_cell = if pass == Pass::X { Bits::EMPTY } else { web.in_cell(start) };
        let goals =
            if concluded == ON { web.only[start] } else { (web.in_houses(start) | in_cell).without(start) };
        let (mut expanded, mut examined) = (usize::from(concluded == ON), 1);
        while expanded < self.hops.len() {
            if let Some(&last) = self.hops[examined..].iter().find(|hop| goals.contains(hop.on.into())) {
                return self.account(
                    grid,
                    last,
                    |hop| web.groups[usize::from(hop.strong)],
                    (start, concluded),
                );
            }
            examined = self.hops.len();
            self.expand(grid, pass, expanded, &mut unseen, |_, _| {});
            expanded += 1;
        }
        debug_assert!(false, "no chain from {}", web.candidate(start));
        Account::default()
    }

    /// Visits the last hop of each cycle through `start` that has at most `longest` nodes. Only the
    /// candidates `within` can be turned on or off. Returns the work.
    pub fn cycles<const W: usize>(
        &mut self,
        grid: &Grid<'_, W>,
        (pass, start, longest): (Pass, usize, usize),
        within: [Bits<W>; 2],
        mut visit: impl FnMut(&Self, Hop),
    ) -> usize {
        let site = &grid.web.sites[start];
        let partners = site.partners(grid.masks) & pass.strong_lanes();
        if partners == 0 {
            return 0;
        }
        let closers: Bits<W> = ones(partners).map(|bit| grid.web.neighbour(site, bit)).collect();
        let (mut unseen, mut expanded) = ([within[ON].without(start), within[OFF]], 0);
        self.begin(start);
        while self.hops.get(expanded).is_some_and(|hop| 2 * usize::from(hop.count) + 2 <= longest) {
            self.expand(grid, pass, expanded, &mut unseen, |walk, hop| {
                let off = usize::from(hop.off);
                if closers.contains(off)
                    && hop.count > 1
                    && walk.path(hop).skip(1).all(|other| other.off != hop.off)
                {
                    let link = ones(partners).find(|&bit| grid.web.neighbour(site, bit) == off);
                    let strong = link.map_or(0, |bit| site.constraint(bit)) as u16;
                    visit(walk, Hop { strong, on: start as u16, ..hop });
                }
            });
            expanded += 1;
        }
        expanded
    }

    /// The candidates outside the cycle's cells that see both of its colours, and its number of nodes.
    pub fn cycle_victims<const W: usize>(&self, web: &Web<W>, last: Hop) -> (Bits<W>, usize) {
        let (mut seen, mut inside) = ([Bits::EMPTY; 2], Bits::EMPTY);
        for hop in self.path(last) {
            for (state, id) in [(ON, hop.on), (OFF, hop.off)] {
                seen[state] |= web.in_houses(id.into());
                inside |= web.in_cell(id.into());
            }
        }
        ((seen[ON] & seen[OFF]) - inside, 2 * usize::from(last.count))
    }

    pub fn cycle_account<const W: usize>(&self, grid: &Grid<'_, W>, last: Hop) -> Account<W> {
        let links =
            |hop: Hop| grid.web.groups[usize::from(hop.strong)] | grid.web.groups[usize::from(hop.weak)];
        let mut account = self.account(grid, last, links, (last.on.into(), ON));
        account.fingerprint.end();
        account
    }

    fn begin(&mut self, start: usize) {
        self.hops.clear();
        self.hops.push(Hop { on: start as u16, ..Hop::default() });
    }

    /// Takes every hop from the end of hop `index`, and shows `visit` the first half of each.
    #[inline]
    fn expand<const W: usize>(
        &mut self,
        grid: &Grid<'_, W>,
        pass: Pass,
        index: usize,
        unseen: &mut [Bits<W>; 2],
        mut visit: impl FnMut(&Self, Hop),
    ) {
        let from = self.hops[index];
        let site = &grid.web.sites[usize::from(from.on)];
        for bit in ones(site.lanes(grid.masks) & site.others & pass.weak_lanes()) {
            let (weak, off) = (site.constraint(bit) as u16, grid.web.neighbour(site, bit));
            let hop = Hop { earlier: index as u16, weak, off: off as u16, count: from.count + 1, ..from };
            visit(self, hop);
            if unseen[OFF].contains(off) {
                unseen[OFF].remove(off);
                self.follow(grid, pass, hop, unseen);
            }
        }
    }

    #[inline]
    fn follow<const W: usize>(
        &mut self,
        grid: &Grid<'_, W>,
        pass: Pass,
        hop: Hop,
        unseen: &mut [Bits<W>; 2],
    ) {
        let site = &grid.web.sites[usize::from(hop.off)];
        for bit in ones(site.partners(grid.masks) & pass.strong_lanes()) {
            let on = grid.web.neighbour(site, bit);
            if unseen[ON].contains(on) {
                unseen[ON].remove(on);
                self.hops.push(Hop { strong: site.constraint(bit) as u16, on: on as u16, ..hop });
            }
        }
    }

    /// The hops from `last` back to the start.
    fn path(&self, last: Hop) -> impl Iterator<Item = Hop> {
        std::iter::successors(Some(last), |hop| (hop.count > 1).then(|| self.hops[usize::from(hop.earlier)]))
    }

    fn account<const W: usize>(
        &self,
        grid: &Grid<'_, W>,
        last: Hop,
        relied_on: impl Fn(Hop) -> Bits<W>,
        (start, state): (usize, State),
    ) -> Account<W> {
        let mut account = Account::default();
        account.fingerprint.add(grid.web.candidate(start), state);
        for hop in self.path(last) {
            account.premises |= relied_on(hop) - grid.live;
            account.fingerprint.add(grid.web.candidate(hop.on.into()), ON);
            account.fingerprint.add(grid.web.candidate(hop.off.into()), OFF);
        }
        account
    }
}
