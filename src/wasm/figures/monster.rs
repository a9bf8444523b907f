use super::job::Job;
use crate::error::{Problem, Result};
use crate::monster::explain::{Reading, readings};
use crate::monster::map::{Cell, LONGEST_SIDE, shortest_fights, survey};
use crate::monster::parts::Parts;
use crate::monster::rules::{CLASSIC, LARGEST_COUNT, MOST_GOALS, MOST_MOVES};
use crate::monster::solver::{ROUNDS, SHORT_LIST, Ways, settle};
use crate::monster::surprise::{DIFFICULTIES, surprise};
use crate::monster::textbook::trace::trace;
use crate::monster::textbook::{DEPTHS, METHODS};
use crate::monster::verdict::{Argument, LARGEST_EXACT};
use crate::monster::{Puzzle, Verdict, fight};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The classic puzzle if there is no text.
fn read_rules(rules: JsValue) -> Result<Puzzle> {
    read::rules(&Field::argument("rules", if rules.is_null_or_undefined() { CLASSIC.into() } else { rules }))
}

/// A monster met in a fight, which may have outgrown any start.
fn read_monster(monster: JsValue) -> Result<Parts> {
    read::parts(&Field::argument("monster", monster), 0..=LARGEST_EXACT)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Rules {
    puzzle: Puzzle,
    /// In the notation.
    text: String,
    kinds: Vec<usize>,
    most_moves: usize,
    most_goals: usize,
    largest_count: i64,
}

#[wasm_bindgen(js_name = readRules, unchecked_return_type = "Rules")]
pub fn describe_rules(rules: JsValue) -> Result<JsValue> {
    let puzzle = read_rules(rules)?;
    let (text, kinds) = (puzzle.to_string(), puzzle.kinds());
    Ok(write(&Rules {
        puzzle,
        text,
        kinds,
        most_moves: MOST_MOVES,
        most_goals: MOST_GOALS,
        largest_count: LARGEST_COUNT,
    }))
}

#[wasm_bindgen(js_name = writeRules)]
pub fn write_rules(puzzle: JsValue) -> Result<String> {
    Ok(read::puzzle(&Field::argument("rules", puzzle))?.to_string())
}

/// A monster by itself, such as `3H3T`, in the attribute `field`.
#[wasm_bindgen(js_name = readMonster, unchecked_return_type = "Parts")]
pub fn parse_monster(text: &str, field: &str) -> Result<JsValue> {
    Ok(write(&text.parse::<Parts>().map_err(|error| error.0.problem.at(field))?))
}

/// A count as it was typed into the form's box `field`.
#[wasm_bindgen(js_name = readCount)]
pub fn parse_count(text: &str, field: &str) -> Result<f64> {
    Ok(crate::monster::notation::parse::count(text).map_err(|error| error.0.problem.at(field))? as f64)
}

#[wasm_bindgen(js_name = playFight, unchecked_return_type = "Position[]")]
pub fn play_fight(rules: JsValue, runs: JsValue, field: &str) -> Result<JsValue> {
    let positions = fight::positions(&read_rules(rules)?, &read::runs(&Field::argument(field, runs))?);
    Ok(write(&positions.map_err(|problem| problem.at(field))?))
}

#[wasm_bindgen(js_name = positionOf, unchecked_return_type = "Position")]
pub fn position_of(rules: JsValue, monster: JsValue) -> Result<JsValue> {
    Ok(write(&fight::position(&read_rules(rules)?, read_monster(monster)?)))
}

#[derive(Serialize, Tsify)]
struct Solved {
    verdict: Verdict,
    readings: Vec<Reading>,
    /// How long the proof's list was. Only its first few entries are handed over.
    listed: usize,
}

#[wasm_bindgen(js_name = solveFrom, unchecked_return_type = "Task<Solved>")]
pub fn solve_from(rules: JsValue, monster: JsValue) -> Result<Job> {
    let puzzle = read_rules(rules)?.starting_at(read_monster(monster)?);
    Ok(Job::new(async move |meter| {
        let verdict = settle(&puzzle, &ROUNDS, Ways::Count, meter).await;
        let mut solved = Solved { verdict, readings: vec![], listed: 0 };
        if let Verdict::Impossible { proof } = &mut solved.verdict {
            solved.readings = readings(&puzzle, &proof.0);
            if let Argument::Forward { monsters: list }
            | Argument::Backward { monsters: list, .. }
            | Argument::Classes { classes: list, .. } = &mut proof.0
            {
                solved.listed = list.len();
                list.truncate(SHORT_LIST);
            }
        }
        Ok(write(&solved))
    }))
}

#[wasm_bindgen(js_name = traceSearch, unchecked_return_type = "Task<Trace>")]
pub fn trace_search(rules: JsValue, options: JsValue) -> Result<Job> {
    let (puzzle, options) = (read_rules(rules)?, Field::argument("settings", options));
    let method = options.get("method")?.choice(&METHODS)?;
    let depth = options.get("depth")?.whole(DEPTHS)? as usize;
    Ok(Job::new(async move |meter| Ok(write(&trace(&puzzle, method, depth, meter).await))))
}

/// The fewest swings for each monster from `low` to `high`: −1 if hopeless, −2 if not known.
#[wasm_bindgen(js_name = surveyMonsters, unchecked_return_type = "Task<Float64Array>")]
pub fn survey_monsters(rules: JsValue, low: JsValue, high: JsValue) -> Result<Job> {
    let (puzzle, low, high) = (read_rules(rules)?, read_monster(low)?, read_monster(high)?);
    let cells = (high - low).0.iter().fold(1i64, |cells, side| cells.saturating_mul(side + 1));
    if cells > (LONGEST_SIDE + 1).pow(2) {
        return Err(Problem::OutOfRange { min: 1, max: LONGEST_SIDE }.at("size"));
    }
    let code = |cell| match cell {
        Cell::Swings(swings) => swings as f64,
        Cell::Hopeless => -1.0,
        Cell::Unknown => -2.0,
    };
    Ok(Job::new(async move |meter| {
        let cells: Vec<_> = survey(&puzzle, low, high, meter).await.into_iter().map(code).collect();
        Ok(js_sys::Float64Array::from(&cells[..]).into())
    }))
}

#[wasm_bindgen(js_name = shortestFights, unchecked_return_type = "Task<ShortestFights | null>")]
pub fn list_shortest_fights(rules: JsValue, monster: JsValue, number: u32) -> Result<Job> {
    let puzzle = read_rules(rules)?.starting_at(read_monster(monster)?);
    Ok(Job::new(async move |meter| Ok(write(&shortest_fights(&puzzle, number, meter).await))))
}

#[wasm_bindgen(js_name = surpriseMonster, unchecked_return_type = "Task<string>")]
pub fn surprise_monster(difficulty: JsValue, seed: u32) -> Result<Job> {
    let difficulty = Field::argument("difficulty", difficulty).choice(&DIFFICULTIES)?;
    Ok(Job::new(async move |meter| Ok(surprise(difficulty, seed.into(), meter).await.to_string().into())))
}
