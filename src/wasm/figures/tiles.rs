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
    #[serde(serialize_with = "crate::wasm::plain::as_it_is")]
    rows: Uint32Array,
    #[serde(serialize_with = "crate::wasm::plain::as_it_is")]
    signals: Uint8Array,
}

pub struct Tiling(Vec<u32>);

impl Tiling {
    pub fn new(size: Size) -> Self {
        let mut rows = vec![0; size.rows()];
        tiles_by_row(size).into_iter().zip(0..).for_each(|(tile, row)| rows[tile] = row);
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
