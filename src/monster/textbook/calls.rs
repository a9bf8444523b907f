//! Searches measured by their *calls*: the monsters whose swings they ask for.

use super::trace::{Trace, TracedVisit};
use super::{Method, Searched};
use crate::monster::Seen;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;

/// How many calls one of our own searches made to find its win.
pub fn count(puzzle: &Puzzle, method: Method, trace: &Trace) -> Option<usize> {
    let win = trace.visits.last().filter(|_| trace.result.found)?;
    let mut limit = 0;
    let mut is_call = |(index, visit): &(usize, &TracedVisit)| {
        limit += usize::from(visit.depth == 0);
        match method {
            _ if puzzle.is_goal(trace.monsters[visit.monster]) => false,
            Method::Deepening | Method::EveryLimit => visit.depth < limit,
            Method::Breadth => !visit.repeat && *index <= win.parent,
        }
    };
    Some(trace.visits.iter().enumerate().filter(|visit| is_call(visit)).count())
}

/// Gives each call its parent and move, where `choose` picks among the earlier calls that lead to it.
fn adopt(
    puzzle: &Puzzle,
    calls: &[Parts],
    mut choose: impl FnMut(&[TracedVisit], &dyn Fn(usize) -> bool) -> Option<usize>,
) -> Vec<TracedVisit> {
    let (mut visits, mut unused): (Vec<TracedVisit>, Vec<Vec<(usize, Parts)>>) = (vec![], vec![]);
    let mut monsters = Seen::default();
    for (index, &call) in calls.iter().enumerate() {
        let place = |parent: usize| unused[parent].iter().position(|&(_, after)| after == call);
        let parent = choose(&visits, &|parent| place(parent).is_some());
        let (parent, depth, by) = match parent.and_then(|parent| Some((parent, place(parent)?))) {
            Some((parent, place)) => (parent, visits[parent].depth + 1, unused[parent].remove(place).0),
            None => (index, 0, 0),
        };
        let monster = monsters.insert_full(call, ()).0;
        visits.push(TracedVisit { monster, depth, parent, by, repeat: false, total: index + 1 });
        unused.push(puzzle.successors(call).collect());
    }
    visits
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

/// The tree of someone else's search. Only the order of its calls is known, so they are read as
/// going level by level, in any order within a level, if they all can be, and otherwise as a recursion.
pub fn tree_of(puzzle: &Puzzle, calls: &[Parts]) -> Trace {
    let mut visits = adopt(puzzle, calls, |visits, leads_here| {
        let level = visits.last().map_or(0, |visit| visit.depth);
        let level_above =
            visits.iter().rposition(|visit| visit.depth + 1 < level).map_or(0, |index| index + 1);
        (level_above..visits.len()).find(|&parent| leads_here(parent))
    });
    if visits.iter().skip(1).any(|visit| visit.depth == 0) {
        visits = adopt(puzzle, calls, |visits, leads_here| {
            let above = |&visit: &usize| (visits[visit].depth > 0).then_some(visits[visit].parent);
            std::iter::successors(visits.len().checked_sub(1), above).find(|&parent| leads_here(parent))
        });
    }
    let ends_round = |&index: &usize| visits.get(index + 1).is_none_or(|next| next.depth == 0);
    let stops = (0..visits.len()).filter(ends_round).collect();
    let monsters = calls.iter().map(|&call| (call, ())).collect::<Seen<()>>().into_keys().collect();
    Trace { visits, monsters, result: Searched::default(), budget: calls.len(), stops }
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
