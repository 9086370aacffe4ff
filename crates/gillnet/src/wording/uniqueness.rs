//! Words for unique, hidden and avoidable rectangles, and BUG+1.

use gillnet_core::proof::{Premise, Proof, StrongLink, Via};
use gillnet_core::{CandidateSet, CellSet, Constraint, DigitSet, HouseSet, Position};

use super::Words;
use super::notation::{cells, digits, eureka, house_names, listed, outcome};
use crate::search::Finding;

/// A deadly pattern as the position has it.
struct Deadly {
    cells: CellSet,
    digits: DigitSet,
    /// The cells with extras, and the digits of those.
    roof: CellSet,
    extras: DigitSet,
    links: Vec<StrongLink>,
}

pub(super) fn describe(finding: &Finding, position: &Position) -> Words {
    let Proof::Cases { premise: Premise::Deadly { pattern }, chains, .. } = &finding.deduction.proof else {
        return Words::new(finding, "", String::new(), String::new());
    };
    let pattern: CandidateSet = pattern.iter().copied().collect();
    let extras = (CandidateSet::product(DigitSet::ALL, pattern.cells()) - pattern) & *position.candidates();
    let deadly = Deadly {
        cells: pattern.cells(),
        digits: pattern.digits_in(CellSet::ALL),
        roof: extras.cells(),
        extras: extras.digits_in(CellSet::ALL),
        links: chains.concat(),
    };
    if finding.technique.id() == "bug-plus-1" {
        bug(finding, &deadly)
    } else {
        rectangle(finding, position, &deadly)
    }
}

fn bug(finding: &Finding, deadly: &Deadly) -> Words {
    let (cell, extra) = (cells(deadly.roof), digits(deadly.extras));
    let explanation = format!(
        "Every open cell has two candidates, except {cell}. Without its {extra}, each digit would also have \
         exactly two places in every house that needs it. Any solution of such a grid gives a second one, by \
         taking the other candidate in every cell. The puzzle has only one solution, so {cell} is {extra}."
    );
    let location = "Count the candidates in each open cell.".to_owned();
    Words::new(finding, &format!("({extra}){cell}"), location, explanation)
}

fn rectangle(finding: &Finding, position: &Position, deadly: &Deadly) -> Words {
    let (corners, pair) = (cells(deadly.cells), listed(deadly.digits, "and"));
    let solved = deadly.cells - position.open();
    let mut name = finding.technique.name().to_owned();
    let mut explanation = String::new();
    if !solved.is_empty() {
        name += if deadly.roof.len() == 1 { " Type 1" } else { " Type 2" };
        explanation = format!("{} are solved, but are not givens. ", listed(solved, "and"));
    }
    explanation += &format!(
        "If the four cells {corners} held only {pair}, the two digits could be swapped to give a second \
         solution. The puzzle has only one, so one of these cells takes another digit. {} So {}.",
        consequence(finding, position, deadly),
        outcome(&finding.deduction)
    );
    let mut pattern = format!("({}){corners}", digits(deadly.digits));
    if let Some(set) = partner(deadly) {
        pattern += &format!(" with ({}){}", digits(position.candidates().digits_in(set)), cells(set));
    } else if !deadly.links.is_empty() {
        let links = deadly.links.iter().map(|&link| eureka(&[link], position.candidates()));
        pattern += &format!(" with {}", links.collect::<Vec<_>>().join(", "));
    }
    let boxes = house_names(deadly.cells.map(|cell| cell.block()).collect());
    Words::named(name, finding, &pattern, format!("Look for a rectangle of {pair} in {boxes}."), explanation)
}

/// The cells that form a naked subset with the roof of a type 3.
fn partner(deadly: &Deadly) -> Option<CellSet> {
    deadly.links.iter().find_map(|link| if let Via::Als(set) = link.via { Some(set) } else { None })
}

/// How the conclusion follows from one extra being true.
fn consequence(finding: &Finding, position: &Position, deadly: &Deadly) -> String {
    let (roof, either, extras) =
        (listed(deadly.roof, "and"), listed(deadly.roof, "or"), listed(deadly.extras, "or"));
    if let Some(set) = partner(deadly) {
        let subset = ["pair", "triple", "quad"].get(set.len() - 1).unwrap_or(&"subset");
        return format!(
            "That puts {extras} in {either}. Count the two as one cell with those candidates: with {} it forms \
             a naked {subset} of {} in {}, which uses up those digits.",
            cells(set),
            listed(position.candidates().digits_in(set), "and"),
            house_names((set | deadly.roof).common_houses())
        );
    }
    let Some(link) = deadly.links.first() else {
        return if deadly.roof.len() == 1 {
            format!("Only {roof} can, so it is {extras}.")
        } else {
            format!(
                "The only other candidate is the {extras} in {roof}. One of them is {extras}, so no cell that sees them all can be."
            )
        };
    };
    let houses = deadly.links.iter().filter_map(|link| match link.via {
        Via::Constraint(Constraint::House(house, _)) => Some(house),
        _ => None,
    });
    let (houses, locked) = (house_names(houses.collect::<HouseSet>()), link.from.digit);
    let other = digits(deadly.digits.without(locked));
    match finding.technique.id() {
        "unique-rectangle-4" => format!(
            "Only {roof} can. They are also the only places for {locked} in {houses}, so one of them is \
             {locked} and the other takes the extra digit. That leaves no room for {other}."
        ),
        "unique-rectangle-6" => format!(
            "In {houses}, {locked} can go only in the rectangle, so it takes one of the diagonals. If that \
             were {roof}, then {} would both be {other}, and no cell would take another digit.",
            listed(deadly.cells - deadly.roof, "and")
        ),
        _ => {
            let neighbours: CellSet = deadly.links.iter().flat_map(|link| link.from.cells).collect();
            format!(
                "In {houses}, {locked} can go only in the rectangle. If {} were {other}, then {} would both be \
                 {locked} and {} would be {other}, and no cell would take another digit.",
                cells(link.to.cells),
                listed(neighbours, "and"),
                cells(deadly.cells - neighbours - link.to.cells)
            )
        }
    }
}
