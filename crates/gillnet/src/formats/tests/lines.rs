use super::*;

#[test]
fn every_blank_is_read() {
    for blank in ["0", "*", "_", "-", "X", " "] {
        assert_always_reads(&format!("{}\n{}", A.replace('.', blank), B.replace('.', blank)), &[A, B]);
    }
    assert_reads(&A.replace("...", "…"), &[A]);
    assert_reads(&".".repeat(81), &[&".".repeat(81)]);
}

#[test]
fn text_around_a_puzzle_is_ignored() {
    let solved = solution(A);
    for line in [
        format!("{A} ED=9.6/9.4/2.6"),
        format!("{A}#6 BW"),
        format!("{A} # a morph of {B}"),
        format!("NoFish20 {A}"),
        format!("#12 {A}"),
        format!("12. {A}"),
        format!("3f786850e387550fdab836ed7e6dc881de23001b {}  7.2", A.replace('.', "0")),
        format!("99529,5,FNBP C21.m,1,{A},label,,"),
        format!("{A}:label"),
        format!("Try {}. Thanks", A.replace('.', "0")),
        rows(A, "", ".").join("/"),
        format!("{solved};{A}"),
        format!("\"{A}\",\"{solved}\""),
        format!("[code]{A}[/code]"),
        format!("https://sudokuexchange.com/play/?s={}&d=3", A.replace('.', "0")),
        format!(r#"{{"format":1,"puzzle":"{A}","solution":"{solved}"}}"#),
    ] {
        assert_always_reads(&line, &[A]);
    }
    assert_reads(&format!(r#"{{"puzzles":["{A}","{B}"]}}"#), &[A, B]);
    assert_reads(&format!("# {A}\n// {B}\n{C}"), &[C]);
    assert_reads(&format!("{solved}\t{solved}"), &[&solved]);
}

#[test]
fn a_damaged_line_is_reported_and_its_neighbours_are_read() {
    let zeros = A.replace('.', "0");
    for (line, cause) in [
        (A[1..].to_owned(), "has 80 cells"),
        (format!("{A}."), "has 82 cells"),
        (format!("{} ED=7.1", &A[..30]), "has 30 cells"),
        (A[..15].to_owned(), "has 15 cells"),
        (format!("{},{}", &zeros[..40], solution(A)), "has 40 cells"),
        (format!("{A}{A}"), "has 162 cells"),
        (format!("{},{}", &A[1..], solution(A)), "has 80 cells"),
        (format!("{},{}", &A[..40], solution(A)), "has 40 cells"),
        (A.replacen('.', "O", 1), "character 1, 'O'"),
        (A.replacen('.', "7", 1), "7 is repeated in r1, at r1c1 and r1c6"),
        (zeros.trim_start_matches('0').to_owned(), "leading zeros"),
        (format!("7.06005E+75,{}", solution(A)), "spreadsheet"),
        ("1..4.4..2..1..3.".to_owned(), "4x4"),
        ("1.....".repeat(6), "6x6"),
        ("1.A...G..B......".repeat(16), "16x16"),
        (game(A).position().to_candidate_line()[1..].to_owned(), "728 characters"),
        ("2".repeat(729), "r1c1 has 2"),
        (format!(":0000:x:{}:::", &A[1..]), "has 80 cells"),
        (format!(":0000:x:{A}:11 112::"), "`11`"),
        (format!(":0000:x:+7{}:::", &A[1..]), "repeated"),
    ] {
        assert_reads(&format!("{B}\n{line}\n{C}"), &[B, cause, C]);
        assert!(read(format!("{B}\n{line}"))[1].starts_with("line 2: "));
    }
}

#[test]
fn candidates_come_in_three_dialects() {
    let marks = played(1).position().to_candidate_line();
    let bits = marks.replace(|symbol: char| symbol.is_ascii_digit(), "1").replace('.', "0");
    for line in [&marks, &marks.replace('.', "0"), &bits] {
        assert_eq!(parse(line), Ok(game(&marks)));
    }
    assert!(game(&marks).puzzle().has_given_marks() && !game(&marks).has_progress());
}

#[test]
fn a_library_line_is_a_puzzle_with_progress() {
    let grid = format!("+1{}", &A[1..]);
    for line in [
        format!(":0606-1:38:{grid}:312 412:313::7"),
        format!("{grid}:312 412"),
        format!("case\t:0000:x:{grid}:312 412::"),
    ] {
        let read = parse(&line).unwrap();
        assert_eq!(read.puzzle(), game(A).puzzle());
        assert_eq!(write(&read, Format::Library), format!(":0000:x:{grid}:312 412::"));
    }
}

#[test]
fn a_cell_without_candidates_reads_and_has_no_solution() {
    let read = parse(&format!(":0000:x:{A}:111 211 811::")).unwrap();
    assert_eq!(crate::count(&read, 1), 0);
    assert_eq!(parse(&write(&read, Format::PencilMarks)).map(|game| crate::count(&game, 1)), Ok(0));
}

#[test]
fn a_saved_report_gives_its_game() {
    let played = played(2);
    let report = serde_json::json!({"puzzle": played.puzzle(), "position": played.position(), "steps": []});
    assert_eq!(parse(&report.to_string()), Ok(played));
}
