//! The tree of someone else's search, of which only the order of its calls is known.

use super::Searched;
use super::trace::{Trace, TracedVisit};
use crate::monster::Seen;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;

/// A way that a search may have gone.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    /// A level at a time, in any order within a level.
    Levels,
    /// Down one branch at a time, and perhaps over again from the start.
    Recursion,
    /// To any monster that it has met, as with a priority queue.
    AnyOrder,
}

impl Habit {
    /// The earlier calls that the next one could follow from, likeliest first.
    fn parents(self, visits: &[TracedVisit]) -> Vec<usize> {
        let level = visits.last().map_or(0, |visit| visit.depth);
        let above = |&index: &usize| (visits[index].depth > 0).then_some(visits[index].parent);
        match self {
            Self::Levels => (visits.partition_point(|visit| visit.depth + 1 < level)..visits.len()).collect(),
            Self::Recursion => std::iter::successors(visits.len().checked_sub(1), above).collect(),
            Self::AnyOrder => (0..visits.len()).collect(),
        }
    }
}

/// Nothing unless the habit explains every call.
fn explain(puzzle: &Puzzle, calls: &[Parts], habit: Habit) -> Option<Trace> {
    let (mut visits, mut monsters) = (Vec::<TracedVisit>::new(), Seen::default());
    // For each call, its swings that no later call has been put down to.
    let mut unused: Vec<Vec<(usize, Parts)>> = vec![];
    for (index, &call) in calls.iter().enumerate() {
        let swing_to_here =
            |parent: usize| Some((parent, unused[parent].iter().position(|swing| swing.1 == call)?));
        let may_be_root = index == 0 || (habit == Habit::Recursion && call == calls[0]);
        let (parent, depth, by) = match habit.parents(&visits).into_iter().find_map(swing_to_here) {
            Some((parent, swing)) => (parent, visits[parent].depth + 1, unused[parent].remove(swing).0),
            None if may_be_root => (index, 0, 0),
            None => return None,
        };
        let monster = monsters.insert_full(call, ()).0;
        visits.push(TracedVisit { monster, depth, parent, by, repeat: false, total: index + 1 });
        unused.push(puzzle.successors(call).collect());
    }
    let ends_round = |&index: &usize| visits.get(index + 1).is_none_or(|next| next.depth == 0);
    let stops = (0..visits.len()).filter(ends_round).collect();
    let monsters = monsters.into_keys().collect();
    Some(Trace { visits, monsters, result: Searched::default(), budget: calls.len(), stops })
}

/// The calls that do the searching. A program may also ask twice running, or ask again along the
/// fight that it has found, to learn its moves.
pub fn search_among(calls: &[Parts], swings: usize) -> Vec<Parts> {
    let mut search = calls.to_vec();
    search.dedup();
    let is_repeat = |&index: &usize| search[..index].contains(&search[index]);
    let retraced = (0..search.len()).rev().take(swings).take_while(is_repeat).count();
    search.truncate(search.len() - retraced);
    search
}

pub fn distinct(calls: &[Parts]) -> usize {
    calls.iter().map(|&call| (call, ())).collect::<Seen<()>>().len()
}

/// Nothing if the calls could have come about in too many ways, or in none that is known.
pub fn tree_of(puzzle: &Puzzle, calls: &[Parts], swings: usize) -> Option<Trace> {
    let search = search_among(calls, swings);
    let has_no_twins = distinct(&search) == search.len();
    // Twins may wait side by side in a queue, so what looks like asking twice is first taken at its word.
    explain(puzzle, if has_no_twins { &search } else { calls }, Habit::Levels)
        .or_else(|| explain(puzzle, &search, Habit::Levels))
        .or_else(|| explain(puzzle, &search, Habit::Recursion))
        .or_else(|| explain(puzzle, &search, Habit::AnyOrder).filter(|_| has_no_twins))
}
