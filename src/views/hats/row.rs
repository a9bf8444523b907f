//! `<hat-row>`

use super::card::{Counted, Example};
use super::own_table::{TEN, own_table};
use crate::error::{Result, check_length, whole};
use crate::hats::Color;
use crate::hats::card::Card;
use crate::hats::letters::read_hats;
use crate::random::Random;
use crate::views::input::SEEDS;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const AHEAD: usize = TEN.prisoners - 1;
const USUAL_ROW: &str = "RBBRRBRBR";
/// How many hats are flipped to make each new row, by turns. No single answer fits three in a row.
const FLIPS: [usize; 6] = [1, 0, 2, 1, 3, 2];

#[derive(Default, Deserialize, Tsify)]
pub struct RowInput {
    pub table: Option<String>,
    pub count: Counted,
    pub hats: Option<String>,
    /// The row as it was when the task began.
    pub from: Option<String>,
    pub seed: f64,
}

#[derive(Serialize, Tsify)]
pub struct RowView {
    pub counted: Color,
    pub own: Example,
    pub from: Example,
    /// How many hats differ between those two.
    pub changed: usize,
    /// Their row with the same hats in another order.
    pub shuffled: Vec<Color>,
    /// A new row, whose signal they are to call.
    pub asked: Example,
}

fn read_row(field: &str, text: &Option<String>) -> Result<Vec<Color>> {
    let hats = read_hats(text.as_deref().unwrap_or(USUAL_ROW), 2).map_err(|problem| problem.at(field))?;
    check_length(field, hats.len(), AHEAD..=AHEAD)?;
    Ok(hats)
}

/// In an order that differs, unless all are alike.
fn shuffled(hats: &[Color], seed: u64) -> Vec<Color> {
    let (mut random, mut mixed) = (Random::new(seed), hats.to_vec());
    for place in 1..mixed.len() {
        mixed.swap(place, random.between(0, place as i64) as usize);
    }
    if mixed == hats {
        mixed.rotate_left(1);
    }
    mixed
}

pub fn view(input: RowInput) -> Result<RowView> {
    let table = own_table(&input.table, TEN)?;
    let card = Card::of(&table, input.count as Color);
    let example =
        |hats: Vec<Color>| Example { count: card.count(&hats), signal: table.signal_for(&hats), hats };
    let (own, from) = (read_row("hats", &input.hats)?, read_row("from", &input.from)?);
    let seed: u32 = whole("seed", input.seed, SEEDS)?;

    let mut asked = shuffled(&own, seed.into());
    let commoner = Color::from(2 * own.iter().sum::<Color>() as usize > AHEAD);
    let flips = FLIPS[seed as usize % FLIPS.len()];
    asked.iter_mut().filter(|hat| **hat == commoner).take(flips).for_each(|hat| *hat ^= 1);
    Ok(RowView {
        counted: card.counted,
        changed: own.iter().zip(&from).filter(|(now, then)| now != then).count(),
        shuffled: shuffled(&own, TEN.row_number(&own) as u64),
        asked: example(asked),
        own: example(own),
        from: example(from),
    })
}
