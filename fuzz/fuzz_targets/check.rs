//! Any text is checked without a panic or a hang, and no step that is accepted contradicts a solution.

#![no_main]

use gillnet::{Game, Report, check_json, count};

libfuzzer_sys::fuzz_target!(|json: &str| {
    if check_json(json).is_err() {
        return;
    }
    // The seeds have no words, which leaves more of the mutations for the proofs.
    let Ok(mut saved) = serde_json::from_str::<serde_json::Value>(json) else { return };
    for step in saved.get_mut("steps").and_then(|steps| steps.as_array_mut()).into_iter().flatten() {
        let words = ["name", "notation", "location", "explanation"].map(|key| (key.to_owned(), "".into()));
        step.as_object_mut().into_iter().for_each(|step| step.extend(words.clone()));
    }
    let Ok(report) = serde_json::from_value::<Report>(saved) else { return };
    let solutions =
        |position| Game::resume(report.puzzle.clone(), position).map_or(0, |game| count(&game, 20));
    let expected = solutions(report.start().clone());
    for (mut position, step) in report.replay() {
        step.apply(&mut position);
        assert_eq!(solutions(position), expected, "an accepted step loses a solution");
    }
});
