//! `<hat-team>`

use super::own_table::{LARGEST_TEAM, TEN, own_table};
use super::table::read_signals;
use crate::error::Result;
use crate::hats::Color;
use crate::hats::hand::{HandTable, judge};
use crate::hats::table::Table;
use crate::views::input::optional;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const USUAL_TEAM: usize = 3;

#[derive(Default, Deserialize, Tsify)]
pub struct TeamInput {
    pub prisoners: Option<f64>,
    pub table: Option<String>,
    pub grown: bool,
    pub signals: Option<String>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TeamView {
    pub signals: Vec<Option<Color>>,
    /// The rows whose newest hat is red, when they keep the signals of a table one smaller.
    pub kept: Vec<usize>,
    pub table: HandTable,
    /// The table that works and agrees with the first row.
    pub solution: Vec<Color>,
}

pub fn view(input: TeamInput) -> Result<TeamView> {
    let prisoners = optional("prisoners", input.prisoners, 2..=LARGEST_TEAM)?.unwrap_or(USUAL_TEAM);
    let (size, mut signals) = read_signals(&input.signals, TEN.team(prisoners))?;
    let own = own_table(&input.table, size)?;
    let kept: Vec<_> = (0..size.rows()).step_by(size.base()).filter(|_| input.grown).collect();
    for &row in &kept {
        signals[row] = Some(own.signals[row]);
    }
    let solution = signals[0].map_or(own, |first| Table::derive(size).starting_with(first)).signals;
    Ok(TeamView { table: judge(size, &signals), signals, kept, solution })
}
