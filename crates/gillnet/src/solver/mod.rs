//! Runs the techniques in order: for a whole path, for the next step, or for all that is available.

#[cfg(test)]
mod tests;

use gillnet_core::{Game, Position, count_solutions};

use crate::prune::prune;
use crate::search::{Context, Finding, Found, Search, Want};
use crate::{Family, Options, Report, Status, Step, Stop, Technique};

/// Solves a game step by step, always with the simplest step available.
///
/// It stops at once if the puzzle does not have exactly one solution, or the player has made a mistake.
pub fn solve(game: &Game, options: &Options) -> Report {
    let mut report = Report::assess(game);
    if !report.is_unique() {
        return report;
    }
    let path = Path::find(game, options);
    let mut position = game.position().clone();
    for finding in path.findings {
        let step = Step::new(finding, &position);
        step.apply(&mut position);
        report.steps.push(step);
    }
    (report.stopped, report.incomplete) = (path.stopped, path.incomplete);
    if position.is_full() {
        (report.status, report.solution) = (Status::Solved, position.to_line().parse().ok());
    }
    report
}

/// The simplest step available, or the player's mistakes if there are any.
///
/// It also works on a puzzle with several solutions, where it does not assume uniqueness.
pub fn hint(game: &Game, options: &Options) -> Report {
    let mut report = Report::assess(game);
    if report.status != Status::NoSolution {
        let context = Context::new(game.puzzle(), options, report.is_unique());
        match next_finding(&context, game.position(), &mut report.incomplete) {
            Ok(finding) => report.offer(finding),
            Err(stop) => report.stopped = Some(stop),
        }
    }
    report
}

/// For each technique, every conclusion that it reaches in this position, by its simplest instance.
///
/// Forcing chains and nets are left out unless [`Options::only`] names them or nothing else applies.
pub fn steps(game: &Game, options: &Options) -> Report {
    let mut report = Report::assess(game);
    if report.status == Status::NoSolution {
        return report;
    }
    let context = Context::new(game.puzzle(), options, report.is_unique());
    let search = Search::new(&context, game.position());
    for technique in Technique::all().filter(|&technique| context.allows(technique)) {
        let is_named = options.names(technique);
        if is_named || technique.family() != Family::Forcing || report.steps.is_empty() {
            let found = search.run(technique, if is_named { Want::Everything } else { Want::Survey });
            report.incomplete.extend(found.is_incomplete.then_some(technique));
            report.stopped = found.stopped;
            report.offer(found.findings);
            if report.stopped.is_some() {
                break;
            }
        }
    }
    report
}

/// The number of ways to complete the game's position, counting no further than `limit`.
pub fn count(game: &Game, limit: u64) -> u64 {
    count_solutions(game.position(), limit)
}

/// A path without words, for callers that only count its techniques.
pub(crate) struct Path {
    pub findings: Vec<Finding>,
    pub stopped: Option<Stop>,
    pub incomplete: Vec<Technique>,
}

impl Path {
    /// The game must have exactly one solution.
    pub fn find(game: &Game, options: &Options) -> Self {
        let context = Context::new(game.puzzle(), options, true);
        let mut path = Self { findings: Vec::new(), stopped: None, incomplete: Vec::new() };
        let mut position = game.position().clone();
        while !position.is_full() {
            path.incomplete.clear();
            match next_finding(&context, &position, &mut path.incomplete) {
                Ok(Some(finding)) => {
                    finding.deduction.apply(&mut position);
                    path.findings.push(finding);
                }
                ended => {
                    path.stopped = ended.err();
                    return path;
                }
            }
        }
        path.incomplete.clear();
        if options.prunes() {
            path.findings = prune(game, path.findings);
        }
        path
    }
}

pub(crate) fn next_finding(
    context: &Context<'_>,
    position: &Position,
    incomplete: &mut Vec<Technique>,
) -> Result<Option<Finding>, Stop> {
    if position.is_full() {
        return Ok(None);
    }
    let search = Search::new(context, position);
    for technique in Technique::all().filter(|&technique| context.allows(technique)) {
        let Found { mut findings, stopped, is_incomplete, .. } = search.run(technique, Want::Next);
        if let Some(finding) = findings.pop() {
            return Ok(Some(finding));
        }
        stopped.map_or(Ok(()), Err)?;
        incomplete.extend(is_incomplete.then_some(technique));
    }
    Ok(None)
}
