//! The puzzle's own numbers, for putting a proof into words.

use crate::monster::rules::goals::Cone;
use crate::monster::rules::parts::Parts;
use crate::monster::rules::{Dies, Move, Puzzle};
use crate::monster::solver::invariants::endings;
use crate::monster::verdict::{Argument, Count};
use num_integer::gcd;
use serde::Serialize;

/// A reader is not given a longer list of values.
const MOST_VALUES: usize = 8;
/// Past this many monsters before a goal, one of them is taken to lead there.
const MOST_CANDIDATES: usize = 1000;

/// What a count comes to, in decimal. The lists ascend without repeats, and are empty if too long.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Reading {
    pub count: Count,
    /// At the start.
    pub sum: String,
    /// What the swings add to it, unless they may fall short.
    pub changes: Vec<String>,
    /// The same as the sum, or with a modulus, its remainder.
    pub start: String,
    /// With a modulus, the remainders of the monsters that a win has to reach. Without, their highest sum.
    pub endings: Vec<String>,
}

fn listed(values: &mut dyn Iterator<Item = i128>) -> Vec<String> {
    let mut sorted: Vec<_> = values.collect();
    sorted.sort_unstable();
    sorted.dedup();
    sorted.iter().filter(|_| sorted.len() <= MOST_VALUES).map(i128::to_string).collect()
}

/// One for each count that the proof relies on.
pub fn readings(puzzle: &Puzzle, proof: &Argument) -> Vec<Reading> {
    let counts = match *proof {
        Argument::Remainder { weights, modulus } => vec![Count { weights, modulus: Some(modulus) }],
        Argument::NeverFalls { weights } => vec![Count { weights, modulus: None }],
        Argument::Backward { ref counts, .. } => counts.clone(),
        Argument::Forward { .. } | Argument::Classes { .. } | Argument::Inequalities { .. } => vec![],
    };
    counts.into_iter().map(|count| reading(puzzle, count)).collect()
}

fn reading(puzzle: &Puzzle, count: Count) -> Reading {
    let weigh = |parts: Parts| parts.weighed_by(count.weights);
    let endings = endings(puzzle).unwrap_or_default();
    let (sum, ends) = (weigh(puzzle.start), endings.iter());
    let (start, endings) = match count.modulus.map(i128::from) {
        Some(modulus) => {
            // Remainders that have not come round by then are too many to list.
            let along = |cone: &Cone| {
                let (base, step) = (weigh(cone.base), cone.steps().map(weigh).fold(0, gcd));
                (0..=MOST_VALUES as i128).map(move |steps| (base + steps * step).rem_euclid(modulus))
            };
            (sum.rem_euclid(modulus), listed(&mut ends.flat_map(along)))
        }
        None => (sum, listed(&mut ends.map(|cone| weigh(cone.base)).max().into_iter())),
    };
    let changes = listed(&mut puzzle.moves.iter().filter(|_| !puzzle.overcut).map(|mv| weigh(mv.change())));
    Reading { count, sum: sum.to_string(), changes, start: start.to_string(), endings }
}

/// The same puzzle with the last cut killing, if as it stands no swing could be the last. Whoever
/// tells such a puzzle usually means that.
pub fn other_reading(puzzle: &Puzzle) -> Option<Puzzle> {
    let can_end_at = |goal: &Cone, mv: &Move| {
        let mut candidates = puzzle.candidates_before(goal.base, mv).enumerate();
        let leads_there =
            |(tried, before)| tried == MOST_CANDIDATES || puzzle.swing(before, mv) == Some(goal.base);
        goal.has_room_for(mv) && (goal.steps().next().is_some() || candidates.any(leads_there))
    };
    let can_end = puzzle.goal_cones()?.iter().any(|goal| puzzle.moves.iter().any(|mv| can_end_at(goal, mv)));
    (puzzle.dies == Dies::AfterRegrowth && !can_end && !puzzle.is_goal(puzzle.start))
        .then(|| Puzzle { dies: Dies::OnLastCut, ..puzzle.clone() })
}
