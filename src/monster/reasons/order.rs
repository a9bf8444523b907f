//! Whether so many uses of each move can be put in an order that wins. A ledger alone cannot tell.

use crate::monster::rules::Puzzle;
use serde::Serialize;
use std::collections::BTreeSet;

const MOST_POSITIONS: usize = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Wins,
    NoneWins,
    /// There were too many to try.
    Untried,
}

/// `uses` has an entry for each move.
pub fn order(puzzle: &Puzzle, uses: &[i64]) -> Order {
    let (mut met, mut waiting) = (BTreeSet::new(), vec![(puzzle.start, uses.to_vec())]);
    while let Some((monster, left)) = waiting.pop() {
        if puzzle.is_goal(monster) {
            if left.iter().all(|&times| times == 0) {
                return Order::Wins;
            }
            continue;
        }
        for (index, mv) in puzzle.moves.iter().enumerate().filter(|&(index, _)| left[index] > 0) {
            let Some(after) = puzzle.swing(monster, mv) else { continue };
            let mut left = left.clone();
            left[index] -= 1;
            if met.insert((after.0, left.clone())) {
                waiting.push((after, left));
            }
        }
        if met.len() > MOST_POSITIONS {
            return Order::Untried;
        }
    }
    Order::NoneWins
}
