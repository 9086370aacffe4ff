//! The stream of puzzles in an input.

use std::io::{self, Read};
use std::iter::FusedIterator;

use super::open_sudoku::{self, Next};
use super::scanner::Scanner;
use super::source::Source;
use super::{Cause, MAX_LINE_BYTES, ReadError};
use crate::Game;

/// One puzzle of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, and any progress on it.
    pub game: Game,
    /// The line on which it begins, from 1.
    pub line: u64,
    /// For a puzzle of 81 or 729 characters, its whole line as written. If the line holds several, only
    /// the puzzle itself. An ellipsis is spelled as three dots.
    pub text: Option<String>,
}

/// Reads every puzzle of an input, in order, in constant memory.
///
/// A damaged puzzle gives an error, and reading goes on after it. An input without any puzzle gives
/// [`Cause::NoPuzzle`]. The text is UTF-8, or UTF-16 with a byte-order mark.
pub struct Reader<R> {
    source: Source<R>,
    scanner: Scanner,
    line: Vec<u8>,
    mode: Mode,
    has_yielded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Lines,
    Xml,
    /// In the rest of a line that is too long.
    Skipping,
    Ended,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which need not be buffered.
    pub fn new(input: R) -> Self {
        let (source, scanner) = (Source::new(input), Scanner::default());
        Self { source, scanner, line: Vec::new(), mode: Mode::Lines, has_yielded: false }
    }

    fn read_line(&mut self) -> io::Result<()> {
        let has_line = self.source.next_line(&mut self.line)?;
        let is_cut = self.line.len() > MAX_LINE_BYTES;
        let number = self.source.last_line();
        if !has_line {
            self.scanner.finish();
            self.mode = Mode::Ended;
        } else if self.mode == Mode::Skipping {
            self.mode = if is_cut { Mode::Skipping } else { Mode::Lines };
        } else if open_sudoku::begins(&self.line) {
            self.scanner.finish();
            self.source.unread(&self.line);
            self.mode = Mode::Xml;
        } else if is_cut {
            self.fail(Cause::LineTooLong.at(number));
        } else {
            self.scanner.scan(&self.line, number);
        }
        Ok(())
    }

    fn read_xml(&mut self) {
        match open_sudoku::next(&mut self.source) {
            Next::Game(line, game) => {
                let entry = game.map(|game| Entry { game, line, text: None });
                self.scanner.ready.push_back(entry.map_err(|cause| cause.at(line)));
            }
            Next::End => self.mode = Mode::Lines,
            Next::Broken(line, cause) => self.fail(cause.at(line)),
        }
    }

    fn fail(&mut self, error: ReadError) {
        self.mode = match error.cause {
            Cause::Io(_) => Mode::Ended,
            Cause::LineTooLong => Mode::Skipping,
            _ => Mode::Lines,
        };
        self.scanner.finish();
        self.scanner.ready.push_back(Err(error));
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.scanner.ready.is_empty() && self.mode != Mode::Ended {
            if self.mode == Mode::Xml {
                self.read_xml();
            } else if let Err(error) = self.read_line() {
                self.fail(ReadError { line: None, cause: Cause::Io(error.to_string()) });
            }
        }
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        self.scanner.ready.pop_front().or(is_first.then_some(Err(NO_PUZZLE)))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

const NO_PUZZLE: ReadError = ReadError { line: None, cause: Cause::NoPuzzle };

/// Reads text that holds exactly one puzzle, in any format.
pub fn parse(text: &str) -> Result<Game, ReadError> {
    let mut reader = Reader::new(text.as_bytes());
    let first = reader.next().unwrap_or(Err(NO_PUZZLE))?;
    match reader.next().transpose()? {
        Some(second) => Err(Cause::SeveralPuzzles.at(second.line)),
        None => Ok(first.game),
    }
}
