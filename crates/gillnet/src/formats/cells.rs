//! What a format says about each cell, and the game that follows from it.

use super::Cause;
use crate::{Candidate, Cell, Digit, DigitSet, Game, Position, Puzzle};

pub type Digits = [Option<Digit>; 81];
pub type Marks = [DigitSet; 81];

/// A cell in a format that tells clues from progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Clue(Digit),
    Placed(Digit),
    /// Those of these candidates that the filled cells allow.
    Open(DigitSet),
}

impl State {
    pub const BLANK: Self = Self::Open(DigitSet::ALL);

    /// A player's notes. A cell without any has not been marked yet.
    pub fn noted(notes: DigitSet) -> Self {
        if notes.is_empty() { Self::BLANK } else { Self::Open(notes) }
    }

    pub fn of(game: &Game, cell: Cell) -> Self {
        match game.position().digit(cell) {
            Some(digit) if game.puzzle().clues().contains(cell) => Self::Clue(digit),
            Some(digit) => Self::Placed(digit),
            None => Self::Open(game.position().marks(cell)),
        }
    }

    pub fn clue(self) -> Option<Digit> {
        if let Self::Clue(digit) = self { Some(digit) } else { None }
    }

    pub fn digit(self) -> Option<Digit> {
        if let Self::Clue(digit) | Self::Placed(digit) = self { Some(digit) } else { None }
    }
}

/// Whether some program writes `symbol` for an empty cell.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '*' | '_' | '-' | 'x' | 'X' | '?' | '·' | '•')
}

pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// The digits of a mask whose lowest bit stands for 1, if it has no other bits.
pub fn from_mask(mask: u32) -> Option<DigitSet> {
    (mask < 512).then(|| DigitSet::from_bits(mask as u16))
}

/// The digits that appear in `text`.
pub fn listed(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

pub fn exactly_81<T>(cells: Vec<T>) -> Result<[T; 81], Cause> {
    cells.try_into().map_err(|cells: Vec<T>| Cause::cell_count(cells.len()))
}

pub fn from_clues(clues: &Digits) -> Result<Game, Cause> {
    Ok(Puzzle::from_clues(clues)?.into())
}

pub fn from_states(states: &[State; 81]) -> Result<Game, Cause> {
    resume(Puzzle::from_clues(&states.map(State::clue))?, states)
}

/// The digits and candidates of `states` as progress on `puzzle`.
pub fn resume(puzzle: Puzzle, states: &[State; 81]) -> Result<Game, Cause> {
    let digits = std::array::from_fn(|index| {
        states[index].digit().or_else(|| puzzle.start().digit(Cell::from_index(index)))
    });
    let mut position = Position::from_digits(&digits)?;
    for (cell, state) in Cell::all().zip(states) {
        if let State::Open(marks) = *state {
            (position.marks(cell) - marks).for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
        }
    }
    progress(puzzle, position)
}

pub fn progress(puzzle: Puzzle, position: Position) -> Result<Game, Cause> {
    Game::resume(puzzle, position)
        .map_err(|cell| Cause::Malformed(format!("the position contradicts the givens in {cell}")))
}

/// For formats that show a placed digit as a lone candidate: it is placed unless a peer still lists it.
pub fn place_lone_digits(states: &mut [State; 81]) {
    let settled = Position::from_marks(&states.map(|state| match state {
        State::Clue(digit) | State::Placed(digit) => DigitSet::of(digit),
        State::Open(marks) => marks,
    }));
    for (cell, state) in Cell::all().zip(states) {
        if let (State::Open(_), Some(digit)) = (*state, settled.digit(cell)) {
            *state = State::Placed(digit);
        }
    }
}
