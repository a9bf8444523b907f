//! A table for two colours, shrunk to one line for everybody: count every hat and word of one colour
//! that you see or hear, and say one word if that is odd and the other if it is even.

use super::Color;
use super::line::{Played, Strays, play, size_of};
use super::plan::Reason;
use super::table::Table;
use crate::error::Result;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Card {
    pub counted: Color,
    /// The word for an even count, and for an odd one.
    pub words: [Color; 2],
}

/// What the first speaker would have counted and said, if the listener wore some colour.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Trial {
    pub count: usize,
    pub word: Color,
    pub agrees: bool,
}

/// A guess at when the signal is "red", by the count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Small,
    Large,
    Odd,
    Even,
}

pub const RULES: [Rule; 4] = [Rule::Small, Rule::Large, Rule::Odd, Rule::Even];

impl Card {
    /// Read off the table, so that it is in the terms of whoever made that.
    pub fn of(table: &Table, counted: Color) -> Self {
        let mut card = Self { counted, words: [0; 2] };
        for (row, &signal) in table.signals.iter().enumerate() {
            card.words[card.count(&table.size.row_hats(row)) % 2] = signal;
        }
        card
    }

    pub fn count<'a>(&self, colors: impl IntoIterator<Item = &'a Color>) -> usize {
        colors.into_iter().filter(|&&color| color == self.counted).count()
    }

    pub fn signal(&self, count: usize) -> Color {
        self.words[count % 2]
    }

    /// What the card tells its holder to say.
    pub fn word(&self, heard: &[Color], seen: &[Color]) -> Color {
        self.signal(self.count(heard.iter().chain(seen)))
    }

    /// A line in which everyone follows the card, but for the `strays`.
    pub fn play(&self, hats: &[Color], strays: &Strays) -> Result<Played> {
        play(hats, size_of(hats, 2)?, strays, &mut |view| {
            Ok((self.word(view.heard, view.seen), Reason::Custom))
        })
    }

    pub fn trial(&self, heard: &[Color], own: Color, seen: &[Color]) -> Trial {
        let count = self.count(heard.iter().skip(1).chain([&own]).chain(seen));
        let word = self.signal(count);
        Trial { count, word, agrees: heard.first() == Some(&word) }
    }

    /// A count, among so many hats, for which the rule gives the wrong signal.
    pub fn counterexample(&self, rule: Rule, hats: usize) -> Option<usize> {
        let says_red = |count: usize| match rule {
            Rule::Small => 2 * count < hats,
            Rule::Large => 2 * count > hats,
            Rule::Odd => !count.is_multiple_of(2),
            Rule::Even => count.is_multiple_of(2),
        };
        (1..=hats).find(|&count| says_red(count) != (self.signal(count) == 0))
    }
}
