//! `<hat-patterns>`

use super::job::job;
use super::size::{Sizing, sizing};
use super::table::listed_size;
use crate::error::Result;
use crate::hats::Color;
use crate::hats::recipe::{LARGEST_DIVISOR, MOST_POINTS, Recipe, discover};
use crate::hats::size::{LISTED_ROWS, Size};
use crate::hats::summary::{NAMED, Value, summarize};
use crate::hats::table::Table;
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const VALUES_SHOWN: usize = 10;
const SMALLEST_DIVISOR: u8 = 2;
const USUAL_DIVISOR: u8 = 5;

#[derive(Serialize, Tsify)]
struct PatternsView {
    size: Sizing,
    recipe: Recipe,
    /// The least and the most of each.
    points: (u8, u8),
    divisors: (u8, u8),
}

fn recipe(given: &Field, size: Size) -> Result<Recipe> {
    let points = given.optional("points", |points| {
        points.list(size.base()..=size.base(), &|points| Ok(points.whole(0..=MOST_POINTS.into())? as u8))
    })?;
    let divisors = SMALLEST_DIVISOR.into()..=LARGEST_DIVISOR.into();
    Ok(Recipe {
        points: points.unwrap_or_else(|| (0..size.colors).map(|color| u8::from(color == 1)).collect()),
        divisor: given
            .optional("divisor", |divisor| Ok(divisor.whole(divisors)? as u8))?
            .unwrap_or(USUAL_DIVISOR),
    })
}

pub fn view(given: &Field) -> Result<JsValue> {
    let size = listed_size(given)?;
    Ok(write(&PatternsView {
        size: sizing(size, Some(LISTED_ROWS)),
        recipe: recipe(given, size)?,
        points: (0, MOST_POINTS),
        divisors: (SMALLEST_DIVISOR, LARGEST_DIVISOR),
    }))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Groups {
    groups: Vec<Group>,
    /// Over all the groups.
    values: usize,
    /// No signal has more than one value, so no summary has fewer.
    is_smallest: bool,
    /// Two rows with the same value and different signals, and that value.
    #[tsify(type = "[[number[], number[]], number | number[]] | null")]
    collision: Option<([Vec<Color>; 2], Value)>,
}

#[derive(Serialize, Tsify)]
struct Group {
    rows: usize,
    values: usize,
    /// The first few values, each with its number of rows and whether another group has it too.
    #[tsify(type = "[number | number[], number, boolean][]")]
    shown: Vec<(Value, usize, bool)>,
}

/// `summarizeHats`, in slices. `summary` is a name, or else `points` and `divisor` are a recipe.
pub fn groups(given: &Field) -> Result<JsValue> {
    let size = listed_size(given)?;
    let (named, recipe) = (given.optional("summary", |name| name.choice(&NAMED))?, recipe(given, size)?);
    let summary = move |hats: &[Color]| match named {
        Some(named) => named.of(hats, size.colors),
        None => Value::Number(recipe.of(hats)),
    };
    job(async move |meter| {
        let found = summarize(&Table::derive(size), &mut |hats| Ok(summary(hats)), meter).await?;
        let show = |(value, rows): &(Value, usize)| (value.clone(), *rows, found.is_shared(value));
        let group = |group: &Vec<(Value, usize)>| Group {
            rows: group.iter().map(|(_, rows)| rows).sum(),
            values: group.len(),
            shown: group.iter().take(VALUES_SHOWN).map(show).collect(),
        };
        Ok(write(&Groups {
            groups: found.groups.iter().map(group).collect(),
            values: found.groups.iter().map(Vec::len).sum(),
            is_smallest: found.groups.iter().all(|group| group.len() <= 1),
            collision: found.collision.clone().map(|rows| (rows.clone(), summary(&rows[0][1..]))),
        }))
    })
}

pub fn discovery(given: &Field) -> Result<JsValue> {
    let size = listed_size(given)?;
    job(async move |meter| Ok(write(&discover(&Table::derive(size), meter).await)))
}
