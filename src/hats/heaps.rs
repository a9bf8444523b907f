//! A table's rows, sorted into a heap for each value of a summary.

use super::Color;
use super::summary::Value;
use super::table::Table;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Heap {
    pub value: Value,
    /// One for each row.
    pub signals: Vec<Color>,
    pub clashes: bool,
}

#[derive(Serialize, Tsify)]
pub struct Heaps {
    /// By ascending value.
    pub heaps: Vec<Heap>,
    pub separates: bool,
    /// The largest heap that clashes, or else the largest.
    pub telling: usize,
    /// Two of its rows, with different signals if it has any.
    pub pair: [Vec<Color>; 2],
}

pub fn sort_into_heaps(table: &Table, summary: &dyn Fn(&[Color]) -> Value) -> Heaps {
    let mut sorted: Vec<(Value, Vec<usize>)> = vec![];
    for row in 0..table.signals.len() {
        let value = summary(&table.size.row_hats(row));
        match sorted.binary_search_by(|(other, _)| other.cmp(&value)) {
            Ok(heap) => sorted[heap].1.push(row),
            Err(place) => sorted.insert(place, (value, vec![row])),
        }
    }
    let heap = |(value, rows): &(Value, Vec<usize>)| {
        let signals: Vec<_> = rows.iter().map(|&row| table.signals[row]).collect();
        Heap { value: value.clone(), clashes: signals.iter().any(|&signal| signal != signals[0]), signals }
    };
    let heaps: Vec<_> = sorted.iter().map(heap).collect();
    let telling = (0..heaps.len()).max_by_key(|&heap| (heaps[heap].clashes, heaps[heap].signals.len()));
    let telling = telling.unwrap_or(0);
    let rows = &sorted[telling].1;
    let one = rows[rows.len() / 3];
    let rival =
        rows[rows.len() / 2..].iter().chain(rows).find(|&&row| table.signals[row] != table.signals[one]);
    let pair = [one, *rival.unwrap_or(&rows[rows.len() * 3 / 4])].map(|row| table.row(row));
    Heaps { separates: !heaps[telling].clashes, heaps, telling, pair }
}
