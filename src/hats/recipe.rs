//! Summaries that the reader composes, and the search for the smallest.

use super::Color;
use super::size::count_up;
use super::summary::{NAMED, Named, summarize};
use super::table::Table;
use crate::meter::Meter;
use serde::Serialize;

pub const MOST_POINTS: u8 = 9;
pub const LARGEST_DIVISOR: u8 = 12;

/// Give each colour some points, add them up, and keep the remainder.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Recipe {
    pub points: Vec<u8>,
    pub divisor: u8,
}

impl Recipe {
    pub fn of(&self, hats: &[Color]) -> u8 {
        hats.iter().map(|&hat| self.points[usize::from(hat)]).sum::<u8>() % self.divisor
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Discovery {
    pub recipe: Recipe,
    pub values: usize,
    pub tried: usize,
    /// The fewest values that any ready-made summary separates with.
    pub rival: usize,
}

/// Tries the ready-made summaries, then recipes, small divisors and points first. Returns the
/// recipe that separates with the fewest values.
///
/// Each signal needs a value of its own, so the search ends at a recipe with one value a signal:
/// no summary can beat that.
pub async fn discover(table: &Table, meter: &Meter) -> Option<Discovery> {
    let colors = table.size.colors;
    let mut rows = Vec::with_capacity(table.signals.len());
    for number in 0..table.signals.len() {
        meter.spend(table.size.prisoners).await;
        rows.push(table.row(number));
    }
    let fewest_possible = rows.len().min(colors.into());
    let recipes = (2..=usize::from(colors)).map(|divisor| divisor.pow(colors.into()));
    let likely_tries = NAMED.len() + recipes.sum::<usize>();
    let mut best: Option<Discovery> = None;
    let (mut tried, mut rival) = (0, rows.len());
    // Parity is left out, because it is the answer.
    for named in NAMED.into_iter().filter(|&named| named != Named::Parity) {
        let mut summary = |hats: &[Color]| Ok(named.of(hats, colors));
        let collapsed = meter.stage(tried, likely_tries, summarize(table, &mut summary, meter)).await.ok()?;
        tried += 1;
        if collapsed.separates {
            rival = rival.min(collapsed.groups.iter().map(Vec::len).sum());
        }
    }
    for divisor in 2..=LARGEST_DIVISOR {
        let mut recipe = Recipe { points: vec![0; colors.into()], divisor };
        loop {
            tried += 1;
            meter.report(tried.min(likely_tries), likely_tries);
            let mut signal_for = [None; LARGEST_DIVISOR as usize];
            let agrees = |row: &&Vec<Color>| {
                *signal_for[usize::from(recipe.of(&row[1..]))].get_or_insert(row[0]) == row[0]
            };
            let agreeing = rows.iter().take_while(agrees).count();
            meter.spend(agreeing).await;
            let values = signal_for.iter().flatten().count();
            if agreeing == rows.len() && best.as_ref().is_none_or(|best| values < best.values) {
                best = Some(Discovery { recipe: recipe.clone(), values, tried, rival });
                if values == fewest_possible {
                    return best;
                }
            }
            if !count_up(&mut recipe.points, divisor.min(MOST_POINTS + 1)) {
                break;
            }
        }
    }
    best
}
