//! `<hat-rule>`, `<hat-listen>`, `<hat-morning>` and `<hat-slip>`, which find the card and use it.

use super::own_table::{TEN, own_table};
use crate::error::{Result, whole};
use crate::hats::card::{Card, RULES, Rule, Trial};
use crate::hats::line::{Strays, deal};
use crate::hats::size::Size;
use crate::hats::{Color, Played};
use crate::views::input::{SEEDS, list, optional};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use tsify::Tsify;

/// The reader is shown the other counts, and asked these.
const ASKED: [usize; 4] = [7, 9, 6, 8];
const MOST_ANSWERS: usize = 1000;

/// The colour that the reader counts.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Counted {
    #[default]
    Reds = 0,
    Blues = 1,
}

fn card(table: &Option<String>, counted: Counted, size: Size) -> Result<Card> {
    Ok(Card::of(&own_table(table, size)?, counted as Color))
}

#[derive(Default, Deserialize, Tsify)]
pub struct RuleInput {
    pub table: Option<String>,
    pub count: Counted,
    pub answers: Vec<f64>,
    pub rule: Option<Rule>,
}

#[derive(Serialize, Tsify)]
pub struct Example {
    pub count: usize,
    pub signal: Color,
    pub hats: Vec<Color>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct RuleView {
    pub card: Card,
    /// Each count that the reader has been shown or has got right, with its signal.
    pub known: Vec<(usize, Color)>,
    /// The row to give a signal for, until all are right.
    pub asked: Option<Example>,
    /// The row last answered, and whether rightly.
    pub answered: Option<(Example, bool)>,
    /// A row that the reader's rule gets wrong.
    pub counterexample: Option<Example>,
    pub right_rule: Option<Rule>,
}

/// A row that is answered wrongly comes round again, with its hats in another order.
pub fn rule(input: RuleInput) -> Result<RuleView> {
    let (card, ahead) = (card(&input.table, input.count, TEN)?, TEN.prisoners - 1);
    let answers = list("answers", &input.answers, 0..=MOST_ANSWERS, TEN.palette())?;
    let example = |count: usize, turn: usize| {
        let hat = |place: usize| card.counted ^ Color::from((place * 4 + turn * 2) % ahead >= count);
        Example { count, signal: card.signal(count), hats: (0..ahead).map(hat).collect() }
    };
    let (mut waiting, mut answered) = (VecDeque::from(ASKED), None);
    for (turn, &answer) in answers.iter().enumerate() {
        let Some(count) = waiting.pop_front() else { break };
        let is_right = answer == card.signal(count);
        if !is_right {
            waiting.push_back(count);
        }
        answered = Some((example(count, turn), is_right));
    }
    let known = (0..=ahead).filter(|count| !waiting.contains(count));
    let wrong_count = input.rule.and_then(|rule| card.counterexample(rule, ahead));
    Ok(RuleView {
        card,
        known: known.map(|count| (count, card.signal(count))).collect(),
        asked: waiting.front().map(|&count| example(count, answers.len())),
        answered,
        counterexample: wrong_count.map(|count| example(count, 0)),
        right_rule: RULES.into_iter().find(|&rule| card.counterexample(rule, ahead).is_none()),
    })
}

#[derive(Default, Deserialize, Tsify)]
pub struct TurnInput {
    pub table: Option<String>,
    pub count: Counted,
    pub seed: f64,
    pub prisoners: f64,
    pub you: f64,
    pub answer: Option<f64>,
    /// Who says the wrong word.
    pub slip: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TurnView {
    pub card: Card,
    pub hats: Vec<Color>,
    pub played: Played,
    pub freed: usize,
    /// What the reader should count, and what they should then say.
    pub count: usize,
    pub word: Color,
    /// For each colour that the reader's own hat might be.
    pub trials: Vec<Trial>,
    /// The speaker after the slip is misled, and their wrong word puts the rest right.
    pub is_cancelled: bool,
}

/// A line in which everyone but perhaps the reader, or one who slips, follows the card.
pub fn turn(input: TurnInput) -> Result<TurnView> {
    let size = TEN.team(whole("prisoners", input.prisoners, 2..=TEN.prisoners)?);
    let card = card(&input.table, input.count, size)?;
    let you = whole("you", input.you, 0..=size.prisoners - 1)?;
    let hats = deal(size, whole("seed", input.seed, SEEDS)?.into());
    let answer = optional("answer", input.answer, size.palette())?.map(|answer| (you, answer));
    let slip = optional("slip", input.slip, 0..=size.prisoners - 1)?;
    let played = card.play(&hats, &Strays { slips: slip.as_slice(), answer })?;
    let is_cancelled = slip.is_some_and(|slip| played.cancels_slip(slip));
    let (heard, seen) = (&played.said[..you], &hats[you + 1..]);
    let count = card.count(heard.iter().chain(seen));
    let (word, trials) = (card.word(heard, seen), [0, 1].map(|own| card.trial(heard, own, seen)).into());
    Ok(TurnView { card, count, word, trials, is_cancelled, freed: played.freed(), hats, played })
}
