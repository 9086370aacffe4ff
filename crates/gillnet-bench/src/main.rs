//! Measures Gillnet beside other Sudoku programs. The README describes the method.

mod data;
mod jobs;
mod run;
mod table;
mod workload;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;

use crate::jobs::Job;
use crate::run::Runner;
use crate::workload::Workload;

/// Measures Gillnet beside other Sudoku programs, and prints a Markdown table
#[derive(Parser)]
struct Arguments {
    /// The jobs to run, such as `rate-easy`, or `rate` for all of that kind [default: all that have data]
    #[arg(value_name = "JOB")]
    words: Vec<String>,
    /// List the jobs and their peers
    #[arg(long)]
    list: bool,
    /// A command that takes an input file and prints, last, its CPU milliseconds an item
    #[arg(long = "peer", value_name = "NAME=COMMAND", value_parser = parse_peer)]
    peers: Vec<(String, Vec<OsString>)>,
    /// Ignore the peers
    #[arg(long)]
    alone: bool,
    /// Take this many items for each job, in place of its own sample size
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Repeat Gillnet's quick workloads for this long
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    min_time: Duration,
    /// Act as a peer does: time one workload on the file that follows
    #[arg(long, value_name = "WORKLOAD", hide = true)]
    measure: Option<Workload>,
    #[command(flatten)]
    files: data::Files,
}

fn parse_peer(text: &str) -> Result<(String, Vec<OsString>)> {
    let (name, command) = text.split_once('=').context("expected NAME=COMMAND")?;
    let is_known = jobs::all().iter().flat_map(Job::peers).any(|peer| peer == name);
    ensure!(is_known, "no job has a peer named `{name}`; see --list");
    let words = shlex::split(command).context("the command has an unclosed quote")?;
    Ok((name.to_owned(), words.into_iter().map(OsString::from).collect()))
}

fn parse_seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> Result<ExitCode> {
    let arguments = Arguments::parse();
    if let Some(workload) = arguments.measure {
        let [input] = &arguments.words[..] else { bail!("--measure takes one file") };
        workload.measure(Path::new(input), arguments.min_time)?;
        return Ok(ExitCode::SUCCESS);
    }
    let jobs = named(&arguments.words)?;
    if arguments.list {
        for job in jobs {
            let peers: Vec<_> = job.peers().collect();
            println!("{}", format!("{:20}{:38}{}", job.name, job.title, peers.join(", ")).trim_end());
        }
        return Ok(ExitCode::SUCCESS);
    }
    compare(&jobs, arguments)
}

fn named(words: &[String]) -> Result<Vec<Job>> {
    let mut jobs = jobs::all();
    for word in words {
        ensure!(jobs.iter().any(|job| job.answers_to(word)), "no job is named `{word}`; see --list");
    }
    jobs.retain(|job| words.is_empty() || words.iter().any(|word| job.answers_to(word)));
    Ok(jobs)
}

/// Reads all the data before the first slow run, and goes on after a job that fails.
fn compare(jobs: &[Job], arguments: Arguments) -> Result<ExitCode> {
    if cfg!(debug_assertions) {
        eprintln!("warning: this is not a release build, so Gillnet's times are too long");
    }
    let mut samples = Vec::new();
    for job in jobs {
        match arguments.files.sample(&job.source, arguments.sample.map_or(job.size, NonZeroUsize::get))? {
            Some(sample) => samples.push((job, sample)),
            None => eprintln!("{}: skipped for lack of data; see --help", job.name),
        }
    }
    ensure!(!samples.is_empty(), "none of the jobs has data");
    let peers = arguments.peers.into_iter().filter(|_| !arguments.alone).collect();
    let runner = Runner { peers, min_time: arguments.min_time };
    let (mut rows, mut status) = (Vec::new(), ExitCode::SUCCESS);
    for (job, sample) in samples {
        eprintln!("{}: {} items", job.name, sample.items);
        match runner.run(job, &sample) {
            Ok(results) => rows.extend(results),
            Err(error) => {
                eprintln!("{}: {error:#}", job.name);
                status = ExitCode::FAILURE;
            }
        }
    }
    println!("{}", table::HEADER);
    rows.iter().for_each(|row| println!("{row}"));
    Ok(status)
}
