//! Answers worked out without the code under test.

use crate::monster::Puzzle;
use crate::monster::rules::Until;
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{Dies, Move};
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

fn looks_won(puzzle: &Puzzle, monster: &Monster) -> bool {
    let counts: BTreeSet<_> = puzzle.kinds().into_iter().map(|kind| monster[kind]).collect();
    puzzle.goals.iter().any(|goal| goal.0 == *monster)
        || puzzle.goals.is_empty() && puzzle.until.is_empty() && *monster == [0; 4]
        || puzzle.until.contains(&Until::OneKind) && monster.iter().filter(|&&count| count == 0).count() == 3
        || puzzle.until.contains(&Until::Equal) && counts.len() == 1
        || puzzle.until.iter().any(|&until| matches!(until, Until::No(kind) if monster[kind] == 0))
        || (0..4).any(|only| {
            puzzle.until.contains(&Until::Only(only))
                && (0..4).all(|kind| (monster[kind] > 0) == (kind == only))
        })
}

pub fn is_won(puzzle: &Puzzle, monster: &Monster) -> bool {
    let is_stuck = || puzzle.moves.iter().all(|mv| cut_and_growth(puzzle, *monster, mv).is_none());
    looks_won(puzzle, monster) || puzzle.until.contains(&Until::Stuck) && is_stuck()
}

/// What the cut leaves, and what would grow.
fn cut_and_growth(puzzle: &Puzzle, before: Monster, mv: &Move) -> Option<(Monster, Monster)> {
    let (mut left, mut growth) = (before, [0; 4]);
    for kind in 0..4 {
        let share = |shares: &Shares| {
            let scaled = before[kind] * shares.times(kind);
            (scaled % shares.over(kind) == 0).then(|| scaled / shares.over(kind))
        };
        left[kind] -= mv.cut[kind] + share(&mv.cut_share)?;
        growth[kind] = mv.grow[kind] + share(&mv.grow_share)?;
    }
    if puzzle.overcut {
        left = left.map(|count| count.max(0));
    }
    (left != before && left.iter().all(|&count| count >= 0)).then_some((left, growth))
}

pub fn swing(puzzle: &Puzzle, before: Monster, index: usize) -> Option<Monster> {
    let (mut after, growth) = cut_and_growth(puzzle, before, &puzzle.moves[index])?;
    if puzzle.dies == Dies::AfterRegrowth || !looks_won(puzzle, &after) {
        after = std::array::from_fn(|kind| after[kind] + growth[kind]);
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

/// Plain breadth-first search, a level at a time, giving up after `most` monsters, or at one
/// so large that its next swing might not be exact.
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
        if seen.len() > most || level.keys().flatten().any(|&count| count > 1 << 49) {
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
