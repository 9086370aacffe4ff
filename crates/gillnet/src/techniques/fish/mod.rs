//! The `fish` finders.

use crate::search::{Flow, Found, Search};

/// Results kept from one step of a path to the next.
#[derive(Default)]
pub(crate) struct Memory;

pub enum Shape {
    Basic,
    Franken,
    Mutant,
}

pub(crate) enum Finning {
    Finless,
    Finned,
    Sashimi,
}

pub(crate) fn named(_: &Search<'_>, _: &mut Found, _: usize, _: Shape, _: Finning) -> Flow {
    Ok(())
}

pub(crate) fn siamese(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
