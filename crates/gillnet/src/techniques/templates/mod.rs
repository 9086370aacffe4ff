//! The `templates` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn unbalanced_fish(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn broken_wing(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn set(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn delete(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
