//! Counting in place of searching: what so many uses of each move add up to, in any order.

use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Ledger {
    /// The start, and all that the swings add.
    pub gained: Parts,
    pub lost: Parts,
    /// It is below zero where too much is cut.
    pub left: Parts,
    pub swings: i64,
    /// What is left is a win.
    pub is_balanced: bool,
    /// What the last swing would have grown, had its cut not won.
    pub spared: Parts,
    /// It is out by a single part, and no one swing more or fewer puts that right.
    pub is_near_miss: bool,
}

/// `uses` has an entry for each move.
pub fn ledger(puzzle: &Puzzle, uses: &[i64]) -> Ledger {
    let total = |part: fn(i64) -> i64| {
        Parts::from_fn(|kind| {
            puzzle.moves.iter().zip(uses).map(|(mv, uses)| part(mv.change()[kind]) * uses).sum()
        })
    };
    let (gained, lost) = (puzzle.start + total(|change| change.max(0)), total(|change| (-change).max(0)));
    let is_whole = |left: Parts| left.covers(Parts::NONE);
    let used = puzzle.moves.iter().zip(uses).filter(|&(_, &uses)| uses > 0);
    let wins_by_its_cut =
        |&grow: &Parts| is_whole(gained - lost - grow) && puzzle.is_last_cut(gained - lost - grow);
    let spared = used.map(|(mv, _)| mv.grow).find(wins_by_its_cut).unwrap_or(Parts::NONE);
    let left = gained - lost - spared;
    let is_balanced = is_whole(left) && puzzle.is_goal(left);
    let is_mended = puzzle.moves.iter().any(|mv| (left + mv.change()).is_none() || left == mv.change());
    let is_near_miss = Parts(left.0.map(i64::abs)).total() == 1 && !is_mended;
    Ledger { gained, lost, left, swings: uses.iter().sum(), is_balanced, spared, is_near_miss }
}

/// The near miss with the most swings, among those that use no move more often than this.
pub fn near_miss(puzzle: &Puzzle, most: &[i64]) -> Option<Vec<i64>> {
    let all = most.iter().fold(vec![vec![]], |heads: Vec<Vec<i64>>, &most| {
        heads.iter().flat_map(|head| (0..=most).map(move |uses| [head, &[uses][..]].concat())).collect()
    });
    let falls_short = |uses: &Vec<i64>| {
        let ledger = ledger(puzzle, uses);
        ledger.is_near_miss && ledger.left.total() > 0
    };
    all.into_iter().filter(falls_short).max_by_key(|uses| uses.iter().sum::<i64>())
}
