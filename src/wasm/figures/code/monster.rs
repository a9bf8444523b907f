//! `<monster-code>`

use crate::error::{Problem, Result};
use crate::monster::Run;
use crate::monster::fight::positions;
use crate::monster::history::MOST_RUNS;
use crate::monster::parts::{LARGEST_EXACT, Parts};
use crate::monster::textbook::calls::{count, is_level_by_level, tree_of};
use crate::monster::textbook::trace::trace;
use crate::monster::textbook::{DEPTHS, Method};
use crate::wasm::field::Field;
use crate::wasm::figures::fight::puzzle;
use crate::wasm::figures::job::job;
use crate::wasm::figures::search::record;
use crate::wasm::write;
use crate::work::finish;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Deepening that skips the monsters it has seen takes 8 swings over this one, which needs 5.
const TRICKY: &str = "10H; 1H:0; 2H:0";
const MOST_CALLS: usize = 10_000;

/// A program's monster is its four counts.
fn monster(counts: &Field) -> Result<Parts> {
    let counts = counts.list(4..=4, &|count| count.whole(0..=LARGEST_EXACT))?;
    Ok(Parts::from_fn(|kind| counts[kind]))
}

/// Whether a monster is dead, and each swing that changes it.
pub fn swings(given: &Field) -> Result<JsValue> {
    let (puzzle, monster) = (puzzle(given)?, monster(&given.get("monster")?)?);
    let is_dead = puzzle.is_goal(monster);
    let swings = puzzle.successors(monster).filter(|_| !is_dead);
    let swings: Vec<_> = swings.map(|(by, after)| (by, after.0.map(|count| count as f64).to_vec())).collect();
    Ok(write(&(is_dead, swings)))
}

/// The calls that our own searches make. There is none for one that gives up.
#[derive(Serialize, Tsify)]
struct Rivals {
    deepening: Option<usize>,
    breadth: Option<usize>,
}

pub fn rivals(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    job(async move |meter| {
        let mut calls = vec![];
        for method in [Method::Deepening, Method::Breadth] {
            calls.push(count(&puzzle, method, &trace(&puzzle, method, *DEPTHS.end() as usize, meter).await));
        }
        Ok(write(&Rivals { deepening: calls[0], breadth: calls[1] }))
    })
}

pub fn tricky(_: &Field) -> Result<JsValue> {
    Ok(TRICKY.into())
}

/// The tree that some calls of `swings` make, and whether they went level by level.
pub fn calls(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    let trace = tree_of(&puzzle, &given.get("calls")?.list(1..=MOST_CALLS, &monster)?);
    let is_in_levels = is_level_by_level(&puzzle, &trace);
    let recording = finish(async |meter| record(&puzzle, trace, &[], meter).await);
    Ok(js_sys::Array::of2(&recording, &is_in_levels.into()).into())
}

/// How many of these moves can be made.
pub fn legal(given: &Field) -> Result<JsValue> {
    let run = |mv: &Field| Ok(Run { moves: vec![mv.index(MOST_RUNS)?], times: 1 });
    let runs = given.get("moves")?.list(0..=MOST_RUNS, &run)?;
    Ok(match positions(&puzzle(given)?, &runs) {
        Err(Problem::IllegalSwing { swing }) => swing - 1,
        _ => runs.len(),
    }
    .into())
}
