//! `<hat-patterns>`

use super::size::{Sizing, read_size, sizing};
use crate::error::Result;
use crate::hats::Color;
use crate::hats::recipe::{Discovery, LARGEST_DIVISOR, MOST_POINTS, Recipe, discover};
use crate::hats::size::{LISTED_ROWS, Size};
use crate::hats::summary::{Named, Value, summarize};
use crate::hats::table::Table;
use crate::views::input::{list, optional};
use crate::work::Meter;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const VALUES_SHOWN: usize = 10;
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
pub struct Groups {
    pub groups: Vec<Group>,
    /// Over all the groups.
    pub values: usize,
    /// No signal has more than one value, so no summary has fewer.
    pub is_smallest: bool,
    /// Two rows with the same value and different signals, and that value.
    pub collision: Option<([Vec<Color>; 2], Value)>,
}

#[derive(Serialize, Tsify)]
pub struct Group {
    pub rows: usize,
    pub values: usize,
    /// The first few values, each with its number of rows and whether another group has it too.
    pub shown: Vec<(Value, usize, bool)>,
}

pub async fn groups(input: PatternsInput, meter: &Meter) -> Result<Groups> {
    let size = input.size()?;
    let recipe = input.recipe(size)?;
    let summary = |hats: &[Color]| match input.summary {
        Some(named) => named.of(hats, size.colors),
        None => Value::Number(recipe.of(hats)),
    };
    let found = summarize(&Table::derive(size), &mut |hats| Ok(summary(hats)), meter).await?;
    let show = |(value, rows): &(Value, usize)| (value.clone(), *rows, found.is_shared(value));
    let group = |group: &Vec<(Value, usize)>| Group {
        rows: group.iter().map(|(_, rows)| rows).sum(),
        values: group.len(),
        shown: group.iter().take(VALUES_SHOWN).map(show).collect(),
    };
    Ok(Groups {
        groups: found.groups.iter().map(group).collect(),
        values: found.groups.iter().map(Vec::len).sum(),
        is_smallest: found.groups.iter().all(|group| group.len() <= 1),
        collision: found.collision.clone().map(|rows| (rows.clone(), summary(&rows[0][1..]))),
    })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeDiscovery(pub Option<Discovery>);

pub async fn discovery(input: PatternsInput, meter: &Meter) -> Result<MaybeDiscovery> {
    Ok(MaybeDiscovery(discover(&Table::derive(input.size()?), meter).await))
}
