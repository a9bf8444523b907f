//! Riddles with a known stock of hats, and people who say whether they know their own.
//!
//! A *deal* is a colour for each person. Everybody reasons perfectly, so they all agree on which
//! deals are still *standing*: those that fit the stock and every answer so far. A person knows
//! when their hat has one colour in all the standing deals that look the same to them.

pub mod judge;
pub mod notation;
pub mod story;

use super::Color;
use super::stock::{Deals, count_deals};
use crate::error::{Problem, Result};
use crate::meter::Meter;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MOST_PEOPLE: usize = 16;
pub const MOST_TURNS: usize = 200;
pub const LARGEST_STOCK: usize = 1_000_000_000;
const MOST_DEALS: usize = 1 << 16;

/// Going over this many deals is one unit of effort.
const DEALS_PER_UNIT: usize = 8;

/// Four bits for each person.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Deal(u64);

impl Deal {
    fn of(hats: &[Color]) -> Self {
        hats.iter().enumerate().fold(Self::default(), |deal, (who, &hat)| deal.with(who, hat))
    }

    pub fn hat(self, who: usize) -> Color {
        (self.0 >> (4 * who) & 0xf) as Color
    }

    /// For someone who has no hat yet.
    pub fn with(self, who: usize, hat: Color) -> Self {
        Self(self.0 | u64::from(hat) << (4 * who))
    }
}

/// A set of colours, one bit each.
#[derive(Debug, Clone, Copy, Default)]
pub struct Colors(u8);

impl Colors {
    fn add(&mut self, color: Color) {
        self.0 |= 1 << color;
    }

    pub fn only(self) -> Option<Color> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as Color)
    }

    fn listed(self) -> Vec<Color> {
        (0..8).filter(|color| self.0 >> color & 1 == 1).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct HatAnswer {
    pub who: usize,
    pub knows: bool,
    /// Their hat, if they know it and name it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// In place of `knows`: whether they raise a hand, for seeing a hat of that colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<bool>,
}

impl HatAnswer {
    pub fn spoken(who: usize, knows: bool, color: Option<Color>) -> Self {
        Self { who, knows, color, hand: None }
    }

    pub fn by_hand(who: usize, is_raised: bool, color: Color) -> Self {
        Self { who, knows: false, color: Some(color), hand: Some(is_raised) }
    }

    fn fits(self, known: Option<Color>) -> bool {
        self.knows == known.is_some() && (self.color.is_none() || self.color == known)
    }
}

/// "ahead": each person sees those with higher numbers. "all": each sees all the others.
/// "neighbours": they stand in a ring, and each sees the person on either side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Sight {
    Ahead,
    All,
    Neighbours,
}

