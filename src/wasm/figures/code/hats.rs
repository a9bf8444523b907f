//! `<hat-code>`

use crate::error::Result;
use crate::hats::clash::check_rows;
use crate::hats::heaps::sort_into_heaps;
use crate::hats::interview::Interview;
use crate::hats::line::{Strays, play};
use crate::hats::plan::{Reason, View};
use crate::hats::score::score;
use crate::hats::size::{Limit, Size};
use crate::hats::summary::Value;
use crate::hats::table::Table;
use crate::hats::{Color, Played, Score};
use crate::wasm::field::Field;
use crate::wasm::figures::size;
use crate::wasm::write;
use crate::work::finish;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const LIMIT: Limit = Limit::Lines(1 << 12);

fn size(given: &Field) -> Result<Size> {
    size::read(given, Some(LIMIT), 2)
}

fn lists_of_colors(
    given: &Field,
    name: &str,
    size: Size,
    lengths: (usize, usize),
) -> Result<Vec<Vec<Color>>> {
    let color = |color: &Field| Ok(color.index(size.base())? as Color);
    given.get(name)?.list(0..=LIMIT.most(), &|list| list.list(lengths.0..=lengths.1, &color))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct HatCodeView {
    prisoners: usize,
    colors: Color,
    /// Everything that the first speaker can see.
    rows: Vec<Vec<Color>>,
    /// In a table that a program returns.
    most_rows: usize,
}

pub fn view(given: &Field) -> Result<JsValue> {
    let size @ Size { prisoners, colors } = size(given)?;
    let rows = (0..size.rows()).map(|row| size.row_hats(row)).collect();
    Ok(write(&HatCodeView { prisoners, colors, rows, most_rows: LIMIT.most() }))
}

/// `answers` has a list for each position that has been asked.
fn interview(given: &Field, size: Size) -> Result<Interview> {
    let mut interview = Interview::new(size);
    for answers in lists_of_colors(given, "answers", size, (0, size.rows()))? {
        interview.answer(&answers);
    }
    Ok(interview)
}

pub fn questions(given: &Field) -> Result<JsValue> {
    Ok(write(&interview(given, size(given)?)?.questions()))
}

#[derive(Serialize, Tsify)]
struct JudgedPlan {
    score: Score,
    /// The worst line.
    played: Played,
    /// What the best plan saves for certain.
    best: usize,
}

pub fn plan(given: &Field) -> Result<JsValue> {
    let size = size(given)?;
    let interview = interview(given, size)?;
    let word = |view: &View| interview.word(view.heard, view.seen);
    let score = finish(async |meter| score(size, size, |view| Ok(word(view)), meter).await)?;
    let played = play(&score.worst, size, &Strays::default(), &mut |view| Ok((word(view), Reason::Custom)))?;
    Ok(write(&JudgedPlan { score, played, best: size.prisoners - 1 }))
}

pub fn table(given: &Field) -> Result<JsValue> {
    let size = size(given)?;
    Ok(write(&check_rows(size, &lists_of_colors(given, "rows", size, (size.prisoners, size.prisoners))?)))
}

/// `heaps` gives the number of each row's heap.
pub fn summary(given: &Field) -> Result<JsValue> {
    let size = size(given)?;
    let heaps = given.get("heaps")?.list(size.rows()..=size.rows(), &|heap| heap.index(size.rows()))?;
    let heap_of = |hats: &[Color]| Value::List(heaps[size.row_number(hats)].to_be_bytes().into());
    Ok(write(&sort_into_heaps(&Table::derive(size), &heap_of)))
}
