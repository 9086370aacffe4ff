//! Data sets with a header that names the column of puzzles.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::Cause;
use super::error::excerpt;

/// Headings of a column of puzzles, likeliest first. Some data sets use the last two for a count.
const PUZZLE_HEADINGS: [&str; 14] = [
    "puzzle", "quiz", "quizzes", "question", "problem", "unsolved", "sudoku", "grid", "board", "input",
    "start", "initial", "given", "clue",
];
/// With one of these beside it, a heading is not just a word in a title.
const OTHER_HEADINGS: [&str; 9] =
    ["solution", "answer", "solved", "id", "rating", "difficulty", "source", "clue", "given"];

/// The place of a heading in `headings`, in any case, singular or plural.
fn rank(heading: &str, headings: &[&str]) -> Option<usize> {
    let heading = heading.trim().to_lowercase();
    let heading =
        ["string", "text"].iter().find_map(|suffix| heading.strip_suffix(suffix)).unwrap_or(&heading);
    let heading = heading.trim_end_matches([' ', '_', '-']);
    headings.iter().position(|&known| heading == known || heading.strip_suffix('s') == Some(known))
}

/// Which of these headings names the puzzles.
pub fn puzzle_column<'a>(headings: impl Iterator<Item = &'a str>) -> Option<usize> {
    let ranked =
        headings.enumerate().filter_map(|(column, heading)| Some((rank(heading, &PUZZLE_HEADINGS)?, column)));
    ranked.min().map(|(_, column)| column)
}

/// The layout that a header gives to the rows below it.
pub struct Table {
    delimiter: u8,
    column: usize,
    heading: String,
    parser: Box<csv_core::Reader>,
    buffer: Vec<u8>,
    /// This is surely a data set, so that a row without a puzzle is a fault.
    pub is_certain: bool,
}

/// The fields of a row.
pub struct Record {
    pub fields: Vec<String>,
    /// A quoted field goes on in the next line.
    pub is_open: bool,
}

impl Table {
    pub fn from_header(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        if !PUZZLE_HEADINGS.iter().any(|heading| lower.contains(heading)) {
            return None;
        }
        b"\t;,|".iter().filter(|&&delimiter| text.contains(char::from(delimiter))).find_map(|&delimiter| {
            let parser = Box::new(ReaderBuilder::new().delimiter(delimiter).build());
            let mut table = Self {
                delimiter,
                column: 0,
                heading: String::new(),
                parser,
                buffer: Vec::new(),
                is_certain: false,
            };
            let headings = table.record(text).fields;
            let headings = || headings.iter().map(|heading| heading.trim().trim_matches('"'));
            table.column = puzzle_column(headings())?;
            table.heading = excerpt(headings().nth(table.column)?);
            let is_other =
                |(column, heading)| column != table.column && rank(heading, &OTHER_HEADINGS).is_some();
            table.is_certain = headings().enumerate().any(is_other) || text.trim() == "Puzzle,";
            Some(table)
        })
    }

    /// The fast path: the puzzle's field in a row without quotes.
    pub fn plain_field<'a>(&self, row: &'a [u8]) -> Option<&'a [u8]> {
        if memchr::memchr(b'"', row).is_some() {
            return None;
        }
        let start = match self.column.checked_sub(1) {
            Some(before) => memchr::memchr_iter(self.delimiter, row).nth(before)? + 1,
            None => 0,
        };
        let rest = &row[start..];
        Some(&rest[..memchr::memchr(self.delimiter, rest).unwrap_or(rest.len())])
    }

    pub fn record(&mut self, text: &str) -> Record {
        self.parser.reset();
        self.buffer.resize(text.len() + 2, 0);
        let (mut fields, mut length) = (Vec::new(), 0);
        for mut input in [text.as_bytes(), b"\n"] {
            while !input.is_empty() {
                let (result, read, written) = self.parser.read_field(input, &mut self.buffer[length..]);
                (input, length) = (&input[read..], length + written);
                if let ReadFieldResult::Field { record_end } = result {
                    fields.push(String::from_utf8_lossy(&self.buffer[..length]).into_owned());
                    length = 0;
                    if record_end {
                        return Record { fields, is_open: false };
                    }
                } else if read == 0 {
                    break;
                }
            }
        }
        fields.push(String::from_utf8_lossy(&self.buffer[..length]).into_owned());
        Record { fields, is_open: true }
    }

    pub fn field<'a>(&self, record: &'a Record) -> &'a str {
        record.fields.get(self.column).map_or("", |field| field.trim())
    }

    /// The fault of a row whose field is no puzzle.
    pub fn fault(&self, field: &str) -> Cause {
        Cause::Malformed(match field {
            "" => format!("the column `{}` is empty", self.heading),
            _ => format!("the column `{}` holds `{}`, which is not a puzzle", self.heading, excerpt(field)),
        })
    }
}
