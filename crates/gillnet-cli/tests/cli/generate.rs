//! `generate`.

use std::collections::BTreeSet;

use crate::harness::*;

fn generate(args: &[&str]) -> Ran {
    gillnet(&[&["generate", "--seed", "1"], args].concat())
}

#[test]
fn a_seed_gives_the_same_proper_puzzles_on_any_number_of_threads() {
    let ran = generate(&["--count", "150", "--jobs", "1"]).exits(0);
    assert_eq!(generate(&["--count", "150", "--jobs", "3"]).stdout, ran.stdout);
    assert_eq!(BTreeSet::from_iter(ran.lines()).len(), 150);
    assert_eq!(piped(&ran.stdout, &["count"]).stdout, "1\n".repeat(150));
    assert_ne!(gillnet(&["generate"]).exits(0).stdout, gillnet(&["generate"]).stdout);
}

#[test]
fn json_describes_the_same_puzzles() {
    let lines = generate(&["--count", "3", "--rating", "2.6..3.0"]).exits(0).stdout;
    let records = generate(&["--count", "3", "--rating", "2.6..3.0", "--json"]).records();
    let ratings = piped(&lines, &["rate", "--json"]).records();
    assert_eq!(records.len(), 3);
    for (record, rated) in records.iter().zip(ratings) {
        assert_eq!((&record["puzzle"], &record["rating"]), (&rated["puzzle"], &rated["er"]));
        assert!((2.6..=3.0).contains(&rated["er"].as_f64().unwrap()) && record["solution"].is_string());
    }
}

#[test]
fn a_practice_position_has_the_step_next() {
    let position = generate(&["--needs", "naked-pair", "--practice"]).exits(0).stdout;
    piped(position, &["hint"]).prints("Technique: Naked Pair");
    piped(generate(&["--needs", "naked-pair"]).stdout, &["solve"]).prints("Naked Pair");
}

#[test]
fn layouts_and_automorphisms_show() {
    let blanks: Vec<_> =
        generate(&["--layout", "half-turn"]).lines()[0].chars().map(|cell| cell == '.').collect();
    assert!(blanks.iter().eq(blanks.iter().rev()));
    let hidden = generate(&["--automorphism", "diagonal", "--scramble"]).exits(0).stdout;
    assert_eq!(piped(hidden, &["symmetry", "--json"]).record()["classes"][0], "diagonal");
}

#[test]
fn a_limit_keeps_what_was_found_and_counts_the_rest() {
    for limit in [["--time-limit", "100ms"], ["--budget", "1000000"]] {
        let ran = generate(&[&["--count", "100000000"], &limit[..]].concat()).exits(1);
        let found = ran.lines().len();
        ran.warns(&format!("{found} of 100000000 puzzles found, {} missing", 100_000_000 - found));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_whole_puzzles() {
    let mut running = Running::start(&["generate", "--count", "100000000"]);
    assert_eq!(running.line().len(), 82);
    assert_eq!(running.interrupt().exits(130).warns("missing").stdout.len() % 82, 0);
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    generate(&["--rating", "8..7"]).exits(2).warns("empty");
    generate(&["--needs", "sword-fish"]).exits(2).warns("`swordfish`");
    generate(&["--practice"]).exits(2).warns("needs a technique");
    generate(&["--practice", "--needs", "x-wing", "--to", "line"]).exits(2).warns("only clues");
    generate(&["--layout", "diagonal", "--scramble"]).exits(2).warns("destroy");
    generate(&["--automorphism", "spiral"]).exits(2).warns("half-turn");
}
