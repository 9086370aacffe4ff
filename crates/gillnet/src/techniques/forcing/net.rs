//! A finished forcing step, and the choice among several.

use gillnet_core::proof::{Branch, Claim, Proof};
use gillnet_core::{CandidateSet, Position};

use super::singles_after;
use crate::Technique;
use crate::search::{Flow, Found, Want};

pub(super) struct Net {
    pub technique: Technique,
    pub verdict: Claim,
    pub proof: Proof,
}

impl Net {
    pub fn refuting(technique: Technique, branch: Branch) -> Self {
        Self {
            technique,
            verdict: Claim { holds: false, ..branch.assume },
            proof: Proof::Contradiction { branch },
        }
    }

    fn conclusions(&self) -> (CandidateSet, CandidateSet) {
        let about = CandidateSet::from_iter([self.verdict.candidate()]);
        if self.verdict.holds { (about, CandidateSet::EMPTY) } else { (CandidateSet::EMPTY, about) }
    }

    /// Its size, discounted by up to two thirds for the cells that it opens up.
    fn cost(&self, position: &Position) -> usize {
        let (placements, eliminations) = self.conclusions();
        size(&self.proof) * 120 / (2 + singles_after(position, &placements, &eliminations).min(4))
    }
}

/// The number of assumptions and inferences, at every depth.
pub(super) fn size(proof: &Proof) -> usize {
    let of_branch =
        |branch: &Branch| 1 + branch.inferences.iter().map(|inference| size(&inference.proof)).sum::<usize>();
    match proof {
        Proof::Contradiction { branch } => of_branch(branch),
        Proof::Forcing { branches, .. } => branches.iter().map(of_branch).sum(),
        _ => 1,
    }
}

pub(super) fn report(mut nets: Vec<Net>, position: &Position, found: &mut Found) -> Flow {
    nets.sort_by_cached_key(
        |net| if found.want == Want::Next { net.cost(position) } else { size(&net.proof) },
    );
    nets.into_iter().try_for_each(|net| {
        let (placements, eliminations) = net.conclusions();
        found.report(net.technique, placements, eliminations, || net.proof)
    })
}
