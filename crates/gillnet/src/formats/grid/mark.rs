//! One cell of a drawn grid, and the game that 81 of them show.

use crate::formats::Cause;
use crate::formats::cells::{self, Digits, State, is_blank, is_cell, listed};
use crate::formats::write::NO_CANDIDATES;
use crate::{Cell, Digit, DigitSet, Game, Position, Puzzle};

/// What players put around candidates to show a pattern. A digit after `-` still belongs to the position.
const MARKERS: &str = "*#@$%^&~+-()[]{}<>'\"`°−–";

/// What a drawn cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blank,
    /// A lone digit, or candidates.
    Listed(DigitSet),
    /// SudoCue's `u5`, a digit that the player placed.
    Placed(Digit),
}

impl Mark {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        is_cell(symbol)
            .then(|| Digit::from_char(symbol).map_or(Self::Blank, |digit| Self::Listed(DigitSet::of(digit))))
    }

    /// A word such as `478-9`, `xb(59)-12` or `1.3...7..`.
    pub fn from_group(word: &str) -> Option<Self> {
        let mut symbols = word.chars();
        match (symbols.next()?, symbols.next(), symbols.next()) {
            (symbol, None, _) => return Self::from_symbol(symbol),
            ('u', Some(digit), None) => return Digit::from_char(digit).map(Self::Placed),
            _ if word == NO_CANDIDATES => return Some(Self::Listed(DigitSet::EMPTY)),
            _ => {}
        }
        let count = |test: fn(char) -> bool| word.chars().filter(|&symbol| test(symbol)).count();
        let (digits, letters) = (count(|symbol| matches!(symbol, '1'..='9')), count(char::is_alphabetic));
        let is_marked = digits + letters + count(|symbol| MARKERS.contains(symbol)) == word.chars().count();
        let is_in_place = word.len() == 9
            && word
                .chars()
                .zip(Digit::all())
                .all(|(symbol, digit)| symbol == digit.to_char() || is_blank(symbol));
        let marks = listed(word);
        (digits > 0 && marks.len() == digits && (is_in_place || (is_marked && letters <= 4)))
            .then_some(Self::Listed(marks))
    }

    /// A marker that stands apart from its candidates.
    pub fn is_marker(word: &str) -> bool {
        word != NO_CANDIDATES && word.chars().all(|symbol| MARKERS.contains(symbol))
    }

    /// Whether the marks count from 1 to 9 or from 0 to 8, as the headings of columns or rows do.
    pub fn are_numbering(marks: &[Self]) -> bool {
        ["123456789", "012345678"]
            .iter()
            .any(|numbers| numbers.chars().filter_map(Self::from_symbol).eq(marks.iter().copied()))
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Blank => None,
            Self::Listed(marks) => marks.single(),
            Self::Placed(digit) => Some(digit),
        }
    }

    pub fn candidates(self) -> DigitSet {
        match self {
            Self::Blank => DigitSet::ALL,
            Self::Listed(marks) => marks,
            Self::Placed(digit) => DigitSet::of(digit),
        }
    }

    /// Whether it can only be a cell of a pencil-mark grid.
    pub fn is_pencilled(self) -> bool {
        matches!(self, Self::Listed(marks) if marks.len() != 1)
    }
}

/// The game of a grid of clues or of pencil marks.
pub fn game(marks: &[Mark; 81]) -> Result<Game, Cause> {
    let find = |test: fn(Mark) -> bool| Cell::all().find(|cell| test(marks[cell.index()]));
    if let (Some(blank), Some(pencilled)) = (find(|mark| mark == Mark::Blank), find(Mark::is_pencilled)) {
        return Err(Cause::Malformed(format!(
            "the grid mixes blanks and pencil marks: {blank} is blank, and {pencilled} has several digits"
        )));
    }
    let lone: Digits = marks.map(Mark::digit);
    Position::from_digits(&lone)?;
    if find(|mark| matches!(mark, Mark::Placed(_))).is_some() {
        return cells::from_states(&with_placed(marks));
    }
    match find(Mark::is_pencilled) {
        Some(_) => Ok(Puzzle::from_marks(&marks.map(Mark::candidates)).into()),
        None => cells::from_clues(&lone),
    }
}

/// Where placed digits are marked, the other settled digits are the clues.
fn with_placed(marks: &[Mark; 81]) -> [State; 81] {
    let listed = marks.map(|mark| if mark == Mark::Blank { DigitSet::EMPTY } else { mark.candidates() });
    let settled = Position::from_marks(&listed);
    std::array::from_fn(|index| match (marks[index], settled.digit(Cell::from_index(index))) {
        (Mark::Placed(digit), _) => State::Placed(digit),
        (_, Some(digit)) => State::Clue(digit),
        (mark, None) => State::Open(mark.candidates()),
    })
}
