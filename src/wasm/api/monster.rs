use crate::error::{Problem, Result};
use crate::meter::finish;
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::textbook::steps::{Steps, Visit, steps};
use crate::monster::textbook::{DEPTHS, Method, USUAL_DEPTH};
use crate::monster::{Puzzle, check, solve};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use wasm_bindgen::prelude::*;

const MOST_VISITS: usize = 10_000;

fn read_puzzle(puzzle: JsValue) -> Result<Puzzle> {
    read::puzzle(&Field::argument("puzzle", puzzle))
}

/// A shortest plan, a proof that there is none, or "undecided". The same on every machine.
#[wasm_bindgen(js_name = solveMonster, unchecked_return_type = "Verdict")]
pub fn solve_monster(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue) -> Result<JsValue> {
    Ok(write(&solve(&read_puzzle(puzzle)?)))
}

/// Replays a plan or verifies a proof. It does not certify `atLeast` or `ways`.
#[wasm_bindgen(js_name = checkVerdict, unchecked_return_type = "{ valid: boolean }")]
pub fn check_verdict(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Verdict")] verdict: JsValue,
) -> Result<JsValue> {
    #[derive(Serialize)]
    struct Checked {
        valid: bool,
    }
    let puzzle = read_puzzle(puzzle)?;
    let verdict = super::verdict::verdict(&Field::argument("verdict", verdict))?;
    Ok(write(&Checked { valid: check(&puzzle, &verdict) }))
}

#[derive(Serialize, tsify::Tsify)]
struct SearchSteps {
    /// The fight that was found, as move numbers.
    #[tsify(type = "number[] | null")]
    moves: Option<Vec<usize>>,
    /// With `trace`, the first 10,000 steps of the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<Vec<Visit>>,
}

/// Runs a plain textbook search: by default, iterative deepening to a depth of 20.
#[wasm_bindgen(js_name = searchMonster, unchecked_return_type = "Searched & SearchSteps")]
pub fn search_monster(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ method?: Method; maxDepth?: number; trace?: boolean }"
    )]
    options: JsValue,
) -> Result<JsValue> {
    let puzzle = read_puzzle(puzzle)?;
    let options = Field::argument(
        "options",
        if options.is_undefined() { js_sys::Object::new().into() } else { options },
    );
    options.object(&["method", "maxDepth", "trace"])?;
    let method = options.optional("method", Field::variant)?.unwrap_or(Method::Deepening);
    let depth = options.optional("maxDepth", |depth| depth.whole(DEPTHS))?.unwrap_or(USUAL_DEPTH);
    let is_traced = options.optional("trace", Field::flag)?.unwrap_or(false);
    let most_visits = if is_traced { MOST_VISITS } else { 0 };
    let Steps { result, moves, visits } =
        finish(async |meter| steps(&puzzle, method, depth, most_visits, meter).await);
    let more = write(&SearchSteps { moves, visits: is_traced.then_some(visits) });
    let searched: js_sys::Object = write(&result).unchecked_into();
    Ok(js_sys::Object::assign(&searched, &more.unchecked_into()).into())
}

/// Reads the notation, such as `3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H`.
#[wasm_bindgen(js_name = parseMonster, unchecked_return_type = "Puzzle")]
pub fn parse_monster(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<JsValue> {
    let text = Field::argument("text", text);
    // An escape counts as one character, and takes up to twelve.
    match text.text(12 * LONGEST_TEXT) {
        Ok(typed) => Ok(write(&typed.parse::<Puzzle>()?)),
        Err(_) if text.value.is_string() => Err(text.fail(Problem::TooLong { max: LONGEST_TEXT })),
        Err(error) => Err(error),
    }
}

/// Writes the notation.
#[wasm_bindgen(js_name = formatMonster)]
pub fn format_monster(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue) -> Result<String> {
    Ok(read_puzzle(puzzle)?.to_string())
}
