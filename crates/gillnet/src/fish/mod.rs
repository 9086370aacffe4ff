//! Fish of every size and shape, with or without fins and chains.
//!
//! [`simplest`] gives the simplest fish for each elimination, [`each`] streams every fish, and [`test()`]
//! tries one that the user proposes. A [`Query`] says which fish to consider.
//!
//! ```
//! use gillnet::fish::{self, Query};
//! use gillnet::{Game, Puzzle};
//!
//! let puzzle: Puzzle = "16...9......4..8.6.5.36......1.72....7....12.8..15...738....6716..7.....7158.6.34".parse()?;
//! let game = Game::from(puzzle);
//! for step in fish::simplest(&game, &Query::default().max_size(4)).steps {
//!     println!("{}", step.notation);
//! }
//!
//! let trial = fish::test(&game, &r"9 r12\c12".parse()?, &Query::default());
//! assert_eq!(trial.failures[0].message, "The base house row 1 already has its 9.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod pattern;
mod query;
mod sighting;
mod trial;

use std::ops::ControlFlow;

use gillnet_core::{CellSet, Digit, Game, Position};
pub use pattern::{Pattern, PatternError};
pub use query::Query;
pub use sighting::Sighting;
pub use trial::{Failure, Flaw, Trial, test};

use crate::budget::Meter;
use crate::search::{Flow, Halt};
use crate::techniques::fish::{self as finder, Catch, Listing, MIN_SIZE, Pond, placeable};
pub use crate::techniques::fish::{Shape, UnknownShape};
use crate::{Report, Status, Stop};

/// For each candidate that a fish removes, the simplest such fish: the smallest, then the plainest in shape,
/// then the one with the fewest fins. The steps come simplest first.
///
/// With [`Query::kraken`], the simplest is the one with the fewest base houses plus links.
pub fn simplest(game: &Game, query: &Query) -> Report {
    let mut report = Report::assess(game);
    if report.status != Status::NoSolution {
        let (position, mut catches) = (game.position(), Vec::new());
        report.stopped = simplest_catches(position, query, &Meter::new(&query.budget), &mut catches).err();
        finder::thin_out(&mut catches);
        report.offer(catches.iter().map(|catch| Pond::new(position, catch.fish.digit).finding(catch)));
    }
    report
}

/// Hands `visit` every fish that removes something, once each and smallest first, until it breaks. Memory
/// stays flat however many there are.
///
/// A fish is listed even where a part of it would do, if each cover holds a base candidate or an
/// elimination. With [`Query::kraken`], the simplest Kraken for each candidate follows the ordinary fish.
///
/// The report has no steps. It gives the state of the game, and says whether the budget ended the search.
pub fn each(game: &Game, query: &Query, mut visit: impl FnMut(Sighting<'_>) -> ControlFlow<()>) -> Report {
    let mut report = Report::assess(game);
    if report.status == Status::NoSolution {
        return report;
    }
    let mut has_sighted = false;
    let flow = stream(game, query, &mut |sighting| {
        has_sighted = true;
        visit(sighting).continue_value().ok_or(Halt::Satisfied)
    });
    if let Err(Halt::Stopped(stop)) = flow {
        report.stopped = Some(stop);
    }
    if has_sighted && report.status == Status::Stuck {
        report.status = Status::InProgress;
    }
    report.alternatives = true;
    report
}

fn stream(game: &Game, query: &Query, visit: &mut dyn FnMut(Sighting<'_>) -> Flow) -> Flow {
    let (position, meter) = (game.position(), &Meter::new(&query.budget));
    let Query { shape, max_fins, max_endo_fins, .. } = *query;
    for size in MIN_SIZE..=query.max_size {
        for (pond, targets) in query.digits.filter_map(|digit| stocked(position, digit)) {
            let listing = Listing { pond: &pond, size, shape, max_fins, max_endo_fins, meter };
            listing.each(targets, &mut |catch| visit(Sighting::ordinary(position, &pond, catch)))?;
        }
    }
    Ok(())
}

/// A digit and the candidates that a fish might remove, if it has any.
fn stocked(position: &Position, digit: Digit) -> Option<(Pond, CellSet)> {
    let places = position.places(digit);
    let targets = places - placeable(places | position.placed()[digit]);
    (!targets.is_empty()).then(|| (Pond::new(position, digit), targets))
}

fn simplest_catches(
    position: &Position,
    query: &Query,
    meter: &Meter,
    catches: &mut Vec<Catch>,
) -> Result<(), Stop> {
    for (pond, targets) in query.digits.filter_map(|digit| stocked(position, digit)) {
        for target in targets {
            catches.extend(finder::simplest(&pond, target, MIN_SIZE..=query.max_size, query.shape, meter)?);
        }
    }
    Ok(())
}
