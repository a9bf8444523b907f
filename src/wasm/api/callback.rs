//! Plans and summaries that the caller wrote in JavaScript.

use super::packed::{Packed, Value};
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::plan::View;
use crate::wasm::field::Field;
use crate::wasm::write;
use js_sys::Float64Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Numbers, characters and array entries in one summary value, which caps the memory for them all.
const LARGEST_VALUE: usize = 256;

pub fn word(plan: &Field, view: &View, colors: Color) -> Result<Color> {
    #[derive(Serialize)]
    struct Known<'a> {
        position: usize,
        heard: &'a [Color],
        seen: &'a [Color],
    }
    let word =
        plan.call(&write(&Known { position: view.heard.len(), heard: view.heard, seen: view.seen }))?;
    word.whole(0..=colors - 1).map_err(|_| {
        plan.fail(Problem::FunctionReturned {
            expected: format!("a colour, a whole number from 0 to {}", colors - 1),
        })
    })
}

pub fn summary(summary: &Field, hats: &[Color]) -> Result<Packed> {
    let mut room = LARGEST_VALUE;
    value(&summary.call(&write(&hats))?, &mut room).as_ref().map(Packed::from).ok_or_else(|| {
        let expected = format!(
            "a finite number, a string, a boolean or an array of those, of at most {LARGEST_VALUE} characters and entries"
        );
        summary.fail(Problem::FunctionReturned { expected })
    })
}

fn value(returned: &Field, room: &mut usize) -> Option<Value> {
    if let Some(number) = returned.value.as_f64() {
        finite(number)
    } else if let Some(flag) = returned.value.as_bool() {
        Some(Value::Flag(flag))
    } else if returned.value.is_string() {
        let text = returned.text(*room).ok()?;
        *room -= text.chars().count();
        Some(Value::Text(text))
    } else {
        let length = returned.length(0..=*room).ok()?;
        *room -= length as usize;
        let one_by_one =
            || (0..length).map(|index| value(&returned.unnamed_entry(index).ok()?, room)).collect();
        numbers(&returned.value, length).or_else(one_by_one).map(Value::List)
    }
}

/// Copies a list of numbers at once, since crossing into JavaScript is most of an entry's cost.
fn numbers(list: &JsValue, length: u32) -> Option<Vec<Value>> {
    IS_FINITE.with(|is_finite| every(list, is_finite)).ok().filter(|&all| all)?;
    let copy = Float64Array::new_with_length(length);
    fill(&copy, list).ok()?;
    // `every` skips holes, which are copied as NaN.
    copy.to_vec().into_iter().map(finite).collect()
}

fn finite(number: f64) -> Option<Value> {
    number.is_finite().then_some(Value::Number(number))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isFinite)]
    static IS_FINITE: JsValue;
    #[wasm_bindgen(catch, js_namespace = ["Array", "prototype", "every"], js_name = call)]
    fn every(list: &JsValue, test: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Float64Array", "prototype", "set"], js_name = call)]
    fn fill(target: &Float64Array, source: &JsValue) -> Result<(), JsValue>;
}
