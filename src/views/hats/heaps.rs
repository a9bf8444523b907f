//! `<hat-heaps>`

use super::own_table::{TEN, own_table};
use crate::error::Result;
use crate::hats::Color;
use crate::hats::heaps::{Heaps, sort_into_heaps};
use crate::hats::recipe::Recipe;
use crate::hats::size::Size;
use crate::hats::summary::{Named, Value};
use crate::meter::finish;
use crate::views::input::{list, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const THREE_COLORS: Size = Size { prisoners: 6, colors: 3 };
const MOST_POINTS: u8 = 3;
const DIVISORS: (u8, u8) = (2, 5);

/// What the rows are sorted by. Points are tried on three colours.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Sorting {
    #[default]
    Length,
    First,
    Commonest,
    Sorted,
    Changes,
    Reds,
    Blues,
    Points,
}

#[derive(Default, Deserialize, Tsify)]
pub struct HeapsInput {
    pub table: Option<String>,
    pub summary: Sorting,
    pub points: Option<Vec<f64>>,
    pub divisor: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct HeapsView {
    pub rows: usize,
    pub sorted: Heaps,
    /// One heap for each signal.
    pub is_smallest: bool,
    pub recipe: Recipe,
    /// The points in each of the pair of rows, when the recipe is in use.
    pub totals: Option<[u8; 2]>,
    pub most_points: u8,
    pub divisors: (u8, u8),
    /// The recipe that the induction gives.
    pub solution: Recipe,
}

pub fn view(input: HeapsInput) -> Result<HeapsView> {
    let is_recipe = input.summary == Sorting::Points;
    let size = if is_recipe { THREE_COLORS } else { TEN };
    let recipe = Recipe {
        points: input
            .points
            .map_or(Ok(vec![0, 1, 0]), |points| list("points", &points, 3..=3, 0..=MOST_POINTS))?,
        divisor: optional("divisor", input.divisor, DIVISORS.0..=DIVISORS.1)?.unwrap_or(DIVISORS.0),
    };
    let summary = |hats: &[Color]| match input.summary {
        Sorting::Length => Named::Length.of(hats, size.colors),
        Sorting::First => Named::First.of(hats, size.colors),
        Sorting::Commonest => Named::Commonest.of(hats, size.colors),
        Sorting::Sorted => Named::Sorted.of(hats, size.colors),
        Sorting::Changes => Named::Changes.of(hats, size.colors),
        Sorting::Reds => Named::Reds.of(hats, size.colors),
        Sorting::Blues => Value::Number(hats.iter().sum()),
        Sorting::Points => Value::Number(recipe.of(hats)),
    };
    let table = own_table(&input.table, size)?;
    let sorted = finish(async |meter| sort_into_heaps(&table, &summary, meter).await);
    let total = |row: &Vec<Color>| row[1..].iter().map(|&hat| recipe.points[usize::from(hat)]).sum();
    Ok(HeapsView {
        totals: is_recipe.then(|| sorted.pair.each_ref().map(total)),
        rows: size.rows(),
        is_smallest: sorted.is_smallest(),
        sorted,
        recipe,
        most_points: MOST_POINTS,
        divisors: DIVISORS,
        solution: Recipe { points: size.palette().collect(), divisor: size.colors },
    })
}
