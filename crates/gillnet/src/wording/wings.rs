//! Words for XY-Wings, XYZ-Wings and W-Wings.

use gillnet_core::proof::{Premise, Proof, StrongLink, Via};
use gillnet_core::{Cell, Constraint, House, Position};

use super::Words;
use super::notation::{cells, digits, eureka, house_name, listed, outcome};
use crate::search::Finding;

pub(super) fn describe(finding: &Finding, position: &Position) -> Words {
    let words = match &finding.deduction.proof {
        Proof::Chain { links } => match (&links[..], links.get(1).map(|link| link.via)) {
            (&[a, b, c], Some(Via::Constraint(Constraint::House(house, _)))) => {
                Some(w_wing(finding, position, [a, b, c], house))
            }
            (&[a, b, c], _) => Some(xy_wing(finding, position, [a, b, c])),
            _ => None,
        },
        Proof::Cases {
            premise: Premise::Constraint { constraint: Constraint::Cell(pivot) }, chains, ..
        } => chains.concat().try_into().ok().map(|pincers| xyz_wing(finding, position, *pivot, pincers)),
        _ => None,
    };
    words.unwrap_or_else(|| Words::new(finding, "", String::new(), String::new()))
}

fn xy_wing(finding: &Finding, position: &Position, links: [StrongLink; 3]) -> Words {
    let [first, pivot, second] = links.map(|link| cells(link.from.cells));
    let (x, y, z) = (links[1].from.digit, links[1].to.digit, links[0].from.digit);
    let explanation = format!(
        "The pivot {pivot} is {x} or {y}. If it is {x}, then {first} must be {z}. If it is {y}, then {second} \
         must be {z}. Either way one of the two pincers is {z}, so no cell that sees both can be. So {}.",
        outcome(&finding.deduction)
    );
    let location = format!("Look at {pivot} and the cells with two candidates that it sees.");
    Words::new(finding, &eureka(&links, position.candidates()), location, explanation)
}

fn xyz_wing(finding: &Finding, position: &Position, pivot: Cell, pincers: [StrongLink; 2]) -> Words {
    let [first, second] = pincers.map(|link| cells(link.from.cells));
    let (x, y, z) = (pincers[0].from.digit, pincers[1].from.digit, pincers[0].to.digit);
    let marks = position.marks(pivot);
    let explanation = format!(
        "The pivot {pivot} is {}. If it is {x}, then {first} must be {z}. If it is {y}, then {second} must be \
         {z}. Otherwise it is {z} itself. One of the three cells is always {z}, so no cell that sees all \
         three can be. So {}.",
        listed(marks, "or"),
        outcome(&finding.deduction)
    );
    let pattern = format!("({}){pivot}, ({x}={z}){first}, ({y}={z}){second}", digits(marks));
    let location = format!("Look at {pivot} and the cells with two candidates that it sees.");
    Words::new(finding, &pattern, location, explanation)
}

fn w_wing(finding: &Finding, position: &Position, links: [StrongLink; 3], house: House) -> Words {
    let [first, near, second] = links.map(|link| cells(link.from.cells));
    let (far, house) = (cells(links[1].to.cells), house_name(house));
    let (x, z) = (links[1].from.digit, links[0].from.digit);
    let explanation = format!(
        "{first} and {second} are each {}. In {house}, {x} must go in {near}, which sees {first}, or \
         in {far}, which sees {second}. The two cells therefore cannot both be {x}: one of them is {z}, and \
         no cell that sees both can be. So {}.",
        listed([x.min(z), x.max(z)], "or"),
        outcome(&finding.deduction)
    );
    let location = format!("Look at {house}, and at two cells that have the same two candidates.");
    Words::new(finding, &eureka(&links, position.candidates()), location, explanation)
}
