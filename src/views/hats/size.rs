//! `prisoners` and `colors`, as every hat figure reads them and offers them.

use crate::error::Result;
use crate::hats::Color;
use crate::hats::size::{COLORS, Limit, PRISONERS, Size};
use crate::views::input::optional;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const USUAL_PRISONERS: usize = 10;

#[derive(Default, Deserialize, Tsify)]
pub struct SizeInput {
    pub prisoners: Option<f64>,
    pub colors: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Sizing {
    pub prisoners: usize,
    pub colors: Color,
    /// Each number of colours, with the most prisoners that this figure allows for it.
    pub most: Vec<(Color, usize)>,
}

fn most_prisoners(limit: Option<Limit>, colors: Color) -> usize {
    limit.map_or(*PRISONERS.end(), |limit| limit.most_prisoners(colors))
}

pub fn read_size(prisoners: Option<f64>, colors: Option<f64>, limit: Option<Limit>) -> Result<Size> {
    let colors = optional("colors", colors, COLORS)?.unwrap_or(2);
    let usual = USUAL_PRISONERS.min(most_prisoners(limit, colors));
    let size = Size { prisoners: optional("prisoners", prisoners, PRISONERS)?.unwrap_or(usual), colors };
    limit.map_or(Ok(size), |limit| size.within(limit))
}

pub fn sizing(Size { prisoners, colors }: Size, limit: Option<Limit>) -> Sizing {
    Sizing { prisoners, colors, most: COLORS.map(|colors| (colors, most_prisoners(limit, colors))).collect() }
}
