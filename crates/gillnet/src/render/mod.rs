//! Diagrams, drawn from a step's proof.
//!
//! ```
//! use gillnet::render::Diagram;
//!
//! let puzzle: gillnet::Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let report = gillnet::solve(&puzzle.into(), &gillnet::Options::default());
//! for (position, step) in report.replay() {
//!     let svg = Diagram::new(&report.puzzle, &position).step(step).to_svg();
//!     assert!(svg.starts_with("<svg"));
//! }
//! # Ok::<(), gillnet::NameError>(())
//! ```

mod caption;
mod chains;
mod grid;
mod nets;
mod orbits;
mod page;
mod patterns;
mod route;
mod scene;
mod shapes;
mod symbols;
#[cfg(test)]
mod tests;
mod theme;

use gillnet_core::proof::{Deduction, Proof};
use gillnet_core::{Automorphism, Candidate, DigitSet, Position, Puzzle};
pub use page::html;
use scene::Scene;
use shapes::Pen;
pub use theme::Theme;

use crate::Step;

/// A picture of a position, and perhaps of an argument in it.
///
/// Nothing is verified here. A proof that does not fit the position gives a meaningless picture.
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
    subject: Subject<'a>,
    focus: Focus,
    theme: Theme,
    has_caption: bool,
}

#[derive(Clone, Copy, Debug)]
enum Subject<'a> {
    Position,
    Step(&'a Step),
    Deduction(&'a Deduction),
    Automorphism(&'a Automorphism),
}

impl<'a> Diagram<'a> {
    /// Shows `position`, with the clues of `puzzle` in bold.
    pub fn new(puzzle: &'a Puzzle, position: &'a Position) -> Self {
        let (focus, theme) = Default::default();
        Self { puzzle, position, subject: Subject::Position, focus, theme, has_caption: true }
    }

    /// Shows a step that is taken in the position.
    pub fn step(self, step: &'a Step) -> Self {
        Self { subject: Subject::Step(step), ..self }
    }

    /// Shows an argument that has no name or words, instead of a step.
    pub fn deduction(self, deduction: &'a Deduction) -> Self {
        Self { subject: Subject::Deduction(deduction), ..self }
    }

    /// Shows the fixed cells, paired cells and digit map of one automorphism, instead of a step.
    pub fn automorphism(self, automorphism: &'a Automorphism) -> Self {
        Self { subject: Subject::Automorphism(automorphism), ..self }
    }

    /// Shows one branch of a net, or one chain of a Kraken. A branch that does not exist is ignored.
    pub fn focus(self, focus: Focus) -> Self {
        Self { focus, ..self }
    }

    /// Chooses the colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Leaves out the step's notation, for a page that prints it beside the diagram.
    pub fn without_caption(self) -> Self {
        Self { has_caption: false, ..self }
    }

    /// The picture as an SVG document. It has no ids, styles or scripts, so it can also go inside HTML.
    #[must_use]
    pub fn to_svg(&self) -> String {
        self.draw(Pen::new(self.theme.palette()))
    }

    /// The same picture in half the bytes, for a page of a hundred.
    fn to_inline_svg(&self) -> String {
        let mut pen = Pen::new(self.theme.palette());
        pen.is_for_browser = true;
        self.draw(pen)
    }

    fn draw(&self, mut pen: Pen) -> String {
        let scene = self.scene();
        let (title, description) = match self.subject {
            Subject::Step(step) => (step.name.as_str(), step.notation.clone()),
            _ => ("Sudoku grid", format!("Row by row, with dots for blanks: {}", self.position.to_line())),
        };
        grid::draw(&mut pen, &scene, self.puzzle.clues());
        let has_caption = self.has_caption && matches!(self.subject, Subject::Step(_));
        let bottom = caption::draw(&mut pen, &scene, has_caption.then_some(&description));
        let description = [description].into_iter().chain(scene.notes).collect::<Vec<_>>().join(" ");
        pen.into_document(title, &description, bottom)
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.position);
        let mut argue = |proof: &Proof, placements: &[Candidate], eliminations: &[Candidate]| {
            let conclusions = scene::Conclusions::of(placements, eliminations);
            scene.conclude(conclusions);
            nets::draw_focused(&mut scene, proof, conclusions, &self.focus.0);
        };
        match self.subject {
            Subject::Position => {}
            Subject::Step(step) => argue(&step.proof, &step.placements, &step.eliminations),
            Subject::Deduction(it) => argue(&it.proof, &it.placements, &it.eliminations),
            Subject::Automorphism(automorphism) => orbits::draw_group(&mut scene, &[*automorphism]),
        }
        if scene.lit.is_empty() {
            scene.lit = DigitSet::ALL;
        }
        scene
    }
}

/// A place inside a step that has [`branches`]. The default is the whole step.
///
/// `Focus::default().branch(1).inferences(4).branch(0)` is the first inner branch of the fourth
/// inference of the second branch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Focus(Vec<Level>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Level {
    branch: usize,
    inferences: Option<usize>,
}

impl Focus {
    /// Enters a branch, counted from 0: of the step, or else of the last inference shown.
    pub fn branch(mut self, index: usize) -> Self {
        self.0.push(Level { branch: index, inferences: None });
        self
    }

    /// Shows only the first `count` inferences of the branch last entered, and the last of them in full.
    pub fn inferences(mut self, count: usize) -> Self {
        let branch = self.0.pop().map_or(0, |level| level.branch);
        self.0.push(Level { branch, inferences: Some(count) });
        self
    }
}

/// How many parts of a proof can be shown one at a time: the branches of a net or the chains of a Kraken.
pub fn branches(proof: &Proof) -> usize {
    match proof {
        Proof::Cases { chains, .. } => chains.len(),
        _ => nets::branches(proof).len(),
    }
}
