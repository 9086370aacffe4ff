//! The `coloring` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn simple(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn multi(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
