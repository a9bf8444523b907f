//! A fight, for a front end to animate.

use crate::error::{Problem, Result};
use crate::monster::Run;
use crate::monster::fight::{Condition, positions};
use crate::monster::rules::parts::Parts;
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
}

/// Makes up to 10,000 swings, each an index into the puzzle's moves.
#[wasm_bindgen(js_name = playMonster, unchecked_return_type = "Fought")]
pub fn play_monster(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] moves: JsValue,
) -> Result<JsValue> {
    let puzzle = read::puzzle(&Field::argument("puzzle", puzzle))?;
    let field = Field::argument("moves", moves);
    let moves = field.list(0..=MOST_SWINGS, &|index| index.index(puzzle.moves.len()))?;
    let runs: Vec<_> = moves.iter().copied().map(Run::once).collect();
    let positions = positions(&puzzle, &runs).map_err(|problem| match problem {
        Problem::IllegalSwing { swing } => problem.at(&format!("{}[{}]", field.name, swing - 1)),
        _ => field.fail(problem),
    })?;
    Ok(write(&Fought {
        monsters: positions.iter().map(|position| position.monster).collect(),
        after_cuts: positions
            .iter()
            .zip(moves)
            .filter_map(|(before, index)| before.prospects[index].left())
            .collect(),
        outcome: match positions.last().map(|end| end.condition) {
            Some(Condition::Dead) => "slain",
            Some(Condition::Victorious) => "lost",
            _ => "unfinished",
        },
    }))
}
