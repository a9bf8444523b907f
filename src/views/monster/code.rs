//! `<monster-code>`. The reader's program runs elsewhere, and only its calls and its answer come here.

use super::fight::{RulesInput, RulesText, read_puzzle};
use super::search::{Recording, record};
use crate::error::{Problem, Result, check_length};
use crate::monster::Run;
use crate::monster::fight::positions;
use crate::monster::rules::parts::{LARGEST_EXACT, Parts};
use crate::monster::textbook::calls::{count, is_level_by_level, tree_of};
use crate::monster::textbook::trace::trace;
use crate::monster::textbook::{DEPTHS, Method};
use crate::views::input::{Nothing, list};
use crate::work::{Meter, finish};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Deepening that skips the monsters it has seen takes 8 swings over this one, which needs 5.
const TRICKY: &str = "10H; 1H:0; 2H:0";
const MOST_CALLS: usize = 10_000;

/// A program's monster is its four counts.
fn read_monster(field: &str, counts: &[f64]) -> Result<Parts> {
    let counts = list(field, counts, 4..=4, 0..=LARGEST_EXACT)?;
    Ok(Parts::from_fn(|kind| counts[kind]))
}

#[derive(Default, Deserialize, Tsify)]
pub struct CountsInput {
    pub rules: Option<String>,
    pub monster: Vec<f64>,
}

/// Whether a monster is dead, and each move that changes it, with the counts that it leaves.
#[tsify::declare]
pub type Swings = (bool, Vec<(usize, [i64; 4])>);

pub fn swings(input: CountsInput) -> Result<Swings> {
    let (puzzle, monster) = (read_puzzle(&input.rules)?, read_monster("monster", &input.monster)?);
    let is_dead = puzzle.is_goal(monster);
    let swings = puzzle.successors(monster).filter(|_| !is_dead);
    Ok((is_dead, swings.map(|(by, after)| (by, after.0)).collect()))
}

/// The calls that our own searches make. There is none for one that gives up.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Rivals {
    pub deepening: Option<usize>,
    pub breadth: Option<usize>,
}

pub async fn rivals(input: RulesInput, meter: &Meter) -> Result<Rivals> {
    let puzzle = read_puzzle(&input.rules)?;
    let calls_of = async |method| count(&puzzle, method, &trace(&puzzle, method, *DEPTHS.end(), meter).await);
    Ok(Rivals { deepening: calls_of(Method::Deepening).await, breadth: calls_of(Method::Breadth).await })
}

pub fn tricky(_: Nothing) -> Result<RulesText> {
    Ok(TRICKY.into())
}

#[derive(Default, Deserialize, Tsify)]
pub struct CallsInput {
    pub rules: Option<String>,
    /// The monsters that a program asked for the swings of.
    pub calls: Vec<Vec<f64>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgedCalls {
    /// The tree that the calls make.
    pub trace: Recording,
    pub is_in_levels: bool,
}

pub fn calls(input: CallsInput) -> Result<JudgedCalls> {
    let puzzle = read_puzzle(&input.rules)?;
    check_length("calls", input.calls.len(), 1..=MOST_CALLS)?;
    let calls: Vec<_> = input.calls.iter().map(|call| read_monster("calls", call)).collect::<Result<_>>()?;
    let trace = tree_of(&puzzle, &calls);
    let is_in_levels = is_level_by_level(&puzzle, &trace);
    Ok(JudgedCalls { trace: finish(async |meter| record(&puzzle, trace, &[], meter).await), is_in_levels })
}

#[derive(Default, Deserialize, Tsify)]
pub struct MovesInput {
    pub rules: Option<String>,
    pub moves: Vec<usize>,
}

/// The first moves of a fight, as far as they can be made.
#[tsify::declare]
pub type LegalMoves = Vec<usize>;

pub fn legal(MovesInput { rules, mut moves }: MovesInput) -> Result<LegalMoves> {
    let runs: Vec<_> = moves.iter().copied().map(Run::once).collect();
    if let Err(Problem::IllegalSwing { swing }) = positions(&read_puzzle(&rules)?, &runs) {
        moves.truncate(swing - 1);
    }
    Ok(moves)
}
