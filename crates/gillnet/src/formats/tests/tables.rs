use super::*;

fn without_row(line: &str, row: usize) -> String {
    format!("{}.........{}", &line[..row * 9], &line[row * 9 + 9..])
}

fn trimmed(rows: &[String]) -> String {
    rows.iter().map(|row| row.trim_end_matches('\t')).collect::<Vec<_>>().join("\n")
}

#[test]
fn cells_of_a_sheet_are_read() {
    for delimiter in [",", ";", "\t"] {
        for blank in ["", "0", ".", " ", "\"\""] {
            let [a, b] = [A, B].map(|line| rows(line, delimiter, blank).join("\n"));
            assert_always_reads(&a, &[A]);
            let empty = delimiter.repeat(8);
            for between in ["\n".to_owned(), "\n\n".to_owned(), format!("\n{empty}\nNext{empty}\n{empty}\n")]
            {
                assert_reads(&format!("{a}{between}{b}\n{empty}"), &[A, B]);
            }
        }
    }
    assert_always_reads(&trimmed(&rows(A, "\t", "")), &[A]);
    let lone = format!("1........{}3........{}", &A[9..45], &A[54..]);
    assert_reads(&trimmed(&rows(&lone, "\t", "")), &[&lone]);
}

#[test]
fn margins_and_headings_of_a_sheet_are_ignored() {
    let plain = rows(A, ",", "");
    let each = |change: fn(usize, &str) -> String| {
        plain.iter().enumerate().map(|(index, row)| change(index, row)).collect::<Vec<_>>().join("\n")
    };
    assert_reads(&each(|_, row| format!(",,{row},")), &[A]);
    assert_reads(&each(|_, row| format!("{row},")), &[A]);
    assert_reads(&format!(",A,B,C,D,E,F,G,H,I\n{}", each(|index, row| format!("r{index},{row}"))), &[A]);
    assert_reads(
        &format!(",0,1,2,3,4,5,6,7,8\n{}", each(|index, row| format!("{index},{}", row.replace('5', "5.0")))),
        &[A],
    );
    assert_reads(&format!("1,2,3,4,5,6,7,8,9\n{}", plain.join("\n")), &[A]);
    assert_reads(&plain.join(","), &[A]);
}

#[test]
fn an_empty_row_is_part_of_the_grid_or_a_spacer() {
    let b = rows(B, ",", "").join("\n");
    for row in 0..9 {
        let sparse = without_row(A, row);
        let sheet = rows(&sparse, ",", "").join("\n");
        assert_always_reads(&sheet, &[&sparse]);
        assert_reads(&format!("{}\n", trimmed(&rows(&sparse, "\t", ""))), &[&sparse]);
        for between in ["\n\n", "\n,,,,,,,,\n"] {
            assert_reads(&format!("{sheet}{between}{b}"), &[&sparse, B]);
            assert_reads(&format!("{b}{between}{sheet}"), &[B, &sparse]);
        }

        let mut spaced = rows(A, ",", "");
        spaced.insert(row, ",,,,,,,,".to_owned());
        assert_reads(&format!("{}\n,,,,,,,,\n{b}", spaced.join("\n")), &[A, B]);
    }
    assert_reads(&rows(A, ",", "").join("\n,,,,,,,,\n"), &[A]);
    let unclear = format!("{}\n,,,,,,,,", rows(&without_row(A, 0), ",", "").join("\n"));
    assert_reads(&unclear, &["unclear which of the empty rows"]);
}

#[test]
fn a_damaged_sheet_is_reported() {
    let b = rows(B, ",", "").join("\n");
    for row in 0..9 {
        let mut missing = rows(A, ",", "");
        missing.remove(row);
        for between in ["\n\n", "\n,,,,,,,,\n"] {
            assert_reads(
                &[&b, &missing.join("\n"), &b].map(String::as_str).join(between),
                &[B, "has 8 rows", B],
            );
        }
    }
    let a = rows(A, ",", "").join("\n");
    assert_reads(&a.replace(",5,,3,", ",5,3,"), &["line 2: the row has 8 cells"]);
    assert_reads(&a.replace(",5,,3,", ",5,,,3,"), &["line 2: the row has 10 cells"]);
    assert_reads(&a.replace(",5,,3,", ",5,n/a,3,"), &["line 2: the cell `n/a`"]);
}

