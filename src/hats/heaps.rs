//! A table's rows, sorted into a heap for each value of a summary.

use super::Color;
use super::summary::Value;
use super::table::Table;
use crate::meter::Meter;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[cfg_attr(feature = "internal-figures", tsify(missing_as_null))]
pub struct Heap {
    /// A heap that stands for several others has none.
    pub value: Option<Value>,
    pub rows: usize,
    /// How many of the rows have each signal.
    pub signals: Vec<usize>,
    pub clashes: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Heaps {
    /// By ascending value.
    pub heaps: Vec<Heap>,
    pub separates: bool,
    /// The largest heap that clashes, or else the largest.
    pub telling: usize,
    /// Two of its rows, with different signals if it has any.
    pub pair: [Vec<Color>; 2],
}

impl Heaps {
    /// With one heap for each signal, no summary has fewer.
    pub fn is_smallest(&self) -> bool {
        self.separates && self.heaps.len() <= self.heaps[0].signals.len()
    }

    /// Sweeps all but the first `kept` heaps into one.
    pub fn keep_first(&mut self, kept: usize) {
        let rest = self.heaps.split_off(kept);
        let with_signal = |signal: usize| rest.iter().map(|heap| heap.signals[signal]).sum();
        self.heaps.push(Heap {
            value: None,
            rows: rest.iter().map(|heap| heap.rows).sum(),
            signals: (0..rest[0].signals.len()).map(with_signal).collect(),
            clashes: rest.iter().any(|heap| heap.clashes),
        });
        self.telling = self.telling.min(kept);
    }
}

pub async fn sort_into_heaps(table: &Table, summary: &dyn Fn(&[Color]) -> Value, meter: &Meter) -> Heaps {
    let mut sorted = BTreeMap::<Value, Vec<usize>>::new();
    for row in 0..table.size.rows() {
        meter.report(row, table.size.rows());
        meter.spend(table.size.prisoners).await;
        sorted.entry(summary(&table.size.row_hats(row))).or_default().push(row);
    }
    let mut heaps = vec![];
    for (value, rows) in &sorted {
        meter.spend(rows.len()).await;
        let mut signals = vec![0; table.size.base()];
        rows.iter().for_each(|&row| signals[usize::from(table.signals[row])] += 1);
        let clashes = !signals.contains(&rows.len());
        heaps.push(Heap { value: Some(value.clone()), rows: rows.len(), signals, clashes });
    }
    let telling = (0..heaps.len()).max_by_key(|&heap| (heaps[heap].clashes, heaps[heap].rows)).unwrap_or(0);
    let rows = &sorted.values().collect::<Vec<_>>()[telling];
    Heaps { separates: !heaps[telling].clashes, heaps, telling, pair: typical_pair(table, rows) }
}

/// The first and last rows of a heap are too regular to show what is going on.
fn typical_pair(table: &Table, rows: &[usize]) -> [Vec<Color>; 2] {
    let one = rows[rows.len() / 3];
    let mut others = rows[rows.len() / 2..].iter().chain(rows);
    let rival = others.find(|&&row| table.signals[row] != table.signals[one]);
    [one, *rival.unwrap_or(&rows[rows.len() * 3 / 4])].map(|row| table.row(row))
}
