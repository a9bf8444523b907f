//! Search from both ends. With shares, the monsters may multiply in one direction and not in the other.

use super::backward::{Backward, Finding};
use super::directed::Directed;
use super::forward::Forward;
use crate::meter::Budget;
use crate::monster::rules::Puzzle;
use crate::monster::verdict::as_runs;

/// Searches back from the goals to the levels that `forward` has seen whole. Every fight passes
/// through the last of those, so the first meeting is on a shortest one.
pub async fn search(puzzle: &Puzzle, forward: &Forward<'_>, most: usize, budget: Budget<'_>) -> Directed {
    let mut first_half = None;
    let mut judge = |monster| {
        first_half = forward.moves_to(monster);
        if first_half.is_some() { Finding::Stop } else { Finding::Keep }
    };
    let Backward { distances, .. } = Backward::search(puzzle, most, budget, &mut judge).await;
    let Some((&(mut monster), &distance)) = distances.last() else { return Directed::default() };
    // Those that are fewer swings from a goal have all been seen.
    let bound = forward.at_least() - 1 + i64::from(distance);
    let plan = first_half.and_then(|mut moves| {
        for left in (0..distance).rev() {
            let (by, after) =
                puzzle.successors(monster).find(|(_, after)| distances.get(after) == Some(&left))?;
            moves.push(by);
            monster = after;
        }
        Some(as_runs(&moves))
    });
    Directed { bound, plan }
}
