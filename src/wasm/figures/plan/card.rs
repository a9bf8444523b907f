//! `<hat-rule>`, `<hat-listen>` and `<hat-morning>`, which find the card and use it.

use super::{TEN, color, own_table, seed};
use crate::error::Result;
use crate::hats::card::{Card, RULES, Trial};
use crate::hats::line::{Strays, deal, play};
use crate::hats::plan::Reason;
use crate::hats::size::Size;
use crate::hats::{Color, Played};
use crate::wasm::field::Field;
use crate::wasm::write;
use serde::Serialize;
use std::collections::VecDeque;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The reader is shown the other counts, and asked these.
const ASKED: [usize; 4] = [7, 9, 6, 8];
const MOST_ANSWERS: usize = 1000;

fn card(given: &Field, size: Size) -> Result<Card> {
    let counted = given.get("count")?.choice(&[("reds", 0), ("blues", 1)])?;
    Ok(Card::of(&own_table(given, size)?, counted))
}

#[derive(Serialize, Tsify)]
struct Example {
    count: usize,
    signal: Color,
    hats: Vec<Color>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RuleView {
    card: Card,
    /// Each count that the reader has been shown or has got right, with its signal.
    known: Vec<(usize, Color)>,
    /// The row to give a signal for, until all are right.
    asked: Option<Example>,
    /// The row last answered, and whether rightly.
    answered: Option<(Example, bool)>,
    /// A row that the reader's rule gets wrong.
    counterexample: Option<Example>,
    right_rule: Option<&'static str>,
}

/// A row that is answered wrongly comes round again, with its hats in another order.
pub fn rule(given: &Field) -> Result<JsValue> {
    let (card, ahead) = (card(given, TEN)?, TEN.prisoners - 1);
    let answers = given.get("answers")?.list(0..=MOST_ANSWERS, &color)?;
    let example = |count: usize, turn: usize| {
        let hat = |place: usize| card.replies[usize::from((place * 4 + turn * 2) % ahead < count)];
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
    let rule = given.optional("rule", |rule| rule.choice(&RULES))?;
    let known = (0..=ahead).filter(|count| !waiting.contains(count));
    Ok(write(&RuleView {
        card,
        known: known.map(|count| (count, card.signal(count))).collect(),
        asked: waiting.front().map(|&count| example(count, answers.len())),
        answered,
        counterexample: rule.and_then(|rule| card.counterexample(rule, ahead)).map(|count| example(count, 0)),
        right_rule: RULES
            .iter()
            .find(|(_, rule)| card.counterexample(*rule, ahead).is_none())
            .map(|rule| rule.0),
    }))
}

#[derive(Serialize, Tsify)]
struct TurnView {
    card: Card,
    hats: Vec<Color>,
    played: Played,
    freed: usize,
    /// What the reader should count, the signal for that count, and what they should say.
    count: usize,
    signal: Color,
    word: Color,
    /// For each colour that the reader's own hat might be.
    trials: Vec<Trial>,
}

/// A line in which everyone but perhaps the reader follows the card.
pub fn turn(given: &Field) -> Result<JsValue> {
    let size = TEN.team(given.get("prisoners")?.whole(2..=TEN.prisoners as i64)? as usize);
    let (card, you) = (card(given, size)?, given.get("you")?.index(size.prisoners)?);
    let hats = deal(size, seed(given)?);
    let strays = Strays { slips: &[], answer: given.optional("answer", color)?.map(|answer| (you, answer)) };
    let played =
        play(&hats, size, &strays, &mut |view| Ok((card.word(view.heard, view.seen), Reason::Custom)))?;
    let (heard, seen) = (&played.said[..you], &hats[you + 1..]);
    let count = card.count(heard, seen);
    let (word, trials) = (card.word(heard, seen), [0, 1].map(|own| card.trial(heard, own, seen)).into());
    let freed = played.saved.iter().filter(|&&saved| saved).count();
    Ok(write(&TurnView { card, count, signal: card.signal(count), word, trials, freed, hats, played }))
}
