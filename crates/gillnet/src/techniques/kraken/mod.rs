//! The `kraken` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn house(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn cell(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn type_1(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn type_2(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
