//! The `gillnet` command: arguments, files, threads, progress and layout around the library.

mod args;
mod batch;
mod commands;
mod exit;
mod input;
mod interrupt;
mod output;
mod png;
mod style;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    exit::status(commands::Cli::parse().run())
}
