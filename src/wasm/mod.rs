//! The boundary with JavaScript: read the arguments, call the core, write the result.

#[cfg(api)]
mod api;
mod field;
#[cfg(figures)]
mod figures;
mod plain;
mod read;
mod riddle;

use crate::Error;
use plain::write;
use wasm_bindgen::prelude::*;

/// The fight's own build leaves all bad input to the solver's, and so has none to describe.
const HAS_DETAILS: bool = !cfg!(feature = "internal-fight") || cfg!(feature = "internal-solver") || cfg!(api);

/// An `Error` that also carries `code`, `field`, and the numbers in its message.
impl From<Error> for JsValue {
    fn from(Error(error): Error) -> Self {
        // Figures word their own messages, so their build leaves the English ones out.
        let message = if cfg!(api) { error.to_string() } else { error.field.clone() };
        let thrown = js_sys::Error::new(&message);
        if HAS_DETAILS {
            for details in [write(&error.problem), write(&error)] {
                js_sys::Object::assign(&thrown, &details.unchecked_into());
            }
        }
        thrown.into()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = "
/** A hat colour or a word: 0 is red, 1 is blue, and so on. */
export type Color = number;

/** A count for each kind of part. A part left out counts 0. */
export interface Parts { heads?: number; tails?: number; wings?: number; legs?: number }

/** A numerator and a denominator: [1, 2] is half. */
export type Fraction = [number, number];

/** So much of each kind's count. */
export interface Shares { heads?: Fraction; tails?: Fraction; wings?: Fraction; legs?: Fraction }
";
