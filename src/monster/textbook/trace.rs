//! A record of a real search, visit by visit, for the figure to play back.

use super::{Method, Searched, Visit, search};
use crate::monster::Seen;
use crate::monster::parts::Parts;
use crate::monster::rules::Puzzle;
use crate::work::Meter;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "internal-figures"), derive(tsify::Tsify))]
pub struct Trace {
    /// In order. Each round of deepening begins with a root.
    pub visits: Vec<TracedVisit>,
    pub monsters: Vec<Parts>,
    pub result: Searched,
    pub budget: usize,
}

#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "internal-figures"), derive(tsify::Tsify))]
pub struct TracedVisit {
    /// An index into the monsters.
    pub monster: usize,
    pub depth: usize,
    /// An index into the visits. A root is its own parent.
    pub parent: usize,
    pub by: usize,
    pub repeat: bool,
}

pub async fn trace(puzzle: &Puzzle, method: Method, max_depth: usize, meter: &Meter) -> Trace {
    // As much as a page can draw. Breadth-first search draws its repeats as well.
    let budget = match method {
        Method::Deepening => 10_000,
        Method::Breadth => 8_000 / puzzle.moves.len().max(4),
    };
    let (mut visits, mut monsters, mut entered) = (vec![], Seen::default(), vec![]);
    let mut watch = |Visit { monster, depth, from, is_repeat }| {
        if from.is_none() {
            entered.clear();
        }
        if !is_repeat {
            entered.push(visits.len());
        }
        let (parent, by) = from.unwrap_or((0, 0));
        let monster = monsters.insert_full(monster, ()).0;
        visits.push(TracedVisit { monster, depth, parent: entered[parent], by, repeat: is_repeat });
    };
    let result = search(puzzle, method, max_depth, budget, &mut watch, meter).await;
    Trace { visits, monsters: monsters.into_keys().collect(), result, budget }
}
