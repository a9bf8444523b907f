//! Breadth-first search: one depth at a time, remembering every monster it has met.

use super::Walk;
use crate::monster::Seen;

pub async fn search(walk: &mut Walk<'_>, max_depth: usize) {
    let puzzle = walk.puzzle;
    let mut depths = Seen::from_iter([(puzzle.start, 0)]);
    if !walk.enter(puzzle.start, 0, None) {
        return;
    }
    let mut parent = 0;
    while let Some((&before, &depth)) = depths.get_index(parent).filter(|&(_, &depth)| depth < max_depth) {
        for (by, monster) in puzzle.successors(before) {
            let (depth, from) = (depth + 1, Some((parent, by)));
            if depths.contains_key(&monster) {
                (walk.watch)(monster, depth, from, true);
            } else if walk.enter(monster, depth, from) {
                depths.insert(monster, depth);
            } else {
                return;
            }
        }
        parent += 1;
        walk.meter.spend(puzzle.moves.len()).await;
    }
}
