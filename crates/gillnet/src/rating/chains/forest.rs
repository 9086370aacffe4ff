//! The branches of all the assumptions that can take part in a step.

use super::bits::{Bits, Table};
use super::branch::Branch;
use super::propagation::Links;
use super::web::{OFF, ON, State, Web};
use super::worker::Worker;
use super::{Method, Setting};
use crate::Stop;

#[derive(Default)]
pub struct Forest<const W: usize> {
    /// Those that assume a candidate on come first. The rest of the list is spare.
    pub branches: Vec<Branch<W>>,
    /// The candidates that have been assumed on and off, and the index of each one's branch.
    pub assumed: [Bits<W>; 2],
    indices: [Table<u16, W>; 2],
    workers: Vec<Worker<W>>,
}

impl<const W: usize> Forest<W> {
    /// Assumes each candidate `among` some on, and then off unless that is known to lead nowhere.
    pub fn grow(&mut self, web: &Web<W>, setting: &Setting<'_>, among: Bits<W>) -> Result<(), Stop> {
        self.assumed = [among, Bits::EMPTY];
        self.grow_all(web, setting, ON)?;
        if setting.method.links() != Links::Static {
            self.assumed[OFF] =
                among.iter().filter(|&id| self.may_matter_off(web, setting.method, id)).collect();
            self.grow_all(web, setting, OFF)?;
        }
        Ok(())
    }

    #[inline]
    pub fn index_of(&self, id: usize, state: State) -> usize {
        self.indices[state][id].into()
    }

    #[inline]
    pub fn branch(&self, id: usize, state: State) -> &Branch<W> {
        &self.branches[self.index_of(id, state)]
    }

    /// A closed branch that turns a candidate off holds all that follows from that. So the candidate's own
    /// branch is no contradiction, and can only give the doubles that each such branch has too.
    fn may_matter_off(&self, web: &Web<W>, method: Method, id: usize) -> bool {
        if method.level() == 0 && web.sites[id].partners(&web.masks) == 0 {
            return false;
        }
        let in_cell = if method == Method::Nishio { Bits::EMPTY } else { web.in_cell(id) };
        let rivals =
            ((web.in_houses(id) | in_cell) - web.only[id]).iter().map(|rival| self.branch(rival, ON));
        let mut doubles =
            if method.has_doubles(web.cell_size(id)) { self.branch(id, ON).known } else { [Bits::EMPTY; 2] };
        !rivals.filter(|branch| branch.is_closed).any(|branch| {
            doubles = [doubles[ON] & branch.known[ON], doubles[OFF] & branch.known[OFF]];
            (doubles[ON] | doubles[OFF]).is_empty()
        })
    }

    fn grow_all(&mut self, web: &Web<W>, setting: &Setting<'_>, state: State) -> Result<(), Stop> {
        let (first, assumed) = (if state == ON { 0 } else { self.assumed[ON].len() }, self.assumed[state]);
        if self.branches.len() < first + assumed.len() {
            self.branches.resize_with(first + assumed.len(), Branch::default);
        }
        assumed.iter().zip(first..).for_each(|(id, index)| self.indices[state][id] = index as u16);
        let jobs = assumed.iter().zip(&mut self.branches[first..]);
        share_out(&mut self.workers, setting, jobs, |worker, (id, branch)| {
            worker.grow(web, setting, branch, (id, state))
        })
    }
}

/// Runs the jobs, which are independent, on the current thread pool if they are long enough to repay that.
fn share_out<const W: usize, Job>(
    workers: &mut Vec<Worker<W>>,
    setting: &Setting<'_>,
    mut jobs: impl Iterator<Item = Job> + Send,
    run: impl Fn(&mut Worker<W>, Job) -> Result<(), Stop> + Sync,
) -> Result<(), Stop> {
    #[cfg(feature = "parallel")]
    if !setting.is_inner && setting.method.level() >= 1 && rayon::current_num_threads() > 1 {
        use rayon::prelude::*;

        workers.resize_with(rayon::current_num_threads(), Worker::default);
        let jobs = std::sync::Mutex::new(Some(jobs));
        let next = || jobs.lock().ok()?.as_mut()?.next();
        return workers.par_iter_mut().try_for_each(|worker| {
            let done = std::iter::from_fn(next).try_for_each(|job| run(worker, job));
            done.and_then(|()| worker.pay(setting))
                .inspect_err(|_| drop(jobs.lock().map(|mut jobs| jobs.take())))
        });
    }
    if workers.is_empty() {
        workers.push(Worker::default());
    }
    jobs.try_for_each(|job| run(&mut workers[0], job))?;
    workers[0].pay(setting)
}
