//! The best plan that can be found, and the most that any plan could be worth.

use super::bounds::{Bound, BoundReason, bound};
use super::plan::{GamePlan, GameRule};
use super::rules::{Candidate, candidates};
use super::score::{glances, score};
use super::search::Search;
use super::{Game, MOST_DEALS};
use crate::meter::Meter;
use serde::Serialize;
use tsify::Tsify;

/// For playing the known rules on every deal.
const GLANCES: u64 = 1_200_000_000;
/// The search has this many units, and more for a game so small that it ought to be settled.
const SEARCH_UNITS: u64 = 15_000_000;
const SMALL_GAME: u64 = 36;

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct SolvedGame {
    /// How many there are, or null past 2⁵³ − 1.
    pub deals: Option<u64>,
    /// What `plan` is worth.
    pub best: u64,
    /// No plan is worth more. The game is settled if this equals `best`.
    pub at_most: u64,
    pub plan: GamePlan,
}

/// A rule that costs too much to play counts for what it provably saves, if the game is about that.
async fn best_rule(game: &Game, at_most: u64, meter: &Meter) -> (u64, GameRule) {
    let (mut left, mut best) = (GLANCES, None::<(u64, GameRule)>);
    let mut candidates = candidates(game).into_iter().peekable();
    while let Some(Candidate { rule, saves }) = candidates.next() {
        let cost = game.deal_count.saturating_mul(glances(game, &rule) as u64);
        let is_last_hope = game.right.is_some() && best.is_none() && candidates.peek().is_none();
        let worth = if game.deal_count <= MOST_DEALS && (cost <= left || is_last_hope) {
            left = left.saturating_sub(cost);
            score(game, &rule, meter).await.worth
        } else if game.right.is_none() {
            saves as u64
        } else {
            continue;
        };
        if best.as_ref().is_none_or(|&(most, _)| worth > most) {
            best = Some((worth, rule));
        }
        if worth >= at_most {
            break;
        }
    }
    best.unwrap_or((0, GameRule::Leftover))
}

/// A plan that wins every deal, `Some(None)` if there is none, or nothing if that is not known. To ask for enough right
/// on the worst deal is the same question, and is far easier for the search than counting the deals that are lost.
async fn always_winning(game: &Game, units: u64, meter: &Meter) -> Option<Option<GameRule>> {
    let too_few = game.right.filter(|_| !game.pass)? as u64 - 1;
    let on_the_worst_deal = Game { right: None, ..game.clone() };
    let budget = meter.allow(units);
    Search::new(&on_the_worst_deal, too_few, meter).await?.beat(too_few, budget, units).await
}

pub async fn solve(game: &Game, meter: &Meter) -> (SolvedGame, BoundReason) {
    let mut bound = bound(game);
    let (mut best, mut rule) = best_rule(game, bound.at_most, meter).await;
    let units = if game.deal_count <= SMALL_GAME { 3 * SEARCH_UNITS } else { SEARCH_UNITS };
    let budget = meter.allow(units);
    if best < bound.at_most && bound.at_most == game.deal_count {
        match always_winning(game, units / 2, meter).await {
            Some(Some(perfect)) => (best, rule) = (score(game, &perfect, meter).await.worth, perfect),
            Some(None) => bound = Bound { at_most: game.deal_count - 1, reason: BoundReason::Search },
            None => {}
        }
    }
    let mut search = if best < bound.at_most { Search::new(game, best, meter).await } else { None };
    while let Some(search) = search.as_mut().filter(|_| best < bound.at_most) {
        match search.beat(best, budget, units).await {
            Some(Some(better)) => (best, rule) = (score(game, &better, meter).await.worth, better),
            Some(None) => bound = Bound { at_most: best, reason: BoundReason::Search },
            None => break,
        }
    }
    let plan = GamePlan::new(game, rule);
    (SolvedGame { deals: game.deal_count(), best, at_most: bound.at_most, plan }, bound.reason)
}
