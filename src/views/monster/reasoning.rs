//! `<monster-runaway>`, `<monster-ledger>` and `<monster-proof>`

use super::fight::{self, FightInput, FightView, Rules};
use crate::error::Result;
use crate::monster::reasons::claim::{Claim, judge};
use crate::monster::reasons::ledger::{Ledger, ledger, near_miss};
use crate::monster::rules::CLASSIC;
use crate::monster::rules::parts::Parts;
use crate::monster::solver::{ROUNDS, Ways, settle};
use crate::monster::textbook::trace::plunge;
use crate::monster::verdict::Count;
use crate::monster::{Puzzle, Verdict};
use crate::views::input::{Nothing, list, optional};
use crate::work::Meter;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const DRAGON: &str = "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut";
const LONGEST_RUNAWAY: usize = 24;
const MOST_USES: i64 = 9;
const DIVISORS: [i64; 4] = [2, 3, 4, 5];

/// The fight of a search that never backs up.
pub fn runaway(_: Nothing) -> Result<FightView> {
    let moves: Vec<_> = plunge(&CLASSIC.parse()?, LONGEST_RUNAWAY).iter().map(usize::to_string).collect();
    fight::view(FightInput { played: Some(moves.join(",")), ..FightInput::default() })
}

#[derive(Default, Deserialize, Tsify)]
pub struct LedgerInput {
    pub uses: Option<Vec<f64>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LedgerView {
    pub rules: Rules,
    pub uses: Vec<i64>,
    pub most_uses: i64,
    /// The moves that change anything, each with its change.
    pub changes: Vec<(usize, Parts)>,
    pub ledger: Ledger,
}

pub fn counting(input: LedgerInput) -> Result<LedgerView> {
    let puzzle: Puzzle = CLASSIC.parse()?;
    let moves = puzzle.moves.len();
    let uses =
        input.uses.map_or(Ok(vec![0; moves]), |uses| list("uses", &uses, moves..=moves, 0..=MOST_USES))?;
    let changes =
        puzzle.moves.iter().map(|mv| mv.change()).enumerate().filter(|(_, change)| !change.is_none());
    let (changes, ledger) = (changes.collect(), ledger(&puzzle, &uses));
    Ok(LedgerView { rules: Rules::of(puzzle), uses, most_uses: MOST_USES, changes, ledger })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct FewestUses {
    /// How often a shortest fight uses each move.
    pub fewest: Vec<i64>,
    pub swings: i64,
    pub near_miss: Option<Vec<i64>>,
}

pub async fn fewest_uses(_: Nothing, meter: &Meter) -> Result<FewestUses> {
    let puzzle: Puzzle = CLASSIC.parse()?;
    let mut uses = vec![0; puzzle.moves.len()];
    if let Verdict::Slain { plan, .. } = settle(&puzzle, &ROUNDS, Ways::Skip, meter).await {
        for run in plan {
            run.moves.iter().for_each(|&index| uses[index] += run.times);
        }
    }
    Ok(FewestUses { swings: uses.iter().sum(), near_miss: near_miss(&puzzle, &uses), fewest: uses })
}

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

pub fn proving(input: ProofInput) -> Result<ProofView> {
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
