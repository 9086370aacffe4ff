//! The finders, a module a family, and the table that names and orders them.

pub(crate) mod als;
pub(crate) mod als_sets;
pub(crate) mod basics;
pub(crate) mod chains;
mod coloring;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod kraken;
pub(crate) mod symmetry;
pub(crate) mod table;
mod templates;
mod uniqueness;
mod wings;
