//! A line played by real people, who may say anything.

use super::Color;
use super::line::{Strays, deal, play};
use super::plan::{Agreement, Plan};
use super::size::{Limit, Size};
use crate::error::Result;

pub const MOST_PUPILS: usize = 40;
/// So small that the plan adds hats up, and looks nothing up.
const NO_TABLE: Limit = Limit::Rows(1);

/// Every device works a round's hats out for itself, so a new round needs no message.
pub fn hats_of(size: Size, seed: u32, round: u32) -> Vec<Color> {
    deal(size, u64::from(round) << 32 | u64::from(seed))
}

/// The signal for a row of red hats, in a class that says `even` for an even count of `counted` hats.
pub fn first_signal(size: Size, counted: Color, even: Color) -> Color {
    let count = if counted == 0 { size.prisoners - 1 } else { 0 };
    ((count + usize::from(even)) % 2) as Color
}

/// Each place where the plan was broken, with the word that it called for.
pub fn breaks(
    hats: &[Color],
    size: Size,
    first_signal: Color,
    said: &[Color],
) -> Result<Vec<(usize, Color)>> {
    let meant = called_for(hats, size, first_signal, said)?.into_iter().enumerate();
    Ok(meant.filter(|&(place, word)| said.get(place).is_some_and(|&said| said != word)).collect())
}

/// What the plan called for at each place, given the words that were really said before it.
/// Where `said` ends, people follow the plan.
pub fn called_for(hats: &[Color], size: Size, first_signal: Color, said: &[Color]) -> Result<Vec<Color>> {
    // The class's plan is the derived one with every signal moved on by `first_signal`.
    let moved = |position: usize, word: Color, by: Color| {
        if position == 0 { (word + by) % size.colors } else { word }
    };
    let (agreement, mut meant) = (Agreement::new(Plan::Derived, size, NO_TABLE), vec![]);
    play(hats, size, &Strays::default(), &mut |view| {
        let (position, (word, reason)) = (meant.len(), agreement.decide(view));
        meant.push(moved(position, word, first_signal));
        Ok((
            said.get(position).map_or(word, |&said| moved(position, said, size.colors - first_signal)),
            reason,
        ))
    })?;
    Ok(meant)
}
