//! Each argument accepts an honest proof, and rejects a flawed one for the right reason.

use gillnet_check::{Checker, MAX_NESTING};
use gillnet_core::proof::Deduction;
use gillnet_core::{Candidate, Digit, Game, Puzzle};
use serde_json::{Value, json};

/// Example 1 of Mauricio's forum post on automorphisms.
const DIAGONAL: &str = ".....7.6..5.3..8....9.4...3.7.1..4....6.5..2.3.......8.2.6..1..4...8......7..2..5";

/// The candidates in text such as `r1c2<>34 r56c5<>9`.
fn marks(text: &str) -> Vec<Candidate> {
    let mut all = Vec::new();
    for (cells, digits) in text.split_whitespace().map(|group| group.split_once("<>").unwrap()) {
        let (rows, columns) = cells[1..].split_once('c').unwrap();
        for cell in rows.chars().flat_map(|row| columns.chars().map(move |column| format!("r{row}c{column}")))
        {
            all.extend(
                digits
                    .chars()
                    .map(|digit| Candidate::new(cell.parse().unwrap(), Digit::from_char(digit).unwrap())),
            );
        }
    }
    all
}

fn game(puzzle: &str, gone: &str) -> Game {
    let puzzle: Puzzle = format!("{puzzle:.<81}").parse().unwrap();
    let mut position = puzzle.start().clone();
    marks(gone).into_iter().for_each(|mark| position.eliminate(mark));
    Game::resume(puzzle, position).unwrap()
}

fn verdict(game: &Game, proof: &Value, eliminations: &str) -> String {
    let proof = serde_json::from_value(proof.clone()).unwrap();
    let step = Deduction { placements: Vec::new(), eliminations: marks(eliminations), proof };
    Checker::new(game).apply(&step).map_or_else(|fault| fault.to_string(), |()| "accepted".to_owned())
}

#[track_caller]
fn expect(gone: &str, proof: &Value, eliminations: &str, wanted: &str) {
    let verdict = verdict(&game("", gone), proof, eliminations);
    assert!(verdict.contains(wanted), "{verdict}");
}

fn link(constraint: &str, from: (u8, &[&str]), to: (u8, &[&str])) -> Value {
    let node = |(digit, cells)| json!({ "digit": digit, "cells": cells });
    json!({ "from": node(from), "to": node(to), "via": { "constraint": constraint } })
}

#[test]
fn a_step_claims_exactly_what_its_proof_gives() {
    let pointing = json!({ "kind": "counting", "base": ["7b1"], "cover": ["7r1"] });
    expect("r23c123<>7", &pointing, "r1c456789<>7", "accepted");
    expect("r23c123<>7", &pointing, "r1c456789<>7 r9c9<>1", "does not give r9c9<>1");
    expect("r23c123<>7", &pointing, "r1c45678<>7", "also gives r1c9<>7");
    expect("r23c123<>7 r1c456789<>7", &pointing, "", "concludes nothing");
}

#[test]
fn counting_needs_open_and_covered_bases() {
    let pointing = json!({ "kind": "counting", "base": ["7b1"], "cover": ["7r1"] });
    expect("r2c123<>7 r3c12<>7", &pointing, "r1c456789<>7", "(7)r3c3 lies in more bases");
    assert!(verdict(&game(".........7", ""), &pointing, "r1c456789<>7").contains("already filled"));
    let spare = json!({ "kind": "counting", "base": ["7b1"], "cover": ["7r1", "7c9"] });
    expect("r23c123<>7", &spare, "r1c9<>7", "accepted");
    expect("r23c123<>7", &spare, "r1c89<>7", "does not give r1c8<>7");
    expect("r5c5<>1234567", &json!({ "kind": "single", "constraint": "r5c5" }), "", "2 candidates");
}

