//! The `forcing` finders.

use crate::search::{Flow, Found, Search};

pub(crate) fn symmetric_chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn single_digit_net(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn symmetric_net(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn cell_chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn house_chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn contradiction_chain(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn cell_net(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn house_net(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn contradiction_net(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn pattern_net(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn nested_net(_: &Search<'_>, _: &mut Found) -> Flow {
    Ok(())
}

pub(crate) fn singles_after(_: &gillnet_core::Position, _: &gillnet_core::CandidateSet, _: &gillnet_core::CandidateSet) -> usize { 0 }
