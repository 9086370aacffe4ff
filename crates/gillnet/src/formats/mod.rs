//! Reading and writing puzzles.
//!
//! Formats are recognised by content, and one input may mix them.
//!
//! ```
//! use gillnet::formats::{Format, Reader, parse, write};
//!
//! let line = "...7..3...2...6.5...8.2...9.3.1....4..9...1..6....9.7.1...8.2...5.4...8...7..3...";
//! let game = parse(line)?;
//! let post = format!("Two for today\n{}\n\n{}", write(&game, Format::Grid), &line[1..]);
//!
//! let mut reader = Reader::new(post.as_bytes());
//! assert_eq!(reader.next().unwrap()?.game, game);
//! assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "line 16: the puzzle has 80 cells, not 81");
//! # Ok::<(), gillnet::formats::ReadError>(())
//! ```

mod cells;
mod error;
mod grid;
mod library;
mod line;
mod links;
mod open_sudoku;
mod reader;
mod record;
mod scanner;
mod solutions;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod unread;
mod write;

pub use error::{Cause, ReadError};
pub use reader::{Entry, Reader, parse};
pub use write::{Format, UnknownFormat, write};

/// The most bytes in one line, one CSV record or one XML element.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The most text that a compressed link may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 1 << 20;
