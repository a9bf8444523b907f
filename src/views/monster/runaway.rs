//! `<monster-runaway>`

use super::fight::{self, FightInput, FightView};
use crate::error::Result;
use crate::monster::rules::CLASSIC;
use crate::monster::textbook::trace::plunge;
use crate::views::input::Nothing;

const LONGEST_RUNAWAY: usize = 24;

/// The fight of a search that never backs up.
pub fn view(_: Nothing) -> Result<FightView> {
    let moves: Vec<_> = plunge(&CLASSIC.parse()?, LONGEST_RUNAWAY).iter().map(usize::to_string).collect();
    fight::view(FightInput { played: Some(moves.join(",")), ..FightInput::default() })
}
