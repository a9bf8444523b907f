//! `<monster-fight>`, and the attributes that the other monster figures share with it.

use crate::error::{Problem, Result};
use crate::monster::fight::{Condition, Position, Prospect, positions};
use crate::monster::history::{LONGEST_LIST, MOST_RUNS, Path, prospect_of, read_runs, write_run};
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::notation::written::read_back;
use crate::monster::parts::{KIND_NAMES, Parts};
use crate::monster::rules::CLASSIC;
use crate::monster::{Puzzle, Run};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Rules {
    puzzle: Puzzle,
    /// In the notation.
    text: String,
    #[tsify(type = "(keyof Parts)[]")]
    kinds: Vec<&'static str>,
    /// One for each move.
    labels: Vec<String>,
    /// The letter of each kind, in names and labels.
    symbols: String,
}

impl Rules {
    pub fn of(puzzle: Puzzle) -> Self {
        let kinds = puzzle.kinds().into_iter().map(|kind| KIND_NAMES[kind]).collect();
        let symbols = puzzle.symbols().into_iter().collect();
        Self { text: puzzle.to_string(), kinds, labels: puzzle.move_labels(), symbols, puzzle }
    }
}

/// The classic puzzle if there is no text.
pub fn puzzle(given: &Field) -> Result<Puzzle> {
    given.optional("rules", read::rules)?.map_or_else(|| CLASSIC.parse(), Ok)
}

pub fn list(given: &Field, name: &str) -> Result<String> {
    Ok(given.optional(name, |list| list.text(LONGEST_LIST))?.unwrap_or_default())
}

fn runs(given: &Field, name: &str, puzzle: &Puzzle) -> Result<Vec<Run>> {
    read_runs(puzzle, &list(given, name)?).map_err(|problem| problem.at(name))
}

pub fn path(given: &Field, puzzle: &Puzzle) -> Result<Path> {
    Path::new(puzzle, &runs(given, "path", puzzle)?).map_err(|problem| problem.at("path"))
}

pub struct Fight {
    /// Those played, then those undone.
    runs: Vec<Run>,
    /// How many are played.
    pub step: usize,
    pub positions: Vec<Position>,
}

pub fn fight(given: &Field, puzzle: &Puzzle) -> Result<Fight> {
    let mut all = runs(given, "played", puzzle)?;
    let step = all.len();
    all.extend(runs(given, "undone", puzzle)?);
    let positions = positions(puzzle, &all).map_err(|problem| match problem {
        Problem::IllegalSwing { swing } if swing > step => {
            Problem::IllegalSwing { swing: swing - step }.at("undone")
        }
        _ => problem.at("played"),
    })?;
    Ok(Fight { runs: all, step, positions })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FightView {
    rules: Rules,
    /// The start, and then one for each run, played or undone.
    beats: Vec<Beat>,
    step: usize,
    /// What each move would do now.
    prospects: Vec<Prospect>,
    most_runs: usize,
}

/// A monster in a fight, and how it came to be.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Beat {
    monster: Parts,
    name: String,
    condition: Condition,
    /// Between the cut and the regrowth. Of a longer run, what the monsters at its ends have in common.
    left: Parts,
    run: Run,
    /// The run, as it is written in `played`.
    entry: String,
    is_idle: bool,
    /// In the whole fight so far.
    swings: f64,
}

pub fn view(given: &Field) -> Result<JsValue> {
    view_of(given, puzzle(given)?)
}

/// For a first download that is small: null, unless the rules are in their written form and all is well.
pub fn plain_view(given: &Field) -> Result<JsValue> {
    let text = given.optional("rules", |text| text.text(LONGEST_TEXT)).ok();
    let puzzle = text.and_then(|text| read_back(text.as_deref().unwrap_or(CLASSIC)));
    Ok(puzzle.and_then(|puzzle| view_of(given, puzzle).ok()).unwrap_or(JsValue::NULL))
}

fn view_of(given: &Field, puzzle: Puzzle) -> Result<JsValue> {
    let Fight { runs, step, positions } = fight(given, &puzzle)?;
    let runs = [Run { moves: vec![], times: 1 }].into_iter().chain(runs);
    let (mut before, mut swings, mut beats) = (&positions[0], 0.0, vec![]);
    for (run, position @ &Position { monster, condition, .. }) in runs.zip(&positions) {
        let prospect = prospect_of(before, &run);
        let in_common = Parts::from_fn(|kind| monster[kind].min(before.monster[kind]));
        let left = prospect.and_then(Prospect::left).unwrap_or(in_common);
        swings += run.moves.len() as f64 * run.times as f64;
        let (name, entry) = (puzzle.name_of(monster), write_run(&run));
        let is_idle = matches!(prospect, Some(Prospect::Useless { .. }));
        beats.push(Beat { monster, name, condition, left, run, entry, is_idle, swings });
        before = position;
    }
    let prospects = positions[step].prospects.clone();
    Ok(write(&FightView { rules: Rules::of(puzzle), beats, step, prospects, most_runs: MOST_RUNS }))
}
