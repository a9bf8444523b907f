//! `<monster-ladder>`

use super::fight::puzzle;
use super::job::job;
use crate::error::Result;
use crate::monster::claim::judge;
use crate::monster::ladder::{Answer, HEAVIEST, LARGEST_DIVISOR, RUNGS, answer, endless};
use crate::monster::parts::{KINDS, Parts};
use crate::monster::surprise::DIFFICULTIES;
use crate::monster::verdict::Count;
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LadderView {
    rungs: usize,
    heaviest: i64,
    largest_divisor: i64,
}

pub fn view(_: &Field) -> Result<JsValue> {
    Ok(write(&LadderView { rungs: RUNGS.len(), heaviest: HEAVIEST, largest_divisor: LARGEST_DIVISOR }))
}

#[derive(Serialize, Tsify)]
struct Foe {
    rules: String,
    answer: Answer,
}

/// An endless monster if there is a `difficulty`, and otherwise the one on a rung.
pub fn foe(given: &Field) -> Result<JsValue> {
    let rung = given.get("rung")?.whole(1..=RUNGS.len() as i64)? as usize;
    let difficulty = given.optional("difficulty", |level| level.choice(&DIFFICULTIES))?;
    let seed = given.get("seed")?.whole(0..=u32::MAX.into())? as u64;
    job(async move |meter| {
        let puzzle = match difficulty {
            Some(difficulty) => endless(difficulty, seed, meter).await,
            None => RUNGS[rung - 1].parse()?,
        };
        Ok(write(&Foe { rules: puzzle.to_string(), answer: answer(&puzzle, meter).await }))
    })
}

/// With no `divisor`, it claims that the count never falls.
pub fn claim(given: &Field) -> Result<JsValue> {
    let listed = given.get("weights")?.list(0..=KINDS.len(), &|weight| weight.whole(-HEAVIEST..=HEAVIEST))?;
    let weights = Parts::from_fn(|kind| listed.get(kind).copied().unwrap_or(0));
    let modulus = given.optional("divisor", |divisor| divisor.whole(2..=LARGEST_DIVISOR))?;
    Ok(write(&judge(&puzzle(given)?, Count { weights, modulus })))
}