#[test]
fn a_fish_states_its_fins() {
    let fish = |fins: &[&str]| json!({ "kind": "fish", "digit": 1, "base": ["r1", "r5"], "cover": ["c1", "c5"], "fins": fins });
    let finned = "r1c2346789<>1 r5c234789<>1";
    expect(finned, &fish(&["r5c6"]), "r46c5<>1", "accepted");
    expect(finned, &fish(&[]), "r2346789c15<>1", "the fins are {r5c6}");
    expect(finned, &fish(&["r5c6"]), "r469c5<>1", "does not give r9c5<>1");
}

#[test]
fn every_link_of_a_chain_must_hold() {
    let links = [
        link("1c5", (1, &["r2c5"]), (1, &["r4c5", "r6c5"])),
        link("1r5", (1, &["r5c4", "r5c6"]), (1, &["r5c2"])),
    ];
    let chain = json!({ "kind": "chain", "links": links });
    expect("r135789c5<>1 r5c13789<>1", &chain, "r2c2<>1", "accepted");
    expect("r13578c5<>1 r5c13789<>1", &chain, "r2c2<>1", "not the candidates of 1c5");
    expect(
        "r135789c5<>1 r5c13789<>1",
        &json!({ "kind": "loop", "links": links }),
        "r2c2<>1",
        "not weakly linked",
    );
    let overlapping = [
        link("1c5", (1, &["r2c5"]), (1, &["r4c5", "r5c5", "r6c5"])),
        link("1r5", (1, &["r5c4", "r5c5", "r5c6"]), (1, &["r5c2"])),
    ];
    expect(
        "r13789c5<>1 r5c13789<>1",
        &json!({ "kind": "chain", "links": overlapping }),
        "r2c2<>1",
        "not weakly linked",
    );
}

#[test]
fn an_almost_locked_set_has_room_for_each_digit_once() {
    let chain = |far: &str| {
        let set = json!({
            "from": { "digit": 1, "cells": ["r1c1"] }, "to": { "digit": 3, "cells": [far] }, "via": { "als": ["r1c1", far] }
        });
        json!({ "kind": "chain", "links": [set, link("r9c9", (3, &["r9c9"]), (1, &["r9c9"]))] })
    };
    let ends = "r1c1<>3456789 r9c9<>2456789";
    expect(&format!("{ends} r1c9<>1456789"), &chain("r1c9"), "r9c1<>1", "accepted");
    expect(&format!("{ends} r1c9<>156789"), &chain("r1c9"), "r9c1<>1", "not an almost locked set");
    expect(&format!("{ends} r5c9<>1456789"), &chain("r5c9"), "r9c1<>1", "not an almost locked set");
}

#[test]
fn every_case_must_remove_the_target() {
    let cases = json!({
        "kind": "cases", "premise": "constraint", "constraint": "r5c5", "targets": marks("r1c1<>9"),
        "chains": [[link("r1c5", (1, &["r1c5"]), (9, &["r1c5"]))], [link("r5c1", (2, &["r5c1"]), (9, &["r5c1"]))]],
    });
    expect("r1c5<>2345678 r5c1<>1345678 r5c5<>3456789", &cases, "r1c1<>9", "accepted");
    expect("r1c5<>2345678 r5c1<>1345678 r5c5<>456789", &cases, "r1c1<>9", "(3)r5c5 would remove");
    let even = json!({ "kind": "cases", "premise": "odd-loop", "digit": 1, "houses": ["r1", "c1"], "chains": [], "targets": [] });
    expect("", &even, "", "even number");
}

#[test]
fn uniqueness_is_confirmed_and_the_pattern_must_be_swappable() {
    let deadly = |pattern| json!({ "kind": "cases", "premise": "deadly", "pattern": marks(pattern), "chains": [], "targets": marks("r1c1<>12") });
    expect("r1c4<>3456789 r2c14<>3456789", &deadly("r12c14<>12"), "r1c1<>12", "does not have exactly one");
    assert!(verdict(&game(DIAGONAL, ""), &deadly("r12c14<>12"), "r1c1<>12").contains("givens do not allow"));
    assert!(verdict(&game(DIAGONAL, ""), &deadly("r1c1<>12"), "r1c1<>12").contains("not two"));
}

