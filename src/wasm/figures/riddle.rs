//! `<hat-riddle>`

use super::job::job;
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::riddle::{Deal, MOST_PEOPLE, Riddle};
use crate::hats::story::{Line, tell};
use crate::wasm::field::Field;
use crate::wasm::riddle::{answer, riddle, turns};
use crate::wasm::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RiddleView {
    riddle: Riddle,
    you: usize,
    most_people: usize,
}

fn you(given: &Field, riddle: &Riddle) -> Result<usize> {
    Ok(given.optional("you", |you| you.index(riddle.people()))?.unwrap_or(riddle.people() - 1))
}

fn hats(given: &Field, riddle: &Riddle) -> Result<Deal> {
    let hats = given.list(0..=MOST_PEOPLE, &|hat| hat.index(usize::from(Color::MAX)))?;
    if hats.len() != riddle.people() {
        return Err(given.fail(Problem::HatCount { count: riddle.people() }));
    }
    let worn = |color: usize| hats.iter().filter(|&&hat| hat == color).count();
    if hats.iter().any(|&hat| worn(hat) > riddle.stock.get(hat).copied().unwrap_or(0)) {
        return Err(given.fail(Problem::NotInStock));
    }
    Ok(hats.iter().enumerate().fold(Deal::default(), |deal, (who, &hat)| deal.with(who, hat as Color)))
}

fn line(given: &Field, riddle: &Riddle) -> Result<Line> {
    if given.get("knows")?.value.is_null() {
        return Ok(Line::Asked(given.get("who")?.index(riddle.people())?));
    }
    answer(given, riddle).map(Line::Given)
}

pub fn view(given: &Field) -> Result<JsValue> {
    let riddle = riddle(given)?;
    turns(given, &|said| line(said, &riddle))?;
    Ok(write(&RiddleView { you: you(given, &riddle)?, riddle, most_people: MOST_PEOPLE }))
}

pub fn story(given: &Field) -> Result<JsValue> {
    let riddle = riddle(given)?;
    let script = turns(given, &|said| line(said, &riddle))?;
    let (hats, you) = (given.optional("hats", |given| hats(given, &riddle))?, you(given, &riddle)?);
    job(async move |meter| Ok(write(&tell(&riddle, &script, hats, you, meter).await)))
}
