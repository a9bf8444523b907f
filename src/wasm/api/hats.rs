use super::callback;
use crate::error::{Problem, Result};
use crate::hats::clash::check_rows;
use crate::hats::line::{Strays, play, play_agreed, size_of};
use crate::hats::plan::Reason;
use crate::hats::score::{score, score_agreed};
use crate::hats::size::{COLORS, LINES_SCORED_BY_CALLBACK, LISTED_ROWS, PRISONERS, Size};
use crate::hats::summary::{Named, summarize};
use crate::hats::table::Table;
use crate::hats::{Color, Plan, prove_plan};
use crate::meter::finish;
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::hash::Hash;
use wasm_bindgen::prelude::*;

fn read_options(options: JsValue, known: &[&str]) -> Result<Field> {
    let options = Field::argument("options", options);
    options.object(known)?;
    Ok(options)
}

fn read_colors(options: &Field) -> Result<Color> {
    Ok(options.optional("colors", |colors| colors.whole(COLORS))?.unwrap_or(2))
}

fn read_size(options: &Field) -> Result<Size> {
    Size::new(options.get("prisoners")?.whole(PRISONERS)?, read_colors(options)?)
}

/// `None` when it is a function.
fn named<T: DeserializeOwned>(field: &Field) -> Result<Option<T>> {
    (!field.value.is_function()).then(|| field.variant()).transpose().map_err(|mut error| {
        if let Problem::NotOneOf { allowed } = &mut error.0.problem {
            allowed.push_str(", or a function");
        }
        error
    })
}

fn named_plan(plan: &Field) -> Result<Option<Plan>> {
    if plan.value.is_null_or_undefined() { Ok(Some(Plan::Derived)) } else { named(plan) }
}

fn team(options: &Field, line: Size) -> Result<Size> {
    Ok(options.optional("team", |team| team.whole(PRISONERS))?.map_or(line, |team| line.team(team)))
}

/// The derived rows in order, each `[signal, ...hats ahead]`. Up to 2^16 rows.
#[wasm_bindgen(js_name = hatTable, unchecked_return_type = "number[][]")]
pub fn hat_table(#[wasm_bindgen(unchecked_param_type = "HatSize")] options: JsValue) -> Result<JsValue> {
    let size = read_size(&read_options(options, &["prisoners", "colors"])?)?;
    Ok(write(&Table::derive(size.within(LISTED_ROWS)?).rows()))
}

/// Whether these rows let every prisoner decide, in every line. Up to 2^16 rows.
#[wasm_bindgen(js_name = checkHatTable, unchecked_return_type = "TableCheck")]
pub fn check_hat_table(
    #[wasm_bindgen(unchecked_param_type = "{ rows: number[][]; colors?: number }")] options: JsValue,
) -> Result<JsValue> {
    let options = read_options(options, &["rows", "colors"])?;
    let colors = read_colors(&options)?;
    let widths = std::cell::Cell::new((1, LISTED_ROWS.most_prisoners(colors)));
    let rows = options.get("rows")?.list(1..=LISTED_ROWS.most(), &|row| {
        let (least, most) = widths.get();
        let row = row.list(least..=most, &|entry| entry.whole(0..=colors - 1))?;
        widths.set((row.len(), row.len()));
        Ok(row)
    })?;
    Ok(write(&check_rows(Size::new(widths.get().0, colors)?, &rows)))
}

/// Derives and checks the whole table without handing it over. Up to 2^26 rows.
#[wasm_bindgen(js_name = proveHatPlan, unchecked_return_type = "Proved")]
pub fn prove_hat_plan(#[wasm_bindgen(unchecked_param_type = "HatSize")] options: JsValue) -> Result<JsValue> {
    let size = read_size(&read_options(options, &["prisoners", "colors"])?)?;
    Ok(write(&prove_plan(size.prisoners, size.colors)?))
}

/// Whether a summary of the hats ahead is enough to know the signal. Up to 2^16 rows.
#[wasm_bindgen(js_name = summarizeHats, unchecked_return_type = "Summarized")]
pub fn summarize_hats(
    #[wasm_bindgen(unchecked_param_type = "HatSize & { summary: HatSummary }")] options: JsValue,
) -> Result<JsValue> {
    let options = read_options(options, &["prisoners", "colors", "summary"])?;
    let size = read_size(&options)?.within(LISTED_ROWS)?;
    let summary = options.get("summary")?;
    match named::<Named>(&summary)? {
        Some(named) => summarized(size, &mut |hats| Ok(named.of(hats, size.colors))),
        None => summarized(size, &mut |hats| callback::summary(&summary, hats)),
    }
}

fn summarized<V: Clone + Hash + Ord + Serialize>(
    size: Size,
    summary: &mut dyn FnMut(&[Color]) -> Result<V>,
) -> Result<JsValue> {
    Ok(write(&finish(async |meter| summarize(&Table::derive(size), summary, meter).await)?))
}

/// Plays one line of 1 to 1,000 hats. `slips` lists who says the colour after the one they meant.
#[wasm_bindgen(js_name = playHatLine, unchecked_return_type = "Played")]
pub fn play_hat_line(
    #[wasm_bindgen(
        unchecked_param_type = "{ hats: number[]; colors?: number; plan?: HatPlan; slips?: number[]; team?: number }"
    )]
    options: JsValue,
) -> Result<JsValue> {
    let options = read_options(options, &["hats", "colors", "plan", "slips", "team"])?;
    let colors = read_colors(&options)?;
    let hats = options.get("hats")?.list(PRISONERS, &|hat| hat.whole(0..=colors - 1))?;
    let read_slips = |slips: &Field| slips.list(0..=*PRISONERS.end(), &|slip| slip.index(hats.len()));
    let strays = Strays { slips: &options.optional("slips", read_slips)?.unwrap_or_default(), answer: None };
    let (plan, team) = (options.get("plan")?, team(&options, size_of(&hats, colors)?)?);
    Ok(write(&match named_plan(&plan)? {
        Some(plan) => play_agreed(&hats, team, plan, &strays)?,
        None => play(&hats, team, &strays, &mut |view| {
            Ok((callback::word(&plan, view, colors)?, Reason::Custom))
        })?,
    }))
}

/// Plays every line: up to 2^24 of them, or 2^16 when the plan is a function.
#[wasm_bindgen(js_name = scoreHatPlan, unchecked_return_type = "Score")]
pub fn score_hat_plan(
    #[wasm_bindgen(unchecked_param_type = "HatSize & { plan?: HatPlan; team?: number }")] options: JsValue,
) -> Result<JsValue> {
    let options = read_options(options, &["prisoners", "colors", "plan", "team"])?;
    let size = read_size(&options)?;
    let (plan, team) = (options.get("plan")?, team(&options, size)?);
    Ok(write(&match named_plan(&plan)? {
        Some(plan) => finish(async |meter| score_agreed(size, team, plan, meter).await)?,
        None => {
            let size = size.within(LINES_SCORED_BY_CALLBACK)?;
            finish(async |meter| {
                score(size, team, |view| callback::word(&plan, view, size.colors), meter).await
            })?
        }
    }))
}
