//! `<hat-plans>`

use super::size::{SizeInput, Sizing, read_size, sizing};
use crate::error::Result;
use crate::hats::score::score_agreed;
use crate::hats::size::{SCORED_LINES, Size};
use crate::hats::{Color, Plan, Score};
use crate::meter::Meter;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct PlansView {
    pub size: Sizing,
    pub lines: usize,
}

pub fn view(input: SizeInput) -> Result<PlansView> {
    let size = read_size(input.prisoners, input.colors, Some(SCORED_LINES))?;
    Ok(PlansView { size: sizing(size, Some(SCORED_LINES)), lines: size.rows() * size.base() })
}

#[derive(Deserialize, Tsify)]
pub struct ScoreInput {
    pub prisoners: usize,
    pub colors: Color,
    pub plan: Plan,
}

pub async fn score(input: ScoreInput, meter: &Meter) -> Result<Score> {
    let size = Size::new(input.prisoners, input.colors)?;
    score_agreed(size, size, input.plan, meter).await
}
