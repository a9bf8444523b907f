//! Plays a run of any length in a few steps, with its own reading of the rules.
//!
//! A swing takes each count x to max(x − cut, 0) + grow, whose slope is 0 or 1. So if a lap of
//! the run looks the same n laps later, only shifted, then every lap between is on that straight
//! line too, and can be skipped.

use crate::monster::parts::{KINDS, Parts};
use crate::monster::rules::{Dies, Puzzle};
use crate::monster::verdict::Run;
use std::array::from_fn;

/// Wide enough for 2^53 swings of the largest regrowth.
pub type Wide = [i128; 4];

pub fn widen(parts: Parts) -> Wide {
    parts.0.map(i128::from)
}

pub fn wins(puzzle: &Puzzle, plan: &[Run]) -> bool {
    let end = plan.iter().try_fold(widen(puzzle.start), |monster, run| play(puzzle, monster, run));
    let names_real_moves = plan.iter().flat_map(|run| &run.moves).all(|&index| index < puzzle.moves.len());
    names_real_moves && end.is_some_and(|monster| is_goal(puzzle, monster))
}

/// `None` if a swing cannot be made, loses the fight, or comes after the monster is dead.
pub fn play(puzzle: &Puzzle, mut monster: Wide, run: &Run) -> Option<Wide> {
    let mut laps_left = i128::from(run.times);
    while laps_left > 0 {
        let trace = lap(puzzle, monster, &run.moves)?;
        let end = *trace.last()?;
        let shift = from_fn(|kind| end[kind] - monster[kind]);
        let skipped = similar_laps(puzzle, &trace, shift, &run.moves, laps_left - 1);
        monster = shifted(end, shift, skipped);
        laps_left -= skipped + 1;
    }
    Some(monster)
}

pub fn is_goal(puzzle: &Puzzle, monster: Wide) -> bool {
    puzzle.goals.iter().any(|&goal| widen(goal) == monster)
}

fn shifted(monster: Wide, shift: Wide, laps: i128) -> Wide {
    from_fn(|kind| monster[kind] + shift[kind] * laps)
}

/// The monster at the start, then after each cut and each regrowth in turn.
fn lap(puzzle: &Puzzle, mut monster: Wide, moves: &[usize]) -> Option<Vec<Wide>> {
    let mut trace = vec![monster];
    for &index in moves {
        let mv = puzzle.moves.get(index)?;
        let (cut, grow) = (widen(mv.cut), widen(mv.grow));
        let taken: Wide = from_fn(|kind| cut[kind].min(monster[kind]));
        let enough = if puzzle.overcut { taken != [0; 4] } else { taken == cut };
        if !enough || is_goal(puzzle, monster) {
            return None;
        }
        let left = shifted(monster, taken, -1);
        let finished = puzzle.dies == Dies::OnLastCut && is_goal(puzzle, left);
        monster = if finished { left } else { shifted(left, grow, 1) };
        if puzzle.limit.is_some_and(|limit| monster.iter().sum::<i128>() > limit.into()) {
            return None;
        }
        trace.extend([left, monster]);
    }
    Some(trace)
}

/// How many of the next `most` laps are `trace` again, shifted, with no death among them.
fn similar_laps(puzzle: &Puzzle, trace: &[Wide], shift: Wide, moves: &[usize], most: i128) -> i128 {
    if most == 0 {
        return 0;
    }
    let may_die = |step: &usize| step.is_multiple_of(2) || puzzle.dies == Dies::OnLastCut;
    let deaths = (0..trace.len()).filter(may_die).flat_map(|step| {
        puzzle.goals.iter().filter_map(move |&goal| laps_until(trace[step], shift, widen(goal)))
    });
    let is_similar = |laps| {
        let expected = trace.iter().map(|&monster| shifted(monster, shift, laps));
        lap(puzzle, shifted(trace[0], shift, laps), moves).is_some_and(|later| later.into_iter().eq(expected))
    };
    let (mut low, mut high) = (0, deaths.fold(most, |most, laps| most.min(laps - 1)));
    let mut guess = high;
    while low < high {
        if is_similar(guess) {
            low = guess
        } else {
            high = guess - 1
        }
        guess = (low + high + 1) / 2;
    }
    low
}

fn laps_until(monster: Wide, shift: Wide, goal: Wide) -> Option<i128> {
    let moving = KINDS.into_iter().find(|&kind| shift[kind] != 0);
    let laps = moving.map_or(0, |kind| (goal[kind] - monster[kind]) / shift[kind]);
    (laps >= 0 && shifted(monster, shift, laps) == goal).then_some(laps)
}
