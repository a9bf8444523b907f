//! What a speaker goes by, one word or hat at a time, so that a picture can show it.

use super::Color;
use super::line::Played;
use super::plan::Reason;
use serde::Serialize;

/// A word heard, or a hat seen, that matters to the speaker.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Clue {
    /// Behind the speaker it is a word, and ahead of them a hat.
    pub position: usize,
    pub worth: i32,
    /// Of this clue and those before it.
    pub total: i32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Reasoning {
    pub reason: Reason,
    /// From the back of the line. In the derived plan, the last total turns a dial of the colours to `meant`.
    pub clues: Vec<Clue>,
    pub meant: Color,
}

pub fn reasoning(hats: &[Color], colors: Color, played: &Played, speaker: usize) -> Option<Reasoning> {
    let turn = played.turns.get(speaker)?;
    let worth_of = |position: usize| {
        let color = if position < speaker { played.said[position] } else { hats[position] };
        let points = i32::from(color);
        match turn.reason {
            // With two colours, to turn back is to turn on, so everyone simply counts.
            Reason::Deduce if colors > 2 && position == 0 => Some(points),
            Reason::Deduce if colors > 2 => (points > 0).then_some(-points),
            Reason::Signal | Reason::Deduce => (points > 0).then_some(points),
            Reason::Commonest => (color == turn.meant).then_some(1),
            Reason::Follow => (position == 0).then_some(0),
            Reason::Tell => (position == speaker + 1).then_some(0),
            Reason::Repeat => (position + 1 == speaker).then_some(0),
            Reason::Guess | Reason::Red | Reason::Custom => None,
        }
    };
    let (mut clues, mut total) = (vec![], 0);
    for position in (0..hats.len()).filter(|&position| position != speaker) {
        if let Some(worth) = worth_of(position) {
            total += worth;
            clues.push(Clue { position, worth, total });
        }
    }
    Some(Reasoning { reason: turn.reason, clues, meant: turn.meant })
}
