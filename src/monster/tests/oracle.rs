//! Answers worked out without the code under test.

use crate::monster::Puzzle;
use crate::monster::rules::Dies;
use std::collections::{BTreeMap, BTreeSet};

type Monster = [i64; 4];

/// The fewest swings under the classic rules.
pub fn closed_form(heads: i64, tails: i64) -> Option<i64> {
    if tails == 0 {
        return (heads % 2 == 0).then_some(heads / 2);
    }
    let least = (tails + 1) / 2;
    let pair_cuts = least + (heads + least) % 2;
    Some(2 * pair_cuts - tails + pair_cuts + (heads + pair_cuts) / 2)
}

pub fn is_won(puzzle: &Puzzle, monster: &Monster) -> bool {
    puzzle.goals.iter().any(|goal| goal.0 == *monster)
}

pub fn swing(puzzle: &Puzzle, before: Monster, index: usize) -> Option<Monster> {
    let mv = &puzzle.moves[index];
    let mut after: Monster = std::array::from_fn(|kind| before[kind] - mv.cut[kind]);
    if puzzle.overcut {
        after = after.map(|count| count.max(0));
    }
    if after == before || after.iter().any(|&count| count < 0) {
        return None;
    }
    if puzzle.dies == Dies::AfterRegrowth || !is_won(puzzle, &after) {
        after = std::array::from_fn(|kind| after[kind] + mv.grow[kind]);
    }
    (after.iter().sum::<i64>() <= puzzle.limit.unwrap_or(i64::MAX)).then_some(after)
}

pub fn successors(puzzle: &Puzzle, monster: Monster) -> Vec<Monster> {
    (0..puzzle.moves.len()).filter_map(|index| swing(puzzle, monster, index)).collect()
}

#[derive(Debug, PartialEq)]
pub enum Truth {
    Slain { swings: i64, ways: u128 },
    Impossible,
    LongerThan(i64),
}

/// Plain breadth-first search, a level at a time, giving up after `most` monsters.
pub fn breadth_first(puzzle: &Puzzle, most: usize) -> Truth {
    let mut level = BTreeMap::from([(puzzle.start.0, 1u128)]);
    let mut seen = BTreeSet::new();
    let mut swings = 0;
    while !level.is_empty() {
        let winning = level.iter().filter(|(monster, _)| is_won(puzzle, monster));
        if let Some(ways) = winning.map(|(_, &ways)| ways).reduce(u128::saturating_add) {
            return Truth::Slain { swings, ways };
        }
        seen.extend(level.keys().copied());
        if seen.len() > most {
            return Truth::LongerThan(swings);
        }
        for (monster, ways) in std::mem::take(&mut level) {
            for after in successors(puzzle, monster).into_iter().filter(|after| !seen.contains(after)) {
                let total = level.entry(after).or_insert(0);
                *total = total.saturating_add(ways);
            }
        }
        swings += 1;
    }
    Truth::Impossible
}
