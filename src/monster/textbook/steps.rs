//! A search as a front end wants it: the fight that it found, and its first steps.

use super::{Method, Searched, search};
use crate::meter::Meter;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;
use serde::Serialize;
use tsify::Tsify;

/// "start": a round begins. "enter": one swing deeper. "back": the search backed up, and took another swing.
/// "repeat": breadth-first search has met this monster before. "win": it is a goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum VisitAction {
    Start,
    Enter,
    Back,
    Repeat,
    Win,
}

/// One step of a search.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Visit {
    pub action: VisitAction,
    pub monster: Parts,
    pub depth: usize,
}

pub struct Steps {
    pub result: Searched,
    /// Nothing if no fight was found.
    pub moves: Option<Vec<usize>>,
    pub visits: Vec<Visit>,
}

pub async fn steps(
    puzzle: &Puzzle,
    method: Method,
    max_depth: usize,
    most_visits: usize,
    meter: &Meter,
) -> Steps {
    let mut visits: Vec<Visit> = vec![];
    // A parent and a move for each node. Deepening keeps only those on the way to the present one.
    let mut arrivals: Vec<(usize, usize)> = vec![];
    let mut watch = |monster, depth: usize, from: Option<(usize, usize)>, is_repeat: bool| {
        if visits.len() < most_visits {
            let has_backed_up = visits.last().is_some_and(|last| depth <= last.depth);
            let action = match method {
                _ if is_repeat => VisitAction::Repeat,
                _ if puzzle.is_goal(monster) => VisitAction::Win,
                _ if depth == 0 => VisitAction::Start,
                Method::Deepening if has_backed_up => VisitAction::Back,
                _ => VisitAction::Enter,
            };
            visits.push(Visit { action, monster, depth });
        }
        let (parent, by) = from.unwrap_or_default();
        if method != Method::Breadth {
            arrivals.truncate(depth);
            arrivals.push((depth.saturating_sub(1), by));
        } else if !is_repeat {
            arrivals.push((parent, by));
        }
    };
    let result = search(puzzle, method, max_depth, method.budget(puzzle), &mut watch, meter).await;
    let moves = result.swings.map(|swings| {
        let ancestry = std::iter::successors(arrivals.last(), |&&(parent, _)| arrivals.get(parent));
        let mut moves: Vec<_> = ancestry.take(swings).map(|&(_, by)| by).collect();
        moves.reverse();
        moves
    });
    Steps { result, moves, visits }
}
