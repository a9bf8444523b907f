//! `<monster-ledger>`

use super::fight::{Rules, RulesInput, read_puzzle};
use crate::error::{Problem, Result};
use crate::meter::Meter;
use crate::monster::reasons::ledger::{Ledger, ledger, near_miss};
use crate::monster::reasons::order::{Order, order};
use crate::monster::rules::parts::Parts;
use crate::monster::solver::{ROUNDS, Ways, settle};
use crate::monster::{Puzzle, Verdict};
use crate::views::input::list;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_CLASSIC_USES: i64 = 9;
/// It keeps every total exact.
const MOST_USES: i64 = 1_000_000_000;

fn countable_puzzle(rules: &Option<String>) -> Result<Puzzle> {
    let puzzle = read_puzzle(rules)?;
    if puzzle.has_shares() { Err(Problem::HasShares.at("rules")) } else { Ok(puzzle) }
}

#[derive(Default, Deserialize, Tsify)]
pub struct LedgerInput {
    pub rules: Option<String>,
    pub uses: Option<Vec<f64>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LedgerView {
    pub rules: Rules,
    pub uses: Vec<i64>,
    pub most_uses: i64,
    /// The moves that can matter, each with its change.
    pub changes: Vec<(usize, Parts)>,
    pub ledger: Ledger,
    pub order: Order,
}

pub fn view(input: LedgerInput) -> Result<LedgerView> {
    let puzzle = countable_puzzle(&input.rules)?;
    let most_uses = if input.rules.is_some() { MOST_USES } else { MOST_CLASSIC_USES };
    let moves = puzzle.moves.len();
    let uses =
        input.uses.map_or(Ok(vec![0; moves]), |uses| list("uses", &uses, moves..=moves, 0..=most_uses))?;
    let can_matter = |(_, change): &(usize, Parts)| !change.is_none() || !puzzle.is_plain();
    let changes = puzzle.moves.iter().map(|mv| mv.change()).enumerate().filter(can_matter).collect();
    let (ledger, order) = (ledger(&puzzle, &uses), order(&puzzle, &uses));
    Ok(LedgerView { rules: Rules::of(puzzle), uses, most_uses, changes, ledger, order })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct FewestUses {
    /// How often the solver's fight uses each move, if it has one that a ledger can hold.
    pub fewest: Option<Vec<i64>>,
    /// Only for the classic monster.
    pub near_miss: Option<Vec<i64>>,
    /// The length of that fight.
    pub swings: Option<i64>,
    /// The same, if it is proved shortest.
    pub least: Option<i64>,
}

pub async fn fewest_uses(input: RulesInput, meter: &Meter) -> Result<FewestUses> {
    let puzzle = countable_puzzle(&input.rules)?;
    let verdict = settle(&puzzle, &ROUNDS, Ways::Skip, meter).await;
    let fewest = uses_in(&puzzle, &verdict).filter(|uses| uses.iter().all(|&times| times <= MOST_USES));
    let near_miss =
        fewest.as_ref().filter(|_| input.rules.is_none()).and_then(|uses| near_miss(&puzzle, uses));
    Ok(FewestUses { fewest, near_miss, swings: verdict.swings(), least: verdict.fewest_swings() })
}

fn uses_in(puzzle: &Puzzle, verdict: &Verdict) -> Option<Vec<i64>> {
    let Verdict::Slain { plan, .. } = verdict else { return None };
    let mut uses = vec![0; puzzle.moves.len()];
    for run in plan {
        run.moves.iter().for_each(|&index| uses[index] += run.times);
    }
    Some(uses)
}
