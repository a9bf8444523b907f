//! The puzzle's own numbers, for putting a proof into words.

use super::rules::Puzzle;
use super::solver::invariants::endings;
use super::verdict::{Argument, Count};
use serde::Serialize;

/// What a count comes to, in decimal. With a modulus these are remainders.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(figures, derive(tsify::Tsify))]
pub struct Reading {
    pub count: Count,
    pub start: String,
    /// At the monsters that a win has to reach: ascending, without repeats.
    pub endings: Vec<String>,
}

/// One for each count that the proof relies on.
pub fn readings(puzzle: &Puzzle, proof: &Argument) -> Vec<Reading> {
    let counts = match *proof {
        Argument::Remainder { weights, modulus } => vec![Count { weights, modulus: Some(modulus) }],
        Argument::NeverFalls { weights } => vec![Count { weights, modulus: None }],
        Argument::Backward { ref counts, .. } => counts.clone(),
        Argument::Forward { .. } | Argument::Classes { .. } => vec![],
    };
    let reading = |count: Count| {
        let value = |monster: super::parts::Parts| {
            let weighed = monster.weighed_by(count.weights);
            count.modulus.map_or(weighed, |modulus| weighed.rem_euclid(modulus.into()))
        };
        let mut values = vec![];
        for ending in endings(puzzle).map(value) {
            if let Err(place) = values.binary_search(&ending) {
                values.insert(place, ending);
            }
        }
        Reading {
            count,
            start: value(puzzle.start).to_string(),
            endings: values.iter().map(i128::to_string).collect(),
        }
    };
    counts.into_iter().map(reading).collect()
}
