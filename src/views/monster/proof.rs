//! `<monster-proof>`

use super::fight::{Rules, RulesInput, read_puzzle};
use super::solved::Solved;
use crate::error::Result;
use crate::meter::Meter;
use crate::monster::Verdict;
use crate::monster::reasons::claim::{Claim, judge};
use crate::monster::rules::parts::Parts;
use crate::monster::solver::invariants::Invariants;
use crate::monster::verdict::{Argument, Count, Proof};
use crate::views::input::optional;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const DRAGON: &str = "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut";
const DIVISORS: [i64; 4] = [2, 3, 4, 5];

#[derive(Default, Deserialize, Tsify)]
pub struct ProofInput {
    pub divisor: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProofView {
    pub rules: Rules,
    pub divisors: Vec<i64>,
    /// A divisor that makes a proof.
    pub solution: Option<i64>,
    /// With no divisor, all the remainders are 0.
    pub claim: Claim,
}

pub fn dragon(input: ProofInput) -> Result<ProofView> {
    let puzzle = DRAGON.parse()?;
    let divisor = optional("divisor", input.divisor, DIVISORS[0]..=DIVISORS[3])?;
    let heads_by = |divisor| judge(&puzzle, Count { weights: Parts::only(0, 1), modulus: Some(divisor) });
    Ok(ProofView {
        divisors: DIVISORS.to_vec(),
        solution: DIVISORS.into_iter().find(|&divisor| heads_by(divisor).is_proof),
        claim: heads_by(divisor.unwrap_or(1)),
        rules: Rules::of(puzzle),
    })
}

/// The verdict, proved by a single count wherever one will do, although the solver may see a shorter reason.
pub async fn by_count(input: RulesInput, meter: &Meter) -> Result<Solved> {
    let puzzle = read_puzzle(&input.rules)?;
    Ok(match Invariants::find(&puzzle, meter).await.simplest_proof() {
        Some(count @ (Argument::Remainder { .. } | Argument::NeverFalls { .. }))
            if !puzzle.is_goal(puzzle.start) =>
        {
            Solved::new(&puzzle, Verdict::Impossible { proof: Proof(count) })
        }
        _ => Solved::find(&puzzle, meter).await,
    })
}
