//! Iterative deepening: depth-first search with a limit of 1 swing, then 2, and so on.

use super::Walk;

pub async fn search(walk: &mut Walk<'_>, max_depth: usize) {
    for limit in max_depth.min(1)..=max_depth {
        if !round(walk, limit).await {
            return;
        }
    }
}

pub async fn every_round(walk: &mut Walk<'_>, max_depth: usize) {
    for limit in 1..=max_depth {
        round(walk, limit).await;
    }
}

/// Whether a deeper round is called for. The recursion keeps its own stack, so that it can pause.
async fn round(walk: &mut Walk<'_>, limit: usize) -> bool {
    let puzzle = walk.puzzle;
    if !walk.enter(puzzle.start, 0, None) || limit == 0 {
        return false;
    }
    let mut path = vec![(0, puzzle.successors(puzzle.start))];
    let (mut entered, mut met_limit) = (0, false);
    while let Some((parent, swings)) = path.last_mut() {
        let Some((by, monster)) = swings.next() else {
            path.pop();
            continue;
        };
        let from = Some((*parent, by));
        if !walk.enter(monster, path.len(), from) {
            return false;
        }
        entered += 1;
        if path.len() < limit {
            path.push((entered, puzzle.successors(monster)));
        } else {
            met_limit = true;
        }
        walk.meter.spend(1).await;
    }
    met_limit
}
