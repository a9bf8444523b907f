//! `<hat-line>`

use super::size::{self, Sizing, sizing};
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::line::{Played, Strays, deal, play_agreed, size_of};
use crate::hats::plan::{PLANS, Plan};
use crate::hats::size::Size;
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const LETTERS: [&str; 8] = ["R", "B", "G", "Y", "O", "P", "W", "K"];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LineView {
    size: Sizing,
    hats: Vec<Color>,
    played: Played,
    /// What each prisoner has heard and seen adds up to this, and leaves this remainder.
    known: Vec<(usize, usize)>,
    freed: usize,
    /// How many can speak before the line has to wait for the reader.
    last: usize,
    seed: u32,
    next_seed: u32,
}

/// `None` for a letter that is no colour.
fn colors_of(letters: &Field) -> Result<Vec<Option<Color>>> {
    let too_many = |_| letters.fail(Problem::WrongLength { min: 1, max: read::MOST_PRISONERS });
    let text = letters.text(4 * read::MOST_PRISONERS).map_err(too_many)?;
    let color =
        |letter: char| LETTERS.iter().position(|known| known.starts_with(letter.to_ascii_uppercase()));
    let letters =
        text.chars().filter(|&letter| !matches!(letter, ',' | '\u{feff}') && !letter.is_whitespace());
    Ok(letters.map(|letter| color(letter).map(|color| color as Color)).collect())
}

fn all_among(colors: Color, typed: &[Option<Color>], field: &str) -> Result<Vec<Color>> {
    let known: Option<_> = typed.iter().map(|color| color.filter(|&color| color < colors)).collect();
    known.ok_or_else(|| Problem::Letters { allowed: LETTERS[..colors.into()].join(", ") }.at(field))
}

fn hats(given: &Field, seed: u32) -> Result<(Size, Vec<Color>)> {
    let Some(typed) = given.optional("hats", colors_of)? else {
        let size = size::read(given, None, 2)?;
        return Ok((size, deal(size, seed.into())));
    };
    let highest = all_among(LETTERS.len() as Color, &typed, "hats")?.into_iter().fold(1, Color::max);
    let size = size::read(given, None, highest + 1)?;
    let hats = all_among(size.colors, &typed, "hats")?;
    if given.optional("prisoners", |_| Ok(()))?.is_some() && hats.len() != size.prisoners {
        return Err(Problem::HatCount { count: size.prisoners }.at("hats"));
    }
    Ok((size_of(&hats, size.colors)?, hats))
}

fn answer(letter: &Field, colors: Color) -> Result<Color> {
    match colors_of(letter)?[..] {
        [Some(color)] if color < colors => Ok(color),
        _ => Err(letter.fail(Problem::NotOneOf { allowed: LETTERS[..colors.into()].join(", ") })),
    }
}

pub fn view(given: &Field) -> Result<JsValue> {
    let seed = given.optional("seed", |seed| Ok(seed.whole(0..=u32::MAX.into())? as u32))?.unwrap_or(1);
    let (size, hats) = hats(given, seed)?;
    let plan = given.optional("plan", |plan| plan.choice(&PLANS))?.unwrap_or(Plan::Derived);
    let you = given.optional("you", |you| you.index(size.prisoners))?;
    let answer = you.zip(given.optional("answer", |letter| answer(letter, size.colors))?);
    let strays = Strays { slips: &read::slips(given, size.prisoners)?, answer };
    let played = play_agreed(&hats, size, plan, &strays)?;
    let totals = played.turns.iter().map(|turn| turn.heard_sum + turn.seen_sum);
    Ok(write(&LineView {
        size: sizing(size, None),
        known: totals.map(|total| (total, total % size.base())).collect(),
        freed: played.saved.iter().filter(|&&saved| saved).count(),
        last: you.filter(|_| answer.is_none()).unwrap_or(size.prisoners),
        next_seed: seed.wrapping_add(1),
        hats,
        played,
        seed,
    }))
}