#[test]
fn a_symmetry_must_map_the_puzzle_to_itself() {
    let unmoved = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    let mirror = |digits: [u8; 9]| {
        let moved = json!({ "transpose": true, "rows": unmoved, "columns": unmoved, "digits": digits });
        json!({ "kind": "symmetry", "rule": "mirror", "automorphisms": [moved] })
    };
    let (reflection, lopsided) = (mirror([1, 8, 7, 6, 5, 4, 3, 2, 9]), game(DIAGONAL, "r1c2<>1"));
    assert_eq!(verdict(&lopsided, &reflection, "r2c1<>1"), "accepted");
    assert!(verdict(&lopsided, &mirror(unmoved), "r2c1<>1").contains("maps neither"));
    assert!(verdict(&game(DIAGONAL, "r1c2<>1 r1c1<>1"), &reflection, "r2c1<>1").contains("exactly one"));
    assert!(verdict(&game("", "r1c2<>1"), &reflection, "r2c1<>1").contains("exactly one"));
}

#[test]
fn colours_and_templates_are_recomputed() {
    let colours =
        json!({ "kind": "coloring", "digit": 1, "clusters": [[["r1c1", "r5c5"], ["r1c5", "r5c9"]]] });
    expect("r1c2346789<>1 r2346789c5<>1 r5c1234678<>1", &colours, "", "concludes nothing");
    expect("r1c2346789<>1 r234678c5<>1 r5c1234678<>1", &colours, "", "do not join");
    let template =
        json!({ "kind": "templates", "targets": [{ "cell": "r1c9", "digit": 7, "holds": false }] });
    expect("r23c123<>7", &template, "r1c9<>7", "accepted");
    expect("r2c123<>7", &template, "r1c9<>7", "a complete placement");
}

#[test]
fn a_branch_earns_each_inference_and_its_contradiction() {
    let single = |cell: &str, digit: u8| json!({ "placements": [{ "cell": cell, "digit": digit }], "eliminations": [], "proof": { "kind": "single", "constraint": cell } });
    let branch = |inferences: &[Value]| json!({ "assume": { "cell": "r1c1", "digit": 9, "holds": true }, "inferences": inferences, "contradiction": "r5c5" });
    let net = |inferences: &[Value]| json!({ "kind": "contradiction", "branch": branch(inferences) });
    let (wing, both) = ("r1c5<>2345678 r5c1<>1345678 r5c5<>3456789", [single("r1c5", 1), single("r5c1", 2)]);
    expect(wing, &net(&both), "r1c1<>9", "accepted");
    expect(wing, &net(&both[..1]), "r1c1<>9", "r5c5 still has a candidate");
    expect(wing, &net(&[single("r5c5", 1)]), "r1c1<>9", "inference 1 from (9)r1c1: r5c5 has 2");
    let verdict = json!({ "cell": "r9c9", "digit": 1, "holds": false });
    let partial =
        json!({ "kind": "forcing", "constraint": "r1c1", "branches": [branch(&both)], "verdict": verdict });
    expect(wing, &partial, "r9c9<>1", "no branch tries (1)r1c1");
}

#[test]
fn nesting_has_a_limit() {
    let pointing = json!({ "kind": "counting", "base": ["7b1"], "cover": ["7r1"] });
    let wrapped =
        |depth| (0..depth).fold(pointing.clone(), |inner, _| json!({ "kind": "together", "parts": [inner] }));
    expect("r23c123<>7", &wrapped(MAX_NESTING), "r1c456789<>7", "accepted");
    expect("r23c123<>7", &wrapped(MAX_NESTING + 1), "r1c456789<>7", "nested more than");
}
