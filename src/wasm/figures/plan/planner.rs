//! `<hat-planner>`

use super::TEN;
use crate::error::Result;
use crate::hats::composed::{OTHERS, TELLS, word};
use crate::hats::line::{Strays, play};
use crate::hats::plan::Reason;
use crate::hats::score::score;
use crate::hats::{Played, Score};
use crate::wasm::field::Field;
use crate::wasm::write;
use crate::work::finish;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PlannerView {
    team: usize,
    /// The smallest and the largest.
    teams: (usize, usize),
    score: Score,
    /// The worst line.
    played: Played,
    /// It saves half of the line, which is as well as these parts can do.
    is_good: bool,
}

pub fn view(given: &Field) -> Result<JsValue> {
    let teams = (2, TEN.prisoners);
    let team = given.optional("team", |team| team.whole(teams.0 as i64..=teams.1 as i64))?;
    let team = TEN.team(team.map_or(teams.1, |team| team as usize));
    let (tells, others) = (given.get("tells")?.choice(&TELLS)?, given.get("others")?.choice(&OTHERS)?);
    let score = finish(async |meter| score(TEN, team, |view| Ok(word(tells, others, view)), meter).await)?;
    let played = play(&score.worst, team, &Strays::default(), &mut |view| {
        Ok((word(tells, others, view), Reason::Custom))
    })?;
    let is_good = 2 * score.guaranteed >= TEN.prisoners;
    Ok(write(&PlannerView { team: team.prisoners, teams, score, played, is_good }))
}