#[test]
fn the_header_chooses_the_column() {
    let [a, b] = [A, B].map(solution);
    for text in [
        format!("quizzes,solutions\n{},{a}\n{},{b}", A.replace('.', "0"), B.replace('.', "0")),
        format!("id,puzzle,solution,clues,difficulty\n1,{A},{a},24,1.0\n2,{B},{b},25,2.0"),
        format!("source\tquestion\tparent\nx\t{A}\t{C}\n\t\t\ny\t{B}\t{C}"),
        format!("\"Note\";\"Before\";\"Puzzle\"\n\"a;\"\"b\";\"{C}\";\"{A}\"\n7,1; {C}; {B}"),
        format!("Solve History,Puzzle,Solution\n\"1. Mark\n2. Guess\",{A},{a}\n\"\",{B},{b}"),
        format!("Puzzle,Solution,Solve History\n{A},{a},\"1. Mark,\n2. Guess\",\n{B},{b},,"),
        format!("id,puzzle,note\n1,{A},\"never closed\n2,{B},x"),
        format!("puzzle,solution\n{A},{a}\n# {C},x\nsolution,puzzle\n{b},{B}"),
        format!("Sudoku, hard\nby Tom, 2024\nfirst {A}\n{}", write(&game(B), Format::Grid)),
        format!("id,puzzle\n1,{A}\n{}", rows(B, ",", "").join("\n")),
    ] {
        assert_always_reads(&text, &[A, B]);
    }
}

#[test]
fn a_row_without_its_puzzle_is_reported() {
    let solved = solution(A);
    for (field, cause) in [
        ("", "line 2: the column `Puzzle` is empty"),
        ("Puzzle is not possible.", "holds `Puzzle is not possible.`"),
        ("7.06005E+75", "spreadsheet"),
        ("\"7,06E+75\"", "spreadsheet"),
        (&format!("{:0<81}", "100060005090002"), "spreadsheet"),
        (&A[1..], "80 cells"),
        (&A[..30], "30 cells"),
    ] {
        assert_reads(&format!("Puzzle,Solution,\n{field},{solved},\n{B},,"), &[cause, B]);
    }
    assert_reads(&format!("Puzzle,\nPuzzle is not possible.,\n{B},"), &["not a puzzle", B]);
}

fn collection(games: &[String]) -> String {
    let games: String = games.iter().map(|data| format!("  <game data=\"{data}\"/>\n")).collect();
    format!("<?xml version=\"1.0\"?>\n<opensudoku>\n  <name>A &amp; B</name>\n{games}</opensudoku>")
}

#[test]
fn open_sudoku_collections_are_read() {
    let [a, b] = [A, B].map(|line| line.replace('.', "0"));
    let xml = collection(&[a.clone(), b.clone()]);
    assert_always_reads(&format!("{xml}\n{C}"), &[A, B, C]);
    assert_reads(&xml.replace("<name>", &format!("<!-- <game data=\"{C}\"/> --><name>")), &[A, B]);
    assert_reads(
        &collection(&[a[1..].to_owned(), b]).replace('\n', "\r\n"),
        &["line 4: the puzzle has 80 cells", B],
    );
    assert_reads(xml.trim_end_matches("</opensudoku>"), &[A, B, "ends before"]);

    let long = collection(&vec![a; 12_000]).replace('\n', "");
    assert!(long.len() > MAX_LINE_BYTES);
    assert_eq!(read(long), [A; 12_000]);
    let endless = Reader::new(b"<opensudoku>\n<game data=\"".chain(io::repeat(b'1'))).next();
    assert_eq!(endless, Some(Err(Cause::LineTooLong.at(2))));
}

#[test]
fn a_saved_open_sudoku_game_keeps_its_progress() {
    let played = played(4);
    let record = |cell| match played.position().digit(cell) {
        Some(digit) => format!("{digit}|-|{}|", u8::from(!played.puzzle().clues().contains(cell))),
        None => format!(
            "0|{}|1|",
            played.position().marks(cell).map(|digit| format!("{digit},")).collect::<String>()
        ),
    };
    for line_feed in ["\n", "&#10;"] {
        let data = format!("version: 1{line_feed}{}", crate::Cell::all().map(record).collect::<String>());
        let xml = format!(
            "<opensudoku version=\"2\"><folder name=\"f\"><game state=\"1\" data=\"{data}\"></game></folder></opensudoku>"
        );
        assert_eq!(parse(&xml).as_ref(), Ok(&played));
    }
}
