//! `gillnet steps`.

use clap::Args;

use super::report::{self, Detail, NOTHING_APPLIES};
use crate::args::{Limits, TechniqueArgs};
use crate::batch::{Job, Record};
use crate::input::Entry;

pub const EXAMPLES: &str = "\
Examples:
  gillnet steps position.txt
  gillnet steps --explain --only single-digit,xy-wing position.txt";

#[derive(Args, Debug)]
pub struct Steps {
    #[command(flatten)]
    detail: Detail,

    #[command(flatten)]
    techniques: TechniqueArgs,

    #[command(flatten)]
    limits: Limits,
}

impl Job for Steps {
    type Input = Entry;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn run(&self, entry: &Entry, record: &mut Record<'_>) {
        let report = gillnet::steps(&entry.game, &self.techniques.options(record.budget()));
        report::write_alternatives(&report, NOTHING_APPLIES, record, |step, record| {
            self.detail.list(step, record)
        });
    }
}
