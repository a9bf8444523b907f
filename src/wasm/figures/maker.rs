//! `<monster-maker>`

use super::fight::{Rules, fight, puzzle};
use super::job::job;
use super::solver::Solved;
use crate::error::Result;
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::notation::advice::advice;
use crate::monster::notation::format::Style;
use crate::monster::rules::{MOST_GOALS, MOST_MOVES};
use crate::monster::surprise::{DIFFICULTIES, surprise, unslayable};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Indices into the difficulties. One of each pair after the first cannot be slain.
const WARM_UPS: [usize; 5] = [0, 0, 0, 1, 1];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MakerView {
    rules: Rules,
    /// The rules for people to edit.
    lines: String,
    most_moves: usize,
    most_goals: usize,
}

pub fn view(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    fight(given, &puzzle)?;
    let lines = puzzle.written(Style::Readable);
    Ok(write(&MakerView { rules: Rules::of(puzzle), lines, most_moves: MOST_MOVES, most_goals: MOST_GOALS }))
}

/// `formatMonster`
pub fn form(puzzle: &Field) -> Result<JsValue> {
    Ok(read::puzzle(puzzle)?.to_string().into())
}

pub fn advising(given: &Field) -> Result<JsValue> {
    Ok(write(&given.get("text")?.text(LONGEST_TEXT).ok().and_then(|text| advice(&text))))
}

fn seed(given: &Field) -> Result<u64> {
    Ok(given.get("seed")?.whole(0..=u32::MAX.into())? as u64)
}

pub fn surprising(given: &Field) -> Result<JsValue> {
    let (difficulty, seed) = (given.get("difficulty")?.choice(&DIFFICULTIES)?, seed(given)?);
    job(async move |meter| Ok(surprise(difficulty, seed, meter).await.to_string().into()))
}

/// A few fresh monsters and then the reader's, each with its answer.
pub fn worksheet(given: &Field) -> Result<JsValue> {
    let (own, seed) = (puzzle(given)?, seed(given)?);
    job(async move |meter| {
        let mut exercises = vec![];
        for number in 0..=WARM_UPS.len() {
            let is_unslayable = number > 0 && (seed >> number.div_ceil(2)) as usize % 2 == number % 2;
            let (level, seed) =
                (WARM_UPS.get(number).map(|&level| DIFFICULTIES[level].1), seed + number as u64);
            let puzzle = match level {
                Some(level) if is_unslayable => unslayable(level, seed, meter).await,
                Some(level) => surprise(level, seed, meter).await,
                None => own.clone(),
            };
            let solved = meter.stage(number, WARM_UPS.len() + 1, Solved::find(&puzzle, meter)).await;
            exercises.push((Rules::of(puzzle), solved));
        }
        Ok(write(&exercises))
    })
}
