use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;

use crate::fish::{self, Query, Shape};
use crate::proof::{Fish, Proof};
use crate::testing::{assert_sound, game, random_puzzle, rng, solution, stuck_games};
use crate::{Budget, Candidate, CandidateSet, CellSet, Digit, Game, HouseSet, Position, Status, Stop};

type Listed = HashSet<(Fish, CandidateSet)>;

/// Each choice of `size` houses, with the `places` in at least one and in at least two of them.
fn choices(mut houses: HouseSet, size: usize, places: CellSet) -> Vec<(HouseSet, CellSet, CellSet)> {
    let mut all = if size == 0 { return vec![Default::default()] } else { Vec::new() };
    while let Some(house) = houses.next() {
        let own = places & house.cells();
        let rest = choices(houses, size - 1, places).into_iter();
        all.extend(rest.map(|(set, once, twice)| (set.with(house), once | own, twice | (once & own))));
    }
    all
}

/// Every base against every cover.
fn plain_search(position: &Position, size: usize) -> Listed {
    let mut listed = Listed::new();
    for digit in Digit::all() {
        let places = position.places(digit);
        let open = HouseSet::ALL.filter(|house| house.cells().meets(places)).collect();
        let sides = choices(open, size, places);
        for (&(base, body, endo_fins), &(cover, covered, twice)) in
            sides.iter().flat_map(|base| sides.iter().map(move |cover| (base, cover)))
        {
            let fins = (body - covered) | endo_fins;
            let gone = ((covered - body) | twice) & fins.common_peers();
            if !gone.is_empty()
                && !base.meets(cover)
                && cover.into_iter().all(|house| house.cells().meets(body | gone))
            {
                listed.insert((Fish { digit, base, cover, fins }, CandidateSet::of_digit(digit, gone)));
            }
        }
    }
    listed
}

fn streamed(game: &Game, query: &Query) -> Listed {
    let mut listed = Listed::new();
    fish::each(game, query, |sighting| {
        assert!(listed.insert((sighting.fish().unwrap(), sighting.eliminations())), "{sighting:?} twice");
        ControlFlow::Continue(())
    });
    listed
}

fn shape(fish: &Fish) -> Shape {
    Shape::of(fish.base, fish.cover)
}

/// For each elimination, the least size, shape and number of fins.
fn simplest_of(listed: Listed) -> BTreeMap<Candidate, (usize, Shape, usize)> {
    let mut best = BTreeMap::new();
    for (fish, gone) in listed {
        let rank = (fish.base.len(), shape(&fish), fish.fins.len());
        for gone in gone.iter() {
            let known = best.entry(gone).or_insert(rank);
            *known = rank.min(*known);
        }
    }
    best
}

#[test]
fn the_stream_equals_a_plain_search() {
    let mut total = 0;
    for game in &stuck_games()[..12] {
        let plain = &plain_search(game.position(), 2) | &plain_search(game.position(), 3);
        let those =
            |keep: &dyn Fn(&Fish) -> bool| plain.iter().copied().filter(|(fish, _)| keep(fish)).collect();
        for limit in Shape::ALL {
            assert_eq!(
                streamed(game, &Query::default().max_size(3).shape(limit)),
                those(&|fish| shape(fish) <= limit)
            );
        }
        let is_lean = |fish: &Fish| {
            fish.fins.len() <= 1 && fish.fins.into_iter().all(|fin| (fin.houses() & fish.base).len() == 1)
        };
        assert_eq!(
            streamed(game, &Query::default().max_size(3).max_fins(1).max_endo_fins(0)),
            those(&is_lean)
        );
        total += plain.len();
    }
    assert!(total > 200, "{total}");
}

#[test]
fn the_simplest_fish_is_the_simplest_of_all() {
    let mut sizes = HashSet::new();
    for (game, limit) in stuck_games().iter().flat_map(|game| Shape::ALL.map(|limit| (game, limit))) {
        let query = Query::default().shape(limit).max_size(5);
        let steps = fish::simplest(game, &query).steps.into_iter().map(|step| {
            assert_sound(game, &step);
            let Proof::Fish { fish, twin: None } = step.proof else { panic!("{step:?}") };
            sizes.insert(fish.base.len());
            (fish, step.eliminations.into_iter().collect())
        });
        assert_eq!(simplest_of(steps.collect()), simplest_of(streamed(game, &query)), "{limit} in {game:?}");
    }
    assert!(sizes.len() >= 3, "{sizes:?}");
}

#[test]
fn streamed_steps_are_sound() {
    let mut names = HashSet::new();
    for game in &stuck_games()[..15] {
        fish::each(game, &Query::default().max_size(3).kraken(true), |sighting| {
            let step = sighting.to_step();
            assert_sound(game, &step);
            assert_eq!(
                (step.technique, &step.eliminations),
                (sighting.technique(), &sighting.eliminations().to_vec())
            );
            names.extend(step.name.split(' ').map(str::to_owned));
            ControlFlow::Continue(())
        });
    }
    for word in ["Cannibalistic", "Endo-Fin", "Sashimi", "Mutant", "Kraken"] {
        assert!(names.contains(word), "{word} in {names:?}");
    }
}

#[test]
fn the_caller_and_the_budget_can_stop_a_search() {
    let game =
        stuck_games().iter().find(|game| streamed(game, &Query::default().max_size(3)).len() > 1).unwrap();
    let mut calls = 0;
    let report = fish::each(game, &Query::default().kraken(true), |_| {
        calls += 1;
        ControlFlow::Break(())
    });
    assert_eq!((calls, report.stopped, report.status), (1, None, Status::InProgress));

    let poor = Query::default().kraken(true).budget(Budget::default().limit(1));
    assert_eq!(fish::simplest(game, &poor).stopped, Some(Stop::OutOfBudget));
    assert_eq!(fish::each(game, &poor, |_| ControlFlow::Continue(())).stopped, Some(Stop::OutOfBudget));
    assert_eq!(fish::test(game, &"r12/c12".parse().unwrap(), &poor).report.stopped, Some(Stop::OutOfBudget));
}

#[test]
fn empty_full_and_untouched_grids_are_searched_soundly() {
    let query = Query::default().kraken(true).max_size(99);
    for line in [".".repeat(81), solution(&stuck_games()[0]).to_string()] {
        assert!(fish::simplest(&game(&line), &query).steps.is_empty());
    }
    let mut rng = rng(4);
    for game in (0..5).map(|_| Game::from(random_puzzle(&mut rng))) {
        let steps = fish::simplest(&game, &query).steps;
        assert!(!steps.is_empty());
        steps.iter().for_each(|step| assert_sound(&game, step));
    }
}