impl Sight {
    /// For each person, whom they see.
    pub fn among(self, people: usize) -> Vec<Vec<usize>> {
        let sees = |who: usize, other: usize| match self {
            Self::Ahead => other > who,
            Self::All => other != who,
            Self::Neighbours => other != who && [1, people - 1].contains(&who.abs_diff(other)),
        };
        (0..people).map(|who| (0..people).filter(|&other| sees(who, other)).collect()).collect()
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Riddle {
    /// How many hats there are of each colour.
    pub stock: Vec<usize>,
    /// For each person, whom they see.
    pub sees: Vec<Vec<usize>>,
}

impl Riddle {
    pub fn new(stock: Vec<usize>, sees: Vec<Vec<usize>>) -> Result<Self> {
        if sees.iter().enumerate().any(|(who, seen)| seen.contains(&who)) {
            return Err(Problem::OwnHat.at("sees"));
        }
        if count_deals(&stock, sees.len()) > MOST_DEALS as u64 {
            return Err(Problem::TooManyDeals { limit: MOST_DEALS }.at("stock"));
        }
        Ok(Self { stock, sees })
    }

    pub fn people(&self) -> usize {
        self.sees.len()
    }

    /// The deal in which each person wears one of these.
    pub fn wearing(&self, hats: &[Color]) -> Result<Deal, Problem> {
        if hats.len() != self.people() {
            return Err(Problem::HatCount { count: self.people() });
        }
        let worn = |color: Color| hats.iter().filter(|&&hat| hat == color).count();
        if hats.iter().any(|&hat| worn(hat) > self.stock.get(usize::from(hat)).copied().unwrap_or(0)) {
            return Err(Problem::NotInStock);
        }
        Ok(Deal::of(hats))
    }

    /// Turns a deal into as much of it as someone sees.
    pub fn eyes(&self, who: usize) -> impl Fn(Deal) -> Deal {
        let Deal(mask) = self.sees[who].iter().fold(Deal::default(), |mask, &seen| mask.with(seen, 0xf));
        move |Deal(hats)| Deal(hats & mask)
    }

    /// In dictionary order.
    fn deals(&self) -> Vec<Deal> {
        let mut deals = Deals::new(&self.stock, self.people());
        std::iter::from_fn(|| deals.next_deal().map(Deal::of)).collect()
    }

    fn sees_color(&self, who: usize, color: Option<Color>, deal: Deal) -> bool {
        self.sees[who].iter().any(|&seen| Some(deal.hat(seen)) == color)
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Deduced {
    /// How many deals fit all that was said. 0 if the story cannot happen.
    pub deals: usize,
    /// For each person, the colours that their hat can still have, ascending.
    pub hats: Vec<Vec<Color>>,
}

/// What everybody can work out. Deals go by their numbers, which fit 16 bits.
pub struct Reasoning<'a> {
    riddle: &'a Riddle,
    pub deals: Vec<Deal>,
    pub standing: Vec<u16>,
    /// For each person who has spoken and each deal, the number of their *view*: deals that look
    /// the same to them share one.
    views: Vec<Vec<u16>>,
}

impl<'a> Reasoning<'a> {
    pub fn new(riddle: &'a Riddle) -> Self {
        let deals = riddle.deals();
        let standing = (0..deals.len()).map(|number| number as u16).collect();
        Self { riddle, deals, standing, views: vec![vec![]; riddle.people()] }
    }

    fn number_views(&self, who: usize) -> Vec<u16> {
        let (seen_in, mut numbers) = (self.riddle.eyes(who), FxHashMap::default());
        let number = |&deal| {
            let next = numbers.len() as u16;
            *numbers.entry(seen_in(deal)).or_insert(next)
        };
        self.deals.iter().map(number).collect()
    }

    /// For each of their views, the colours that their own hat could have.
    async fn doubts(&mut self, who: usize, meter: &Meter) -> Vec<Colors> {
        if self.views[who].is_empty() {
            self.views[who] = self.number_views(who);
            meter.spend(self.deals.len()).await;
        }
        let (views, mut doubts) = (&self.views[who], vec![Colors::default(); self.deals.len()]);
        for number in self.standing.iter().copied().map(usize::from) {
            doubts[usize::from(views[number])].add(self.deals[number].hat(who));
        }
        meter.spend(self.standing.len() / DEALS_PER_UNIT).await;
        doubts
    }

    /// What someone would say now, in the deal with this number.
    pub async fn answer(&mut self, who: usize, number: usize, meter: &Meter) -> HatAnswer {
        let color = self.doubts(who, meter).await[usize::from(self.views[who][number])].only();
        HatAnswer::spoken(who, color.is_some(), color)
    }

    /// Takes answers that are given at one moment. `crossed_out` is told of each deal that falls:
    /// its number, the place of an answer that it does not fit, and what that speaker would have known.
    pub async fn hear(
        &mut self,
        turn: &[HatAnswer],
        crossed_out: &mut dyn FnMut(usize, usize, Option<Color>),
        meter: &Meter,
    ) {
        // Nobody has heard the others yet, so all make up their minds before any deal falls.
        let mut minds = vec![];
        for answer in turn {
            minds.push(self.doubts(answer.who, meter).await);
        }
        for (place, (answer, doubts)) in turn.iter().zip(minds).enumerate() {
            let views = &self.views[answer.who];
            self.standing.retain(|&number| {
                let known = doubts[usize::from(views[usize::from(number)])].only();
                let sees =
                    || self.riddle.sees_color(answer.who, answer.color, self.deals[usize::from(number)]);
                let fits = answer.hand.map_or_else(|| answer.fits(known), |is_raised| is_raised == sees());
                if !fits {
                    crossed_out(number.into(), place, known);
                }
                fits
            });
            meter.spend(self.standing.len() / DEALS_PER_UNIT).await;
        }
    }

    pub fn deduced(&self) -> Deduced {
        let colors_of = |who| {
            let mut colors = Colors::default();
            self.standing.iter().for_each(|&number| colors.add(self.deals[usize::from(number)].hat(who)));
            colors.listed()
        };
        Deduced { deals: self.standing.len(), hats: (0..self.riddle.people()).map(colors_of).collect() }
    }
}

pub async fn deduce(riddle: &Riddle, turns: &[Vec<HatAnswer>], meter: &Meter) -> Deduced {
    let mut reasoning = Reasoning::new(riddle);
    for turn in turns {
        reasoning.hear(turn, &mut |_, _, _| {}, meter).await;
    }
    reasoning.deduced()
}
