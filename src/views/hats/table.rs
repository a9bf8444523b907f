//! `<hat-table>`, in its three modes.

use super::size::{Sizing, read_size, sizing};
use super::tiles::Tiles;
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::hand::{self, EveryTable, HandTable};
use crate::hats::narrow::{clues_for, narrow, next_row, usual_row};
use crate::hats::size::{LISTED_ROWS, Size};
use crate::hats::table::{Table, signal_of};
use crate::meter::Meter;
use crate::typed::is_separator;
use crate::views::input::optional;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const USUAL_BY_HAND: usize = 3;
const USUAL_POSITION: usize = 3;
const MOST_ROWS_ON_A_PAGE: usize = 9;
const ROWS_SHOWN_FITTING: usize = 4;

#[derive(Default, Deserialize, Tsify)]
pub struct TableInput {
    pub prisoners: Option<f64>,
    pub colors: Option<f64>,
    pub signals: Option<String>,
    pub step: Option<f64>,
    pub row: Option<f64>,
    pub you: Option<f64>,
}

impl TableInput {
    fn size(&self) -> Result<Size> {
        read_size(self.prisoners, self.colors, Some(LISTED_ROWS))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HandView {
    pub size: Sizing,
    /// The numbers of prisoners that can be done by hand, each with its number of rows.
    pub offered: Vec<(usize, usize)>,
    pub prisoners: usize,
    pub signals: Vec<Option<Color>>,
    pub table: HandTable,
}

fn sizes_by_hand(colors: Color) -> Vec<Size> {
    (2..=hand::most_prisoners(colors)).map(|prisoners| Size { prisoners, colors }).collect()
}

/// The size is that of the signals, if they are given.
pub fn read_signals(typed: &Option<String>, asked: Size) -> Result<(Size, Vec<Option<Color>>)> {
    let (sizes, colors) = (sizes_by_hand(asked.colors), asked.colors);
    let Some(typed) = typed else {
        let usual = Size { prisoners: USUAL_BY_HAND.min(hand::most_prisoners(colors)), colors };
        let size = sizes.into_iter().find(|size| size.prisoners == asked.prisoners).unwrap_or(usual);
        return Ok((size, vec![None; size.rows()]));
    };
    let signal = |letter: char| match letter {
        '-' => Some(None),
        _ => letter.to_digit(colors.into()).map(|digit| Some(digit as Color)),
    };
    let signals: Option<Vec<_>> = typed.replace(is_separator, "").chars().map(signal).collect();
    let sized = |signals: Vec<_>| Some((*sizes.iter().find(|size| size.rows() == signals.len())?, signals));
    let lengths = sizes.iter().map(|size| size.rows()).collect();
    signals.and_then(sized).ok_or_else(|| Problem::Signals { lengths, max: colors - 1 }.at("signals"))
}

pub fn by_hand(input: TableInput) -> Result<HandView> {
    let asked = input.size()?;
    let (size, signals) = read_signals(&input.signals, asked)?;
    Ok(HandView {
        size: sizing(asked, Some(LISTED_ROWS)),
        offered: sizes_by_hand(size.colors).iter().map(|size| (size.prisoners, size.rows())).collect(),
        prisoners: size.prisoners,
        table: hand::judge(size, &signals),
        signals,
    })
}

pub async fn every_table(input: TableInput, meter: &Meter) -> Result<EveryTable> {
    let (size, _) = read_signals(&input.signals, input.size()?)?;
    Ok(hand::try_every_table(size, meter).await)
}

#[derive(Serialize, Tsify)]
pub struct GrowView {
    pub size: Sizing,
    pub page: Page,
    /// How many rows a full page has.
    pub room: usize,
    pub tiles: Tiles,
}

#[derive(Serialize, Tsify)]
pub struct Page {
    /// The rows in the whole table.
    pub count: usize,
    pub first: usize,
    /// Each with the signal of the row that it came from.
    pub rows: Vec<(Vec<Color>, Color)>,
}

pub fn growing(input: TableInput) -> Result<GrowView> {
    let size = input.size()?;
    let step = optional("step", input.step, 0..=size.prisoners - 1)?.unwrap_or(0);
    let grown = size.team(step + 1);
    let chosen = optional("row", input.row, 0..=grown.rows() - 1)?.unwrap_or(0);
    let room = MOST_ROWS_ON_A_PAGE - MOST_ROWS_ON_A_PAGE % size.base();
    let (table, first) = (Table::derive(grown), chosen - chosen % room);
    let row = |number| {
        let row = table.row(number);
        let parent = signal_of(row[..step].iter().skip(1), size.colors);
        (row, parent)
    };
    Ok(GrowView {
        size: sizing(size, Some(LISTED_ROWS)),
        page: Page { count: grown.rows(), first, rows: (first..grown.rows()).take(room).map(row).collect() },
        room,
        tiles: Tiles::of(&table),
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckView {
    pub size: Sizing,
    pub row: usize,
    pub next_row: usize,
    pub you: usize,
    pub truth: Vec<Color>,
    /// The columns that the prisoner knows, in the order they are used.
    pub clues: Vec<usize>,
    /// After each number of clues, from none: how many rows still fit, and the first few.
    pub left: Vec<(usize, Vec<Vec<Color>>)>,
    pub tiles: Tiles,
}

pub fn checking(input: TableInput) -> Result<CheckView> {
    let size = input.size()?;
    let row = optional("row", input.row, 0..=size.rows() - 1)?.unwrap_or(usual_row(size.rows()));
    let last = size.prisoners - 1;
    let you = optional("you", input.you, 0..=last)?.unwrap_or(USUAL_POSITION.min(last));
    let (table, clues) = (Table::derive(size), clues_for(you, size.prisoners));
    let narrowing = narrow(&table, row, &clues);
    let left = |used| {
        let examples = narrowing.rows_left(used).take(ROWS_SHOWN_FITTING).map(|row| table.row(row));
        (narrowing.rows_left(used).count(), examples.collect())
    };
    Ok(CheckView {
        size: sizing(size, Some(LISTED_ROWS)),
        row,
        next_row: next_row(row, size.rows()),
        you,
        truth: table.row(row),
        left: (0..=clues.len()).map(left).collect(),
        tiles: Tiles::of(&table).narrowed(&narrowing),
        clues,
    })
}
