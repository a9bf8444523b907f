//! Small tables filled in by hand, and the search through every way to fill one in.

use super::Color;
use super::clash::{Clash, clashes};
use super::size::{Limit, Size};
use crate::meter::Meter;
use serde::Serialize;

const MOST_PRISONERS: usize = 4;
const ROWS: Limit = Limit::Rows(27);
const TABLES_SHOWN: usize = 12;

pub fn most_prisoners(colors: Color) -> usize {
    ROWS.most_prisoners(colors).min(MOST_PRISONERS)
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct HandTable {
    /// The hats of each row.
    pub hats: Vec<Vec<Color>>,
    pub clashes: Vec<Clash>,
    pub works: bool,
}

/// Judges a table in which some rows may have no signal yet.
pub fn judge(size: Size, signals: &[Option<Color>]) -> HandTable {
    let hats: Vec<_> = (0..size.rows()).map(|number| size.row_hats(number)).collect();
    let filled: Vec<_> = (signals.iter().zip(&hats))
        .filter_map(|(signal, hats)| Some([&[(*signal)?], &hats[..]].concat()))
        .collect();
    let renumber = |clash: Clash| Clash {
        indices: clash.indices.map(|index| size.row_number(&filled[index][1..])),
        ..clash
    };
    let clashes: Vec<_> = clashes(size, &filled).map(renumber).collect();
    HandTable { works: clashes.is_empty() && filled.len() == hats.len(), hats, clashes }
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct EveryTable {
    /// How many ways there are to fill in the table, in decimal.
    pub possible: String,
    pub working: usize,
    /// The signals of the first few that work.
    pub examples: Vec<Vec<Color>>,
}

/// Fills in rows in every way, dropping a table at its first clash.
pub async fn try_every_table(size: Size, meter: &Meter) -> EveryTable {
    let rows: Vec<_> = (0..size.rows()).map(|number| size.row_hats(number)).collect();
    let differ_once = |a: usize, b: usize| rows[a].iter().zip(&rows[b]).filter(|(a, b)| a != b).count() == 1;
    let rivals: Vec<Vec<usize>> =
        (0..rows.len()).map(|row| (0..row).filter(|&other| differ_once(row, other)).collect()).collect();

    let possible = u64::from(size.colors).pow(rows.len() as u32).to_string();
    let mut result = EveryTable { possible, working: 0, examples: vec![] };
    let mut signals = vec![0];
    while let Some((&signal, earlier)) = signals.split_last() {
        meter.spend(1).await;
        meter.report(signals[0].into(), size.base());
        if signal == size.colors {
            signals.pop();
        } else if rivals[earlier.len()].iter().all(|&rival| earlier[rival] != signal) {
            if signals.len() < rows.len() {
                signals.push(0);
                continue;
            }
            result.working += 1;
            if result.examples.len() < TABLES_SHOWN {
                result.examples.push(signals.clone());
            }
        }
        if let Some(last) = signals.last_mut() {
            *last += 1;
        }
    }
    result
}
