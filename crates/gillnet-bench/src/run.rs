//! Runs the commands of a job, each in a process of its own.

use std::collections::HashMap;
use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::data::Sample;
use crate::jobs::{Job, Rival};
use crate::table::{Cost, Row};
use crate::workload::{MEMORY_LABEL, Workload};

pub struct Runner {
    /// The program and arguments of each peer.
    pub peers: HashMap<String, Vec<OsString>>,
    /// How long to keep repeating a quick workload.
    pub min_time: Duration,
}

impl Runner {
    /// The job's rows of the table. Rivals that the user has no command for are left out.
    pub fn run(&self, job: &Job, sample: &Sample) -> Result<Vec<Row>> {
        let mut input = NamedTempFile::new()?;
        input.write_all(sample.text.as_bytes())?;
        let (milliseconds, output) = measure(&self.own(job.workload)?, input.path()).context("Gillnet")?;
        let row = |cost| Row { title: job.title, items: sample.items, cost };
        let mut rows = Vec::new();
        for &(rival, target) in &job.rivals {
            let (name, command) = match rival {
                Rival::Peer(name) => (name.to_owned(), self.peers.get(name).cloned()),
                Rival::Own(workload) => (format!("Gillnet's {workload}"), Some(self.own(workload)?)),
            };
            let Some(command) = command else { continue };
            let (rival_milliseconds, _) = measure(&command, input.path()).context(name.clone())?;
            rows.push(row(Cost::Compared { milliseconds, rival: name, rival_milliseconds, target }));
        }
        if rows.is_empty() {
            rows.push(row(Cost::Alone { milliseconds }));
        }
        if let Some(limit) = job.memory {
            let reported = output.lines().find_map(|line| line.strip_prefix(MEMORY_LABEL)?.parse().ok());
            rows.push(row(Cost::Memory { megabytes: reported.context("no memory was reported")?, limit }));
        }
        Ok(rows)
    }

    fn own(&self, workload: Workload) -> Result<Vec<OsString>> {
        let seconds = format!("--min-time={}", self.min_time.as_secs_f64());
        Ok(vec![env::current_exe()?.into(), seconds.into(), "--measure".into(), workload.to_string().into()])
    }
}

/// The milliseconds an item that `command` reports for `input`, and all that it printed.
fn measure(command: &[OsString], input: &Path) -> Result<(f64, String)> {
    let (program, arguments) = command.split_first().context("the command is empty")?;
    let mut process = Command::new(program);
    process.args(arguments).arg(input).stdin(Stdio::null()).stderr(Stdio::inherit());
    let finished = process.output().with_context(|| format!("cannot run {}", program.display()))?;
    let output = String::from_utf8_lossy(&finished.stdout).into_owned();
    output.lines().for_each(|line| eprintln!("  {line}"));
    ensure!(finished.status.success(), "the command failed ({})", finished.status);
    let last = output.split_whitespace().next_back().and_then(|word| word.parse::<f64>().ok());
    let milliseconds = last.filter(|time| time.is_finite() && *time > 0.0);
    Ok((milliseconds.context("the output does not end with a positive number of milliseconds")?, output))
}
