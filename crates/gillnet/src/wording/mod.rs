//! Puts steps into words: a line of notation, where to look, and why the step holds.

mod als;
mod basics;
mod chains;
mod coloring;
mod fish;
mod forcing;
mod kraken;
pub(crate) mod notation;
mod problem;
pub(crate) mod symmetry;
mod templates;
mod uniqueness;
mod wings;

use gillnet_core::Position;
use gillnet_core::proof::Proof;
pub(crate) use problem::problem;

use crate::Family;
use crate::search::Finding;

pub(crate) struct Words {
    pub name: String,
    pub notation: String,
    pub location: String,
    pub explanation: String,
}

impl Words {
    /// The notation is `Name: pattern => result`. `location` and `explanation` are whole sentences.
    fn new(finding: &Finding, pattern: &str, location: String, explanation: String) -> Self {
        Self::named(finding.technique.name().to_owned(), finding, pattern, location, explanation)
    }

    /// For an instance with a more exact name than its technique's, such as "Doubly Linked ALS-XZ".
    fn named(name: String, finding: &Finding, pattern: &str, location: String, explanation: String) -> Self {
        let result = notation::result(&finding.deduction);
        let notation = if pattern.is_empty() {
            format!("{name}: {result}")
        } else {
            format!("{name}: {pattern} => {result}")
        };
        Self { name, notation, location, explanation }
    }
}

/// `position` is the one in which the step is taken.
pub(crate) fn describe(finding: &Finding, position: &Position) -> Words {
    let is_net = matches!(finding.deduction.proof, Proof::Contradiction { .. } | Proof::Forcing { .. });
    let describe = match finding.technique.family() {
        _ if is_net => forcing::describe,
        Family::Forcing => forcing::describe,
        Family::Singles | Family::Intersections | Family::Subsets => basics::describe,
        Family::Fish => fish::describe,
        Family::SingleDigit | Family::Chains => chains::describe,
        Family::Symmetry => symmetry::describe,
        Family::Wings => wings::describe,
        Family::Coloring => coloring::describe,
        Family::Uniqueness => uniqueness::describe,
        Family::Als => als::describe,
        Family::Kraken => kraken::describe,
        Family::Templates => templates::describe,
    };
    describe(finding, position)
}
