//! Plays a plan on every deal. It knows nothing of how the plan was found.

use super::plan::{GameRule, play_with};
use super::{Game, Word};
use crate::hats::Color;
use crate::meter::Meter;

/// Looking at this many hats or words is one unit of effort.
const GLANCES_PER_UNIT: usize = 16;

pub struct Scored {
    pub worth: u64,
    /// A deal on which it does worst.
    pub worst: Vec<Color>,
}

pub fn count_right(hats: &[Color], said: &[Word]) -> usize {
    hats.iter().zip(said).filter(|&(&hat, &word)| word == Some(hat)).count()
}

/// Nothing if the game has no such thing as winning a deal.
pub fn is_won(game: &Game, hats: &[Color], said: &[Word]) -> Option<bool> {
    let (needed, right) = (game.right?, count_right(hats, said));
    Some(right >= needed && !(game.pass && said.iter().flatten().count() > right))
}

/// About how many hats and words are looked at on one deal.
pub fn glances(game: &Game, rule: &GameRule) -> usize {
    let people = game.people();
    let heard = if game.is_in_turn() { people * people / 2 } else { 0 };
    let known = heard + game.sees.iter().map(Vec::len).sum::<usize>();
    match rule {
        GameRule::Always { .. } => 2 * people,
        GameRule::Leftover => 30 * people + 2 * known,
        _ => 6 * people + known,
    }
}

pub async fn score(game: &Game, rule: &GameRule, meter: &Meter) -> Scored {
    let (mut deals, mut said, mut worst) = (game.deals(), vec![], vec![]);
    let (mut played, mut won, mut lowest) = (0, 0, (true, usize::MAX));
    let cost = glances(game, rule).div_ceil(GLANCES_PER_UNIT);
    while let Some(hats) = deals.next_deal() {
        play_with(game, hats, &mut said, |outlook| rule.word(outlook));
        let result = (is_won(game, hats, &said) == Some(true), count_right(hats, &said));
        (played, won) = (played + 1, won + u64::from(result.0));
        if result < lowest {
            (lowest, worst) = (result, hats.to_vec());
        }
        if played % 64 == 0 {
            meter.report(played, game.deal_count as usize);
            meter.spend(64 * cost).await;
        }
    }
    Scored { worth: if game.right.is_some() { won } else { lowest.1 as u64 }, worst }
}
