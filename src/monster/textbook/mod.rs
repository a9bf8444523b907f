//! The two searches that the lesson teaches, written as a textbook would.

mod breadth;
pub mod calls;
mod deepening;
pub mod inferred;
pub mod steps;
pub mod trace;
pub mod tree;

use super::rules::Puzzle;
use super::rules::parts::Parts;
use crate::meter::Meter;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use tsify::Tsify;

pub const DEPTHS: RangeInclusive<usize> = 0..=1000;
pub const USUAL_DEPTH: usize = 20;

const NODES_BETWEEN_REPORTS: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    Deepening,
    Breadth,
    /// Deepening that goes on after a win, to show what each limit would find by itself.
    #[serde(skip)]
    EveryLimit,
}

impl Method {
    /// The most nodes that `searchMonster` enters. Deepening is held back by the swings it tries
    /// at each, and breadth-first search by having to store them.
    pub fn budget(self, puzzle: &Puzzle) -> usize {
        match self {
            Self::Deepening | Self::EveryLimit => 200_000_000 / puzzle.moves.len().max(4),
            Self::Breadth => 500_000,
        }
    }
}

/// The result of a textbook search.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Searched {
    pub found: bool,
    pub swings: Option<usize>,
    /// Nodes entered over all rounds, roots included.
    pub visited: usize,
    /// Present when the search gave up at its budget of nodes, or found nothing but had to leave
    /// out a monster that was too large to count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
}

/// The parent, numbered among the nodes of this round, and the move from it.
type Arrival = Option<(usize, usize)>;

/// Sees each monster that a search arrives at: its depth, how it was reached, and whether it is a
/// repeat, which breadth-first search does not enter again.
pub type Watch<'a> = dyn FnMut(Parts, usize, Arrival, bool) + 'a;

/// Counts the nodes that a search enters, and shows each visit to whoever is watching.
struct Walk<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter,
    budget: usize,
    has_shares: bool,
    has_left_out: bool,
    watch: &'a mut Watch<'a>,
    result: Searched,
}

impl Walk<'_> {
    /// False when the search is over.
    fn enter(&mut self, monster: Parts, depth: usize, from: Arrival) -> bool {
        self.result.stopped = self.result.visited == self.budget;
        if !self.result.stopped {
            self.result.visited += 1;
            if self.result.visited.is_multiple_of(NODES_BETWEEN_REPORTS) {
                self.meter.report(self.result.visited, self.budget);
            }
            (self.watch)(monster, depth, from, false);
            self.result.found = self.puzzle.is_goal(monster);
            self.result.swings = self.result.found.then_some(depth);
            self.has_left_out |= self.has_shares && self.puzzle.outgrows(monster);
        }
        !self.result.stopped && !self.result.found
    }
}

pub async fn search(
    puzzle: &Puzzle,
    method: Method,
    max_depth: usize,
    budget: usize,
    watch: &mut Watch<'_>,
    meter: &Meter,
) -> Searched {
    let has_shares = puzzle.has_shares();
    let mut walk =
        Walk { puzzle, meter, budget, has_shares, has_left_out: false, watch, result: Searched::default() };
    match method {
        Method::Deepening => deepening::search(&mut walk, max_depth).await,
        Method::EveryLimit => deepening::every_round(&mut walk, max_depth).await,
        Method::Breadth => breadth::search(&mut walk, max_depth).await,
    }
    walk.result.stopped |= walk.has_left_out && !walk.result.found;
    walk.result
}
