//! The reader's try at a proof by remainders, for a monster that has only heads.

use crate::monster::rules::Puzzle;
use crate::monster::solver::invariants::endings;
use serde::Serialize;
use tsify::Tsify;

pub const DRAGON: &str = "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut";

/// A number of heads, and its remainder.
#[tsify::declare]
pub type Marked = (i64, i64);

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Remainders {
    pub start: Marked,
    /// Where each swing from the start lands.
    pub landings: Vec<Marked>,
    /// What a finishing cut needs.
    pub endings: Vec<Marked>,
    /// No swing changes the remainder.
    pub is_kept: bool,
    pub is_proof: bool,
}

pub fn remainders(puzzle: &Puzzle, divisor: i64) -> Remainders {
    let mark = |heads: i64| (heads, heads.rem_euclid(divisor));
    let start = mark(puzzle.start[0]);
    let landings: Vec<_> = puzzle.moves.iter().map(|mv| mark(start.0 + mv.change()[0])).collect();
    let endings: Vec<_> = endings(puzzle).iter().flatten().map(|ending| mark(ending.base[0])).collect();
    let is_kept = landings.iter().all(|landing| landing.1 == start.1);
    let is_proof = is_kept && endings.iter().all(|ending| ending.1 != start.1);
    Remainders { start, landings, endings, is_kept, is_proof }
}
