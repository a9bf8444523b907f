//! Plans and summaries that the caller wrote in JavaScript.

use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::plan::View;
use crate::wasm::field::{Field, threw};
use crate::wasm::write;
use js_sys::Function;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// Numbers, characters and array entries in one summary value, which caps the memory for them all.
const LARGEST_VALUE: usize = 256;

fn call(function: &Field, argument: &impl Serialize) -> Result<Field> {
    let returned = function.value.unchecked_ref::<Function>().call1(&JsValue::UNDEFINED, &write(argument));
    Ok(Field::argument("", returned.map_err(|thrown| function.fail(threw(&thrown)))?))
}

pub fn word(plan: &Field, view: &View, colors: Color) -> Result<Color> {
    #[derive(Serialize)]
    struct Known<'a> {
        position: usize,
        heard: &'a [Color],
        seen: &'a [Color],
    }
    let word = call(plan, &Known { position: view.heard.len(), heard: view.heard, seen: view.seen })?;
    word.index(colors.into()).map(|word| word as Color).map_err(|_| {
        plan.fail(Problem::FunctionReturned {
            expected: format!("a colour, a whole number from 0 to {}", colors - 1),
        })
    })
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(#[serde(serialize_with = "write_number")] i64),
    Text(String),
    List(Vec<Value>),
}

/// Turns a float's bits into an integer that sorts as the float does, and back again.
fn sortable(bits: i64) -> i64 {
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

fn write_number<S: Serializer>(key: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(f64::from_bits(sortable(*key).cast_unsigned()))
}

pub fn summary(summary: &Field, hats: &[Color]) -> Result<Value> {
    value(&call(summary, &hats)?, &LARGEST_VALUE.into()).map_err(|_| {
        let expected = format!(
            "a finite number, a string, a boolean or an array of those, of at most {LARGEST_VALUE} characters and entries"
        );
        summary.fail(Problem::FunctionReturned { expected })
    })
}

fn value(returned: &Field, room: &std::cell::Cell<usize>) -> Result<Value> {
    if let Some(number) = returned.value.as_f64().filter(|number| number.is_finite()) {
        // Adding zero makes −0 equal to 0.
        Ok(Value::Number(sortable((number + 0.0).to_bits().cast_signed())))
    } else if let Ok(flag) = returned.flag() {
        Ok(Value::Flag(flag))
    } else if let Ok(text) = returned.text(room.get()) {
        room.set(room.get() - text.chars().count());
        Ok(Value::Text(text))
    } else {
        let entries = returned.list(0..=room.get(), &|entry| {
            let too_large = || entry.fail(Problem::TooLong { max: LARGEST_VALUE });
            room.set(room.get().checked_sub(1).ok_or_else(too_large)?);
            value(entry, room)
        });
        entries.map(Value::List)
    }
}
