//! `<hat-patterns>`

use super::size::{Sizing, read_size, sizing};
use crate::error::Result;
use crate::hats::Color;
use crate::hats::heaps::{Heaps, sort_into_heaps};
use crate::hats::recipe::{Discovery, LARGEST_DIVISOR, MOST_POINTS, Recipe, discover};
use crate::hats::size::{LISTED_ROWS, Size};
use crate::hats::summary::{Named, Value};
use crate::hats::table::Table;
use crate::meter::Meter;
use crate::views::input::{list, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How many heaps fit the picture. Lists are wider than numbers.
const MOST_NUMBERS: usize = 17;
const MOST_LISTS: usize = 10;
const BESIDE_THE_REST: usize = 6;
const SMALLEST_DIVISOR: u8 = 2;
const USUAL_DIVISOR: u8 = 5;

#[derive(Default, Deserialize, Tsify)]
pub struct PatternsInput {
    pub prisoners: Option<f64>,
    pub colors: Option<f64>,
    /// Without it, `points` and `divisor` are the summary.
    pub summary: Option<Named>,
    pub points: Option<Vec<f64>>,
    pub divisor: Option<f64>,
}

impl PatternsInput {
    fn size(&self) -> Result<Size> {
        read_size(self.prisoners, self.colors, Some(LISTED_ROWS))
    }

    fn recipe(&self, size: Size) -> Result<Recipe> {
        let points = match &self.points {
            Some(points) => list("points", points, size.base()..=size.base(), 0..=MOST_POINTS)?,
            None => size.palette().map(|color| u8::from(color == 1)).collect(),
        };
        let divisor = optional("divisor", self.divisor, SMALLEST_DIVISOR..=LARGEST_DIVISOR)?;
        Ok(Recipe { points, divisor: divisor.unwrap_or(USUAL_DIVISOR) })
    }
}

#[derive(Serialize, Tsify)]
pub struct PatternsView {
    pub size: Sizing,
    pub recipe: Recipe,
    /// The least and the most of each.
    pub points: (u8, u8),
    pub divisors: (u8, u8),
}

pub fn view(input: PatternsInput) -> Result<PatternsView> {
    let size = input.size()?;
    Ok(PatternsView {
        size: sizing(size, Some(LISTED_ROWS)),
        recipe: input.recipe(size)?,
        points: (0, MOST_POINTS),
        divisors: (SMALLEST_DIVISOR, LARGEST_DIVISOR),
    })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct SortedPatterns {
    /// No more heaps than fit the picture.
    pub sorted: Heaps,
    pub values: usize,
    pub is_smallest: bool,
    /// The value of the pair of rows.
    pub shared: Value,
}

pub async fn sorted(input: PatternsInput, meter: &Meter) -> Result<SortedPatterns> {
    let size = input.size()?;
    let recipe = input.recipe(size)?;
    let summary = |hats: &[Color]| match input.summary {
        Some(named) => named.of(hats, size.colors),
        None => Value::Number(recipe.of(hats)),
    };
    let mut sorted = sort_into_heaps(&Table::derive(size), &summary, meter).await;
    let (values, is_smallest) = (sorted.heaps.len(), sorted.is_smallest());
    let shared = summary(&sorted.pair[0][1..]);
    if values > if matches!(shared, Value::Number(_)) { MOST_NUMBERS } else { MOST_LISTS } {
        sorted.keep_first(BESIDE_THE_REST);
    }
    Ok(SortedPatterns { sorted, values, is_smallest, shared })
}

pub async fn discovery(input: PatternsInput, meter: &Meter) -> Result<Option<Discovery>> {
    Ok(discover(&Table::derive(input.size()?), meter).await)
}
