//! `<hat-mosaic>`

use super::{TEN, own_table, seed};
use crate::error::Result;
use crate::hats::Color;
use crate::hats::line::deal;
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const YOU: usize = 4;

#[derive(Serialize, Tsify)]
struct MosaicView {
    prisoners: usize,
    most: usize,
    you: usize,
    /// The signal, and then the hats.
    truth: Vec<Color>,
    /// How many tiles across.
    columns: usize,
    /// For each row of the table, its signal and how many of the clues it fits before one rules it out.
    tiles: Vec<(Color, usize)>,
    /// The rows that fit all the clues.
    left: usize,
    /// Those rows, once there are only two or one.
    finalists: Vec<Vec<Color>>,
}

/// Each hat doubles the picture, across and then down in turn, so the newest hat's copy is a whole half.
fn hats_at(x: usize, y: usize, hats: usize) -> Vec<Color> {
    (0..hats).map(|hat| ([x, y][hat % 2] >> (hat / 2) & 1) as Color).collect()
}

pub fn view(given: &Field) -> Result<JsValue> {
    let prisoners = given.optional("prisoners", |prisoners| prisoners.whole(1..=TEN.prisoners as i64))?;
    let size = TEN.team(prisoners.map_or(TEN.prisoners, |prisoners| prisoners as usize));
    let clues = given.get("clues")?.list(0..=size.prisoners, &|clue| clue.index(size.prisoners))?;
    let table = own_table(given, size)?;
    let truth = table.row(size.row_number(&deal(TEN, seed(given)?)[1..size.prisoners]));
    let columns = 1 << (size.prisoners / 2);
    let row_on =
        |tile| table.row(size.row_number(&hats_at(tile % columns, tile / columns, size.prisoners - 1)));
    let rows: Vec<_> = (0..size.rows()).map(row_on).collect();
    let fits =
        |row: &[Color]| clues.iter().take_while(|&&clue| clue == YOU || row[clue] == truth[clue]).count();
    let tiles = rows.iter().map(|row| (row[0], fits(row))).collect();
    let fitting: Vec<_> = rows.into_iter().filter(|row| fits(row) == clues.len()).collect();
    let left = fitting.len();
    let finalists = if left <= 2 { fitting } else { vec![] };
    Ok(write(&MosaicView {
        prisoners: size.prisoners,
        most: TEN.prisoners,
        you: YOU,
        truth,
        columns,
        tiles,
        left,
        finalists,
    }))
}
