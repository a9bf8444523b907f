//! A search for any plan at all. It goes on from whichever monster looks nearest to a goal, and
//! takes whole runs of one move as single steps, so the size of the monster hardly matters.

use crate::meter::Budget;
use crate::monster::Seen;
use crate::monster::check::replay::winning_end;
use crate::monster::rules::Until;
use crate::monster::rules::parts::{KINDS, LARGEST_EXACT, Parts};
use crate::monster::rules::{Move, Puzzle};
use crate::monster::verdict::{Run, joined};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_MONSTERS: usize = 150_000;
/// Counts that agree in this many leading bits, and in their remainder, are as good as the same.
const BITS_TOLD_APART: u32 = 8;
const REMAINDERS_TOLD_APART: i64 = 12;

#[derive(Clone, Copy)]
struct Step {
    monster: Parts,
    from: usize,
    by: usize,
    times: i64,
    swings: i64,
}

pub async fn search(puzzle: &Puzzle, budget: Budget<'_>) -> Option<Vec<Run>> {
    let mut seen = Seen::default();
    seen.insert(likeness(puzzle.start), ());
    let mut steps = vec![Step { monster: puzzle.start, from: 0, by: 0, times: 0, swings: 0 }];
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut lengths = vec![];
    while let Some(Reverse((_, _, from))) =
        queue.pop().filter(|_| steps.len() < MOST_MONSTERS && !budget.is_spent())
    {
        let before = steps[from];
        for (by, mv) in puzzle.moves.iter().enumerate() {
            run_lengths(puzzle, before.monster, mv, &mut lengths);
            budget.meter.spend(2 + lengths.len() * (3 + puzzle.listed_goals().len())).await;
            for &times in lengths.iter().filter(|&&times| times <= LARGEST_EXACT - before.swings) {
                let Some(monster) = after_run(puzzle, before.monster, mv, times) else { continue };
                let step = Step { monster, from, by, times, swings: before.swings + times };
                if puzzle.is_goal(monster) {
                    let plan = plan_to(step, &steps);
                    budget.meter.spend(200 * plan.len()).await;
                    // A run may have passed through a goal.
                    if winning_end(puzzle, &plan).is_some() {
                        return Some(plan);
                    }
                } else if seen.insert(likeness(monster), ()).is_none() {
                    queue.push(Reverse((distance(puzzle, monster), step.swings, steps.len())));
                    steps.push(step);
                }
            }
        }
    }
    None
}

fn plan_to(last: Step, steps: &[Step]) -> Vec<Run> {
    let backwards = std::iter::successors(Some(last), |step| (step.from > 0).then(|| steps[step.from]));
    let runs: Vec<_> = backwards.map(|step| Run { moves: vec![step.by], times: step.times }).collect();
    joined(runs.into_iter().rev())
}

fn likeness(monster: Parts) -> Parts {
    Parts(monster.0.map(|count| {
        let dropped = (i64::BITS - count.leading_zeros()).saturating_sub(BITS_TOLD_APART);
        (count >> dropped << dropped) * REMAINDERS_TOLD_APART + count % REMAINDERS_TOLD_APART
    }))
}

fn distance(puzzle: &Puzzle, monster: Parts) -> i64 {
    let largest = monster.0.into_iter().fold(0, i64::max);
    let to_meet = puzzle.until.iter().map(|until| match until {
        Until::Stuck => monster.total(),
        Until::OneKind => monster.total() - largest,
        Until::Equal => KINDS.filter(|&kind| puzzle.mentions[kind]).map(|kind| largest - monster[kind]).sum(),
        Until::No(kind) => monster[*kind],
        Until::Only(kind) => monster.total() - monster[*kind] + i64::from(monster[*kind] == 0),
    });
    let to_listed = puzzle.listed_goals().iter().map(|&goal| Parts((monster - goal).0.map(i64::abs)).total());
    to_listed.chain(to_meet).min().unwrap_or(0)
}

/// One swing, and as many as it takes until something happens: a part runs short, or comes level
/// with a goal's, or the monster fills its limit or doubles.
fn run_lengths(puzzle: &Puzzle, monster: Parts, mv: &Move, lengths: &mut Vec<i64>) {
    lengths.clear();
    lengths.push(1);
    if mv.has_shares() {
        return;
    }
    let change = mv.change();
    let mut add = |gap: i64, speed: i64| {
        let times = gap.checked_div(speed).unwrap_or(0);
        if times > 1 && !lengths.contains(&times) {
            lengths.push(times);
        }
    };
    for kind in KINDS {
        if change[kind] < 0 {
            add(mv.grow[kind] - monster[kind], change[kind]);
        }
        for goal in puzzle.listed_goals() {
            add(goal[kind] - monster[kind], change[kind]);
        }
    }
    add(puzzle.limit.map_or(monster.total(), |limit| limit - monster.total()), change.total().max(0));
}

/// The last swing is made in full. If the first can be made too, then so can those between.
fn after_run(puzzle: &Puzzle, monster: Parts, mv: &Move, times: i64) -> Option<Parts> {
    let mut after = puzzle.swing(monster, mv)?;
    if times > 1 {
        let change = mv.change();
        let later = |kind: usize| after[kind].saturating_add(change[kind].saturating_mul(times - 2));
        let floor = |kind: usize| if puzzle.overcut { mv.grow[kind] } else { 0 };
        let before_last = Parts::from_fn(|kind| later(kind).clamp(floor(kind), LARGEST_EXACT + 1));
        after = puzzle.swing(Some(before_last).filter(|monster| monster.is_exact())?, mv)?;
    }
    after.is_exact().then_some(after)
}
