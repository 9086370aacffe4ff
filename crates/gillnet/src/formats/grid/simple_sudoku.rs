//! Simple Sudoku copies one game as the clues, perhaps the placed digits, and then the pencil marks.

use super::{Drawing, Mark, game};
use crate::Game;
use crate::formats::Cause;
use crate::formats::cells::{self, State};

/// Games, each with the line on which it begins.
pub type Games = Vec<(u64, Result<Game, Cause>)>;

/// The grids that may yet turn out to be the first parts of a copy.
#[derive(Default)]
pub struct Copies {
    held: Vec<Drawing>,
}

impl Copies {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// The games that `drawing` completes.
    pub fn push(&mut self, drawing: Drawing) -> Games {
        let is_pencilled = drawing.marks.iter().any(|mark| mark.is_pencilled());
        let continues = self.held.last().is_some_and(|last| extends(&drawing, last));
        if continues && is_pencilled {
            let held = std::mem::take(&mut self.held);
            return vec![(held[0].line, merge(&held, &drawing))];
        }
        let is_second = continues && self.held.len() == 1;
        let mut games = if is_second { Vec::new() } else { self.finish() };
        if is_second || (drawing.is_starred && !is_pencilled) {
            self.held.push(drawing);
        } else {
            games.push((drawing.line, game(&drawing.marks)));
        }
        games
    }

    /// No pencil marks follow, so each grid stands alone.
    pub fn finish(&mut self) -> Games {
        self.held.drain(..).map(|drawing| (drawing.line, game(&drawing.marks))).collect()
    }
}

fn extends(later: &Drawing, earlier: &Drawing) -> bool {
    earlier
        .marks
        .iter()
        .zip(&later.marks)
        .all(|(&earlier, &later)| earlier == Mark::Blank || earlier == later)
}

fn merge(held: &[Drawing], pencilled: &Drawing) -> Result<Game, Cause> {
    let mut states = std::array::from_fn(|index| {
        let digit = |grid: usize| held.get(grid).and_then(|drawing| drawing.marks[index].digit());
        (digit(0).map(State::Clue).or(digit(1).map(State::Placed)))
            .unwrap_or(State::Open(pencilled.marks[index].candidates()))
    });
    if held.len() == 1 {
        cells::place_lone_digits(&mut states);
    }
    cells::from_states(&states)
}
