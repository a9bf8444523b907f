//! Checks a verdict from the rules alone. Nothing here searches or calls the solver.

mod proof;
pub mod replay;

use super::rules::Puzzle;
use super::verdict::{Run, Verdict};

/// Replays a plan or verifies a proof. "Undecided" claims nothing, so it is valid.
/// The lower bound and the number of ways are not checked.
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
        Verdict::Slain { swings, plan, .. } => {
            plan.iter().map(Run::swings).sum::<i128>() == (*swings).into() && replay::wins(puzzle, plan)
        }
        Verdict::Impossible { proof } => proof::holds(puzzle, &proof.0),
        Verdict::Undecided { .. } => true,
    }
}
