//! A ladder of monsters, and endless more. The reader is not told which can be slain.

use super::surprise::{Difficulty, draw, is_lively, surprise};
use crate::meter::Meter;
use crate::monster::fight::history::{spelled_out, write_run};
use crate::monster::reasons::claim::is_proof;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;
use crate::monster::solver::{ROUNDS, Ways, settle};
use crate::monster::verdict::{Argument, Count, Proof, Verdict};
use crate::random::Random;
use serde::Serialize;

/// Links and stored progress name these by number, so each keeps its place. The figure's words
/// give the idea of each.
pub const RUNGS: [&str; 12] = [
    "7H; 2H:0; 3H:0",
    "5H2T; 2H:0; 1T:0; 2T:1H",
    "3H; 5H:0; 1H:5H",
    "9H; 2H:0; 4H:0; 3H:5H",
    "1H2T1W; 2H:0; 1T:1W; 2W:1H; 1H:1T",
    "20H; 3H:0; 7H:1H; 2H:11H",
    "31H; H/2:0; 1H:0; 1H:2H",
    "20H; 6H:0; 3H:12H; 5H:1H",
    "5H4T; 1H1T:0; 2T:1T; 1H:3H1T",
    "21H; 7H:10H; 9H:4H; dies=on-last-cut",
    "3H3T; 2H1T:0; 1H:2T; 3T:4H; 4T:2H",
    "1H1T2W; 4H:0; 1T:3H; 1W:2T; 1H:1W; limit=7",
];

/// The reader may weigh a part by up to this much, either way.
pub const HEAVIEST: i64 = 5;
pub const LARGEST_DIVISOR: i64 = 18;

const PERCENT_IMPOSSIBLE: i64 = 33;
/// An impossible monster has to have a proof with numbers as small as these.
const HEAVIEST_NEEDED: i64 = 3;
const LARGEST_DIVISOR_NEEDED: i64 = 7;
const LONGEST_PLAN: usize = 100;

/// What the solver says, in the form that a reader would give it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[cfg_attr(feature = "internal-figures", tsify(missing_as_null))]
pub struct Answer {
    /// The fewest swings.
    pub par: Option<i64>,
    /// A fight of that length, as entries for `played`.
    pub plan: Vec<String>,
    pub proof: Option<Count>,
}

pub async fn answer(puzzle: &Puzzle, meter: &Meter) -> Answer {
    let verdict = settle(puzzle, &ROUNDS, Ways::Skip, meter).await;
    let proved = |weights, modulus| Answer { proof: Some(Count { weights, modulus }), ..Answer::default() };
    match &verdict {
        Verdict::Slain { plan, .. } => {
            let plan = spelled_out(plan, LONGEST_PLAN).iter().map(write_run).collect();
            Answer { par: verdict.fewest_swings(), plan, proof: None }
        }
        &Verdict::Impossible { proof: Proof(Argument::Remainder { weights, modulus }) } => {
            proved(weights, Some(modulus))
        }
        &Verdict::Impossible { proof: Proof(Argument::NeverFalls { weights }) } => proved(weights, None),
        _ => Answer::default(),
    }
}

/// Links hold the seed, so what it gives must never change.
pub async fn endless(difficulty: Difficulty, seed: u64, meter: &Meter) -> Puzzle {
    // Another stream than that of the monsters, or the coin would show in their first count.
    let mut random = Random::new(!seed);
    if !random.chance(PERCENT_IMPOSSIBLE) {
        return surprise(difficulty, seed, meter).await;
    }
    loop {
        meter.spend(16).await;
        let Some(puzzle) = draw(difficulty, &mut random) else { continue };
        if is_lively(&puzzle, meter).await
            && fewest_weights(&puzzle, meter).await >= Some(difficulty.shape().weights)
        {
            return puzzle;
        }
    }
}

/// How many kinds of part a small proof has to weigh, if there is one. All are tried, so that which
/// monsters are drawn does not depend on the solver's methods.
async fn fewest_weights(puzzle: &Puzzle, meter: &Meter) -> Option<usize> {
    let reach = Parts(puzzle.mentions.map(|is_used| i64::from(is_used) * HEAVIEST_NEEDED));
    let mut sizes = vec![];
    for weights in (Parts::NONE - reach).up_to(reach) {
        meter.spend(16).await;
        let mut moduli = (2..=LARGEST_DIVISOR_NEEDED).map(Some).chain([None]);
        if moduli.any(|modulus| is_proof(puzzle, Count { weights, modulus })) {
            sizes.push(weights.0.iter().filter(|&&weight| weight != 0).count());
        }
    }
    sizes.into_iter().min()
}
