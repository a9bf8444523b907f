//! Checks a verdict from the rules alone. Nothing here searches or calls the solver.

mod classes;
mod lists;
mod proof;
pub mod replay;

use super::rules::Puzzle;
use super::verdict::{Run, Verdict};
use crate::typed::is_decimal;

/// Replays a plan or verifies a proof. "Undecided" has neither, and is valid.
/// The lower bound and the number of ways are not certified, but a plan must not contradict them.
///
/// ```
/// use hats_and_hydras::monster::{Puzzle, check, solve};
///
/// let odd: Puzzle = "101H; 2H:0".parse()?;
/// let even: Puzzle = "100H; 2H:0".parse()?;
/// assert!(check(&odd, &solve(&odd)));
/// assert!(!check(&even, &solve(&odd)));
/// # Ok::<(), hats_and_hydras::Error>(())
/// ```
pub fn check(puzzle: &Puzzle, verdict: &Verdict) -> bool {
    match verdict {
        Verdict::Slain { swings, plan, at_least, ways, end } => {
            (0..=*swings).contains(at_least)
                && ways
                    .as_deref()
                    .is_none_or(|ways| is_decimal(ways) && ways.bytes().any(|digit| digit != b'0'))
                && plan.iter().map(Run::swings).sum::<i128>() == (*swings).into()
                && replay::winning_end(puzzle, plan)
                    .is_some_and(|left| end.is_none_or(|end| replay::widen(end.0) == left))
        }
        Verdict::Impossible { proof } => proof::holds(puzzle, &proof.0),
        Verdict::Undecided { at_least, .. } => *at_least >= 0,
    }
}
