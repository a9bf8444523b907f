//! Any hat game. Everyone agrees on a plan, hats are dealt, and each person says one word.
//!
//! A plan's *worth* is how many name their own hat on its worst deal or, where the game says how
//! many have to be right, how many deals it wins.

pub mod bounds;
mod formula;
pub mod plan;
mod rules;
pub mod score;
mod search;
mod sight;
pub mod solve;
#[cfg(test)]
mod tests;

use super::Color;
use super::stock::{Deals, count_deals};
use crate::error::{Problem, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MOST_PEOPLE: usize = 1000;
const MOST_DEALS: u64 = 1 << 20;
const LARGEST_EXACT: u64 = (1 << 53) - 1;

/// A colour, or nothing for silence.
pub type Word = Option<Color>;

/// "in-turn": from person 0, and everyone hears. "together": nobody hears anything.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Speaking {
    #[default]
    InTurn,
    Together,
}

/// A game as it is posed. Each number is within its own range.
pub struct Posed {
    pub colors: Option<Color>,
    pub stock: Option<Vec<usize>>,
    pub sees: Vec<Vec<usize>>,
    pub speak: Speaking,
    pub right: Option<usize>,
    pub pass: bool,
}

#[derive(Debug, Clone)]
pub struct Game {
    pub stock: Vec<usize>,
    /// For each person, whom they see, ascending.
    pub sees: Vec<Vec<usize>>,
    pub speak: Speaking,
    pub right: Option<usize>,
    pub pass: bool,
    /// At most `u64::MAX`.
    deal_count: u64,
}

impl Game {
    pub fn new(Posed { colors, stock, mut sees, speak, right, pass }: Posed) -> Result<Self> {
        let people = sees.len();
        if colors.is_some() && stock.is_some() {
            return Err(Problem::NotBoth { other: "colors" }.at("stock"));
        }
        for (who, seen) in sees.iter_mut().enumerate() {
            seen.sort();
            seen.dedup();
            if seen.binary_search(&who).is_ok() {
                return Err(Problem::OwnHat.at("sees"));
            }
        }
        let too_many = Problem::TooManyToWin { limit: MOST_DEALS as usize };
        let too_many = too_many.at(if stock.is_some() { "stock" } else { "people" });
        let stock = stock.unwrap_or_else(|| vec![people; colors.unwrap_or(2).into()]);
        let stock: Vec<_> = stock.into_iter().map(|hats| hats.min(people)).collect();
        let right = right.or(pass.then_some(1));
        let mut game = Self { stock, sees, speak, right, pass, deal_count: 0 };
        game.deal_count = if game.is_unlimited() {
            (game.colors() as u64).saturating_pow(people as u32)
        } else {
            count_deals(&game.stock, people)
        };
        match game.deal_count {
            0 => Err(Problem::TooFewHats { people }.at("stock")),
            count if count > MOST_DEALS && right.is_some() => Err(too_many),
            _ => Ok(game),
        }
    }

    pub fn people(&self) -> usize {
        self.sees.len()
    }

    pub fn colors(&self) -> usize {
        self.stock.len()
    }

    /// No colour can run out, so no hat says anything about another.
    pub fn is_unlimited(&self) -> bool {
        self.colors() > 1 && self.stock.iter().all(|&hats| hats == self.people())
    }

    pub fn is_in_turn(&self) -> bool {
        self.speak == Speaking::InTurn
    }

    pub fn can_see(&self, who: usize, other: usize) -> bool {
        self.sees[who].binary_search(&other).is_ok()
    }

    /// Nothing if JavaScript could not hold the number exactly.
    pub fn deal_count(&self) -> Option<u64> {
        Some(self.deal_count).filter(|&count| count <= LARGEST_EXACT)
    }

    pub fn deals(&self) -> Deals {
        Deals::new(&self.stock, self.people())
    }

    /// All of them, unless there are more than `most`.
    pub fn listed_deals(&self, most: u64) -> Option<Vec<Vec<Color>>> {
        (self.deal_count <= most).then(|| self.deals().listed())
    }

    pub fn seen_by(&self, who: usize, hats: &[Color]) -> Vec<Color> {
        self.sees[who].iter().map(|&other| hats[other]).collect()
    }

    /// What someone hears of the words that are said before theirs.
    pub fn heard<'a>(&self, before: &'a [Word]) -> &'a [Word] {
        if self.is_in_turn() { before } else { &[] }
    }

    /// All that a person may say.
    pub fn words(&self) -> Vec<Word> {
        (0..self.colors() as Color).map(Some).chain(self.pass.then_some(None)).collect()
    }

    pub fn check_deal(&self, hats: &[Color]) -> Result<()> {
        let worn = |color: usize| hats.iter().filter(|&&hat| usize::from(hat) == color).count();
        let fits = self.stock.iter().enumerate().all(|(color, &count)| worn(color) <= count);
        if fits { Ok(()) } else { Err(Problem::NotInStock.at("hats")) }
    }
}
