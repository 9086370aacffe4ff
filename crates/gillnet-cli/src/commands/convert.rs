//! `gillnet convert`.

use clap::Args;
use gillnet::Puzzle;
use gillnet::formats::{self, Format};
use schemars::JsonSchema;
use serde::Serialize;

use crate::args::one_of;
use crate::batch::{Job, Record, Shape};
use crate::input::Entry;

pub const EXAMPLES: &str = "\
Examples:
  gillnet convert --to line collection.opensudoku
  gillnet convert --to pencil-marks my-game.txt
  gillnet convert --to canonical puzzles.txt | sort -u";

/// One puzzle in another format.
#[derive(Serialize, JsonSchema)]
pub struct ConvertRecord<'a> {
    /// The givens.
    puzzle: &'a Puzzle,
    /// What `convert` prints without `--json`.
    text: &'a str,
}

#[derive(Args, Debug)]
pub struct Convert {
    /// The format to write
    #[arg(short, long, value_name = "FORMAT", default_value = "line")]
    #[arg(value_parser = one_of::<Format>(Format::all().map(Format::id)))]
    to: Format,
}

impl Job for Convert {
    type Input = Entry;

    fn shape(&self) -> Shape {
        if self.to.is_multiline() { Shape::Paragraph } else { Shape::Data }
    }

    fn run(&self, Entry { game, .. }: &Entry, record: &mut Record<'_>) {
        let text = formats::write(game, self.to);
        if record.is_json() {
            record.json_line(&ConvertRecord { puzzle: game.puzzle(), text: &text });
        } else {
            writeln!(record, "{text}");
        }
    }
}
