//! Classes of monsters: small counts are kept exactly, large ones only by their remainder.

use crate::monster::rules::Until;
use crate::monster::rules::parts::{KINDS, Parts};
use crate::monster::rules::{Dies, Move, Puzzle};
use num_integer::gcd;
use serde::Serialize;
use tsify::Tsify;

/// For each kind of part, counts under `below` are a class each. The rest are grouped by their
/// remainder on division by `modulus`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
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

    fn may_meet(&self, puzzle: &Puzzle, class: Parts, until: Until) -> bool {
        match until {
            Until::Stuck => !puzzle.moves.iter().any(|mv| self.always_allows(puzzle, class, mv)),
            Until::OneKind => KINDS.into_iter().any(|kind| self.may_meet(puzzle, class, Until::Only(kind))),
            Until::Only(kind) => {
                class.total() == class[kind]
                    && (class[kind] > 0 || puzzle.mentions[kind] && self.is_large(class, kind))
            }
            Until::Equal => {
                let kinds = || KINDS.filter(|&kind| puzzle.mentions[kind]);
                kinds().all(|kind| kinds().all(|other| self.may_be_equal(class, kind, other)))
            }
            Until::No(kind) => class[kind] == 0,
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

/// The classes that may hold a goal. Its answers are false only if no member wins.
pub struct Winning<'a> {
    puzzle: &'a Puzzle,
    grouping: &'a Grouping,
    listed: Vec<Parts>,
}

impl<'a> Winning<'a> {
    pub fn new(puzzle: &'a Puzzle, grouping: &'a Grouping) -> Self {
        Self {
            puzzle,
            grouping,
            listed: puzzle.listed_goals().iter().map(|&goal| grouping.class_of(goal)).collect(),
        }
    }

    pub fn after_regrowth(&self, class: Parts) -> bool {
        let may_meet = |&until: &Until| self.grouping.may_meet(self.puzzle, class, until);
        self.listed.contains(&class) || self.puzzle.until.iter().any(may_meet)
    }

    #[inline]
    pub fn after_cut(&self, class: Parts) -> bool {
        let may_meet =
            |&until: &Until| until != Until::Stuck && self.grouping.may_meet(self.puzzle, class, until);
        self.puzzle.dies == Dies::OnLastCut
            && (self.listed.contains(&class) || self.puzzle.until.iter().any(may_meet))
    }
}
