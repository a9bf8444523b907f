//! `<hat-planner>`

use super::own_table::TEN;
use crate::error::Result;
use crate::hats::composed::{Composed, Others, Tells, is_good};
use crate::hats::line::{Strays, play};
use crate::hats::plan::Reason;
use crate::hats::{Played, Score};
use crate::views::input::{Nothing, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct PlannerInput {
    pub team: Option<f64>,
    pub tells: Tells,
    pub others: Others,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlannerView {
    pub team: usize,
    /// The smallest and the largest.
    pub teams: (usize, usize),
    pub score: Score,
    /// The worst line.
    pub played: Played,
    /// It saves half of the line, which is as well as these parts can do.
    pub is_good: bool,
}

pub fn view(PlannerInput { team, tells, others }: PlannerInput) -> Result<PlannerView> {
    let teams = 2..=TEN.prisoners;
    let team = optional("team", team, teams.clone())?.unwrap_or(TEN.prisoners);
    let plan = Composed { team, tells, others };
    let score = plan.score(TEN)?;
    let played = play(&score.worst, TEN.team(team), &Strays::default(), &mut |view| {
        Ok((plan.word(view), Reason::Custom))
    })?;
    Ok(PlannerView { team, teams: teams.into_inner(), is_good: is_good(&score), score, played })
}

/// The simplest plan that is good.
pub fn solution(_: Nothing) -> Result<Option<Composed>> {
    Ok(Composed::all(TEN).find(|plan| plan.score(TEN).is_ok_and(|score| is_good(&score))))
}
