//! The boundary with JavaScript: read the arguments, call the core, write the result.

#[cfg(feature = "js")]
mod api;
mod field;
#[cfg(feature = "internal-figures")]
mod figures;
mod read;

use crate::Error;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// As plain values, with null for nothing. It fails only on a number too large to be exact, which
/// would be a bug of ours.
fn write(value: &impl Serialize) -> JsValue {
    let written = value.serialize(&Serializer::new().serialize_missing_as_null(true));
    written.unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

/// An `Error` that also carries `code`, `field`, and the numbers in its message.
impl From<Error> for JsValue {
    fn from(Error(error): Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for details in [write(&error.problem), write(&error)] {
            js_sys::Object::assign(&thrown, &details.unchecked_into());
        }
        thrown.into()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = r#"
/** A hat colour or a word: 0 is red, 1 is blue, and so on. */
export type Color = number;

/** A count for each kind of part. A part left out counts 0. */
export interface Parts { heads?: number; tails?: number; wings?: number; legs?: number }

/** A numerator and a denominator: [1, 2] is half. */
export type Fraction = [number, number];

/** So much of each kind's count. */
export interface Shares { heads?: Fraction; tails?: Fraction; wings?: Fraction; legs?: Fraction }

/**
 * "stuck": no swing can be made. "one-kind": exactly one kind of part is left. "equal": all the puzzle's kinds have
 * the same count. "no-heads" and the like: none of that kind is left, whatever else is. "only-heads" and the like: some
 * of that kind are left, and none of any other.
 */
export type Until = "stuck" | "one-kind" | "equal" | `no-${keyof Parts}` | `only-${keyof Parts}`;
"#;
