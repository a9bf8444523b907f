//! `<monster-ladder>`

use super::fight::read_puzzle;
use crate::error::{Result, whole};
use crate::meter::Meter;
use crate::monster::practice::ladder::{Answer, HEAVIEST, LARGEST_DIVISOR, RUNGS, answer, endless};
use crate::monster::practice::surprise::Difficulty;
use crate::monster::reasons::claim::{Claim, judge};
use crate::monster::rules::parts::{KINDS, Parts};
use crate::monster::verdict::Count;
use crate::views::input::{Nothing, SEEDS, list, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LadderView {
    pub rungs: usize,
    pub heaviest: i64,
    pub largest_divisor: i64,
}

pub fn view(_: Nothing) -> Result<LadderView> {
    Ok(LadderView { rungs: RUNGS.len(), heaviest: HEAVIEST, largest_divisor: LARGEST_DIVISOR })
}

#[derive(Default, Deserialize, Tsify)]
pub struct FoeInput {
    pub rung: f64,
    /// With it, the monster is an endless one, and not that of the rung.
    pub difficulty: Option<Difficulty>,
    pub seed: f64,
}

#[derive(Serialize, Tsify)]
pub struct Foe {
    pub rules: String,
    pub answer: Answer,
}

pub async fn foe(input: FoeInput, meter: &Meter) -> Result<Foe> {
    let (rung, seed) = (whole("rung", input.rung, 1..=RUNGS.len())?, whole("seed", input.seed, SEEDS)?);
    let puzzle = match input.difficulty {
        Some(difficulty) => endless(difficulty, seed.into(), meter).await,
        None => RUNGS[rung - 1].parse()?,
    };
    Ok(Foe { rules: puzzle.to_string(), answer: answer(&puzzle, meter).await })
}

#[derive(Default, Deserialize, Tsify)]
pub struct ClaimInput {
    pub rules: Option<String>,
    pub weights: Vec<f64>,
    /// Without it, the claim is that the count never falls.
    pub divisor: Option<f64>,
}

pub fn claim(input: ClaimInput) -> Result<Claim> {
    let listed = list("weights", &input.weights, 0..=KINDS.len(), -HEAVIEST..=HEAVIEST)?;
    let weights = Parts::from_fn(|kind| listed.get(kind).copied().unwrap_or(0));
    let modulus = optional("divisor", input.divisor, 2..=LARGEST_DIVISOR)?;
    Ok(judge(&read_puzzle(&input.rules)?, Count { weights, modulus }))
}
