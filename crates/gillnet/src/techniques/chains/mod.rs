//! The `chains` finders.

use crate::search::{Flow, Found, Search};

#[derive(Default)]
pub(crate) struct Graphs;

pub(crate) fn skyscraper(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn two_string_kite(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn turbot_fish(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn empty_rectangle(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn remote_pair(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn grouped_turbot_fish(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn x_chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn xy_chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn grouped_turbot_chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn x_cycle(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn aic(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn continuous_loop(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn grouped_aic(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn grouped_loop(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn als_aic(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn als_loop(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}
