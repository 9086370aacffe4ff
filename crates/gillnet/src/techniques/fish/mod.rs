//! Fish of every size and shape, found from the few candidates that no placement of their digit uses.

mod catch;
mod finders;
mod grow;
mod listing;
mod memory;
mod placements;
mod shape;
mod simplest;
#[cfg(test)]
mod tests;

pub(crate) use catch::{Catch, Layers, Pond, houses_of};
pub(crate) use finders::{Spot, named, siamese};
pub(crate) use grow::{Ending, Grower, Skeleton, Strike};
pub(crate) use listing::Listing;
pub(crate) use memory::Memory;
pub(crate) use placements::{has_placement, placeable};
pub(crate) use shape::{Finning, MAX_SIZE, MIN_SIZE, Species};
pub use shape::{Shape, UnknownShape};
pub(crate) use simplest::{simplest, thin_out};
