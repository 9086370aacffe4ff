//! Decides what each line is, and keeps the puzzles that span several.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::grid::{self, Copies, Drawings, DrawnRows, Row, SheetRow, SheetRows};
use super::line::{self, Found};
use super::table::Table;
use super::{Cause, Entry, MAX_LINE_BYTES, ReadError, library, links, record};
use crate::{Game, Puzzle};

/// How a puzzle was laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Line,
    Grid,
}

/// Takes lines and gives entries, in order.
#[derive(Default)]
pub struct Scanner {
    pub ready: VecDeque<Result<Entry, ReadError>>,
    table: Option<Table>,
    /// A row of the table whose quoted field has not ended, and its first line.
    open_row: Option<(String, u64)>,
    drawn: DrawnRows,
    sheet: SheetRows,
    copies: Copies,
    /// The puzzle just read. Posts often give one puzzle both as a grid and as a line.
    latest: Option<(Layout, Puzzle)>,
}

impl Scanner {
    pub fn scan(&mut self, bytes: &[u8], number: u64) {
        // The strict check is much the faster.
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
        if self.open_row.is_none()
            && let Some(game) = self.plain(bytes)
        {
            self.end_grids();
            return self.emit(Layout::Line, game, Some(&text), number);
        }
        if !self.continue_row(&text) && !self.table_row(&text, number) {
            self.classify(without_markup(&text), number);
        }
    }

    /// Ends whatever is pending, as the end of the input does.
    pub fn finish(&mut self) {
        if let Some((row, number)) = self.open_row.take() {
            self.close_row(&row, number);
        }
        self.end_grids();
    }

    /// The fast path: an ordinary puzzle in its column, or at the start of a short line.
    fn plain(&mut self, bytes: &[u8]) -> Option<Result<Game, Cause>> {
        if let Some(table) = &mut self.table
            && !bytes.starts_with(b"#")
            && let Some(field) = table.plain_field(bytes)
            && let Some(game) = line::plain(field).filter(|_| !line::is_rounded(field))
        {
            table.is_certain = true;
            return Some(game);
        }
        let (word, rest) = bytes.split_at_checked(81)?;
        let is_alone =
            rest.is_empty() || (self.table.is_none() && rest.len() < 60 && b" \t,;".contains(&rest[0]));
        is_alone.then(|| line::plain(word))?
    }

    fn classify(&mut self, text: &str, number: u64) {
        let is_comment = is_comment(text) && Row::sound(text).is_none_or(|row| !row.has_bars);
        let found = if is_comment { Vec::new() } else { one_line(text) };
        if !found.is_empty() {
            return self.emit_line(found, text, number);
        }
        let mut done = Drawings::new();
        if is_comment {
            self.drawn.blank(&mut done);
            self.sheet.push(SheetRow::blank(number), &mut done);
        } else if let Some(row) = SheetRow::parse(text, number) {
            if row.has_data() {
                self.drawn.finish(&mut done)
            } else {
                self.drawn.blank(&mut done)
            }
            self.sheet.push(row, &mut done);
        } else if grid::is_border(text) && !self.drawn.expects_dashes(text) {
            self.drawn.border(text, &mut done);
            self.sheet.push(SheetRow::blank(number), &mut done);
        } else {
            return self.row_or_text(text, number);
        }
        self.emit_grids(done);
    }

    fn row_or_text(&mut self, text: &str, number: u64) {
        let row = Row::sound(text);
        if row.is_none() {
            if let Some(games) = grid::flattened(text) {
                self.end_grids();
                return games.into_iter().for_each(|game| self.emit(Layout::Grid, game, None, number));
            }
            if let Some(cause) = line::remnant(text).filter(|_| self.drawn.is_empty() || text.len() > 16) {
                return self.emit_line(vec![(Err(cause), None)], text, number);
            }
        }
        if let Some(row) = row.or_else(|| Row::faulty(text)) {
            let mut done = Drawings::new();
            self.sheet.finish(&mut done);
            self.drawn.row(row, text, number, &mut done);
            return self.emit_grids(done);
        }
        self.end_grids();
        self.latest = None;
        self.table = Table::from_header(text).or(self.table.take());
    }

    /// Reads a line as a row of the table, if that is what it is.
    fn table_row(&mut self, text: &str, number: u64) -> bool {
        let Some(table) = &mut self.table else { return false };
        let record = table.record(text);
        if record.is_open && table.is_certain && !text.trim().is_empty() {
            self.open_row = Some((text.to_owned(), number));
            return true;
        }
        let field = table.field(&record);
        if is_comment(text) && record.fields.len() < 2 {
            return false;
        }
        let mut found = in_field(field);
        if found.is_empty() {
            // A shifted row still has its puzzle, and the table may have ended.
            let has_puzzle = one_line(text)
                .iter()
                .any(|(game, _)| !game.as_ref().is_ok_and(|game| game.position().is_full()));
            let is_other = record.fields.len() < 2
                || has_puzzle
                || is_comment(text)
                || Table::from_header(text).is_some()
                || SheetRow::parse(text, number).is_some()
                || (!line::has_puzzle(text) && (Row::sound(text).is_some() || grid::is_border(text)));
            if is_other || !table.is_certain {
                return false;
            }
            found.push((Err(table.fault(field)), None));
        } else if text.starts_with('#') && is_comment(text) {
            return false;
        }
        table.is_certain |= record.fields.len() > 1;
        self.emit_line(found, text, number);
        true
    }

