use crate::error::{Problem, Result};
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::textbook::{DEPTHS, Method, USUAL_DEPTH, search};
use crate::monster::{Puzzle, check, solve};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use crate::work::finish;
use serde::Serialize;
use wasm_bindgen::prelude::*;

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

/// Runs a plain textbook search: by default, iterative deepening to a depth of 20.
#[wasm_bindgen(js_name = searchMonster, unchecked_return_type = "Searched")]
pub fn search_monster(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ method?: Method; maxDepth?: number }")]
    options: JsValue,
) -> Result<JsValue> {
    let puzzle = read_puzzle(puzzle)?;
    let options = Field::argument(
        "options",
        if options.is_undefined() { js_sys::Object::new().into() } else { options },
    );
    options.object(&["method", "maxDepth"])?;
    let method = options.optional("method", Field::variant)?.unwrap_or(Method::Deepening);
    let depth = options.optional("maxDepth", |depth| depth.whole(DEPTHS))?.unwrap_or(USUAL_DEPTH);
    Ok(write(&finish(async |meter| {
        search(&puzzle, method, depth, method.budget(&puzzle), &mut |_, _, _, _| {}, meter).await
    })))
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
