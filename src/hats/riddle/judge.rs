//! The reader's answer, against what they can know by now.

use super::story::Dealt;
use crate::hats::Color;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    NotYet,
    Unsure,
    Names(Color),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// The reader's hat, if they can know it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<Color>,
    /// "I can't know" solves only a story that is over.
    pub is_solved: bool,
    pub is_wrong: bool,
    /// The colour named is possible, but so is another.
    pub is_guess: bool,
    /// The deal that speaks against a wrong answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objection: Option<Dealt>,
}

/// `trials` are a story's, and the reader has `heard` so many of its `turns`.
pub fn judge(trials: &[Option<Dealt>], heard: usize, turns: usize, reply: Reply) -> Judgement {
    let trial = |color: Color| trials.get(usize::from(color))?.as_ref();
    let stands = |&color: &Color| trial(color).is_some_and(|dealt| dealt.stands_after(heard));
    let possible: Vec<_> = (0..trials.len() as Color).filter(stands).collect();
    let right = if let [only] = possible[..] { Some(only) } else { None };
    let said = if let Reply::Names(color) = reply { Some(color) } else { None };

    let is_right = reply != Reply::NotYet && said == right;
    let mistaken = said.filter(|_| !is_right);
    let is_guess = mistaken.as_ref().is_some_and(stands);
    let rival = possible.into_iter().find(|&color| Some(color) != said);
    Judgement {
        right,
        said,
        is_solved: is_right && (right.is_some() || heard == turns),
        is_wrong: reply != Reply::NotYet && !is_right,
        is_guess,
        objection: if is_guess { rival } else { mistaken }.and_then(trial).cloned(),
    }
}
