//! `<hat-heaps>`

use super::{TEN, own_table};
use crate::error::Result;
use crate::hats::Color;
use crate::hats::heaps::{Heaps, sort_into_heaps};
use crate::hats::recipe::Recipe;
use crate::hats::size::Size;
use crate::hats::summary::{NAMED, Value};
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const THREE_COLORS: Size = Size { prisoners: 6, colors: 3 };
const MOST_POINTS: u8 = 3;
const DIVISORS: (u8, u8) = (2, 5);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct HeapsView {
    colors: Color,
    rows: usize,
    sorted: Heaps,
    /// One heap for each signal.
    is_smallest: bool,
    recipe: Recipe,
    /// The points in each of the pair of rows, when the recipe is in use.
    totals: Option<[u8; 2]>,
    most_points: u8,
    divisors: (u8, u8),
    /// The recipe that the induction gives.
    solution: Recipe,
}

/// `summary` is a name, or `blues`, or `points` for a recipe, which is tried on three colours.
pub fn view(given: &Field) -> Result<JsValue> {
    let summary = given.get("summary")?;
    let name = summary.text(20)?;
    let size = if name == "points" { THREE_COLORS } else { TEN };
    let points =
        |points: &Field| points.list(3..=3, &|points| Ok(points.whole(0..=MOST_POINTS.into())? as u8));
    let divisor =
        given.optional("divisor", |divisor| divisor.whole(DIVISORS.0.into()..=DIVISORS.1.into()))?;
    let recipe = Recipe {
        points: given.optional("points", points)?.unwrap_or(vec![0, 1, 0]),
        divisor: divisor.map_or(DIVISORS.0, |divisor| divisor as u8),
    };
    let table = own_table(given, size)?;
    let sorted = match name.as_str() {
        "points" => sort_into_heaps(&table, &|hats| Value::Number(recipe.of(hats))),
        "blues" => sort_into_heaps(&table, &|hats| Value::Number(hats.iter().sum())),
        _ => summary
            .choice(&NAMED)
            .map(|named| sort_into_heaps(&table, &|hats| named.of(hats, size.colors)))?,
    };
    let total = |row: &Vec<Color>| row[1..].iter().map(|&hat| recipe.points[hat as usize]).sum();
    Ok(write(&HeapsView {
        totals: (name == "points").then(|| sorted.pair.each_ref().map(total)),
        colors: size.colors,
        rows: size.rows(),
        is_smallest: sorted.separates && sorted.heaps.len() == size.base(),
        sorted,
        recipe,
        most_points: MOST_POINTS,
        divisors: DIVISORS,
        solution: Recipe { points: (0..size.colors).collect(), divisor: size.colors },
    }))
}
