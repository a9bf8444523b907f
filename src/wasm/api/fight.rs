//! A fight, for a front end to animate.

use crate::error::{Problem, Result};
use crate::monster::Run;
use crate::monster::fight::{Condition, positions};
use crate::monster::rules::parts::{LARGEST_EXACT, Parts};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use wasm_bindgen::prelude::*;

const MOST_SWINGS: usize = 10_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Fought {
    monsters: Vec<Parts>,
    after_cuts: Vec<Parts>,
    outcome: &'static str,
    playable: Vec<usize>,
    invincible: bool,
}

/// Each swing's move, and the entry of the list that it came from.
fn read_swings(field: &Field, move_count: usize) -> Result<Vec<(usize, usize)>> {
    let index = |index: &Field| index.index(move_count);
    let runs = field.list(0..=MOST_SWINGS, &|entry| {
        if !entry.value.is_object() {
            return Ok(Run::once(index(entry)?));
        }
        let moves = entry.object(&["moves", "times"])?.get("moves")?.list(1..=MOST_SWINGS, &index)?;
        Ok(Run { moves, times: entry.get("times")?.whole(0..=LARGEST_EXACT)? })
    })?;
    let swings_of = |(entry, run): (usize, Run)| {
        (0..run.times).flat_map(move |_| run.moves.clone()).map(move |by| (by, entry))
    };
    let swings: Vec<_> = runs.into_iter().enumerate().flat_map(swings_of).take(MOST_SWINGS + 1).collect();
    if swings.len() > MOST_SWINGS {
        return Err(field.fail(Problem::TooManySwings { max: MOST_SWINGS }));
    }
    Ok(swings)
}

/// Makes up to 10,000 swings, given as indexes into the puzzle's moves, or as a plan's runs.
#[wasm_bindgen(js_name = playMonster, unchecked_return_type = "Fought")]
pub fn play_monster(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(number | Run)[]")] moves: JsValue,
) -> Result<JsValue> {
    let puzzle = read::puzzle(&Field::argument("puzzle", puzzle))?;
    let field = Field::argument("moves", moves);
    let swings = read_swings(&field, puzzle.moves.len())?;
    let runs: Vec<_> = swings.iter().map(|&(by, _)| Run::once(by)).collect();
    let positions = positions(&puzzle, &runs).map_err(|problem| match problem {
        Problem::IllegalSwing { swing } => problem.at(&format!("{}[{}]", field.name, swings[swing - 1].1)),
        _ => field.fail(problem),
    })?;
    let end = &positions[swings.len()];
    Ok(write(&Fought {
        monsters: positions.iter().map(|position| position.monster).collect(),
        after_cuts: positions
            .iter()
            .zip(&swings)
            .filter_map(|(before, &(index, _))| before.prospects[index].left())
            .collect(),
        outcome: match end.condition {
            Condition::Dead => "slain",
            Condition::Victorious => "lost",
            Condition::Alive | Condition::Invincible => "unfinished",
        },
        playable: (0..puzzle.moves.len()).filter(|&by| end.prospects[by].left().is_some()).collect(),
        invincible: end.condition == Condition::Invincible,
    }))
}
