//! `<hat-class>`

use crate::error::Result;
use crate::hats::Color;
use crate::hats::class::{MOST_PUPILS, breaks, called_for, first_signal, hats_of};
use crate::hats::size::{COLORS, Size};
use crate::hats::table::Table;
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const PUPILS: (i64, i64) = (2, MOST_PUPILS);
const LAST_ROUND: i64 = 999;
const ROUNDS_ON_A_CARD: u32 = 3;
/// The worksheet's lines, and the place that is asked about in each.
const EXERCISES: [(usize, usize); 5] = [(6, 0), (8, 0), (5, 1), (6, 3), (8, 5)];

struct Class {
    size: Size,
    seed: u32,
    round: u32,
}

fn class(given: &Field) -> Result<Class> {
    Ok(Class {
        size: Size::new(given.get("prisoners")?.whole(PUPILS.0..=PUPILS.1)? as usize, read::colors(given)?)?,
        seed: given.get("seed")?.whole(0..=u32::MAX.into())? as u32,
        round: given.get("round")?.whole(1..=LAST_ROUND)? as u32,
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ClassView {
    pupil_range: (i64, i64),
    color_range: (i64, i64),
    last_round: i64,
    /// With a seat, the hats ahead of it. No other hat leaves Rust until all have spoken.
    ahead: Vec<Color>,
    #[tsify(type = "Outcome | null")]
    outcome: Option<Outcome>,
}

#[derive(Serialize, Tsify)]
struct Outcome {
    hats: Vec<Color>,
    saved: Vec<bool>,
    /// Each place where the plan was broken, with the word that it called for.
    breaks: Vec<(usize, Color)>,
    /// The plan's word for an even count.
    even: Color,
}

pub fn view(given: &Field) -> Result<JsValue> {
    let Class { size, seed, round } = class(given)?;
    let hats = hats_of(size, seed, round);
    let seat = given.optional("seat", |seat| seat.whole(1..=size.prisoners as i64))?;
    let said = given.get("said")?.list(0..=size.prisoners, &|word| Ok(word.index(size.base())? as Color))?;
    let counted = given.get("counted")?.index(2)? as Color;
    let breaks_of = |even| {
        breaks(&hats, size, if size.colors == 2 { first_signal(size, counted, even) } else { 0 }, &said)
    };
    // Unless the teacher says which word means even, it is the one that more pupils kept to.
    let followed = Color::from(breaks_of(1)?.len() < breaks_of(0)?.len());
    let even = given.optional("even", |even| Ok(even.index(2)? as Color))?.unwrap_or(followed);
    let breaks = breaks_of(even)?;
    let outcome = (said.len() == size.prisoners).then(|| Outcome {
        saved: said.iter().zip(&hats).map(|(word, hat)| word == hat).collect(),
        breaks,
        even,
        hats: hats.clone(),
    });
    Ok(write(&ClassView {
        pupil_range: PUPILS,
        color_range: COLORS.into_inner(),
        last_round: LAST_ROUND,
        ahead: seat.map_or(vec![], |seat| hats[seat as usize..].to_vec()),
        outcome,
    }))
}

/// This round and the next few, each with its hats.
pub fn cards(given: &Field) -> Result<JsValue> {
    let Class { size, seed, round } = class(given)?;
    let rounds = (round..round + ROUNDS_ON_A_CARD).map(|round| (round, hats_of(size, seed, round)));
    Ok(write(&rounds.collect::<Vec<_>>()))
}

#[derive(Serialize, Tsify)]
struct HatSheet {
    /// The rows of a table for three.
    table: Vec<Vec<Color>>,
    lines: Vec<Exercise>,
}

#[derive(Serialize, Tsify)]
struct Exercise {
    heard: Vec<Color>,
    seen: Vec<Color>,
    word: Color,
}

pub fn worksheet(given: &Field) -> Result<JsValue> {
    let Class { seed, .. } = class(given)?;
    let mut lines = vec![];
    for (number, (prisoners, place)) in EXERCISES.into_iter().enumerate() {
        let size = Size::new(prisoners, 2)?;
        // Past the last round, so that a worksheet gives no round's hats away.
        let hats = hats_of(size, seed, LAST_ROUND as u32 + ROUNDS_ON_A_CARD + number as u32);
        let said = called_for(&hats, size, 0, &[])?;
        lines.push(Exercise {
            heard: said[..place].to_vec(),
            seen: hats[place + 1..].to_vec(),
            word: said[place],
        });
    }
    Ok(write(&HatSheet { table: Table::derive(Size::new(3, 2)?).rows(), lines }))
}
