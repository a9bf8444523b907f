//! `<hat-team>`

use super::{TEN, own_table};
use crate::error::Result;
use crate::hats::Color;
use crate::hats::hand::{HandTable, judge};
use crate::hats::table::Table;
use crate::wasm::field::Field;
use crate::wasm::figures::table::hand_table;
use crate::wasm::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

pub const LARGEST: usize = 4;
const USUAL: i64 = 3;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct TeamView {
    signals: Vec<Option<Color>>,
    /// The rows whose newest hat is red, when they keep the signals of a table one smaller.
    kept: Vec<usize>,
    table: HandTable,
    /// The table that works and agrees with the first row.
    solution: Vec<Color>,
}

pub fn view(given: &Field) -> Result<JsValue> {
    let prisoners = given.optional("prisoners", |prisoners| prisoners.whole(2..=LARGEST as i64))?;
    let (_, size, mut signals) = hand_table(given, TEN.team(prisoners.unwrap_or(USUAL) as usize))?;
    let (own, is_grown) = (own_table(given, size)?, given.get("grown")?.flag()?);
    let kept: Vec<_> = (0..size.rows()).step_by(size.base()).filter(|_| is_grown).collect();
    for &row in &kept {
        signals[row] = Some(own.signals[row]);
    }
    let solution = signals[0].map_or(own, |first| Table::derive(size).starting_with(first)).signals;
    Ok(write(&TeamView { table: judge(size, &signals), signals, kept, solution }))
}
