//! A JSON object on one line: one of Gillnet's own records, a row of a data set, or an f-puzzles grid.

use serde_json::{Map, Value};

use super::error::excerpt;
use super::{Cause, cells, grid, line, links, table};
use crate::{Game, Position};

/// The games of a JSON object, if `text` is one that has a field for them.
pub fn find(text: &str) -> Option<Vec<Result<Game, Cause>>> {
    let text = Some(text.trim()).filter(|text| text.starts_with('{'))?;
    let object: Map<String, Value> = serde_json::from_str(text).ok()?;
    if object.get("grid").is_some_and(|grid| grid[0][0].is_object()) {
        return Some(vec![links::f_puzzles(&object)]);
    }
    let Some(column) = table::puzzle_column(object.keys().map(String::as_str)) else {
        let error = object.get("error")?.as_str()?;
        return Some(vec![Err(Cause::Malformed(format!("the record holds an error: {}", excerpt(error))))]);
    };
    let (key, value) = object.iter().nth(column)?;
    let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut games: Vec<_> = line::find(&written).into_iter().map(|(game, _)| game).collect();
    if games.is_empty() {
        let fault = Cause::Malformed(format!("the field `{}` is not a puzzle", excerpt(key)));
        games = grid::flattened(&written).unwrap_or_else(|| vec![Err(fault)]);
    }
    if let ([Ok(game)], Some(position)) = (&games[..], object.get("position").and_then(Value::as_str)) {
        let position =
            position.parse::<Position>().map_err(|_| Cause::malformed("the field `position` is damaged"));
        return Some(vec![position.and_then(|position| cells::progress(game.puzzle().clone(), position))]);
    }
    Some(games)
}
