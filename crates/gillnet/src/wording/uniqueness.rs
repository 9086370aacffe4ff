//! Words for the `uniqueness` steps.

use gillnet_core::Position;

use super::Words;
use crate::search::Finding;

pub(super) fn describe(finding: &Finding, _position: &Position) -> Words {
    Words::new(finding, "", String::new(), String::new())
}
