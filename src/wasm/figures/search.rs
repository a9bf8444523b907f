//! `<monster-search>`

use super::fight::{Rules, fight, list, path, puzzle};
use super::job::job;
use crate::error::Result;
use crate::monster::Puzzle;
use crate::monster::explain::other_reading;
use crate::monster::parts::Parts;
use crate::monster::textbook::trace::{Trace, TracedVisit, trace};
use crate::monster::textbook::{DEPTHS, METHODS, Searched, USUAL_DEPTH};
use crate::monster::tree::{MOST_NODES, Tree, read_ids};
use crate::wasm::field::Field;
use crate::wasm::write;
use crate::work::Meter;
use js_sys::{Float32Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SearchView {
    rules: Rules,
    depth: usize,
    /// The moves of the reader's fight.
    path: Vec<usize>,
    /// The ids of the open nodes. The one touched last is last.
    open: Vec<String>,
    tree: Tree,
    most_nodes: usize,
    /// No swing could be the last.
    has_no_end: bool,
}

fn depth(given: &Field) -> Result<usize> {
    Ok(given.optional("depth", |depth| Ok(depth.whole(DEPTHS)? as usize))?.unwrap_or(USUAL_DEPTH))
}

pub fn view(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    fight(given, &puzzle)?;
    let open = list(given, "open")?;
    let open = read_ids(&open).map_err(|problem| problem.at("open"))?;
    Ok(write(&SearchView {
        depth: depth(given)?,
        path: path(given, &puzzle)?.moves,
        tree: Tree::new(&puzzle, &open),
        open: open.into_iter().map(String::from).collect(),
        most_nodes: MOST_NODES,
        has_no_end: other_reading(&puzzle).is_some(),
        rules: Rules::of(puzzle),
    }))
}

/// A number for each visit. Thousands of objects would hold the page up.
#[derive(Serialize, Tsify)]
struct Column(#[serde(serialize_with = "crate::wasm::plain::as_it_is")] Uint32Array);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Recording {
    /// Indices into the names.
    monsters: Column,
    depths: Column,
    parents: Column,
    moves: Column,
    repeats: Column,
    /// The nodes entered so far.
    totals: Column,
    /// Whether the reader's fight passes through.
    mine: Column,
    /// How far down the picture of its round, from 0 to 1.
    #[serde(serialize_with = "crate::wasm::plain::as_it_is")]
    heights: Float32Array,
    names: Vec<String>,
    /// The first few monsters, for a picture small enough to show them.
    parts: Vec<Parts>,
    stops: Vec<usize>,
    deepest: usize,
    levels: Vec<usize>,
    last_moves: Vec<usize>,
    result: Searched,
    budget: usize,
}

/// Leaves are evenly spaced, and every other node is in the middle of its own.
fn heights(visits: &[TracedVisit]) -> Vec<f32> {
    let mut leaves = vec![0.0f32; visits.len()];
    for (index, visit) in visits.iter().enumerate().rev() {
        leaves[index] = leaves[index].max(1.0);
        if visit.depth > 0 {
            leaves[visit.parent] += leaves[index];
        }
    }
    let (mut next_free, mut in_round) = (vec![0.0; visits.len()], 1.0);
    let height = |(index, visit): (usize, &TracedVisit)| {
        if visit.depth == 0 {
            in_round = leaves[index];
        } else {
            next_free[index] = next_free[visit.parent];
            next_free[visit.parent] += leaves[index];
        }
        (next_free[index] + leaves[index] / 2.0) / in_round
    };
    visits.iter().enumerate().map(height).collect()
}

/// `searchMonster` in slices, with every visit.
pub fn recording(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    let (method, depth, path) =
        (given.get("method")?.choice(&METHODS)?, depth(given)?, path(given, &puzzle)?);
    job(async move |meter| {
        Ok(record(&puzzle, trace(&puzzle, method, depth, meter).await, &path.moves, meter).await)
    })
}

/// `path` is the moves of the reader's fight.
pub async fn record(puzzle: &Puzzle, trace: Trace, path: &[usize], meter: &Meter) -> JsValue {
    let (mine, last_moves, levels) = (trace.along(path), trace.last_moves(), trace.levels());
    let Trace { visits, monsters, result, budget, stops } = trace;
    let column = |entry: &dyn Fn(usize) -> usize| {
        Column((0..visits.len()).map(|index| entry(index) as u32).collect::<Vec<_>>().as_slice().into())
    };
    let (mut names, preview) = (vec![], monsters.iter().copied().take(MOST_NODES).collect());
    for monster in monsters {
        meter.spend(8).await;
        names.push(puzzle.name_of(monster));
    }
    write(&Recording {
        monsters: column(&|index| visits[index].monster),
        depths: column(&|index| visits[index].depth),
        parents: column(&|index| visits[index].parent),
        moves: column(&|index| visits[index].by),
        repeats: column(&|index| visits[index].repeat.into()),
        totals: column(&|index| visits[index].total),
        mine: column(&|index| mine[index].into()),
        heights: heights(&visits).as_slice().into(),
        deepest: visits.iter().map(|visit| visit.depth).max().unwrap_or(0),
        levels,
        names,
        parts: preview,
        stops,
        last_moves,
        result,
        budget,
    })
}
