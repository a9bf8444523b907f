//! `prisoners` and `colors`, as every hat figure reads them and offers them.

use crate::error::Result;
use crate::hats::Color;
use crate::hats::size::{COLORS, Limit, PRISONERS, Size};
use crate::wasm::field::Field;
use serde::Serialize;
use tsify::Tsify;

const USUAL_PRISONERS: usize = 10;

#[derive(Serialize, Tsify)]
pub struct Sizing {
    prisoners: usize,
    colors: Color,
    /// Each number of colours, with the most prisoners that this figure allows for it.
    most: Vec<(Color, usize)>,
}

fn most_prisoners(limit: Option<Limit>, colors: Color) -> usize {
    limit.map_or(*PRISONERS.end() as usize, |limit| limit.most_prisoners(colors))
}

pub fn read(given: &Field, limit: Option<Limit>, usual_colors: Color) -> Result<Size> {
    let colors =
        given.optional("colors", |colors| Ok(colors.whole(COLORS)? as Color))?.unwrap_or(usual_colors);
    let prisoners = given.optional("prisoners", |prisoners| Ok(prisoners.whole(PRISONERS)? as usize))?;
    let size = Size::new(prisoners.unwrap_or(USUAL_PRISONERS.min(most_prisoners(limit, colors))), colors)?;
    limit.map_or(Ok(size), |limit| size.within(limit))
}

pub fn sizing(Size { prisoners, colors }: Size, limit: Option<Limit>) -> Sizing {
    let most = COLORS.map(|colors| (colors as Color, most_prisoners(limit, colors as Color))).collect();
    Sizing { prisoners, colors, most }
}
