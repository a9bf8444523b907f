//! A plan judged over every line of hats.

use super::Color;
use super::line::Line;
use super::plan::{Agreement, Plan, View};
use super::size::{PROVED_ROWS, SCORED_LINES, Size, count_up};
use crate::error::Result;
use crate::meter::{Meter, finish};
use serde::Serialize;
use tsify::Tsify;

/// The result of [`score_plan`].
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Score {
    /// How many lines were played.
    pub lines: usize,
    /// The fewest saved in any line.
    pub guaranteed: usize,
    /// The mean number saved.
    pub average: f64,
    /// `histogram[s]` counts the lines with `s` saved.
    pub histogram: Vec<usize>,
    /// The first line in which the fewest are saved.
    pub worst: Vec<Color>,
}

/// Plays every line, up to 2^24 of them.
///
/// ```
/// use hats_and_hydras::hats::{Plan, score_plan};
///
/// let pairs = score_plan(10, 2, Plan::Pairs)?;
/// assert_eq!((pairs.guaranteed, pairs.average), (5, 7.5));
/// # Ok::<(), hats_and_hydras::Error>(())
/// ```
pub fn score_plan(prisoners: usize, colors: Color, plan: Plan) -> Result<Score> {
    let size = Size::new(prisoners, colors)?;
    finish(async |meter| score_agreed(size, size, plan, meter).await)
}

pub async fn score_agreed(size: Size, team: Size, plan: Plan, meter: &Meter) -> Result<Score> {
    let size = size.within(SCORED_LINES)?;
    let agreement = Agreement::new(plan, team, PROVED_ROWS);
    score(size, team, |view| Ok(agreement.decide(view).0), meter).await
}

pub async fn score(
    size: Size,
    team: Size,
    mut word_for: impl FnMut(&View) -> Result<Color>,
    meter: &Meter,
) -> Result<Score> {
    let lines = size.rows() * size.base();
    let line = Line::new(team);
    let (mut hats, mut said) = (vec![0; size.prisoners], vec![]);
    let mut histogram = vec![0; size.prisoners + 1];
    let (mut guaranteed, mut worst) = (usize::MAX, vec![]);
    for done in 0..lines {
        meter.report(done, lines);
        meter.spend(size.prisoners / 4 + 1).await;
        line.speak(&hats, &mut said, &mut word_for)?;
        let saved = said.iter().zip(&hats).filter(|(word, hat)| word == hat).count();
        histogram[saved] += 1;
        if saved < guaranteed {
            (guaranteed, worst) = (saved, hats.clone());
        }
        count_up(&mut hats, size.colors);
    }
    let total: usize = histogram.iter().enumerate().map(|(saved, lines)| saved * lines).sum();
    Ok(Score { lines, guaranteed, average: total as f64 / lines as f64, histogram, worst })
}
