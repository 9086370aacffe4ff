//! The `basics` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn full_house(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn hidden_single(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn naked_single(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn pointing(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn claiming(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn locked_subset(_: &Search<'_>, _: &mut Found, _: usize) -> Flow {
    Ok(())
}

pub(crate) fn naked_subset(_: &Search<'_>, _: &mut Found, _: usize) -> Flow {
    Ok(())
}

pub(crate) fn hidden_subset(_: &Search<'_>, _: &mut Found, _: usize) -> Flow {
    Ok(())
}
