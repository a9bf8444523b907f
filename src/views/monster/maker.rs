//! `<monster-maker>`

use super::fight::{FightInput, Rules, RulesInput, RulesText, read_puzzle};
use super::solved::Solved;
use crate::error::Result;
use crate::meter::Meter;
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::notation::advice::{Advice, advice};
use crate::monster::notation::format::Style;
use crate::monster::notation::naming::{Naming, naming};
use crate::monster::practice::surprise::{Difficulty, surprise, unslayable};
use crate::monster::rules::{MOST_GOALS, MOST_MOVES};
use crate::views::input::text;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One of each pair after the first cannot be slain.
const FRESH_MONSTERS: usize = 5;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MakerView {
    pub rules: Rules,
    /// The rules for people to edit.
    pub lines: String,
    pub most_moves: usize,
    pub most_goals: usize,
}

pub fn view(input: FightInput) -> Result<MakerView> {
    let puzzle = input.fight()?.puzzle;
    let lines = puzzle.written(Style::Readable);
    Ok(MakerView { rules: Rules::of(puzzle), lines, most_moves: MOST_MOVES, most_goals: MOST_GOALS })
}

pub fn advising(input: RulesInput) -> Result<Option<Advice>> {
    Ok(text("rules", &input.rules, LONGEST_TEXT).ok().flatten().and_then(advice))
}

#[derive(Deserialize, Tsify)]
pub struct NamingInput {
    pub rules: Option<String>,
    /// For some unknown words, the word that each is the same as, or nothing.
    pub answers: Vec<(String, String)>,
}

pub fn name_kinds(input: NamingInput) -> Result<Option<Naming>> {
    let typed = text("rules", &input.rules, LONGEST_TEXT).ok().flatten();
    Ok(typed.and_then(|typed| naming(typed, &input.answers)))
}

#[derive(Deserialize, Tsify)]
pub struct SurpriseInput {
    /// The reader's own, for a worksheet.
    pub rules: Option<String>,
    pub difficulty: Difficulty,
    pub seed: u32,
}

pub async fn surprising(input: SurpriseInput, meter: &Meter) -> Result<RulesText> {
    Ok(surprise(input.difficulty, input.seed.into(), meter).await.to_string())
}

/// A few fresh monsters and then the reader's, each with its answer.
#[tsify::declare]
pub type Worksheet = Vec<(Rules, Solved)>;

pub async fn worksheet(input: SurpriseInput, meter: &Meter) -> Result<Worksheet> {
    let (own, seed) = (read_puzzle(&input.rules)?, u64::from(input.seed));
    let mut exercises = vec![];
    for number in 0..=FRESH_MONSTERS {
        let is_unslayable = number > 0 && (seed >> number.div_ceil(2)) as usize % 2 == number % 2;
        let puzzle = match number {
            FRESH_MONSTERS => own.clone(),
            _ if is_unslayable => unslayable(input.difficulty, seed + number as u64, meter).await,
            _ => surprise(input.difficulty, seed + number as u64, meter).await,
        };
        let solved = meter.stage(number, FRESH_MONSTERS + 1, Solved::find(&puzzle, meter)).await;
        exercises.push((Rules::of(puzzle), solved));
    }
    Ok(exercises)
}
