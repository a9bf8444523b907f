//! The directed search for any puzzle that counting applies to. It needs goals to aim at, so where
//! they are conditions, counting first picks the nearest monsters that meet them.

use super::counting::{Estimate, estimate};
use super::directed::{self, Aim, Directed};
use super::simplex::{columns, columns_to};
use crate::meter::Budget;
use crate::monster::check::replay::winning_end;
use crate::monster::rules::goals::Cone;
use crate::monster::rules::parts::{LARGEST_EXACT, Parts};
use crate::monster::rules::{Dies, Puzzle};

pub async fn search(puzzle: &Puzzle, aim: Aim, budget: Budget<'_>) -> Directed {
    let Some(goals) = puzzle.goal_cones().filter(|_| !puzzle.has_shares()) else {
        return Directed::default();
    };
    if puzzle.until.is_empty() {
        return directed::search(puzzle, aim, budget).await;
    }
    let (bound, goals) = nearest(puzzle, &goals, budget.portion(budget.left() / 2)).await;
    if goals.is_empty() {
        return Directed::default();
    }
    let plan = directed::search(&Puzzle { goals, until: vec![], ..puzzle.clone() }, aim, budget).await.plan;
    // It may pass through another monster that meets the condition.
    Directed { bound, plan: plan.filter(|plan| winning_end(puzzle, plan).is_some()) }
}

/// A lower bound on the swings, and the monster of each goal that counting would end on.
async fn nearest(puzzle: &Puzzle, goals: &[Cone], budget: Budget<'_>) -> (i64, Vec<Parts>) {
    let last_cuts = puzzle.moves.iter().filter(|_| puzzle.dies == Dies::OnLastCut).map(|mv| (mv.cut, 1));
    let (columns, mut bound, mut targets) = (columns(puzzle), i64::MAX, vec![]);
    for &goal in goals {
        for (last_cut, swings) in last_cuts.clone().chain([(Parts::NONE, 0)]) {
            let wanted = goal.base + last_cut - puzzle.start;
            match estimate(&columns_to(&columns, goal), wanted, budget.portion(budget.left() / 4)).await {
                Estimate::Impossible => {}
                Estimate::AtLeast(needed) => bound = bound.min(needed + swings),
                Estimate::Exactly(needed, uses) => {
                    bound = bound.min(needed + swings);
                    let mut target = goal.base;
                    for (step, &times) in goal.steps().zip(&uses[columns.len()..]) {
                        target = target + Parts(step.0.map(|count| count * times.min(LARGEST_EXACT - 1)));
                    }
                    targets.extend((!targets.contains(&target)).then_some(target));
                }
            }
        }
    }
    (bound, targets)
}
