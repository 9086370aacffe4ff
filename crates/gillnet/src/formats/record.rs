//! A JSON object on one line: one of Gillnet's own records, a row of a data set, or an f-puzzles grid.

use serde_json::{Map, Value};

use super::error::excerpt;
use super::{Cause, cells, grid, line, links, table};
use crate::{Game, Position};

/// The game of a JSON object, if `text` is one that has a field for it.
pub fn find(text: &str) -> Option<Result<Game, Cause>> {
    let text = Some(text.trim()).filter(|text| text.starts_with('{'))?;
    let object: Map<String, Value> = serde_json::from_str(text).ok()?;
    if object.get("grid").is_some_and(|grid| grid[0][0].is_object()) {
        return Some(links::f_puzzles(&object));
    }
    let Some(column) = table::puzzle_column(object.keys().map(String::as_str)) else {
        let error = object.get("error")?.as_str()?;
        return Some(Err(Cause::Malformed(format!("the record holds an error: {}", excerpt(error)))));
    };
    let (key, value) = object.iter().nth(column)?;
    let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let game = line::find(&written).pop().map(|(game, _)| game).or_else(|| grid::flattened(&written)?.pop());
    let game = game
        .unwrap_or_else(|| Err(Cause::Malformed(format!("the field `{}` is not a puzzle", excerpt(key)))));
    Some(match object.get("position").and_then(|position| position.as_str()?.parse::<Position>().ok()) {
        Some(position) => game.and_then(|game| cells::progress(game.puzzle().clone(), position)),
        None => game,
    })
}
