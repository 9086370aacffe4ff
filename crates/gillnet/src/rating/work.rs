//! The work done for one rating, which several threads may share.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Budget, Stop};

pub(super) struct Work<'a> {
    budget: &'a Budget,
    spent: AtomicU64,
}

impl<'a> Work<'a> {
    /// The budget is asked each time the count passes a multiple of this.
    const POLL_INTERVAL: u64 = 1 << 14;

    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, spent: AtomicU64::new(0) }
    }

    /// Threads contend for the count, so callers add up small amounts first.
    pub fn spend(&self, work: usize) -> Result<(), Stop> {
        let before = self.spent.fetch_add(work as u64, Ordering::Relaxed);
        let after = before + work as u64;
        let is_due = before == 0 || before / Self::POLL_INTERVAL != after / Self::POLL_INTERVAL;
        if is_due { self.budget.allows(after) } else { Ok(()) }
    }
}
