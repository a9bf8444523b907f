//! Pictures too dense for SVG, painted on a canvas at one pixel a cell.

use crate::hats::size::Size;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// `shades` are indices into `palette`, whose colours are 0xRRGGBBAA.
#[wasm_bindgen(js_name = paintCells)]
pub fn paint_cells(
    canvas: &CanvasRenderingContext2d,
    width: u32,
    shades: &[u8],
    palette: &[u32],
) -> Result<(), JsValue> {
    let color = |&shade: &u8| palette.get(usize::from(shade)).copied().unwrap_or(0).to_be_bytes();
    let pixels: Vec<u8> = shades.iter().flat_map(color).collect();
    canvas.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(&pixels), width)?, 0.0, 0.0)
}

/// The table as tiles. Hats divide the picture across and down by turns, so when a row splits,
/// its tile splits where it lies.
pub struct Tiling(pub Size);

impl Tiling {
    pub fn width_and_height(&self) -> [usize; 2] {
        let hats = self.0.prisoners as u32 - 1;
        [hats.div_ceil(2), hats / 2].map(|splits| self.0.base().pow(splits))
    }

    /// The tile's number, in reading order.
    pub fn tile_of(&self, mut row: usize) -> usize {
        let base = self.0.base();
        let (mut place, mut worth) = ([0, 0], [1, 1]);
        for axis in (0..self.0.prisoners - 1).rev().map(|hat| hat % 2) {
            place[axis] += row % base * worth[axis];
            worth[axis] *= base;
            row /= base;
        }
        place[1] * worth[0] + place[0]
    }
}
