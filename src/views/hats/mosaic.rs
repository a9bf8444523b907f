//! `<hat-mosaic>`

use super::own_table::{TEN, own_table};
use super::tiles::Tiles;
use crate::error::Result;
use crate::hats::Color;
use crate::hats::line::deal;
use crate::hats::narrow::{clues_for, narrow};
use crate::views::input::{SEEDS, list, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const YOU: usize = 4;

#[derive(Default, Deserialize, Tsify)]
pub struct MosaicInput {
    pub prisoners: Option<f64>,
    pub table: Option<String>,
    pub seed: Option<f64>,
    pub clues: Vec<f64>,
}

#[derive(Serialize, Tsify)]
pub struct MosaicView {
    pub prisoners: usize,
    pub most: usize,
    pub you: usize,
    /// The signal, and then the hats.
    pub truth: Vec<Color>,
    pub tiles: Tiles,
    /// The clues that are left, in the order to take them.
    pub unused: Vec<usize>,
    /// The rows that fit all the clues.
    pub left: usize,
    /// Those rows, once there are only two or one.
    pub finalists: Vec<Vec<Color>>,
}

pub fn view(input: MosaicInput) -> Result<MosaicView> {
    let size = TEN.team(optional("prisoners", input.prisoners, 1..=TEN.prisoners)?.unwrap_or(TEN.prisoners));
    let mut clues = list("clues", &input.clues, 0..=size.prisoners, 0..=size.prisoners - 1)?;
    // The reader's own hat rules nothing out.
    clues.retain(|&clue| clue != YOU);
    let table = own_table(&input.table, size)?;
    let hats = deal(TEN, optional("seed", input.seed, SEEDS)?.unwrap_or(1).into());
    let true_row = size.row_number(&hats[1..size.prisoners]);
    let narrowing = narrow(&table, true_row, &clues);
    let left = narrowing.rows_left(clues.len()).count();
    Ok(MosaicView {
        prisoners: size.prisoners,
        most: TEN.prisoners,
        you: YOU,
        truth: table.row(true_row),
        tiles: Tiles::of(&table).narrowed(&narrowing),
        unused: clues_for(YOU, size.prisoners).into_iter().filter(|clue| !clues.contains(clue)).collect(),
        left,
        finalists: narrowing.rows_left(clues.len()).filter(|_| left <= 2).map(|row| table.row(row)).collect(),
    })
}
