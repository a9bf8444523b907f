//! Summaries of a row. One *separates* when no value of it occurs under two signals, and then
//! it can stand in for the whole table.

use super::Color;
use super::plan::commonest;
use super::size::count_up;
use super::table::Table;
use crate::error::Result;
use crate::meter::Meter;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::hash::Hash;
use tsify::Tsify;

/// The summaries that have a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Named {
    Row,
    Length,
    Sorted,
    Counts,
    Reds,
    First,
    Commonest,
    Changes,
    LongestRun,
    Parity,
}

pub const NAMED: [Named; 10] = {
    use Named::*;
    [Row, Length, Sorted, Counts, Reds, First, Commonest, Changes, LongestRun, Parity]
};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Value {
    Number(u8),
    List(Vec<u8>),
}

impl Named {
    /// Rows have at most 16 hats, so every number fits a byte.
    pub fn of(self, hats: &[Color], colors: Color) -> Value {
        let count = |color| hats.iter().filter(|&&hat| hat == color).count();
        let runs = || hats.chunk_by(|a, b| a == b);
        let number = match self {
            Self::Row => return Value::List(hats.to_vec()),
            Self::Sorted => {
                return Value::List((0..colors).flat_map(|color| vec![color; count(color)]).collect());
            }
            Self::Counts => return Value::List((0..colors).map(|color| count(color) as u8).collect()),
            Self::Length => hats.len(),
            Self::Reds => count(0),
            Self::First => hats.first().copied().unwrap_or(0).into(),
            Self::Commonest => commonest(hats).into(),
            Self::Changes => runs().count().saturating_sub(1),
            Self::LongestRun => runs().map(<[_]>::len).max().unwrap_or(0),
            Self::Parity => (hats.iter().sum::<u8>() % colors).into(),
        };
        Value::Number(number as u8)
    }
}

/// The rows of each signal, collapsed into the values of a summary.
#[derive(Debug, Serialize)]
pub struct Collapsed<V> {
    pub separates: bool,
    /// For each signal, its values in ascending order.
    pub groups: Vec<Vec<V>>,
    /// Two rows with the same value and different signals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub collision: Option<[Vec<Color>; 2]>,
}

pub async fn summarize<V: Clone + Hash + Ord>(
    table: &Table,
    summary: &mut dyn FnMut(&[Color]) -> Result<V>,
    meter: &Meter,
) -> Result<Collapsed<V>> {
    // For each value: the first row that has it, and whether it occurs under each signal.
    let mut values = IndexMap::<V, (usize, [bool; 8]), FxBuildHasher>::default();
    let mut hats = vec![0; table.size.prisoners - 1];
    let mut collision = None;
    for (number, &signal) in table.signals.iter().enumerate() {
        meter.report(number, table.signals.len());
        meter.spend(hats.len()).await;
        let (first, occurs) = values.entry(summary(&hats)?).or_insert((number, [false; 8]));
        occurs[usize::from(signal)] = true;
        if table.signals[*first] != signal && collision.is_none() {
            collision = Some([table.row(*first), table.row(number)]);
        }
        count_up(&mut hats, table.size.colors);
    }
    values.sort_unstable_keys();
    let group = |signal: usize| {
        values.iter().filter(|(_, (_, occurs))| occurs[signal]).map(|(value, _)| value.clone()).collect()
    };
    Ok(Collapsed {
        separates: collision.is_none(),
        groups: (0..table.size.base()).map(group).collect(),
        collision,
    })
}
