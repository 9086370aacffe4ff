//! The length of every shortest static chain, for all starts at once.
//!
//! Each candidate on a strong link holds the set of starts that turn it on, and each round passes those
//! sets along one more strong link. A breadth-first search finds a shortest chain, so this gives the
//! complexity of Explainer's chain without knowing which one it is.

use super::bits::Bits;
use super::walk::Pass;
use super::web::{Grid, OFF, ON, State, Web};
use crate::rating::houses::{CELL_CONSTRAINTS, CONSTRAINTS, both};

#[derive(Clone, Copy, Default)]
struct Vertex<const W: usize> {
    /// The starts that turn it on.
    starts: Bits<W>,
    /// Those that the last round added.
    newest: Bits<W>,
    /// Those that this round offers.
    arriving: Bits<W>,
    excluded: Bits<W>,
    partners: Bits<W>,
}

#[derive(Default)]
pub struct Reach<const W: usize> {
    vertices: Vec<Vertex<W>>,
    /// The candidates on strong links.
    pub linked: Bits<W>,
    /// The vertices whose sets still grow. One that stops never resumes, as each vertex is a start too.
    growing: Vec<u16>,
    /// Pairs of which the first turns the second on through one strong link.
    edges: Vec<[u16; 2]>,
    turned_off: Vec<Bits<W>>,
}

impl<const W: usize> Reach<W> {
    /// Reports each conclusion of the pass's chains with its complexity, shortest first. Returns the work.
    pub fn run(
        &mut self,
        grid: &Grid<'_, W>,
        pass: Pass,
        mut conclude: impl FnMut(usize, State, usize),
    ) -> usize {
        let mut count = self.link(grid, pass);
        let (mut concluded, mut work) = ([Bits::EMPTY; 2], count);
        for strong_links in 1.. {
            let (mut refuted, mut kept) = (Bits::EMPTY, 0);
            for index in 0..count {
                let id = self.growing[index];
                let vertex = &mut self.vertices[usize::from(id)];
                vertex.newest = vertex.arriving - vertex.starts;
                vertex.starts |= vertex.newest;
                refuted |= vertex.newest & vertex.excluded;
                self.growing[kept] = id;
                kept += usize::from(!vertex.newest.is_empty());
            }
            count = kept;
            if count == 0 {
                break;
            }
            if !refuted.is_empty() {
                let found = [self.proven(count) - concluded[ON], refuted - concluded[OFF]];
                for state in [ON, OFF] {
                    found[state].iter().for_each(|id| conclude(id, state, 2 * strong_links + 2));
                    concluded[state] |= found[state];
                }
            }
            work += self.edges.len();
            self.spread();
        }
        work / 8
    }

    /// Finds the links, and offers each vertex the starts that reach it through one. Returns their number.
    fn link(&mut self, grid: &Grid<'_, W>, pass: Pass) -> usize {
        let Grid { web, masks, live } = *grid;
        let binary = match pass {
            Pass::X => masks.binary() - CELL_CONSTRAINTS,
            Pass::Y => masks.binary() & CELL_CONSTRAINTS,
            Pass::Xy => masks.binary(),
        };
        if self.vertices.len() < web.len {
            self.vertices.resize(web.len, Vertex::default());
            self.growing.resize(web.len, 0);
        }
        self.linked = binary.iter().fold(Bits::EMPTY, |all, constraint| all | web.groups[constraint]) & live;
        let mut count = 0;
        for id in self.linked.iter() {
            let in_cell = if pass == Pass::X { Bits::EMPTY } else { web.in_cell(id) };
            let excluded = ((web.in_houses(id) | in_cell) & live) - web.only[id];
            self.vertices[id] = Vertex { excluded, ..Vertex::default() };
            self.growing[count] = id as u16;
            count += 1;
        }
        for constraint in binary.iter() {
            let [a, b] = both(masks[constraint]);
            let (a, b) = (web.member(constraint, a), web.member(constraint, b));
            for (id, partner) in [(a, b), (b, a)] {
                let starts = self.vertices[partner].excluded;
                self.vertices[id].arriving |= starts;
                self.vertices[id].partners |= web.only[partner];
            }
        }
        self.edges.clear();
        for &id in &self.growing[..count] {
            let before = (self.vertices[usize::from(id)].arriving & self.linked) - web.only[usize::from(id)];
            for from in before.iter() {
                self.edges.push([from as u16, id]);
            }
        }
        count
    }

    #[inline]
    fn spread(&mut self) {
        let (edges, mut kept) = (self.edges.as_mut_slice(), 0);
        for index in 0..edges.len() {
            let [from, to] = edges[index];
            let newest = self.vertices[usize::from(from)].newest;
            self.vertices[usize::from(to)].arriving |= newest;
            edges[kept] = [from, to];
            kept += usize::from(!newest.is_empty());
        }
        self.edges.truncate(kept);
    }

    /// The vertices that are on whether or not a partner is.
    fn proven(&self, growing: usize) -> Bits<W> {
        let is_proven = |&id: &usize| !(self.vertices[id].newest & self.vertices[id].partners).is_empty();
        self.growing[..growing].iter().map(|&id| usize::from(id)).filter(is_proven).collect()
    }

    /// After a run, the vertices that turn `id` on and that it turns on, itself included.
    pub fn equivalents(&self, id: usize) -> Bits<W> {
        let before = self.vertices[id].starts & self.linked;
        before.iter().filter(|&other| self.vertices[other].starts.contains(id)).collect()
    }

    /// The candidates of the constraints whose options all exclude some one candidate by static chains. In a
    /// grid without a static step, no other assumption takes part in a multiple chain.
    pub fn converging(&mut self, web: &Web<W>) -> Bits<W> {
        self.run(&Grid::whole(web), Pass::Xy, |_, _, _| {});
        // Exclusion is mutual, so what a candidate turns off is the starts that turn it off.
        self.turned_off.clear();
        self.turned_off.extend((0..web.len).map(|id| (web.in_houses(id) | web.in_cell(id)) - web.only[id]));
        for vertex in self.linked.iter().map(|id| &self.vertices[id]) {
            vertex.excluded.iter().for_each(|id| self.turned_off[id] |= vertex.starts);
        }
        let converges = |&constraint: &usize| {
            !web.members(constraint).fold(web.all, |common, id| common & self.turned_off[id]).is_empty()
        };
        let open = (0..CONSTRAINTS).filter(|&constraint| web.masks[constraint] != 0);
        open.filter(converges).fold(Bits::EMPTY, |all, constraint| all | web.groups[constraint])
    }

    pub fn starts(&self, id: usize) -> Bits<W> {
        self.vertices[id].starts
    }

    pub fn partners(&self, id: usize) -> Bits<W> {
        self.vertices[id].partners
    }
}
