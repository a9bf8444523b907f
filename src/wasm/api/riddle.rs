use crate::error::Result;
use crate::hats::riddle::deduce;
use crate::wasm::field::Field;
use crate::wasm::{riddle, write};
use crate::work::finish;
use wasm_bindgen::prelude::*;

/// What follows from a known stock of hats, and people saying whether they know their own.
#[wasm_bindgen(js_name = deduceHats, unchecked_return_type = "Deduced")]
pub fn deduce_hats(#[wasm_bindgen(unchecked_param_type = "HatRiddle")] options: JsValue) -> Result<JsValue> {
    let options = Field::argument("options", options);
    let read = riddle::riddle(options.object(&["people", "stock", "sees", "turns"])?)?;
    let turns = riddle::turns(&options, &|answer| riddle::answer(answer, &read))?;
    Ok(write(&finish(async |meter| deduce(&read, &turns, meter).await)))
}
