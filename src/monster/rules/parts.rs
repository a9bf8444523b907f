//! A number for each kind of part: a monster, a cut, a regrowth, a change or a set of weights.

use serde::Deserialize;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::hash::{Hash, Hasher};
use std::ops::{Add, Index, IndexMut, Range, Sub};

pub const KIND_NAMES: [&str; 4] = ["heads", "tails", "wings", "legs"];
pub const LETTERS: [char; 4] = ['H', 'T', 'W', 'L'];
pub const KINDS: Range<usize> = 0..KIND_NAMES.len();
/// The largest whole number that JavaScript holds exactly.
pub const LARGEST_EXACT: i64 = (1 << 53) - 1;

#[derive(Debug, Clone, Copy, Default, Eq, Deserialize)]
#[serde(from = "ByName")]
pub struct Parts(pub [i64; 4]);

impl Parts {
    pub const NONE: Self = Self([0; 4]);

    #[inline(always)]
    pub fn from_fn(mut count: impl FnMut(usize) -> i64) -> Self {
        Self([count(0), count(1), count(2), count(3)])
    }

    /// A copy for a function that is rarely called. Handing over the original would keep it in
    /// memory, and out of registers, all through a search's inner loop.
    #[inline(always)]
    pub fn aside(self) -> Self {
        Self::from_fn(|kind| self[kind])
    }

    pub fn only(kind: usize, count: i64) -> Self {
        Self::from_fn(|other| if other == kind { count } else { 0 })
    }

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    #[inline]
    pub fn total(self) -> i64 {
        self[0] + self[1] + self[2] + self[3]
    }

    /// Whether there are at least as many of every kind as in `other`.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        let Self([a, b, c, d]) = self - other;
        a | b | c | d >= 0
    }

    /// Whether a monster's counts are small enough to be written down exactly.
    #[inline]
    pub fn is_exact(self) -> bool {
        self[0] | self[1] | self[2] | self[3] <= LARGEST_EXACT
    }

    pub fn weighed_by(self, weights: Self) -> i128 {
        let sizes = Self::from_fn(|kind| self[kind].abs() >> 45 | weights[kind].abs() >> 15);
        if sizes.is_none() {
            // WebAssembly has no wide multiplication.
            return Self::from_fn(|kind| self[kind] * weights[kind]).total().into();
        }
        KINDS.map(|kind| i128::from(self[kind]) * i128::from(weights[kind])).sum()
    }

    /// Everything from `self` to `high` in each kind, heads changing fastest.
    pub fn up_to(self, high: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(high.covers(self).then_some(self), move |parts| {
            let turning = KINDS.into_iter().find(|&kind| parts[kind] < high[kind])?;
            Some(Self::from_fn(|kind| {
                if kind < turning { self[kind] } else { parts[kind] + i64::from(kind == turning) }
            }))
        })
    }
}

// Equality and hashing are the inner loop of every search. The derived ones go through bytes.
impl PartialEq for Parts {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self[0] ^ other[0]) | (self[1] ^ other[1]) | (self[2] ^ other[2]) | (self[3] ^ other[3]) == 0
    }
}

impl Hash for Parts {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mix = |hash: i64, count: i64| (hash ^ count).wrapping_mul(0x517c_c1b7_2722_0a95);
        hasher.write_i64(mix(mix(mix(mix(0, self[0]), self[1]), self[2]), self[3]));
    }
}

impl Add for Parts {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|kind| self[kind] + other[kind])
    }
}

impl Sub for Parts {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|kind| self[kind] - other[kind])
    }
}

impl Index<usize> for Parts {
    type Output = i64;
    #[inline]
    fn index(&self, kind: usize) -> &i64 {
        &self.0[kind]
    }
}

impl IndexMut<usize> for Parts {
    fn index_mut(&mut self, kind: usize) -> &mut i64 {
        &mut self.0[kind]
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ByName {
    heads: i64,
    tails: i64,
    wings: i64,
    legs: i64,
}

impl From<ByName> for Parts {
    fn from(ByName { heads, tails, wings, legs }: ByName) -> Self {
        Self([heads, tails, wings, legs])
    }
}

/// As `{heads: 3, tails: 3}`, leaving out what is zero.
impl Serialize for Parts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let present = KINDS.filter(|&kind| self[kind] != 0);
        let mut fields = serializer.serialize_struct("Parts", present.clone().count())?;
        for kind in present {
            fields.serialize_field(KIND_NAMES[kind], &self[kind])?;
        }
        fields.end()
    }
}
