use crate::harness::{EASY, EMPTY, HARD, gillnet, piped};

#[test]
fn it_counts_ratings_and_techniques() {
    gillnet(&["census", EASY, HARD]).exits(0).prints("2 puzzles").prints(" 4.2  ").prints("hidden-single");
    let census = gillnet(&["census", "--json", EASY, HARD, HARD]).exits(0).record();
    assert_eq!((&census["puzzles"], &census["ratings"][1]["puzzles"]), (&3.into(), &2.into()));
}

#[test]
fn a_bad_puzzle_is_named_and_the_rest_are_counted() {
    let ran =
        piped(format!("{EMPTY}\n{EASY}\n"), &["census", "--json"]).exits(1).warns("more than one solution");
    assert_eq!(ran.record()["puzzles"], 1);
}

#[test]
fn examples_pass_the_checker() {
    let census = gillnet(&["census", "--fish", "--costs", "--json", HARD]).exits(0).record();
    let examples = census["tallies"].as_array().unwrap().iter().filter_map(|tally| tally.get("example"));
    piped(examples.map(|example| format!("{example}\n")).collect::<String>(), &["check"])
        .exits(0)
        .prints("ok");
}
