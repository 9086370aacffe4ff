//! Words for singles, intersections and subsets.

use gillnet_core::proof::Proof;
use gillnet_core::{Candidate, CellSet, Constraint, DigitSet, House, HouseSet, Position};

use super::Words;
use super::notation::{cells, digits, house_name, house_names, listed, outcome};
use crate::search::Finding;
use crate::techniques::table::technique;

pub(super) fn describe(finding: &Finding, position: &Position) -> Words {
    let deduction = &finding.deduction;
    if let (Proof::Single { constraint }, [placed]) = (&deduction.proof, &deduction.placements[..]) {
        return single(finding, *constraint, *placed, position);
    }
    let Sides { base, cover } = Sides::of(&deduction.proof);
    let (inside, around) = (house_names(base.houses), house_names(cover.houses));
    let (pattern, location, reason) = if !base.cells.is_empty() {
        (
            format!("({}){}", digits(cover.digits), cells(base.cells)),
            format!("Look at the cells with few candidates in {around}."),
            format!(
                "The cells {} can hold only {}. They need all of these between them, which leaves none for the rest of {around}.",
                listed(base.cells, "and"),
                listed(cover.digits, "and")
            ),
        )
    } else if !cover.cells.is_empty() {
        (
            format!("({}){}", digits(base.digits), cells(cover.cells)),
            format!("Look at the digits with few places in {inside}."),
            format!(
                "In {inside}, the digits {} fit only in {}. They fill these cells, which leaves no room for another digit.",
                listed(base.digits, "and"),
                listed(cover.cells, "and")
            ),
        )
    } else {
        let digit = digits(base.digits);
        let places: CellSet =
            base.digits.flat_map(|digit| position.places(digit) & base.houses.cells()).collect();
        (
            format!("({digit}){} in {}", cells(places), listed(base.houses, "and")),
            format!("Look at the {digit}s in {inside}."),
            format!(
                "In {inside}, {digit} fits only in {}. Whichever it is, that is also the {digit} of {around}.",
                listed(places, "or")
            ),
        )
    };
    Words::new(finding, &pattern, location, format!("{reason} So {}.", outcome(deduction)))
}

fn single(
    finding: &Finding,
    constraint: Constraint,
    Candidate { cell, digit }: Candidate,
    position: &Position,
) -> Words {
    let is_filled_up = |house: &House| (house.cells() & position.open()).len() == 1;
    let full =
        cell.houses().find(is_filled_up).filter(|_| finding.technique == const { technique("full-house") });
    let (house, explanation) = match (constraint, full) {
        (Constraint::House(house, _), _) => {
            (house, format!("{cell} is the only place for {digit} in {}.", house_name(house)))
        }
        (_, Some(house)) => (
            house,
            format!("{cell} is the last open cell of {}, which still lacks {digit}.", house_name(house)),
        ),
        _ => (cell.block(), format!("{digit} is the only candidate left in {cell}.")),
    };
    Words::new(finding, "", format!("Look at {}.", house_name(house)), explanation)
}

/// What the constraints on one side of a counting argument mention.
#[derive(Default)]
pub(super) struct Side {
    pub cells: CellSet,
    pub houses: HouseSet,
    pub digits: DigitSet,
}

impl Side {
    fn add(&mut self, constraint: Constraint) {
        match constraint {
            Constraint::Cell(cell) => self.cells.insert(cell),
            Constraint::House(house, digit) => {
                self.houses.insert(house);
                self.digits.insert(digit);
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Sides {
    pub base: Side,
    pub cover: Side,
}

impl Sides {
    pub fn of(proof: &Proof) -> Self {
        let mut sides = Self::default();
        let parts = if let Proof::Together { parts } = proof { parts } else { std::slice::from_ref(proof) };
        for part in parts {
            if let Proof::Counting { base, cover } = part {
                base.iter().for_each(|&constraint| sides.base.add(constraint));
                cover.iter().for_each(|&constraint| sides.cover.add(constraint));
            }
        }
        sides
    }
}
