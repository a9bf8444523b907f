//! The reader's try at a proof by a weighted count, with its arithmetic.

use crate::monster::check::check;
use crate::monster::rules::parts::Parts;
use crate::monster::rules::{Move, Puzzle};
use crate::monster::solver::invariants::{endings, rules_out};
use crate::monster::verdict::{Argument, Count, Proof, Verdict};
use serde::Serialize;
use std::iter::once;

/// What one move does to the count.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[cfg_attr(feature = "internal-figures", tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Change {
    pub by: i64,
    /// For a move with shares, the monster that this is true of.
    pub at: Option<Parts>,
    pub is_kept: bool,
}

/// The count of the start, or of a monster that a win has to reach.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[cfg_attr(feature = "internal-figures", tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Weighed {
    pub monster: Parts,
    pub sum: i64,
    pub remainder: Option<i64>,
    pub is_ruled_out: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Claim {
    pub start: Weighed,
    /// One for each move.
    pub changes: Vec<Change>,
    pub endings: Vec<Weighed>,
    /// The checker's word. The rest only explains it.
    pub is_proof: bool,
}

pub fn is_proof(puzzle: &Puzzle, Count { weights, modulus }: Count) -> bool {
    let argument =
        modulus.map_or(Argument::NeverFalls { weights }, |modulus| Argument::Remainder { weights, modulus });
    check(puzzle, &Verdict::Impossible { proof: Proof(argument) })
}

/// For a small puzzle with no `overcut`, whose goals are listed.
pub fn judge(puzzle: &Puzzle, count @ Count { weights, modulus }: Count) -> Claim {
    let weigh = |monster: Parts, is_ruled_out| {
        let sum = monster.weighed_by(weights) as i64;
        Weighed { monster, sum, remainder: modulus.map(|modulus| sum.rem_euclid(modulus)), is_ruled_out }
    };
    let endings = endings(puzzle).into_iter().flatten();
    Claim {
        start: weigh(puzzle.start, false),
        changes: puzzle.moves.iter().map(|mv| change(puzzle, mv, count)).collect(),
        endings: endings.map(|ending| weigh(ending.base, rules_out(puzzle, &count, ending))).collect(),
        is_proof: is_proof(puzzle, count),
    }
}

/// What a share changes depends on the monster, so one on which it breaks the count is looked for.
fn change(puzzle: &Puzzle, mv: &Move, Count { weights, modulus }: Count) -> Change {
    let judged = |change: Parts, at| {
        let by = change.weighed_by(weights) as i64;
        Change { by, at, is_kept: modulus.map_or(by >= 0, |modulus| by % modulus == 0) }
    };
    if !mv.has_shares() {
        return judged(mv.change(), None);
    }
    let monsters = once(puzzle.start).chain(Parts::NONE.up_to(puzzle.start));
    let changes =
        monsters.filter_map(|before| Some(judged(puzzle.swing(before, mv)? - before, Some(before))));
    changes.min_by_key(|change| change.is_kept).unwrap_or(judged(Parts::NONE, None))
}
