//! A record of a real search, visit by visit, for the figure to play back.

use super::{Method, Searched, search};
use crate::meter::Meter;
use crate::monster::Seen;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;

pub struct Trace {
    /// In order. Each round of deepening begins with a root.
    pub visits: Vec<TracedVisit>,
    pub monsters: Vec<Parts>,
    pub result: Searched,
    pub budget: usize,
    /// The last visit of each round of deepening, or of each depth from 1 of breadth-first search.
    pub stops: Vec<usize>,
}

pub struct TracedVisit {
    /// An index into the monsters.
    pub monster: usize,
    pub depth: usize,
    /// An index into the visits. A root is its own parent.
    pub parent: usize,
    pub by: usize,
    pub repeat: bool,
    /// The nodes entered so far, this one included.
    pub total: usize,
}

pub async fn trace(puzzle: &Puzzle, method: Method, max_depth: usize, meter: &Meter) -> Trace {
    // As much as a page can draw. Breadth-first search draws its repeats as well.
    let budget = match method {
        Method::Deepening => 10_000,
        Method::EveryLimit => 100_000,
        Method::Breadth => 8_000 / puzzle.moves.len().max(4),
    };
    let (mut visits, mut monsters, mut entered, mut total) = (vec![], Seen::default(), vec![], 0);
    let mut watch = |monster, depth, from: Option<(usize, usize)>, is_repeat: bool| {
        if from.is_none() {
            entered.clear();
        }
        if !is_repeat {
            entered.push(visits.len());
            total += 1;
        }
        let (parent, by) = from.unwrap_or((0, 0));
        let monster = monsters.insert_full(monster, ()).0;
        visits.push(TracedVisit { monster, depth, parent: entered[parent], by, repeat: is_repeat, total });
    };
    let result = search(puzzle, method, max_depth, budget, &mut watch, meter).await;
    let is_stop = |&index: &usize| match (visits.get(index + 1), method) {
        (None, _) => true,
        (Some(next), Method::Deepening | Method::EveryLimit) => next.depth == 0,
        (Some(next), Method::Breadth) => index > 0 && next.depth > visits[index].depth,
    };
    let stops = (0..visits.len()).filter(is_stop).collect();
    Trace { visits, monsters: monsters.into_keys().collect(), result, budget, stops }
}

impl Trace {
    /// The moves from a root to the last visit.
    pub fn last_moves(&self) -> Vec<usize> {
        let ancestry = std::iter::successors(self.visits.last(), |visit| Some(&self.visits[visit.parent]));
        let mut moves: Vec<_> = ancestry.take_while(|visit| visit.depth > 0).map(|visit| visit.by).collect();
        moves.reverse();
        moves
    }

    /// How many nodes the last round entered at each depth from 1.
    pub fn levels(&self) -> Vec<usize> {
        let mut levels = vec![];
        for visit in self.visits.iter().rev().take_while(|visit| visit.depth > 0) {
            levels.resize(levels.len().max(visit.depth), 0);
            levels[visit.depth - 1] += usize::from(!visit.repeat);
        }
        levels
    }

    /// For each visit, whether it is the start or a fight with these moves passes through it.
    pub fn along(&self, moves: &[usize]) -> Vec<bool> {
        let mut along = vec![];
        for &TracedVisit { depth, parent, by, .. } in &self.visits {
            along.push(depth == 0 || along[parent] && moves.get(depth - 1) == Some(&by));
        }
        along
    }
}

/// The first moves of a depth-first search with no limit, until it has to back up.
pub fn plunge(puzzle: &Puzzle, most: usize) -> Vec<usize> {
    let deeper = |monster| puzzle.successors(monster).next().filter(|_| !puzzle.is_goal(monster));
    std::iter::successors(deeper(puzzle.start), |&(_, monster)| deeper(monster))
        .map(|(by, _)| by)
        .take(most)
        .collect()
}
