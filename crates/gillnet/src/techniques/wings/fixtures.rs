//! Positions for the tests of the pattern finders.

use std::sync::LazyLock;

use crate::testing::{candidates, checked_steps, only, removed, stuck_games};
use crate::{CandidateSet, CellSet, DigitSet, Game, Position, Puzzle};

/// The empty grid, in which the cells of `kept` (such as `r1c1=12`) have only those candidates, and those of
/// `gone` (such as `r1c23<>4`) are removed.
pub fn sketch(kept: &str, gone: &str) -> Game {
    let kept = candidates(kept);
    without((CandidateSet::product(DigitSet::ALL, kept.cells()) - kept) | candidates(gone))
}

/// The empty grid, in which 1 is left in each of `houses` only where `kept` (such as `r1c12=1`) has it.
pub fn sketch_ones(houses: &str, kept: &str) -> Game {
    let cells = houses
        .split(' ')
        .fold(CellSet::EMPTY, |all, house| all | house.parse::<crate::House>().unwrap().cells());
    without(CandidateSet::of_digit("1".parse().unwrap(), cells) - candidates(kept))
}

fn without(gone: CandidateSet) -> Game {
    let mut position = Position::EMPTY;
    gone.iter().for_each(|candidate| position.eliminate(candidate));
    Game::resume(Puzzle::from_clues(&[None; 81]).unwrap(), position).unwrap()
}

/// All that the technique removes, by steps that pass the checker.
pub fn gone(game: &Game, id: &str) -> CandidateSet {
    removed(game, &checked_steps(game, id))
}

/// Every position on the paths of the stuck games. Late ones are rich in cells with two candidates.
pub fn later_games() -> &'static [Game] {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let (options, mut games) = (only("singles,intersections,subsets,chains").prune(false), Vec::new());
        for game in stuck_games() {
            let mut position = game.position().clone();
            for step in crate::solve(game, &options).steps {
                games.push(Game::resume(game.puzzle().clone(), position.clone()).unwrap());
                step.apply(&mut position);
            }
        }
        games
    });
    &GAMES
}
