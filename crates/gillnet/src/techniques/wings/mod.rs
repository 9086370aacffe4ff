//! The `wings` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn xy_wing(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn xyz_wing(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn w_wing(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
