//! `gillnet count`.

use std::time::Duration;

use clap::Args;
use gillnet::{Game, Puzzle};
use schemars::JsonSchema;
use serde::Serialize;

use crate::args::{Limits, duration};
use crate::batch::{Job, Record, Shape};
use crate::input::Entry;

pub const EXAMPLES: &str = "\
Examples:
  gillnet count puzzle.txt
  gillnet count --limit 2 puzzles.txt";

/// The number of solutions of one position.
#[derive(Serialize, JsonSchema)]
pub struct CountRecord<'a> {
    /// The givens.
    puzzle: &'a Puzzle,
    /// How many solutions were found.
    count: u64,
    /// Whether counting stopped at `--limit`, so that there may be more.
    limit_reached: bool,
    /// Whether `--timeout` stopped the count, so that there may be more.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
}

#[derive(Args, Debug)]
pub struct Count {
    /// Stop counting at this many solutions, and say so
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// Give up on a puzzle after about this long (30, 1.5s, 200ms, 10m, 2h), say so and go on
    #[arg(long, value_name = "TIME", value_parser = duration)]
    timeout: Option<Duration>,
}

impl Job for Count {
    type Input = Entry;

    fn shape(&self) -> Shape {
        Shape::Row
    }

    fn limits(&self) -> Limits {
        Limits { timeout: self.timeout, budget: None }
    }

    fn run(&self, entry: &Entry, record: &mut Record<'_>) {
        let counted = self.count(&entry.game, record);
        if counted.timed_out {
            record.fail();
        }
        match counted {
            _ if record.is_json() => record.versioned_line(counted),
            CountRecord { count, timed_out: true, .. } => writeln!(record, "{count} or more (timed out)"),
            CountRecord { count, limit_reached: true, .. } => {
                writeln!(record, "{count} or more (limit reached)")
            }
            CountRecord { count, .. } => writeln!(record, "{count}"),
        }
    }
}

impl Count {
    /// The counter cannot be cancelled, so under a timeout it starts again with ever larger limits.
    fn count<'a>(&self, game: &'a Game, record: &Record<'_>) -> CountRecord<'a> {
        let mut limit = if self.timeout.is_some() { self.limit.min(1 << 14) } else { self.limit };
        loop {
            let count = gillnet::count(game, limit);
            let is_settled = count < limit || limit == self.limit;
            if is_settled || record.is_overdue() {
                let limit_reached = count == self.limit;
                return CountRecord { puzzle: game.puzzle(), count, limit_reached, timed_out: !is_settled };
            }
            limit = self.limit.min(limit.saturating_mul(2));
        }
    }
}
