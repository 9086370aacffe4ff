//! Progress and time left, on standard error when that is a terminal.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

/// A quick command shows no progress at all.
const DELAY: Duration = Duration::from_millis(700);

/// How much input there is, as far as the reader can tell.
#[derive(Default)]
pub struct Extent {
    total_bytes: Option<u64>,
    bytes: AtomicU64,
    items: AtomicU64,
    is_complete: AtomicBool,
}

impl Extent {
    pub fn of_size(total_bytes: Option<u64>) -> Self {
        Self { total_bytes, ..Self::default() }
    }

    pub fn add_bytes(&self, bytes: u64) {
        self.bytes.fetch_add(bytes, Relaxed);
    }

    pub fn set_items(&self, items: u64) {
        self.items.store(items, Relaxed);
    }

    pub fn set_complete(&self) {
        self.is_complete.store(true, Relaxed);
    }

    /// The number of inputs, supposing that the unread ones are as long as the others.
    pub fn estimate(&self) -> Option<u64> {
        let items = self.items.load(Relaxed);
        if self.is_complete.load(Relaxed) {
            return Some(items);
        }
        let scaled = u128::from(items) * u128::from(self.total_bytes?);
        scaled.checked_div(self.bytes.load(Relaxed).into())?.try_into().ok()
    }
}

pub struct Progress {
    bar: Option<ProgressBar>,
    started: Instant,
    /// What an earlier run did says nothing about this one's speed.
    done_before: u64,
}

impl Progress {
    pub fn starting_at(done_before: u64) -> Self {
        Self { bar: None, started: Instant::now(), done_before }
    }

    pub fn show(&mut self, done: u64, total: Option<u64>) {
        let elapsed = self.started.elapsed();
        if elapsed < DELAY {
            return;
        }
        let bar =
            self.bar.get_or_insert_with(|| ProgressBar::no_length().with_finish(ProgressFinish::AndClear));
        if bar.is_hidden() {
            return;
        }
        let total = total.map(|total| total.max(done));
        let template = if total > Some(1) { "{bar:24} {wide_msg}" } else { "{spinner} {wide_msg}" };
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        bar.update(|state| {
            state.set_len(total.unwrap_or_default());
            state.set_pos(done);
        });
        let share = total.map(|total| format!(" of {}", HumanCount(total))).unwrap_or_default();
        let left = total.and_then(|total| {
            let ratio = (total - done) as f64 / done.saturating_sub(self.done_before) as f64;
            Duration::try_from_secs_f64(elapsed.as_secs_f64() * ratio).ok()
        });
        let left = left.map(|left| format!(", about {} left", HumanDuration(left))).unwrap_or_default();
        bar.set_message(format!("{}{share} in {}{left}", HumanCount(done), HumanDuration(elapsed)));
    }

    /// Runs `print` with the bar out of the way.
    pub fn suspend<R>(&self, print: impl FnOnce() -> R) -> R {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn hide(&mut self) {
        self.bar = None;
    }
}
