//! A riddle told from start to end, with the reason that each deal falls.

use super::{Deal, Deduced, HatAnswer, Reasoning, Riddle};
use crate::hats::Color;
use crate::meter::Meter;
use serde::{Deserialize, Serialize};

/// More deals than this are only counted.
const MOST_DRAWN: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Given(HatAnswer),
    /// This person says whatever is true, and names their hat if they can.
    Asked(usize),
}

/// Why a deal is crossed out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[cfg_attr(feature = "internal-figures", tsify(missing_as_null))]
pub struct Fall {
    pub turn: usize,
    /// The answer that it does not fit.
    pub answer: HatAnswer,
    /// What that speaker would have known their hat to be.
    pub known: Option<Color>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[cfg_attr(feature = "internal-figures", tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Dealt {
    pub hats: Vec<Color>,
    pub fall: Option<Fall>,
    /// It fits what the reader sees.
    pub looks_right: bool,
}

impl Dealt {
    pub fn stands_after(&self, turns: usize) -> bool {
        self.fall.is_none_or(|fall| fall.turn >= turns)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[cfg_attr(feature = "internal-figures", tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Story {
    pub turns: Vec<Vec<HatAnswer>>,
    /// How many deals stand at the start, and after each turn.
    pub left: Vec<usize>,
    pub end: Deduced,
    /// The real deal. If it falls, or there is none, the story cannot happen with these hats.
    pub truth: Option<Dealt>,
    /// Those that stand after `drawn_after` turns, when they are first few enough to draw.
    pub drawn: Vec<Dealt>,
    pub drawn_after: usize,
    /// For each colour, the longest standing deal that looks right and puts it on the reader.
    pub trials: Vec<Option<Dealt>>,
}

/// Without `hats`, the real deal is the first that stands when one is needed.
pub async fn tell(
    riddle: &Riddle,
    script: &[Vec<Line>],
    hats: Option<Deal>,
    you: usize,
    meter: &Meter,
) -> Story {
    let mut reasoning = Reasoning::new(riddle);
    let mut truth = reasoning.deals.iter().position(|&deal| Some(deal) == hats);
    let first_standing = |reasoning: &Reasoning| reasoning.standing.first().copied().map(usize::from);
    let mut falls = vec![None; reasoning.deals.len()];
    let (mut turns, mut left) = (vec![], vec![reasoning.standing.len()]);
    for (turn, lines) in script.iter().enumerate() {
        meter.report(turn, script.len());
        let mut answers = vec![];
        for &line in lines {
            answers.push(match line {
                Line::Given(answer) => answer,
                Line::Asked(who) => {
                    truth = truth.or(first_standing(&reasoning));
                    match truth {
                        Some(number) => reasoning.answer(who, number, meter).await,
                        None => HatAnswer::spoken(who, false, None),
                    }
                }
            });
        }
        let note =
            &mut |number, place, known| falls[number] = Some(Fall { turn, answer: answers[place], known });
        reasoning.hear(&answers, note, meter).await;
        left.push(reasoning.standing.len());
        turns.push(answers);
    }
    let truth = truth.or(first_standing(&reasoning));

    let (deals, seen_in) = (&reasoning.deals, riddle.eyes(you));
    let looks_right =
        |number: usize| truth.is_some_and(|truth| seen_in(deals[truth]) == seen_in(deals[number]));
    let dealt = |number: usize| Dealt {
        hats: (0..riddle.people()).map(|who| deals[number].hat(who)).collect(),
        fall: falls[number],
        looks_right: looks_right(number),
    };
    let turns_survived = |number: &usize| falls[*number].map_or(turns.len(), |fall: Fall| fall.turn);
    let trial = |color: usize| {
        let is_trial = |&number: &usize| looks_right(number) && usize::from(deals[number].hat(you)) == color;
        (0..deals.len()).rev().filter(is_trial).max_by_key(turns_survived)
    };
    let drawn_after = left.iter().position(|&count| count <= MOST_DRAWN).unwrap_or(left.len());
    Story {
        end: reasoning.deduced(),
        truth: truth.map(dealt),
        drawn: (0..deals.len()).filter(|number| turns_survived(number) >= drawn_after).map(dealt).collect(),
        drawn_after,
        trials: (0..riddle.stock.len()).map(|color| trial(color).map(dealt)).collect(),
        turns,
        left,
    }
}
