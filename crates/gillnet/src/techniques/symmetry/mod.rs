//! The `symmetry` finders.

use crate::search::{Flow, Found, Search};

/// Results kept from one step of a path to the next.
#[derive(Default)]
pub(crate) struct Memory;

pub(crate) fn mirror(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn clash(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
