//! The `uniqueness` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn bug_plus_one(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn rectangle_type_1(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn rectangle_type_2(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn rectangle_type_4(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn rectangle_type_3(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn rectangle_type_5(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn rectangle_type_6(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn hidden_rectangle(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn avoidable_rectangle(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
