//! The `als` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn sue_de_coq(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn xz(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn xy_wing(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn death_blossom(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
