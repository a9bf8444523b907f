//! A line played by real people, who may say anything.

use super::Color;
use super::card::Card;
use super::line::deal;
use super::size::Size;

pub const MOST_PUPILS: usize = 40;

/// Every device works a round's hats out for itself, so a new round needs no message.
pub fn hats_of(size: Size, seed: u32, round: u32) -> Vec<Color> {
    deal(size, u64::from(round) << 32 | u64::from(seed))
}

/// What a class has agreed on.
#[derive(Debug)]
pub enum ClassRule {
    Card(Card),
    /// Each colour's points, which are 0, 1, 2 and so on in some order. The first word is the colour
    /// whose points are the remainder of all those ahead, and the others name what is missing from it.
    Points(Vec<Color>),
}

impl ClassRule {
    pub fn word(&self, heard: &[Color], seen: &[Color]) -> Color {
        let points = match self {
            Self::Card(card) => return card.word(heard, seen),
            Self::Points(points) => points,
        };
        let worth = |&color: &Color| i64::from(points[usize::from(color)]);
        let known: i64 = heard.iter().skip(1).chain(seen).map(worth).sum();
        let wanted =
            heard.first().map_or(known, |first| worth(first) - known).rem_euclid(points.len() as i64);
        (0..).take(points.len()).find(|color| worth(color) == wanted).unwrap_or(0)
    }

    /// Each place where someone slipped, with the word that the rule called for after those really said.
    pub fn slips(&self, hats: &[Color], said: &[Color]) -> Vec<(usize, Color)> {
        let meant = (0..said.len()).map(|place| (place, self.word(&said[..place], &hats[place + 1..])));
        meant.filter(|&(place, word)| said[place] != word).collect()
    }
}
