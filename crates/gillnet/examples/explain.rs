//! Solves a puzzle, explains every step that is not a single, and has the checker verify the path.
//!
//! `cargo run -p gillnet --example explain -- [PUZZLE]`

use gillnet::{Family, Options, formats};

const SAMPLE: &str = "35.1946..64..375......65.348357294..4..618395916543287.649.18.3..34.2...59.3.6.4.";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = formats::parse(std::env::args().nth(1).as_deref().unwrap_or(SAMPLE))?;
    let path = gillnet::solve(&game, &Options::default());
    if let Some(problem) = path.problem() {
        return Err(problem.into());
    }
    for step in path.steps.iter().filter(|step| step.family != Family::Singles) {
        println!("{}\n{}\n", step.notation, step.explanation);
    }
    println!("{} steps verified", gillnet::check(&path)?.verified);
    Ok(())
}
