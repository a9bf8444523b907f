//! `<monster-code>`. The reader's program runs elsewhere, and only its calls and its answer come here.

use super::fight::{RulesInput, RulesText, read_puzzle};
use super::search::{Recording, record};
use crate::error::{Problem, Result, check_length};
use crate::meter::{Meter, finish};
use crate::monster::fight::positions;
use crate::monster::rules::parts::{LARGEST_EXACT, Parts};
use crate::monster::textbook::calls::{count, is_level_by_level};
use crate::monster::textbook::inferred::{distinct, search_among, tree_of};
use crate::monster::textbook::trace::trace;
use crate::monster::textbook::{DEPTHS, Method};
use crate::monster::{Puzzle, Run, solve};
use crate::views::input::{Nothing, list};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Monsters on which a search that only happened to be shortest is not, smallest first. Each is also
/// tried with its moves in the opposite order.
const TRICKY: [&str; 6] = [
    // For one that plunges, and for deepening that skips limits or the monsters it has seen.
    "10H; 1H:0; 2H:0",
    "4H; 1H:0; 2H:0",
    // For the biggest cut first, and the smallest monster first.
    "6H; 4H:0; 3H:0; 1H:0",
    // For one that takes monsters with the same heads and tails to be the same.
    "1H; 1H:2W2L; 1W:0; 1L:0",
    // For one that trusts a guess at what is left, or never lets a monster grow large.
    "3H; 1H:0; 1H:48H; 50H:0",
    // For a beam: the one short way leads through the largest of some thirty monsters.
    "5H; 1H:0; 1H:1T; 1H:1W; 1H:1L; 1H:2T; 1H:2W; 1H:2L; 1H:9H; 21H:0",
];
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

#[derive(Serialize, Tsify)]
pub struct TrickyFoe {
    pub rules: RulesText,
    pub fewest: i64,
}

pub fn tricky(_: Nothing) -> Result<Vec<TrickyFoe>> {
    let mut foes = vec![];
    for rules in TRICKY {
        let mut puzzle: Puzzle = rules.parse()?;
        let fewest = solve(&puzzle).swings().unwrap_or_default();
        foes.push(TrickyFoe { rules: puzzle.to_string(), fewest });
        puzzle.moves.reverse();
        foes.push(TrickyFoe { rules: puzzle.to_string(), fewest });
    }
    Ok(foes)
}

#[derive(Default, Deserialize, Tsify)]
pub struct CallsInput {
    pub rules: Option<String>,
    /// The monsters that a program asked for the swings of.
    pub calls: Vec<Vec<f64>>,
    /// In the fight that it returned.
    pub swings: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgedCalls {
    /// The tree that the calls make, if it can be told from their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Recording>,
    /// How many different monsters it searched from.
    pub distinct: usize,
    pub is_in_levels: bool,
    /// It searched from some monster more than once.
    pub is_repeating: bool,
}

pub fn calls(input: CallsInput) -> Result<JudgedCalls> {
    let puzzle = read_puzzle(&input.rules)?;
    check_length("calls", input.calls.len(), 1..=MOST_CALLS)?;
    let calls: Vec<_> = input.calls.iter().map(|call| read_monster("calls", call)).collect::<Result<_>>()?;
    let (tree, distinct) = (tree_of(&puzzle, &calls, input.swings), distinct(&calls));
    let is_in_levels = tree.as_ref().is_some_and(|tree| is_level_by_level(&puzzle, tree));
    let is_repeating = distinct < search_among(&calls, input.swings).len();
    let trace = tree.map(|tree| finish(async |meter| record(&puzzle, tree, &[], meter).await));
    Ok(JudgedCalls { trace, distinct, is_in_levels, is_repeating })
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
