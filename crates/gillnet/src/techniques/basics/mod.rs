//! Singles, intersections and subsets.

mod intersections;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;

pub(crate) use intersections::{claiming, pointing};
pub(crate) use singles::{full_house, hidden_single, naked_single};
pub(crate) use subsets::{hidden_subset, locked_subset, naked_subset};
