//! Classes of monsters: small counts are kept exactly, large ones only by their remainder.

use super::goals::Until;
use super::parts::{KINDS, Parts};
use super::rules::{Dies, Move, Puzzle};
use num_integer::gcd;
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

    /// Whether the class has many counts of this kind.
    #[inline]
    pub fn is_large(&self, class: Parts, kind: usize) -> bool {
        class[kind] >= self.below[kind]
    }

    /// False only if no member of the class is a goal.
    pub fn may_be_goal(&self, puzzle: &Puzzle, class: Parts) -> bool {
        self.may_be_listed(puzzle, class)
            || puzzle.until.iter().any(|&until| self.may_meet(puzzle, class, until))
    }

    /// False only if no cut that leaves a member of the class wins before anything regrows.
    pub fn may_be_last_cut(&self, puzzle: &Puzzle, class: Parts) -> bool {
        let counts_now = |&until: &Until| until != Until::Stuck && self.may_meet(puzzle, class, until);
        puzzle.dies == Dies::OnLastCut
            && (self.may_be_listed(puzzle, class) || puzzle.until.iter().any(counts_now))
    }

    fn may_be_listed(&self, puzzle: &Puzzle, class: Parts) -> bool {
        let is_member =
            |goal: &Parts| KINDS.into_iter().all(|kind| self.fold(kind, goal[kind]) == class[kind]);
        puzzle.listed_goals().iter().any(is_member)
    }

    fn may_meet(&self, puzzle: &Puzzle, class: Parts, until: Until) -> bool {
        match until {
            Until::Stuck => !puzzle.moves.iter().any(|mv| self.always_allows(puzzle, class, mv)),
            Until::OneKind => KINDS.into_iter().any(|kind| {
                class.total() == class[kind]
                    && (class[kind] > 0 || puzzle.mentions[kind] && self.is_large(class, kind))
            }),
            Until::Equal => {
                let kinds = || KINDS.filter(|&kind| puzzle.mentions[kind]);
                kinds().all(|kind| kinds().all(|other| self.may_be_equal(class, kind, other)))
            }
        }
    }

    fn may_be_equal(&self, class: Parts, kind: usize, other: usize) -> bool {
        if !self.is_large(class, kind) {
            return self.fold(other, class[kind]) == class[other];
        }
        let shared = gcd(self.modulus[kind], self.modulus[other]);
        !self.is_large(class, other) || (class[kind] - class[other]) % shared == 0
    }

    /// More parts never stop a swing, unless a share of them is uneven or more than there is.
    fn always_allows(&self, puzzle: &Puzzle, class: Parts, mv: &Move) -> bool {
        let stays_possible = |kind: usize| {
            self.modulus[kind] % mv.divisor(kind) == 0
                && (puzzle.overcut || mv.cut_share.times(kind) <= mv.cut_share.over(kind))
        };
        puzzle.cut(class, mv).is_some()
            && KINDS.filter(|&kind| self.is_large(class, kind)).all(stays_possible)
    }
}
