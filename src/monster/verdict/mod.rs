//! What the solver answers.

pub mod classes;

use crate::monster::rules::parts::Parts;
use classes::Grouping;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A plan, a proof that there is none, or neither.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub enum Verdict {
    /// The monster can be slain.
    #[non_exhaustive]
    Slain {
        /// The length of the plan.
        swings: i64,
        /// Runs to play in order.
        plan: Vec<Run>,
        /// A proved lower bound. The plan is shortest when this equals `swings`.
        #[serde(rename = "atLeast")]
        at_least: i64,
        /// The number of shortest plans, in decimal, if they could be counted.
        ways: Option<String>,
        /// What the plan leaves. The solver always gives it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "Parts")]
        end: Option<Monster>,
    },
    /// The monster cannot be slain.
    #[non_exhaustive]
    Impossible {
        /// Why not.
        proof: Proof,
    },
    /// The solver found neither a plan nor a proof.
    #[non_exhaustive]
    Undecided {
        /// No plan is shorter than this.
        #[serde(rename = "atLeast")]
        at_least: i64,
        /// What stopped the solver.
        reason: Obstacle,
    },
}

impl Verdict {
    /// The length of the plan, if there is one.
    pub fn swings(&self) -> Option<i64> {
        match self {
            Self::Slain { swings, .. } => Some(*swings),
            _ => None,
        }
    }

    /// The length of the plan, if it is proved shortest.
    pub(crate) fn fewest_swings(&self) -> Option<i64> {
        match self {
            Self::Slain { swings, at_least, .. } if swings == at_least => Some(*swings),
            _ => None,
        }
    }
}

/// A count for each kind of part.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Monster(pub(crate) Parts);

impl Monster {
    /// Its heads, tails, wings and legs.
    pub fn counts(&self) -> [i64; 4] {
        self.0.0
    }
}

/// Some moves, played in order, over and over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Run {
    /// Indices into the puzzle's moves.
    pub moves: Vec<usize>,
    /// How often to play them.
    pub times: i64,
}

impl Run {
    pub(crate) fn once(index: usize) -> Self {
        Self { moves: vec![index], times: 1 }
    }

    pub(crate) fn swings(&self) -> i128 {
        self.moves.len() as i128 * i128::from(self.times)
    }
}

/// Merges neighbouring runs of the same moves.
pub fn joined(runs: impl IntoIterator<Item = Run>) -> Vec<Run> {
    let mut plan: Vec<Run> = vec![];
    for run in runs {
        match plan.last_mut() {
            Some(last) if last.moves == run.moves => last.times += run.times,
            _ => plan.push(run),
        }
    }
    plan
}

/// Single moves, folded into runs where a short lap repeats.
pub fn as_runs(mut moves: &[usize]) -> Vec<Run> {
    const LONGEST_LAP: usize = 24;
    let mut plan = vec![];
    while !moves.is_empty() {
        let repeats = |length| moves.chunks_exact(length).take_while(|lap| *lap == &moves[..length]).count();
        let (mut length, mut times) = (1, repeats(1));
        // A longer lap is harder to read, so it has to repeat a few times to be worth it.
        for longer in 2..=LONGEST_LAP.min(moves.len() / 3) {
            let longer_times = repeats(longer);
            if longer_times >= 3 && longer * longer_times > length * times {
                (length, times) = (longer, longer_times);
            }
        }
        plan.push(Run { moves: moves[..length].to_vec(), times: times as i64 });
        moves = &moves[length * times..];
    }
    plan
}

/// Why a puzzle was left undecided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstacle {
    /// Every method used up its budget.
    Budget,
    /// Any plan would be longer than 2^53 − 1 swings.
    TooLong,
}

/// Why there is no plan. Serialize it to read it; [`check`](super::check) verifies it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[serde(transparent)]
pub struct Proof(pub(crate) Argument);

/// Why there is no plan.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Argument {
    /// No swing changes the weighted count's remainder, and no ending has the start's.
    Remainder { weights: Parts, modulus: i64 },
    /// No swing lowers the weighted count, and every ending is below the start.
    NeverFalls { weights: Parts },
    /// The start is listed, no goal is, and no swing leads off the list.
    Forward { monsters: Vec<Parts> },
    /// Whatever is one swing before a goal or a listed monster is listed, or ruled out by a
    /// count. The start is neither.
    Backward { monsters: Vec<Parts>, counts: Vec<Count> },
    /// As "forward", for classes of monsters, each named by its smallest member.
    Classes { grouping: Grouping, classes: Vec<Parts> },
    /// Every monster that appears is in a listed class, and its weighted counts are at least that
    /// class's `least`, where null is no bound. No such monster is one swing from a goal.
    Inequalities {
        weights: Vec<Parts>,
        grouping: Grouping,
        classes: Vec<Parts>,
        least: Vec<Vec<Option<i64>>>,
    },
}

/// A weighted count of parts. With a modulus its remainder never changes; without, it never falls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Count {
    pub weights: Parts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modulus: Option<i64>,
}
