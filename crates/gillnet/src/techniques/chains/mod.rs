//! Alternating inference chains: one link graph and one search, under many names.

mod aic;
mod chain;
mod graph;
mod implications;
mod remote_pair;
mod sweep;
#[cfg(test)]
mod tests;
mod turbots;
mod walk;

use std::cmp::Reverse;

pub(crate) use aic::{
    aic, als_aic, als_loop, continuous_loop, grouped_aic, grouped_loop, grouped_turbot_chain, x_chain,
    x_cycle, xy_chain,
};
use chain::Chain;
use gillnet_core::DigitSet;
pub(crate) use graph::{Graph, Graphs, Links};
pub(crate) use implications::Implications;
pub(crate) use remote_pair::remote_pair;
pub(crate) use turbots::{empty_rectangle, grouped_turbot_fish, skyscraper, turbot_fish, two_string_kite};

use crate::search::{Found, Search, Want};

/// Shortest first. For the next step, progress decides among the shortest.
fn best_first(
    mut chains: Vec<Chain>,
    search: &Search<'_>,
    found: &Found,
) -> impl Iterator<Item = Chain> + use<> {
    chains.sort_by_cached_key(|chain| (chain.size(), Reverse(chain.eliminations.len())));
    if found.want == Want::Next && chains.len() > 1 {
        chains.truncate(chains.partition_point(|chain| chain.links.len() == chains[0].links.len()));
        chains.sort_by_cached_key(|chain| Reverse(chain.progress(search.position)));
    }
    chains.into_iter()
}

/// The digits that have a candidate which no complete placement uses. No other has a single-digit chain.
fn digits_with_targets(search: &Search<'_>) -> DigitSet {
    DigitSet::ALL.filter(|&digit| !search.context.fish.unused(search.position, digit).is_empty()).collect()
}
