//! Invents monsters that are worth fighting.

use crate::meter::Meter;
use crate::monster::rules::parts::Parts;
use crate::monster::rules::{Move, Puzzle};
use crate::monster::solver::forward::{Forward, Reached};
use crate::monster::solver::invariants::Invariants;
use crate::random::Random;
use serde::Deserialize;
use std::ops::RangeInclusive;

const FEWEST_SHAPES: usize = 200;

#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub struct Shape {
    kinds: usize,
    moves: usize,
    /// How long a shortest fight is.
    pub swings: RangeInclusive<i64>,
    /// For a monster that cannot be slain, the fewest kinds that its proof has to weigh.
    pub weights: usize,
}

impl Difficulty {
    pub fn shape(self) -> Shape {
        match self {
            Self::Easy => Shape { kinds: 2, moves: 3, swings: 3..=5, weights: 1 },
            Self::Medium => Shape { kinds: 2, moves: 4, swings: 6..=9, weights: 2 },
            Self::Hard => Shape { kinds: 3, moves: 4, swings: 10..=16, weights: 2 },
        }
    }
}

pub async fn surprise(difficulty: Difficulty, seed: u64, meter: &Meter) -> Puzzle {
    let mut random = Random::new(seed);
    loop {
        meter.spend(16).await;
        let Some(puzzle) = draw(difficulty, &mut random) else { continue };
        let mut forward = Forward::new(&puzzle);
        if forward.search(2_000, meter).await == Reached::Goal
            && difficulty.shape().swings.contains(&forward.depth())
        {
            let plan = forward.plan();
            let used =
                (0..puzzle.moves.len()).filter(|index| plan.iter().any(|run| run.moves.contains(index)));
            if used.count() >= 3 {
                return puzzle;
            }
        }
    }
}

/// Whether a fight could end and can go on for long, so that a few swings give nothing away.
pub async fn is_lively(puzzle: &Puzzle, meter: &Meter) -> bool {
    puzzle.moves.iter().any(|mv| mv.grow.is_none())
        && Forward::new(puzzle).search(FEWEST_SHAPES, meter).await == Reached::Limit
}

/// One that a weighted count shows cannot be slain.
pub async fn unslayable(difficulty: Difficulty, seed: u64, meter: &Meter) -> Puzzle {
    let mut random = Random::new(seed);
    loop {
        meter.spend(16).await;
        let Some(puzzle) = draw(difficulty, &mut random) else { continue };
        if is_lively(&puzzle, meter).await
            && Invariants::find(&puzzle, meter).await.simplest_proof().is_some()
        {
            return puzzle;
        }
    }
}

/// Each move cuts one kind of part. No two cut the same, and at most one regrows nothing.
pub fn draw(difficulty: Difficulty, random: &mut Random) -> Option<Puzzle> {
    let shape = difficulty.shape();
    let start = Parts::from_fn(|kind| if kind < shape.kinds { random.between(1, 6) } else { 0 });
    let mut moves: Vec<Move> = vec![];
    for index in 0..shape.moves {
        let cut = Parts::only(index * shape.kinds / shape.moves, random.between(1, 3));
        let kind = random.between(0, shape.kinds as i64 - 1) as usize;
        let grow = Parts::only(kind, if random.chance(30) { 0 } else { random.between(1, 3) });
        if cut == grow || moves.iter().any(|other| other.cut == cut || other.grow.is_none() && grow.is_none())
        {
            return None;
        }
        moves.push(Move { cut, grow, ..Move::default() });
    }
    Some(Puzzle::new(start, moves).tidied())
}
