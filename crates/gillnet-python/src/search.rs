//! The calls that take one game.

use gillnet::fish::Query;
use gillnet::rating::{RatingError, RatingOptions};
use gillnet::{Digit, Options, Puzzle, Report, Selection};
use pyo3::prelude::*;
use serde::Serialize;

use crate::errors::{invalid, parsed, rejected, unrated};
use crate::watch::{Limits, Watch};
use crate::{GameText, to_game, to_json};

/// `result` with the command line's remarks on the report within it.
fn remarked(result: &impl Serialize, report: &Report, watch: &Watch) -> PyResult<String> {
    #[derive(Serialize)]
    struct Remarked<T> {
        #[serde(flatten)]
        result: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        problem: Option<String>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        timed_out: bool,
    }
    let timed_out = report.stopped.is_some() && watch.has_timed_out();
    to_json(&Remarked { result, problem: report.problem(), timed_out })
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct SearchOptions {
    only: Option<String>,
    without: Option<String>,
    assume_unique: bool,
}

#[pyfunction]
pub fn search(
    py: Python<'_>,
    command: &str,
    game: GameText,
    options: SearchOptions,
    limits: Limits,
) -> PyResult<String> {
    let find = match command {
        "solve" => gillnet::solve,
        "hint" => gillnet::hint,
        "steps" => gillnet::steps,
        _ => return Err(invalid(format!("`{command}` is not a search"))),
    };
    let (game, watch) = (to_game(&game)?, Watch::start(limits)?);
    let selection = |list: Option<String>| list.as_deref().map(parsed::<Selection>).transpose();
    let chosen = Options::default().assume_unique(options.assume_unique).budget(watch.budget());
    let chosen = selection(options.only)?.into_iter().fold(chosen, Options::only);
    let chosen = selection(options.without)?.into_iter().fold(chosen, Options::without);
    watch.run(py, || {
        let report = find(&game, &chosen);
        remarked(&report, &report, &watch)
    })?
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct FishOptions {
    digit: Option<i64>,
    max_size: i64,
    shape: String,
    kraken: bool,
    pattern: Option<String>,
}

#[pyfunction]
pub fn fish(py: Python<'_>, game: GameText, options: FishOptions, limits: Limits) -> PyResult<String> {
    let (game, watch) = (to_game(&game)?, Watch::start(limits)?);
    let size = usize::try_from(options.max_size).ok().filter(|size| (2..=7).contains(size));
    let size = size.ok_or_else(|| invalid("max_size must be from 2 to 7"))?;
    let digit = options.digit.map(|digit| parsed::<Digit>(&digit.to_string())).transpose()?;
    let query = Query::default().max_size(size).shape(parsed(&options.shape)?).kraken(options.kraken);
    let query = digit.into_iter().fold(query, Query::digit).budget(watch.budget());
    let pattern = options.pattern.as_deref().map(parsed).transpose()?;
    watch.run(py, || match pattern {
        Some(pattern) => {
            let trial = gillnet::fish::test(&game, &pattern, &query);
            remarked(&trial, &trial.report, &watch)
        }
        None => {
            let report = gillnet::fish::simplest(&game, &query);
            remarked(&report, &report, &watch)
        }
    })?
}

#[pyfunction]
pub fn symmetry(py: Python<'_>, game: GameText) -> PyResult<String> {
    let (game, watch) = (to_game(&game)?, Watch::start((None, None))?);
    watch.run(py, || {
        let analysis = gillnet::symmetry::analyse(&game);
        remarked(&analysis, &analysis.report, &watch)
    })?
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RateOptions {
    pearl: bool,
    diamond: bool,
    symmetry: bool,
    path: bool,
}

#[pyfunction]
pub fn rate(py: Python<'_>, game: GameText, options: RateOptions, limits: Limits) -> PyResult<String> {
    #[derive(Serialize)]
    struct Rated<'a, T> {
        format: u32,
        puzzle: &'a Puzzle,
        #[serde(flatten)]
        rating: T,
    }
    let (game, watch) = (to_game(&game)?, Watch::start(limits)?);
    let chosen = RatingOptions::default().pearl(options.pearl).diamond(options.diamond);
    let chosen = chosen.symmetry(options.symmetry).path(options.path).budget(watch.budget());
    match watch.run(py, || gillnet::rating::rate(&game, &chosen))? {
        Ok(rating) => to_json(&Rated { format: 1, puzzle: game.puzzle(), rating }),
        Err(RatingError::Stopped(stop)) => Err(watch.error(stop)),
        Err(error) => Err(unrated(error)),
    }
}

#[pyfunction]
pub fn check(py: Python<'_>, json: &str) -> PyResult<String> {
    #[derive(Serialize)]
    struct Accepted {
        format: u32,
        status: &'static str,
        #[serde(flatten)]
        checked: gillnet::Checked,
    }
    let checked = py.detach(|| gillnet::check_json(json)).map_err(|error| rejected(&error))?;
    to_json(&Accepted { format: 1, status: "accepted", checked })
}

#[pyfunction]
pub fn count(py: Python<'_>, game: GameText, limit: u64) -> PyResult<u64> {
    let game = to_game(&game)?;
    // The counter cannot be cancelled, so it runs to rising limits with a look at signals between them.
    let mut reach = limit.min(1 << 20);
    loop {
        let count = py.detach(|| gillnet::count(&game, reach));
        if count < reach || reach == limit {
            return Ok(count);
        }
        py.check_signals()?;
        reach = limit.min(reach.saturating_mul(2));
    }
}
