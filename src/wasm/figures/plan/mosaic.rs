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
    let tile = |tile: usize| {
        let row = table.row(size.row_number(&hats_at(tile % columns, tile / columns, size.prisoners - 1)));
        (row[0], clues.iter().take_while(|&&clue| clue == YOU || row[clue] == truth[clue]).count())
    };
    let tiles: Vec<_> = (0..size.rows()).map(tile).collect();
    let left = tiles.iter().filter(|tile| tile.1 == clues.len()).count();
    Ok(write(&MosaicView {
        prisoners: size.prisoners,
        most: TEN.prisoners,
        you: YOU,
        truth,
        columns,
        tiles,
        left,
    }))
}
