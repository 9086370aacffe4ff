use gillnet_core::proof::Proof;
use rand::Rng;

use super::broken_wing::has_every_kind;
use super::simplex::{Row, minimise};
use crate::search::{Context, Search};
use crate::techniques::wings::fixtures::{gone, sketch_ones};
use crate::testing::{assert_properties, candidates, checked_steps, random_puzzle, rng, stuck_games};
use crate::{CandidateSet, CellSet, Digit, Game, House, HouseSet, Options, Position, Step};

/// Rows 1 and 5, columns 1 and 5 and box 4 form a loop, which r9c5 guards.
const LOOP: (&str, &str) = ("r1 r5 c1 c5 b4", "r1c15=1 r5c25=1 r4c1=1 r9c5=1");

#[test]
fn a_lone_guardian_removes_its_peers() {
    let game = sketch_ones(LOOP.0, LOOP.1);
    let steps = checked_steps(&game, "broken-wing");
    assert!(steps[0].notation.starts_with("Broken Wing: 1 loop r15c15b4, guardians r9c5 => "));
    assert!(candidates("r9c2346789<>1 r15c5<>1").is_subset(&gone(&game, "broken-wing")));
}

#[test]
fn an_even_loop_needs_no_guardian() {
    assert!(gone(&sketch_ones("r1 r5 c1 c5", "r15c15=1 r9c5=1 r1c9=1"), "broken-wing").is_empty());
}

#[test]
fn a_fin_takes_a_cover_of_its_own() {
    let steps = checked_steps(&sketch_ones("r1 r5", "r15c15=1 r5c6=1"), "unbalanced-fish");
    assert_eq!(steps[0].notation, "Unbalanced Fish: 1 r15\\c15b5 => r46c5<>1");
    assert!(gone(&sketch_ones("r1 r5", "r15c15=1 r5c69=1"), "unbalanced-fish").is_empty());
}

#[test]
fn steps_are_sound() {
    for id in ["unbalanced-fish", "broken-wing", "template-set", "template-delete"] {
        assert!(assert_properties(&stuck_games()[..100], id) > 3, "{id}");
    }
}

#[test]
fn templates_of_several_digits_pass_the_checker() {
    let mut rng = rng(3);
    let games: Vec<Game> = (0..20).map(|_| random_puzzle(&mut rng).into()).collect();
    for id in ["template-set", "template-delete"] {
        let is_mixed =
            |step: &Step| step.placements.iter().any(|placed| placed.digit != step.placements[0].digit);
        assert!(games.iter().flat_map(|game| checked_steps(game, id)).filter(is_mixed).count() > 10, "{id}");
    }
}

#[test]
fn arithmetic_matches_every_ordinary_fish_at_no_greater_size() {
    let size = |step: &Step| match &step.proof {
        Proof::Fish { fish, .. } => fish.base.len(),
        Proof::Counting { base, .. } => base.len(),
        proof => panic!("{proof:?}"),
    };
    for game in &stuck_games()[..60] {
        let unbalanced = checked_steps(game, "unbalanced-fish");
        for fish in
            checked_steps(game, "x-wing,swordfish,finned-x-wing,finned-swordfish,finned-franken-swordfish")
        {
            for target in &fish.eliminations {
                let is_as_good =
                    |step: &Step| step.eliminations.contains(target) && size(step) <= size(&fish);
                assert!(unbalanced.iter().any(is_as_good), "{} in {game:?}", fish.notation);
            }
        }
    }
}

/// Tries every five open houses as a loop whose guardians all see the target.
fn plain_loops(position: &Position, digit: Digit) -> CellSet {
    fn choose(mut left: HouseSet, ring: HouseSet, places: CellSet) -> CellSet {
        if ring.len() == 5 {
            let in_so_many =
                |count| places.filter(|cell| (cell.houses() & ring).len() == count).collect::<CellSet>();
            let shared = in_so_many(2);
            let is_loop =
                has_every_kind(ring) && ring.into_iter().all(|house| (house.cells() & shared).len() > 1);
            return if is_loop {
                (in_so_many(1) | in_so_many(3)).common_peers() & places
            } else {
                CellSet::EMPTY
            };
        }
        let mut all = CellSet::EMPTY;
        while let Some(house) = left.next() {
            all |= choose(left, ring.with(house), places);
        }
        all
    }
    let places = position.places(digit);
    choose(House::all().filter(|house| house.cells().meets(places)).collect(), HouseSet::EMPTY, places)
}

#[test]
fn every_loop_of_five_is_found() {
    for game in &stuck_games()[..40] {
        let mut plain = CandidateSet::EMPTY;
        Digit::all().for_each(|digit| plain[digit] = plain_loops(game.position(), digit));
        assert_eq!(plain - gone(game, "broken-wing"), CandidateSet::EMPTY, "{game:?}");
    }
}

#[test]
fn the_integer_program_matches_trying_everything() {
    let (game, options, mut rng) = (&stuck_games()[0], Options::default(), rng(4));
    let context = Context::new(game.puzzle(), &options, true);
    let search = Search::new(&context, game.position());
    let dot = |a: &[i64], b: &[i64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i64>();
    for _ in 0..300 {
        let mut row = |bound| Row { coefficients: (0..4).map(|_| rng.random_range(-2..=2)).collect(), bound };
        let (rows, costs) = ([row(1), row(0), row(0), row(1)], [1, 2, 1, 3]);
        let holds = |x: &[i64]| rows.iter().all(|row| dot(&row.coefficients, x) >= row.bound);
        let small = (0..4096).map(|bits| [0, 3, 6, 9].map(|shift| bits >> shift & 7));
        let plain = small.filter(|x| holds(x)).map(|x| dot(&costs, &x)).min();
        match minimise(&search, &costs, &rows).unwrap() {
            Some(x) => assert!(
                holds(&x) && x.iter().all(|&x| x >= 0) && plain.is_none_or(|best| dot(&costs, &x) <= best)
            ),
            None => assert_eq!(plain, None),
        }
    }
}
