//! The table as a picture. Hats divide it across and down by turns, so when a row splits, its
//! tile splits where it lies.

use crate::hats::Color;
use crate::hats::size::Size;
use crate::hats::table::Table;
use serde::Serialize;
use tsify::Tsify;

/// In reading order.
#[derive(Serialize, Tsify)]
pub struct Tiles {
    pub width: usize,
    pub height: usize,
    /// The row that each tile stands for.
    pub rows: Vec<usize>,
    pub signals: Vec<Color>,
}

impl Tiles {
    pub fn of(table: &Table) -> Self {
        let mut rows = vec![0; table.size.rows()];
        tiles_by_row(table.size).into_iter().zip(0..).for_each(|(tile, row)| rows[tile] = row);
        let hats = table.size.prisoners as u32 - 1;
        let [width, height] = [hats.div_ceil(2), hats / 2].map(|splits| table.size.base().pow(splits));
        Self { width, height, signals: rows.iter().map(|&row| table.signals[row]).collect(), rows }
    }

    /// Puts a value for each row into the order of the tiles.
    pub fn arrange(&self, by_row: &[u8]) -> Vec<u8> {
        self.rows.iter().map(|&row| by_row[row]).collect()
    }
}

/// The tile of each row. Each hat splits every row so far, and moves the copies by a smaller stride.
fn tiles_by_row(size: Size) -> Vec<usize> {
    let (base, hats) = (size.base(), size.prisoners - 1);
    let mut strides = [base.pow(hats.div_ceil(2) as u32), size.rows()];
    let mut tiles = vec![0];
    for hat in 0..hats {
        strides[hat % 2] /= base;
        let stride = strides[hat % 2];
        tiles = tiles.iter().flat_map(|&tile| (0..base).map(move |color| tile + color * stride)).collect();
    }
    tiles
}
