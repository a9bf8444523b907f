//! Classes of monsters: small counts are kept exactly, large ones only by their remainder.

use super::parts::Parts;
use serde::Serialize;

/// For each kind of part, counts under `below` are a class each. The rest are grouped by their
/// remainder on division by `modulus`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(boundary, derive(tsify::Tsify))]
pub struct Grouping {
    pub below: Parts,
    pub modulus: Parts,
}

impl Grouping {
    /// The smallest count in the same class.
    #[inline]
    pub fn fold(&self, kind: usize, count: i64) -> i64 {
        let below = self.below[kind];
        if count < below { count } else { below + (count - below) % self.modulus[kind] }
    }

    pub fn class_of(&self, monster: Parts) -> Parts {
        Parts::from_fn(|kind| self.fold(kind, monster[kind]))
    }
}
