//! What no plan can beat, by arguments that a person can follow.

use super::Game;
use rustc_hash::FxHashMap;
use serde::Serialize;

/// With a stock, the deals are gone through only if that means no more than so many hats.
const MOST_HATS_COUNTED: u64 = 1 << 22;

/// Why no plan is worth more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum BoundReason {
    /// There is no more to be had.
    Perfect,
    /// The guard can pick some people's hats after he knows their words.
    Fooled,
    /// Each person is right on only so many deals, whatever the plan.
    Average,
    /// Each right word is wrong on another deal, which is lost.
    WrongTogether,
    /// Words that are fixed before their hats are right only by chance.
    Chance,
    /// In a line, whoever speaks first on a deal has heard nothing.
    FirstWord,
    /// The SAT solver found that there is no better plan.
    Search,
}

#[derive(Debug, Clone, Copy)]
pub struct Bound {
    pub at_most: u64,
    pub reason: BoundReason,
}

/// How many can all be made wrong on one deal.
fn fooled(game: &Game) -> usize {
    let people = game.people();
    if !game.is_unlimited() {
        // Two deals then differ only in the first person's hat.
        let has_choice = game.stock.iter().filter(|&&hats| hats > 0).count() > 1;
        return usize::from(has_choice && game.stock.iter().sum::<usize>() > people);
    }
    if game.is_in_turn() {
        return (0..people).filter(|&who| (0..who).all(|earlier| !game.can_see(earlier, who))).count();
    }
    // Once the hats that someone sees are chosen, so is their word. Where nobody is ready, one is given up.
    let mut waiting: Vec<_> = game.sees.iter().map(Vec::len).enumerate().collect();
    let mut count = 0;
    while let Some(busiest) = (0..waiting.len()).max_by_key(|&place| waiting[place].1) {
        let ready = waiting.iter().position(|&(_, unchosen)| unchosen == 0);
        count += usize::from(ready.is_some());
        let (chosen, _) = waiting.swap_remove(ready.unwrap_or(busiest));
        waiting.iter_mut().for_each(|(who, unchosen)| *unchosen -= usize::from(game.can_see(*who, chosen)));
    }
    count
}

/// The most right words that there can be, over all the people and all the deals.
fn most_right_words(game: &Game) -> Option<u64> {
    let (people, deals) = (game.people(), game.deal_count);
    // Words can pass on whatever any earlier speaker saw.
    let could_learn = |who: usize, other: usize| {
        (if game.is_in_turn() { 0 } else { who }..=who).any(|teller| game.can_see(teller, other))
    };
    if game.is_unlimited() {
        let chances = |who| if could_learn(who, who) { deals } else { deals / game.colors() as u64 };
        return game.right.map(|_| (0..people).map(chances).sum());
    }
    let listed = game.listed_deals(MOST_HATS_COUNTED / (people * people) as u64).filter(|_| people <= 64)?;
    let chances = |who: usize| {
        let known: Vec<_> = (0..people).filter(|&other| could_learn(who, other)).collect();
        let mut tallies: FxHashMap<Vec<_>, [u32; 8]> = FxHashMap::default();
        for hats in &listed {
            tallies.entry(known.iter().map(|&other| hats[other]).collect()).or_default()
                [usize::from(hats[who])] += 1;
        }
        tallies.values().filter_map(|tally| tally.iter().max()).map(|&most| u64::from(most)).sum::<u64>()
    };
    Some((0..people).map(chances).sum())
}

/// The deals on which enough can be right, when so many are each right one time in k, whatever came before.
fn by_chance(game: &Game, guessers: u64, right: u64) -> u64 {
    let (people, colors) = (game.people() as u64, game.colors() as u64);
    if game.pass && guessers == people && !game.is_in_turn() {
        return game.deal_count / colors.pow(right as u32);
    }
    let choose = |hits: u64| (0..hits).fold(1, |ways, taken| ways * (guessers - taken) / (taken + 1));
    let needed = right.saturating_sub(people - guessers);
    let ways: u64 =
        (needed..=guessers).map(|hits| choose(hits) * (colors - 1).pow((guessers - hits) as u32)).sum();
    ways * colors.pow((people - guessers) as u32)
}

/// Where the first speaks, they win one deal in k. Where they pass, the same holds of the rest.
fn in_a_line(game: &Game) -> Option<u64> {
    let looks_ahead = game.sees.iter().enumerate().all(|(who, seen)| seen.iter().all(|&other| other > who));
    let lost = || (game.colors() as u64 - 1).pow(game.people() as u32);
    (game.pass && game.is_unlimited() && looks_ahead).then(|| game.deal_count - lost())
}

pub fn bound(game: &Game) -> Bound {
    use BoundReason::*;
    let (people, colors, deals) = (game.people() as u64, game.colors() as u64, game.deal_count);
    let is_blind = game.is_unlimited() && !game.is_in_turn();
    let (sure, right_words) = (people - fooled(game) as u64, most_right_words(game));
    let bounds = match game.right.map(|right| right as u64) {
        None => vec![
            (Perfect, Some(people)),
            (Fooled, Some(sure)),
            (Average, if is_blind { Some(people / colors) } else { right_words.map(|words| words / deals) }),
        ],
        Some(right) => vec![
            (Perfect, Some(deals)),
            // Where they may pass, the earliest to speak on any deal has heard nothing.
            (Fooled, (sure < right || (game.pass && game.is_unlimited())).then_some(deals - 1)),
            (Average, right_words.map(|words| words / right)),
            (
                WrongTogether,
                (game.pass && is_blind).then(|| deals * people / (people + right * (colors - 1))),
            ),
            (Chance, game.is_unlimited().then(|| by_chance(game, people - sure, right))),
            (FirstWord, in_a_line(game)),
        ],
    };
    let known = bounds.into_iter().filter_map(|(reason, at_most)| Some(Bound { at_most: at_most?, reason }));
    known.min_by_key(|bound| bound.at_most).unwrap_or(Bound { at_most: u64::MAX, reason: Perfect })
}
