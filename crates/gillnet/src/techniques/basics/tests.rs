use crate::testing::{
    assert_properties, assert_removes, checked_steps, game, random_puzzle, removed, rng, sketch,
};
use crate::{CandidateSet, CellSet, Game, House, Position};

fn notations(game: &Game, list: &str) -> Vec<String> {
    checked_steps(game, list).into_iter().map(|step| step.notation).collect()
}

#[test]
fn singles_fire_only_on_the_last_possibility() {
    let last_cell = game(&format!("12345678{}", ".".repeat(73)));
    assert_eq!(notations(&last_cell, "full-house"), ["Full House: r1c9=9"]);
    assert!(notations(&game(&format!("1234567{}", ".".repeat(74))), "singles").is_empty());
    assert_eq!(notations(&sketch("r5c5<>12345678"), "singles"), ["Naked Single: r5c5=9"]);
    assert_eq!(notations(&sketch("r2c12345678<>4"), "singles"), ["Hidden Single: r2c9=4"]);
    assert!(notations(&sketch("r5c5<>1234567 r2c1234567<>4"), "singles").is_empty());
}

#[test]
fn intersections_need_every_place_in_the_second_house() {
    assert_removes(&sketch("r23c123<>7"), "pointing", "r1c456789<>7");
    assert_removes(&sketch("r23c123<>7"), "claiming", "");
    assert_removes(&sketch("r1c456789<>7"), "claiming", "r23c123<>7");
    assert_removes(&sketch("r2c123<>7 r3c12<>7 r9c56789<>2"), "intersections", "");
}

#[test]
fn naked_subsets_need_as_many_cells_as_digits() {
    assert_removes(&sketch("r1c19<>3456789"), "naked-pair", "r1c2345678<>12");
    assert_removes(&sketch("r1c1<>3456789 r1c9<>456789"), "subsets", "");
    let triple = "r1c159<>456789 r1c1<>1 r1c5<>2 r1c9<>3";
    assert_removes(&sketch(triple), "naked-triple", "r1c234678<>123");
    assert_removes(&sketch("r1c1459<>56789"), "naked-quad", "r1c23678<>1234");
    assert_removes(&sketch("r1c159<>56789 r1c4<>6789"), "subsets", "");
}

#[test]
fn locked_subsets_clear_a_line_and_a_box() {
    assert_removes(&sketch("r1c12<>3456789"), "locked-pair", "r1c3456789<>12 r23c123<>12");
    assert_removes(&sketch("r1c19<>3456789"), "locked-pair", "");
    assert_removes(&sketch("r1c123<>456789"), "locked-triple", "r1c456789<>123 r23c123<>123");
    assert_removes(&sketch("r1c123<>456789 r23c123<>123"), "locked-triple", "");
}

#[test]
fn hidden_subsets_need_as_many_digits_as_cells() {
    assert_removes(&sketch("r1c2345678<>12"), "hidden-pair", "r1c19<>3456789");
    assert_removes(&sketch("r1c2345678<>1 r1c234678<>2"), "subsets", "");
    assert_removes(&sketch("r1c234678<>123"), "hidden-triple", "r1c159<>456789");
    assert_removes(&sketch("r1c23678<>1234"), "hidden-quad", "r1c1459<>56789");
    assert_removes(&sketch("r1c23678<>123 r1c2367<>4"), "subsets", "");
}

/// Games in which singles are stuck.
fn games() -> Vec<Game> {
    let (mut rng, singles) = (rng(3), crate::testing::only("singles"));
    let ends = std::iter::repeat_with(|| {
        crate::testing::reached(&crate::solve(&random_puzzle(&mut rng).into(), &singles))
    });
    ends.filter(|game| !game.position().is_full()).take(40).collect()
}

/// Tries every set of cells in every house.
fn plain_subsets(position: &Position, size: usize) -> CandidateSet {
    let mut gone = CandidateSet::EMPTY;
    for house in House::all() {
        let open: Vec<_> = (house.cells() & position.open()).collect();
        for choice in (0..1u32 << open.len()).filter(|choice| choice.count_ones() as usize == size) {
            let cells: CellSet =
                (0..open.len()).filter(|index| choice >> index & 1 == 1).map(|index| open[index]).collect();
            let inside = position.candidates().digits_in(cells);
            let confined = inside - position.candidates().digits_in(house.cells() - cells);
            if inside.len() == size {
                gone |= CandidateSet::product(inside, house.cells() - cells);
            }
            if confined.len() == size {
                gone |= CandidateSet::product(!confined, cells);
            }
        }
    }
    gone & *position.candidates()
}

#[test]
fn subsets_match_a_plain_search() {
    for game in games() {
        for (size, name) in [(2, "pair"), (3, "triple"), (4, "quad")] {
            let steps = checked_steps(&game, &format!("naked-{name},hidden-{name}"));
            assert_eq!(removed(&game, &steps), plain_subsets(game.position(), size), "{game:?}");
        }
    }
}

#[test]
fn basics_hold_on_random_games() {
    let games = games();
    for id in
        ["pointing", "claiming", "locked-pair", "naked-pair", "naked-triple", "hidden-pair", "hidden-quad"]
    {
        assert!(assert_properties(&games, id) > 0, "{id} never fired");
    }
}
