//! `<hat-table>`, in its three modes.

use super::job::job;
use super::size::{self, Sizing, sizing};
use super::tiles::{Tiles, Tiling};
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::hand::{self, HandTable};
use crate::hats::narrow::{narrow, next_row, usual_row};
use crate::hats::size::{LISTED_ROWS, Size};
use crate::hats::table::{Table, signal_of};
use crate::wasm::field::Field;
use crate::wasm::write;
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const USUAL_BY_HAND: usize = 3;
const USUAL_POSITION: usize = 3;
const MOST_ROWS_ON_A_PAGE: usize = 9;
const ROWS_SHOWN_FITTING: usize = 4;

pub fn listed_size(given: &Field) -> Result<Size> {
    size::read(given, Some(LISTED_ROWS), 2)
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct HandView {
    size: Sizing,
    /// The numbers of prisoners that can be done by hand, each with its number of rows.
    offered: Vec<(usize, usize)>,
    prisoners: usize,
    signals: Vec<Option<Color>>,
    table: HandTable,
}

/// The size is that of `signals`, if they are given.
pub fn hand_table(given: &Field, asked: Size) -> Result<(Vec<Size>, Size, Vec<Option<Color>>)> {
    let Size { colors, .. } = asked;
    let sizes: Vec<_> =
        (2..=hand::most_prisoners(colors)).map(|prisoners| Size { prisoners, colors }).collect();
    let signal = |letter: char| match letter.to_digit(colors.into()) {
        None if letter != '-' => None,
        digit => Some(digit.map(|digit| digit as Color)),
    };
    let typed = given.optional("signals", |signals| {
        let text = signals.text(1000).unwrap_or_default();
        let letters = text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
        let typed: Vec<_> = letters.map(signal).collect::<Option<_>>().unwrap_or_default();
        let wrong =
            Problem::Signals { lengths: sizes.iter().map(|size| size.rows()).collect(), max: colors - 1 };
        Ok((*sizes.iter().find(|size| size.rows() == typed.len()).ok_or_else(|| signals.fail(wrong))?, typed))
    })?;
    let (size, signals) = typed.unwrap_or_else(|| {
        let usual = Size { prisoners: USUAL_BY_HAND.min(hand::most_prisoners(colors)), colors };
        let size = sizes.iter().copied().find(|size| size.prisoners == asked.prisoners).unwrap_or(usual);
        (size, vec![None; size.rows()])
    });
    Ok((sizes, size, signals))
}

pub fn by_hand(given: &Field) -> Result<JsValue> {
    let asked = listed_size(given)?;
    let (sizes, size, signals) = hand_table(given, asked)?;
    Ok(write(&HandView {
        size: sizing(asked, Some(LISTED_ROWS)),
        offered: sizes.iter().map(|size| (size.prisoners, size.rows())).collect(),
        prisoners: size.prisoners,
        table: hand::judge(size, &signals),
        signals,
    }))
}

pub fn every_table(given: &Field) -> Result<JsValue> {
    let (_, size, _) = hand_table(given, listed_size(given)?)?;
    job(async move |meter| Ok(write(&hand::try_every_table(size, meter).await)))
}

#[derive(Serialize, Tsify)]
struct GrowView {
    size: Sizing,
    page: Page,
    /// How many rows a full page has.
    room: usize,
    tiles: Tiles,
}

#[derive(Serialize, Tsify)]
struct Page {
    /// The rows in the whole table.
    count: usize,
    first: usize,
    /// Each with the signal of the row that it came from.
    rows: Vec<(Vec<Color>, Color)>,
}

pub fn growing(given: &Field) -> Result<JsValue> {
    let size = listed_size(given)?;
    let step = given.optional("step", |step| step.index(size.prisoners))?.unwrap_or(0);
    let after = |step: usize| Size { prisoners: step + 1, ..size };
    let chosen = given.optional("row", |row| row.index(after(step).rows()))?.unwrap_or(0);
    let room = MOST_ROWS_ON_A_PAGE - MOST_ROWS_ON_A_PAGE % size.base();
    let (count, first) = (after(step).rows(), chosen - chosen % room);
    let row = |number| {
        let mut row = after(step).row_hats(number);
        let parent = signal_of(&row[..step.saturating_sub(1)], size.colors);
        row.insert(0, signal_of(&row, size.colors));
        (row, parent)
    };
    Ok(write(&GrowView {
        size: sizing(size, Some(LISTED_ROWS)),
        page: Page { count, first, rows: (first..count).take(room).map(row).collect() },
        room,
        tiles: Tiling::new(after(step)).of(&Table::derive(after(step))),
    }))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CheckView {
    size: Sizing,
    row: usize,
    next_row: usize,
    you: usize,
    truth: Vec<Color>,
    /// The columns that the prisoner knows, in the order they are used.
    clues: Vec<usize>,
    /// After each number of clues, from none: how many rows still fit, and the first few.
    left: Vec<(usize, Vec<Vec<Color>>)>,
    tiles: Tiles,
    /// How many clues each tile fits.
    #[serde(serialize_with = "crate::wasm::plain::as_it_is")]
    fitted: Uint8Array,
}

pub fn checking(given: &Field) -> Result<JsValue> {
    let size = listed_size(given)?;
    let row = given.optional("row", |row| row.index(size.rows()))?.unwrap_or(usual_row(size.rows()));
    let you = given.optional("you", |you| you.index(size.prisoners))?;
    let you = you.unwrap_or(USUAL_POSITION.min(size.prisoners - 1));
    let (table, tiling) = (Table::derive(size), Tiling::new(size));
    let narrowing = narrow(&table, row, you);
    let left = |used| {
        let examples = narrowing.rows_left(used).take(ROWS_SHOWN_FITTING).map(|row| table.row(row));
        (narrowing.rows_left(used).count(), examples.collect())
    };
    Ok(write(&CheckView {
        size: sizing(size, Some(LISTED_ROWS)),
        row,
        next_row: next_row(row, size.rows()),
        you,
        truth: table.row(row),
        left: (0..=narrowing.clues.len()).map(left).collect(),
        tiles: tiling.of(&table),
        fitted: tiling.arrange(&narrowing.fitted),
        clues: narrowing.clues,
    }))
}
