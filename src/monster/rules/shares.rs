//! Shares: so much of a part's count, such as half the heads.

use super::parts::{KIND_NAMES, KINDS, Parts};
use num_integer::gcd;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A share stops growing here: far past any exact count, yet four of them still add up.
const FAR_TOO_MANY: i64 = 1 << 60;

/// A fraction for each kind of part, in lowest terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shares {
    times: [u16; 4],
    over: [u16; 4],
}

impl Default for Shares {
    fn default() -> Self {
        Self { times: [0; 4], over: [1; 4] }
    }
}

impl Shares {
    /// `over` is at least 1, and neither is above the largest cut.
    pub fn set(&mut self, kind: usize, times: i64, over: i64) {
        let (times, over) = (times as u16, over as u16);
        let common = gcd(times, over);
        (self.times[kind], self.over[kind]) = (times / common, over / common);
    }

    pub fn times(&self, kind: usize) -> i64 {
        self.times[kind].into()
    }

    pub fn over(&self, kind: usize) -> i64 {
        self.over[kind].into()
    }

    #[inline]
    pub fn is_none(&self) -> bool {
        self.times == [0; 4]
    }

    /// A kind whose share of this monster is not a whole number.
    pub fn uneven_kind(&self, monster: Parts) -> Option<usize> {
        KINDS.into_iter().find(|&kind| monster[kind] % self.over(kind) != 0)
    }

    pub fn of_count(&self, kind: usize, count: i64) -> i64 {
        (count / self.over(kind)).saturating_mul(self.times(kind)).min(FAR_TOO_MANY)
    }

    pub fn of(&self, monster: Parts) -> Parts {
        Parts::from_fn(|kind| self.of_count(kind, monster[kind]))
    }
}

/// As `{heads: [1, 2]}`, leaving out the kinds with no share.
impl Serialize for Shares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let present = KINDS.filter(|&kind| self.times[kind] != 0);
        let mut fields = serializer.serialize_struct("Shares", present.clone().count())?;
        for kind in present {
            fields.serialize_field(KIND_NAMES[kind], &[self.times(kind), self.over(kind)][..])?;
        }
        fields.end()
    }
}
