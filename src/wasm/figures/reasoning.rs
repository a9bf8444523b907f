//! `<monster-runaway>`, `<monster-ledger>` and `<monster-proof>`

use super::fight::{Rules, puzzle};
use super::job::job;
use crate::error::Result;
use crate::monster::Verdict;
use crate::monster::ledger::{Ledger, ledger, near_miss};
use crate::monster::parts::Parts;
use crate::monster::remainders::{DRAGON, Remainders, remainders};
use crate::monster::solver::{ROUNDS, Ways, settle};
use crate::monster::textbook::trace::plunge;
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const LONGEST_RUNAWAY: usize = 24;
const MOST_USES: i64 = 9;
const DIVISORS: [i64; 4] = [2, 3, 4, 5];

pub fn runaway(given: &Field) -> Result<JsValue> {
    Ok(write(&plunge(&puzzle(given)?, LONGEST_RUNAWAY)))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LedgerView {
    rules: Rules,
    uses: Vec<i64>,
    most_uses: i64,
    /// The moves that change anything, each with its change.
    changes: Vec<(usize, Parts)>,
    ledger: Ledger,
}

pub fn counting(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    let moves = puzzle.moves.len();
    let uses = given.optional("uses", |uses| uses.list(moves..=moves, &|uses| uses.whole(0..=MOST_USES)))?;
    let uses = uses.unwrap_or(vec![0; moves]);
    let changes =
        puzzle.moves.iter().map(|mv| mv.change()).enumerate().filter(|(_, change)| !change.is_none());
    let (changes, ledger) = (changes.collect(), ledger(&puzzle, &uses));
    Ok(write(&LedgerView { rules: Rules::of(puzzle), uses, most_uses: MOST_USES, changes, ledger }))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FewestUses {
    /// How often a shortest fight uses each move.
    fewest: Vec<i64>,
    swings: i64,
    near_miss: Option<Vec<i64>>,
}

pub fn fewest_uses(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    job(async move |meter| {
        let mut uses = vec![0; puzzle.moves.len()];
        if let Verdict::Slain { plan, .. } = settle(&puzzle, &ROUNDS, Ways::Skip, meter).await {
            for run in plan {
                run.moves.iter().for_each(|&index| uses[index] += run.times);
            }
        }
        let near_miss = near_miss(&puzzle, &uses);
        Ok(write(&FewestUses { swings: uses.iter().sum(), near_miss, fewest: uses }))
    })
}

#[derive(Serialize, Tsify)]
struct ProofView {
    rules: Rules,
    divisors: Vec<i64>,
    /// A divisor that makes a proof.
    solution: Option<i64>,
    /// With no divisor, all the remainders are 0.
    marks: Remainders,
}

pub fn proving(given: &Field) -> Result<JsValue> {
    let puzzle = DRAGON.parse()?;
    let divisor = given.optional("divisor", |divisor| divisor.whole(DIVISORS[0]..=DIVISORS[3]))?;
    Ok(write(&ProofView {
        divisors: DIVISORS.to_vec(),
        solution: DIVISORS.into_iter().find(|&divisor| remainders(&puzzle, divisor).is_proof),
        marks: remainders(&puzzle, divisor.unwrap_or(1)),
        rules: Rules::of(puzzle),
    }))
}
