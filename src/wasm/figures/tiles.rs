//! The table as a picture. Hats divide it across and down by turns, so when a row splits, its
//! tile splits where it lies.

use crate::hats::size::Size;
use crate::hats::table::Table;
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;

/// In reading order.
#[derive(Serialize, Tsify)]
pub struct Tiles {
    width: usize,
    height: usize,
    /// The row that each tile stands for.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    rows: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    signals: Uint8Array,
}

pub struct Tiling(Vec<u32>);

impl Tiling {
    pub fn new(size: Size) -> Self {
        let mut rows = vec![0; size.rows()];
        (0..rows.len()).for_each(|row| rows[tile_of(size, row)] = row as u32);
        Self(rows)
    }

    /// Puts a value for each row into the order of the tiles.
    pub fn arrange(&self, by_row: &[u8]) -> Uint8Array {
        self.0.iter().map(|&row| by_row[row as usize]).collect::<Vec<_>>().as_slice().into()
    }

    pub fn of(&self, table: &Table) -> Tiles {
        let hats = table.size.prisoners as u32 - 1;
        let [width, height] = [hats.div_ceil(2), hats / 2].map(|splits| table.size.base().pow(splits));
        Tiles { width, height, rows: self.0.as_slice().into(), signals: self.arrange(&table.signals) }
    }
}

fn tile_of(size: Size, mut row: usize) -> usize {
    let base = size.base();
    let (mut place, mut worth) = ([0, 0], [1, 1]);
    for axis in (0..size.prisoners - 1).rev().map(|hat| hat % 2) {
        place[axis] += row % base * worth[axis];
        worth[axis] *= base;
        row /= base;
    }
    place[1] * worth[0] + place[0]
}
