//! `<hat-class>`

use super::card::Counted;
use crate::error::{Problem, Result, whole};
use crate::hats::Color;
use crate::hats::card::Card;
use crate::hats::class::{ClassRule, MOST_PUPILS, hats_of};
use crate::hats::line::Strays;
use crate::hats::size::{COLORS, Size};
use crate::hats::table::Table;
use crate::views::input::{SEEDS, list, optional};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use tsify::Tsify;

const PUPILS: RangeInclusive<usize> = 2..=MOST_PUPILS;
const LAST_ROUND: u32 = 999;
const ROUNDS_ON_A_CARD: u32 = 3;
/// The worksheet's lines, and the place that is asked about in each.
const EXERCISES: [(usize, usize); 5] = [(6, 0), (8, 0), (5, 1), (6, 3), (8, 5)];
const WORKSHEET_CARD: Card = Card { counted: 1, words: [0, 1] };

#[derive(Default, Deserialize, Tsify)]
pub struct DealInput {
    pub prisoners: f64,
    pub colors: f64,
    pub seed: f64,
    pub round: f64,
}

struct Class {
    size: Size,
    seed: u32,
    round: u32,
}

impl DealInput {
    fn class(&self) -> Result<Class> {
        let prisoners = whole("prisoners", self.prisoners, PUPILS)?;
        Ok(Class {
            size: Size { prisoners, colors: whole("colors", self.colors, COLORS)? },
            seed: whole("seed", self.seed, SEEDS)?,
            round: whole("round", self.round, 1..=LAST_ROUND)?,
        })
    }
}

#[derive(Default, Deserialize, Tsify)]
pub struct ClassInput {
    pub deal: DealInput,
    pub seat: Option<f64>,
    pub said: Vec<f64>,
    pub count: Counted,
    pub even: Option<f64>,
    pub points: Vec<f64>,
}

impl ClassInput {
    /// Nothing is guessed: without a rule, nobody is blamed.
    fn rule(&self, size: Size) -> Result<Option<ClassRule>> {
        let even: Option<Color> = optional("even", self.even, 0..=1)?;
        if size.colors == 2 {
            let card = |even| Card { counted: self.count as Color, words: [even, 1 - even] };
            return Ok(even.map(|even| ClassRule::Card(card(even))));
        }
        if self.points.is_empty() {
            return Ok(None);
        }
        let points = list("points", &self.points, size.base()..=size.base(), size.palette())?;
        if size.palette().any(|value| !points.contains(&value)) {
            return Err(Problem::RepeatedPoints.at("points"));
        }
        Ok(Some(ClassRule::Points(points)))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct ClassView {
    pub pupil_range: (usize, usize),
    pub color_range: (Color, Color),
    pub last_round: u32,
    /// With a seat, the hats ahead of it. No other hat leaves Rust until all have spoken.
    pub ahead: Vec<Color>,
    pub outcome: Option<Outcome>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Outcome {
    pub hats: Vec<Color>,
    pub saved: Vec<bool>,
    /// If there is a rule: each place where it was broken, with the word that it called for.
    pub slips: Option<Vec<(usize, Color)>>,
}

pub fn view(input: ClassInput) -> Result<ClassView> {
    let Class { size, seed, round } = input.deal.class()?;
    let hats = hats_of(size, seed, round);
    let seat = optional("seat", input.seat, 1..=size.prisoners)?;
    let said = list("said", &input.said, 0..=size.prisoners, size.palette())?;
    let rule = input.rule(size)?;
    let outcome = (said.len() == size.prisoners).then(|| Outcome {
        saved: said.iter().zip(&hats).map(|(word, hat)| word == hat).collect(),
        slips: rule.map(|rule| rule.slips(&hats, &said)),
        hats: hats.clone(),
    });
    Ok(ClassView {
        pupil_range: PUPILS.into_inner(),
        color_range: COLORS.into_inner(),
        last_round: LAST_ROUND,
        ahead: seat.map_or(vec![], |seat| hats[seat..].to_vec()),
        outcome,
    })
}

#[derive(Serialize, Tsify)]
pub struct ClassPaper {
    /// For the cards: this round and the next few, each with its hats.
    pub rounds: Vec<(u32, Vec<Color>)>,
    pub sheet: HatSheet,
}

#[derive(Serialize, Tsify)]
pub struct HatSheet {
    /// The rows of a table for three.
    pub table: Vec<Vec<Color>>,
    pub lines: Vec<Exercise>,
}

#[derive(Serialize, Tsify)]
pub struct Exercise {
    pub heard: Vec<Color>,
    pub seen: Vec<Color>,
    pub word: Color,
}

pub fn paper(input: DealInput) -> Result<ClassPaper> {
    let Class { size, seed, round } = input.class()?;
    let rounds = (round..round + ROUNDS_ON_A_CARD).map(|round| (round, hats_of(size, seed, round)));
    Ok(ClassPaper { rounds: rounds.collect(), sheet: worksheet(seed)? })
}

fn worksheet(seed: u32) -> Result<HatSheet> {
    let mut lines = vec![];
    // Past the last round, so that a worksheet gives no round's hats away.
    for ((prisoners, place), round) in EXERCISES.into_iter().zip(LAST_ROUND + ROUNDS_ON_A_CARD..) {
        let size = Size::new(prisoners, 2)?;
        let hats = hats_of(size, seed, round);
        let said = WORKSHEET_CARD.play(&hats, &Strays::default())?.said;
        lines.push(Exercise {
            heard: said[..place].to_vec(),
            seen: hats[place + 1..].to_vec(),
            word: said[place],
        });
    }
    Ok(HatSheet { table: Table::derive(Size::new(3, 2)?).rows(), lines })
}
