//! The stream of puzzles in an input.

use std::collections::VecDeque;
use std::io::Read;

use super::source::Source;
use super::{Cause, ReadError, library, line};
use crate::Game;

/// One puzzle of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, and any progress on it.
    pub game: Game,
    /// The line on which it begins, from 1.
    pub line: u64,
    /// A puzzle of 81 or 729 characters exactly as it was written, without the text around it.
    pub text: Option<String>,
}

/// Reads every puzzle of an input, in order, in constant memory.
pub struct Reader<R> {
    source: Source<R>,
    ready: VecDeque<Result<Entry, ReadError>>,
    has_yielded: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which need not be buffered.
    pub fn new(input: R) -> Self {
        Self { source: Source::new(input), ready: VecDeque::new(), has_yielded: false }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut bytes = Vec::new();
        while self.ready.is_empty() {
            let number = self.source.line();
            if !self.source.next_line(&mut bytes).ok()? {
                let is_first = !std::mem::replace(&mut self.has_yielded, true);
                return is_first.then_some(Err(ReadError { line: None, cause: Cause::NoPuzzle }));
            }
            let text = String::from_utf8_lossy(&bytes);
            let found = library::find(&text).map_or_else(|| line::find(&text), |game| vec![(game, None)]);
            for (game, text) in found {
                let entry = game.map(|game| Entry { game, line: number, text: text.map(str::to_owned) });
                self.ready.push_back(entry.map_err(|cause| cause.at(number)));
            }
        }
        self.has_yielded = true;
        self.ready.pop_front()
    }
}

/// Reads text that holds exactly one puzzle, in any format.
pub fn parse(text: &str) -> Result<Game, ReadError> {
    let mut reader = Reader::new(text.as_bytes());
    let first = reader.next().unwrap_or(Err(ReadError { line: None, cause: Cause::NoPuzzle }))?;
    match reader.next().transpose()? {
        Some(second) => Err(Cause::SeveralPuzzles.at(second.line)),
        None => Ok(first.game),
    }
}
