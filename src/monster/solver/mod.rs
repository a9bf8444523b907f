//! Settles a puzzle of any size, or says that it could not.
//!
//! This is reachability in a vector addition system, and no one method settles every case. So
//! several take turns, in rounds of growing effort. `docs/solvers.md` describes each.

pub mod backward;
pub mod by_class;
mod counting;
pub mod directed;
pub mod forward;
pub mod greedy;
mod groupings;
pub mod inequalities;
pub mod invariants;
mod lattice;
pub mod meeting;
mod net;
mod schedule;
mod simplex;
pub mod targets;
mod wide;

use super::check::replay::winning_end;
use super::rules::Puzzle;
use super::rules::parts::{LARGEST_EXACT, Parts};
use super::verdict::{Argument, Monster, Obstacle, Proof, Run, Verdict};
use crate::meter::{Meter, finish};
use backward::Backward;
use directed::{Aim, Directed};
use forward::{Forward, Reached};
use invariants::Invariants;

/// Shortest plans are counted whenever forward search needs no more monsters than this.
pub const MONSTERS_FOR_COUNTING: usize = 10_000;
/// Enough for puzzles the size of the classic, which then need nothing cleverer.
const MONSTERS_AT_FIRST: usize = 128;
/// A list this short is as simple as a proof gets.
pub const SHORT_LIST: usize = 6;

/// What each method may spend in a round.
pub struct Effort {
    /// Monsters for the search in each direction.
    monsters: usize,
    /// Units of effort for each other method.
    units: u64,
}

pub const ROUNDS: [Effort; 3] = [
    Effort { monsters: MONSTERS_AT_FIRST, units: 12_000 },
    Effort { monsters: MONSTERS_FOR_COUNTING, units: 200_000 },
    Effort { monsters: 100_000, units: 2_500_000 },
];

/// Finds a shortest plan or a proof that there is none, within a fixed budget of effort.
///
/// ```
/// use hats_and_hydras::monster::{Puzzle, Verdict, solve};
///
/// let huge: Puzzle = "1,000,000,000,000 tails; 1H:1H; 2H:0; 1T:2T; 2T:1H".parse()?;
/// assert_eq!(solve(&huge).swings(), Some(750_000_000_000));
///
/// let dragon: Puzzle = "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut".parse()?;
/// assert!(matches!(solve(&dragon), Verdict::Impossible { .. }));
/// # Ok::<(), hats_and_hydras::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Verdict {
    finish(async |meter| settle(puzzle, &ROUNDS, Ways::Count, meter).await)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ways {
    Count,
    Skip,
}

pub async fn settle(puzzle: &Puzzle, rounds: &[Effort], ways: Ways, meter: &Meter) -> Verdict {
    let mut forward = Forward::new(puzzle);
    match forward.search(MONSTERS_AT_FIRST, meter).await {
        Reached::Goal => return searched_plan(&forward, ways, meter).await,
        Reached::Everything if forward.len() == 1 => return impossible(forward.proof()),
        _ => {}
    }
    let invariants = Invariants::find(puzzle, meter).await;
    if let Some(proof) = invariants.simplest_proof() {
        return impossible(proof);
    }

    let mut at_least = 0;
    for (round, effort) in rounds.iter().enumerate() {
        meter.report(round, rounds.len());
        let mut proofs = vec![];
        match forward.search(effort.monsters, meter).await {
            Reached::Goal => return searched_plan(&forward, ways, meter).await,
            Reached::Everything => proofs.push(forward.proof()),
            Reached::Limit => {
                let budget = meter.allow(effort.units);
                let Directed { bound, plan } = if puzzle.has_shares() {
                    meeting::search(puzzle, &forward, effort.monsters, budget).await
                } else {
                    targets::search(puzzle, Aim::Shortest, budget).await
                };
                at_least = at_least.max(bound).max(forward.at_least());
                if let Some(plan) = plan {
                    let countable = ways == Ways::Count && bound <= MONSTERS_FOR_COUNTING as i64;
                    if countable && forward.search(MONSTERS_FOR_COUNTING, meter).await == Reached::Goal {
                        return searched_plan(&forward, ways, meter).await;
                    }
                    return replayed(puzzle, plan, at_least);
                }
            }
        }
        proofs
            .extend(Backward::refute(puzzle, &invariants, effort.monsters, meter.allow(effort.units)).await);
        if proofs.iter().all(|proof| listed(proof) > SHORT_LIST) {
            proofs.extend(by_class::refute(puzzle, meter.allow(effort.units)).await);
        }
        if proofs.is_empty() && round > 0 {
            proofs.extend(inequalities::refute(puzzle, meter.allow(effort.units / 2)).await);
        }
        if let Some(simplest) = proofs.into_iter().min_by_key(listed) {
            return impossible(simplest);
        }
    }

    if at_least > LARGEST_EXACT {
        return Verdict::Undecided { at_least: LARGEST_EXACT, reason: Obstacle::TooLong };
    }
    let units = rounds.last().map_or(0, |effort| effort.units);
    match any_plan(puzzle, units, meter).await {
        Some(plan) => replayed(puzzle, plan, at_least),
        None => Verdict::Undecided { at_least, reason: Obstacle::Budget },
    }
}

/// The searches that give shorter plans go first.
async fn any_plan(puzzle: &Puzzle, units: u64, meter: &Meter) -> Option<Vec<Run>> {
    let mut plan = targets::search(puzzle, Aim::Any, meter.allow(units)).await.plan;
    if plan.is_none() && puzzle.overcut {
        // Counting is tighter when every cut is made in full, and such a plan is still a plan.
        let in_full = Puzzle { overcut: false, ..puzzle.clone() };
        plan = targets::search(&in_full, Aim::Any, meter.allow(units / 10)).await.plan;
        plan.take_if(|plan| winning_end(puzzle, plan).is_none());
    }
    match plan {
        Some(plan) => Some(plan),
        None => greedy::search(puzzle, meter.allow(units / 4)).await,
    }
}

async fn searched_plan(forward: &Forward<'_>, ways: Ways, meter: &Meter) -> Verdict {
    let mut counted = None;
    if ways == Ways::Count && forward.can_count() {
        counted = Some(forward.ways_to_win(meter).await[0].to_string());
    }
    slain(forward.plan(), forward.at_least(), counted, Some(forward.monster(forward.len() - 1)))
}

fn replayed(puzzle: &Puzzle, plan: Vec<Run>, at_least: i64) -> Verdict {
    let end = winning_end(puzzle, &plan).map(|end| Parts(end.map(|count| count as i64)));
    slain(plan, at_least, None, end)
}

fn slain(plan: Vec<Run>, at_least: i64, ways: Option<String>, end: Option<Parts>) -> Verdict {
    let swings = plan.iter().map(Run::swings).sum::<i128>() as i64;
    Verdict::Slain { swings, plan, at_least, ways, end: end.map(Monster) }
}

fn impossible(proof: Argument) -> Verdict {
    Verdict::Impossible { proof: Proof(proof) }
}

/// How much a reader has to go through.
fn listed(proof: &Argument) -> usize {
    match proof {
        Argument::Remainder { .. } | Argument::NeverFalls { .. } => 0,
        Argument::Forward { monsters } => monsters.len(),
        Argument::Backward { monsters, counts } => monsters.len() + 3 * counts.len(),
        Argument::Classes { classes, .. } => classes.len() + 2,
        Argument::Inequalities { weights, classes, .. } => weights.len() * classes.len(),
    }
}
