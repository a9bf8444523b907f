//! Searches measured by their *calls*: the monsters whose swings they ask for.

use super::Method;
use super::trace::{Trace, TracedVisit};
use crate::monster::Seen;
use crate::monster::rules::Puzzle;

/// How many calls one of our own searches made to find its win.
pub fn count(puzzle: &Puzzle, method: Method, trace: &Trace) -> Option<usize> {
    let win = trace.visits.last().filter(|_| trace.result.found)?;
    let (mut calls, mut limit) = (0, 0);
    for (index, visit) in trace.visits.iter().enumerate() {
        // Each round of deepening begins at the root, with a limit one deeper.
        limit += usize::from(visit.depth == 0);
        let goes_on = match method {
            Method::Deepening | Method::EveryLimit => visit.depth < limit,
            Method::Breadth => !visit.repeat && index <= win.parent,
        };
        calls += usize::from(goes_on && !puzzle.is_goal(trace.monsters[visit.monster]));
    }
    Some(calls)
}

/// Whether a search went a level at a time, leaving out no monster above its last level.
pub fn is_level_by_level(puzzle: &Puzzle, Trace { visits, monsters, .. }: &Trace) -> bool {
    let last = visits.last().map_or(0, |visit| visit.depth);
    let depths: Seen<usize> =
        visits.iter().rev().map(|visit| (monsters[visit.monster], visit.depth)).collect();
    let is_followed_up = |visit: &TracedVisit| {
        let is_met = |(_, after)| {
            puzzle.is_goal(after) || depths.get(&after).is_some_and(|&depth| depth <= visit.depth + 1)
        };
        visit.depth + 1 >= last || puzzle.successors(monsters[visit.monster]).all(is_met)
    };
    visits.is_sorted_by_key(|visit| visit.depth) && visits.iter().all(is_followed_up)
}
