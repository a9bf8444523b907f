//! The table as a picture. Each hat adds copies of the picture so far, across and down by turns.

use crate::hats::Color;
use crate::hats::narrow::Narrowing;
use crate::hats::size::Size;
use crate::hats::table::Table;
use serde::Serialize;
use tsify::Tsify;

/// In reading order.
#[derive(Serialize, Tsify)]
pub struct Tiles {
    pub width: usize,
    pub height: usize,
    pub colors: Color,
    /// The row that each tile stands for.
    pub rows: Vec<usize>,
    pub signals: Vec<Color>,
    /// How many clues each fits, before one rules it out. Empty when there are no clues.
    pub fitted: Vec<u8>,
}

impl Tiles {
    pub fn of(table: &Table) -> Self {
        let hats = table.size.prisoners as u32 - 1;
        let [width, height] = [hats.div_ceil(2), hats / 2].map(|splits| table.size.base().pow(splits));
        let mut rows = vec![0; table.size.rows()];
        tiles_by_row(table.size, width).into_iter().zip(0..).for_each(|(tile, row)| rows[tile] = row);
        let signals = rows.iter().map(|&row| table.signals[row]).collect();
        Self { width, height, colors: table.size.colors, rows, signals, fitted: vec![] }
    }

    pub fn narrowed(self, narrowing: &Narrowing) -> Self {
        Self { fitted: self.rows.iter().map(|&row| narrowing.fitted[row]).collect(), ..self }
    }
}

fn tiles_by_row(size: Size, width: usize) -> Vec<usize> {
    let base = size.base();
    let mut strides = [1, width];
    let mut tiles = vec![0];
    for hat in 0..size.prisoners - 1 {
        let stride = strides[hat % 2];
        tiles = tiles.iter().flat_map(|&tile| (0..base).map(move |color| tile + color * stride)).collect();
        strides[hat % 2] *= base;
    }
    tiles
}
