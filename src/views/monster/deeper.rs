//! `<monster-deeper>`

use super::search::{Recording, record};
use crate::error::Result;
use crate::meter::Meter;
use crate::monster::Puzzle;
use crate::monster::rules::CLASSIC;
use crate::monster::textbook::Method;
use crate::monster::textbook::trace::trace;
use crate::views::input::{Nothing, list, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const HIGHEST_LIMIT: usize = 16;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Limits {
    /// A round for each limit, from 1.
    pub trace: Recording,
    /// The swings in the first win of each.
    pub wins: Vec<Option<usize>>,
}

pub async fn limits(_: Nothing, meter: &Meter) -> Result<Limits> {
    let puzzle: Puzzle = CLASSIC.parse()?;
    let trace = trace(&puzzle, Method::EveryLimit, HIGHEST_LIMIT, meter).await;
    let win = |&stop: &usize| {
        let last = &trace.visits[stop];
        puzzle.is_goal(trace.monsters[last.monster]).then_some(last.depth)
    };
    let wins = trace.stops.iter().map(win).collect();
    Ok(Limits { wins, trace: record(&puzzle, trace, &[], meter).await })
}

#[derive(Default, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FewestInput {
    pub wins: Vec<Option<usize>>,
    /// The limits that the reader has searched with.
    pub tried: Vec<f64>,
    /// What they say is the fewest swings.
    pub claim: Option<f64>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Fewest {
    Unclaimed,
    TooMany,
    /// It is the fewest, but they have not searched with a limit of one less.
    Unproved,
    Proved,
}

pub fn judge(FewestInput { wins, tried, claim }: FewestInput) -> Result<Fewest> {
    let tried: Vec<usize> = list("tried", &tried, 0..=HIGHEST_LIMIT, 1..=HIGHEST_LIMIT)?;
    let fewest = wins.into_iter().flatten().min().unwrap_or(1);
    Ok(match optional("claim", claim, fewest..=HIGHEST_LIMIT)? {
        None => Fewest::Unclaimed,
        Some(claim) if claim > fewest => Fewest::TooMany,
        Some(claim) if tried.contains(&(claim - 1)) => Fewest::Proved,
        Some(_) => Fewest::Unproved,
    })
}