    /// Adds a line to an open row. A stray quote must not swallow the rows below it.
    fn continue_row(&mut self, text: &str) -> bool {
        let (Some((mut row, number)), Some(table)) = (self.open_row.take(), &mut self.table) else {
            return false;
        };
        let own = table.record(text);
        let is_next_row = line::has_puzzle(table.field(&own)) && line::has_puzzle(&row);
        if is_next_row || row.len() + text.len() > MAX_LINE_BYTES {
            self.close_row(&row, number);
            return false;
        }
        row.extend(["\n", text]);
        // Quotes come in pairs within a field, so only an odd number can end it.
        if text.matches('"').count().is_multiple_of(2) {
            self.open_row = Some((row, number));
        } else {
            self.close_row(&row, number);
        }
        true
    }

    fn close_row(&mut self, row: &str, number: u64) {
        let Some(table) = &mut self.table else { return };
        let record = table.record(row);
        let mut found = in_field(table.field(&record));
        if found.is_empty() {
            let unclosed = Cause::malformed("a quoted field is never closed");
            found
                .push((Err(if record.is_open { unclosed } else { table.fault(table.field(&record)) }), None));
        }
        self.emit_line(found, row, number);
    }

    fn end_grids(&mut self) {
        let mut done = Drawings::new();
        self.drawn.finish(&mut done);
        self.sheet.finish(&mut done);
        self.emit_grids(done);
        self.release_copies();
    }

    fn release_copies(&mut self) {
        if !self.copies.is_empty() {
            self.copies
                .finish()
                .into_iter()
                .for_each(|(line, game)| self.emit(Layout::Grid, game, None, line));
        }
    }

    fn emit_grids(&mut self, done: Drawings) {
        for drawing in done {
            match drawing {
                Ok(drawing) => {
                    self.copies
                        .push(drawing)
                        .into_iter()
                        .for_each(|(line, game)| self.emit(Layout::Grid, game, None, line));
                }
                Err(error) => {
                    self.release_copies();
                    self.latest = None;
                    self.ready.push_back(Err(error));
                }
            }
        }
    }

    fn emit_line(&mut self, found: Vec<Found<'_>>, text: &str, number: u64) {
        self.end_grids();
        let is_alone = found.len() == 1;
        for (game, word) in found {
            self.emit(Layout::Line, game, word.map(|word| if is_alone { text } else { word }), number);
        }
    }

    fn emit(&mut self, layout: Layout, game: Result<Game, Cause>, text: Option<&str>, line: u64) {
        let latest = self.latest.take();
        if let Ok(game) = &game
            && (layout == Layout::Grid || (text.is_some() && !game.has_progress()))
        {
            if latest.is_some_and(|(other, puzzle)| {
                other != layout && puzzle == *game.puzzle() && !game.has_progress()
            }) {
                return;
            }
            self.latest = Some((layout, game.puzzle().clone()));
        }
        let entry = game.map(|game| Entry { game, line, text: text.map(str::to_owned) });
        self.ready.push_back(entry.map_err(|cause| cause.at(line)));
    }
}

/// The puzzles of a line that needs no other line.
fn one_line(text: &str) -> Vec<Found<'_>> {
    let games = record::find(text).or_else(|| library::find(text).map(|game| vec![game]));
    let games = games.unwrap_or_else(|| links::find(text));
    if games.is_empty() { line::find(text) } else { games.into_iter().map(|game| (game, None)).collect() }
}

/// The puzzles of a field that should hold one.
fn in_field(field: &str) -> Vec<Found<'_>> {
    if line::is_rounded(field.as_bytes()) {
        return vec![(Err(line::rounded()), None)];
    }
    let found = one_line(field);
    if !found.is_empty() {
        return found;
    }
    let games = grid::flattened(field).or_else(|| line::remnant(field).map(|cause| vec![Err(cause)]));
    games.into_iter().flatten().map(|game| (game, None)).collect()
}

/// `#12` before a puzzle numbers it. Any other `#` or `//` starts a comment.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let is_number = |rest: &str| {
        let label = rest.split([' ', '\t', ',', ';', ':']).next().unwrap_or(rest);
        label.parse::<u32>().is_ok() && line::has_puzzle(rest)
    };
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| !is_number(rest))
}

/// A line without the quoting of a mail or a post, or the marks that joined files leave.
fn without_markup(text: &str) -> &str {
    let text = text.trim_matches(['\u{feff}', '\u{200b}', '\u{1a}', '`']);
    let text =
        ["[code]", "[CODE]", "Code: Select all"].iter().fold(text, |text, tag| text.trim_start_matches(tag));
    let text = ["[/code]", "[/CODE]"].iter().fold(text, |text, tag| text.trim_end_matches(tag));
    text.trim_start_matches("> ").trim_start_matches('>')
}
