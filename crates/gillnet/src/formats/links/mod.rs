//! Links that carry their puzzle with them. Nothing is ever fetched.
//!
//! A link that simply holds 81 digits, as Sudoku Exchange's does, is read like any other line.

mod coach;
mod f_puzzles;
mod lz_string;
mod sudokuwiki;

pub use f_puzzles::from_json as f_puzzles;
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value};

use super::{Cause, line};
use crate::Game;

/// The games of the links on a line.
pub fn find(text: &str) -> Vec<Result<Game, Cause>> {
    let mut words: Vec<&str> = (text
        .split(|symbol: char| symbol.is_whitespace() || "\"'`<>[](),;".contains(symbol)))
    .filter(|word| word.len() > 12)
    .map(|word| word.trim_start_matches("url="))
    .collect();
    // Markup repeats a link as its own text.
    words.dedup();
    words.into_iter().filter_map(|word| read(&percent_decode_str(word).decode_utf8_lossy())).collect()
}

fn read(link: &str) -> Option<Result<Game, Cause>> {
    let after = |marker: &str| link.split_once(marker).map(|(_, rest)| rest);
    let is_pad = link.contains("sudokupad.app/") || link.contains("crackingthecryptic.com/");
    if let Some(data) = after("bd=").filter(|_| link.contains("sudokuwiki.org") || link.contains(".htm?")) {
        return Some(sudokuwiki::read(link, data));
    }
    if link.starts_with("S9B") && link.len() > 100 {
        return Some(sudokuwiki::read("", link));
    }
    if let Some(data) = after("SCv").filter(|_| link.starts_with("SCv") || link.contains("sudoku.coach")) {
        return Some(coach::read(data));
    }
    if let Some(data) = after("load=").filter(|_| link.contains("f-puzzles.com")) {
        return Some(f_puzzles::read(data));
    }
    let id = if is_pad { pad_id(link) } else { link };
    if let Some(data) = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")).filter(|_| id.len() > 60) {
        return Some(f_puzzles::read(data));
    }
    if is_pad && id.len() > 40 && ["scl", "ctc", "scf"].iter().any(|prefix| id.starts_with(prefix)) {
        let cause = format!("SudokuPad's own `{}` links are not supported; use its f-puzzles link", &id[..3]);
        return Some(Err(Cause::Unsupported(cause)));
    }
    let is_short = (is_pad && !id.is_empty())
        || (link.contains("f-puzzles.com") && link.contains("id="))
        || (link.contains("sudoku.coach/") && link.contains("/s/"));
    let cause = "this short link does not hold the grid, which only its server knows; paste the full link or the grid";
    (is_short && !line::has_puzzle(link)).then(|| Err(Cause::Unsupported(cause.to_owned())))
}

fn pad_id(link: &str) -> &str {
    let id = ["puzzleid=", ".app/sudoku/", ".com/sudoku/", ".app/"]
        .iter()
        .find_map(|marker| link.split_once(marker));
    id.map_or("", |(_, id)| id)
}

/// The start of `data` that is made of letters, digits and these other symbols.
fn payload<'a>(data: &'a str, others: &str) -> &'a str {
    data.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !others.contains(symbol))
        .next()
        .unwrap_or(data)
}

fn damaged(site: &str) -> Cause {
    Cause::Malformed(format!("the {site} link is damaged or cut short"))
}

/// Whether a JSON value switches something on.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
        _ => true,
    }
}

/// A number, which some writers put in quotes.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

fn check_size(object: &Map<String, Value>, key: &str) -> Result<(), Cause> {
    object.get(key).and_then(number).filter(|&side| side != 9).map_or(Ok(()), |side| Err(Cause::size(side)))
}
