//! `solveMonster` in slices, with what it takes to put a verdict into words and to act it out.

use super::fight::{fight, puzzle};
use super::job::job;
use crate::error::Result;
use crate::monster::explain::{Reading, readings};
use crate::monster::history::{playable, spelled_out, turning_point, write_run};
use crate::monster::solver::{ROUNDS, SHORT_LIST, Ways, settle};
use crate::monster::verdict::{Argument, LARGEST_EXACT};
use crate::monster::{Puzzle, Verdict};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use crate::work::Meter;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A longer solution is shown a run at a time.
const MOST_SWINGS_ANIMATED: usize = 60;

#[derive(Serialize, Tsify)]
pub struct Solved {
    pub verdict: Verdict,
    /// The plan as entries for `played`. Empty if it cannot be shown.
    entries: Vec<String>,
    readings: Vec<Reading>,
    /// How long the proof's list was. Only its first few entries are handed over.
    listed: usize,
    /// The names of those.
    names: Vec<String>,
    /// What the moves cut, without repeats.
    cuts: Vec<String>,
}

impl Solved {
    /// `whole` is the puzzle that the figure shows, which may start from another monster.
    pub async fn find(whole: &Puzzle, puzzle: &Puzzle, meter: &Meter) -> Self {
        let verdict = settle(puzzle, &ROUNDS, Ways::Count, meter).await;
        let mut solved =
            Self { verdict, entries: vec![], readings: vec![], listed: 0, names: vec![], cuts: vec![] };
        match &mut solved.verdict {
            Verdict::Slain { plan, .. } => {
                let plan = spelled_out(plan, MOST_SWINGS_ANIMATED);
                if playable(puzzle, &plan).is_some() {
                    solved.entries = plan.iter().map(write_run).collect();
                }
            }
            Verdict::Impossible { proof } => {
                solved.readings = readings(puzzle, &proof.0);
                for cut in puzzle.moves.iter().map(|mv| mv.cut.to_string()) {
                    solved.cuts.extend((!solved.cuts.contains(&cut)).then_some(cut));
                }
                if let Argument::Forward { monsters: list }
                | Argument::Backward { monsters: list, .. }
                | Argument::Classes { classes: list, .. } = &mut proof.0
                {
                    solved.listed = list.len();
                    list.truncate(SHORT_LIST);
                    solved.names = list.iter().map(|&monster| whole.name_of(monster)).collect();
                }
            }
            Verdict::Undecided { .. } => {}
        }
        solved
    }
}

/// From `monster`, which a fight may have made larger than any start.
pub fn solve(given: &Field) -> Result<JsValue> {
    let whole = puzzle(given)?;
    let puzzle = whole.starting_at(read::parts(&given.get("monster")?, 0..=LARGEST_EXACT)?);
    job(async move |meter| Ok(write(&Solved::find(&whole, &puzzle, meter).await)))
}

/// How many runs of a lost fight to keep.
pub fn retreat(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    let fight = fight(given, &puzzle)?;
    let monsters: Vec<_> = fight.positions[..=fight.step].iter().map(|position| position.monster).collect();
    job(async move |meter| Ok(turning_point(&puzzle, &monsters, meter).await.into()))
}
