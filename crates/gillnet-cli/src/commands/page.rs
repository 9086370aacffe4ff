//! The page of `gillnet solve --html`.

use std::collections::BTreeMap;
use std::path::Path;

use gillnet::Report;
use parking_lot::Mutex;

use crate::args::BatchArgs;
use crate::exit::{Fatal, Outcome, print_error};
use crate::input::Source;
use crate::output::{Stream, file_path, refuse_to_clobber};

/// Each takes about a megabyte of diagrams, and the page is built in memory.
const MAX_PUZZLES: usize = 25;

/// Collects the first reports of a run, from any thread and in any order.
#[derive(Debug, Default)]
pub struct Page(Mutex<BTreeMap<u64, Report>>);

impl Page {
    pub fn check_path(path: &Path, args: &BatchArgs) -> Result<(), Fatal> {
        if file_path(Some(path)).is_none() || args.output.as_deref() == Some(path) {
            return Err(Fatal::usage("--html needs a file of its own"));
        }
        refuse_to_clobber(path, &Source::list(&args.inputs))
    }

    pub fn add(&self, number: u64, report: Report) {
        let mut reports = self.0.lock();
        reports.insert(number, report);
        // One too many is kept, to show that some were left out.
        if reports.len() > MAX_PUZZLES + 1 {
            reports.pop_last();
        }
    }

    /// Writes the page, unless no puzzle could be read.
    pub fn write(&self, path: &Path) -> Result<Outcome, Fatal> {
        let reports = self.0.lock();
        if !reports.is_empty() {
            Stream::open(Some(path))?.print(gillnet::render::html(reports.values().take(MAX_PUZZLES)))?;
        }
        if reports.len() > MAX_PUZZLES {
            print_error(format!("{} holds only the first {MAX_PUZZLES} puzzles", path.display()));
            return Ok(Outcome::Failure);
        }
        Ok(Outcome::Success)
    }
}
