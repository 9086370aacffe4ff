//! Rates the puzzle that begins each line of standard input. With `--path`, it also lists the steps.

use std::error::Error;
use std::io::{self, Write};

use gillnet::Puzzle;
use gillnet::rating::{RatingOptions, rate};

fn main() -> Result<(), Box<dyn Error>> {
    let options = RatingOptions::default().path(std::env::args().any(|argument| argument == "--path"));
    let mut output = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        let line = line?;
        let Some(text) = line.split_whitespace().next() else { continue };
        let rating = rate(&text.parse::<Puzzle>()?.into(), &options)?;
        writeln!(output, "{text} ED={rating}")?;
        rating.path.iter().flatten().try_for_each(|step| writeln!(output, "  {step}"))?;
    }
    Ok(output.flush()?)
}
