//! `<hat-trick>`

use super::card::Counted;
use super::own_table::{TEN, own_table};
use crate::error::{Result, whole};
use crate::hats::Color;
use crate::hats::card::Card;
use crate::hats::line::deal;
use crate::hats::size::Size;
use crate::hats::square::Square;
use crate::random::Random;
use crate::views::input::{SEEDS, list, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const SIDE: usize = 6;
const INNER: usize = (SIDE - 1) * (SIDE - 1);

#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrickInput {
    pub table: Option<String>,
    pub count: Counted,
    pub seed: f64,
    /// The hats that the reader flipped before the guard added his, by their places in the whole square.
    pub arranged: Vec<f64>,
    /// The one that they flipped after.
    pub flipped: Option<f64>,
    /// The reader is the guard: the square is another, and they do not know which hat was flipped.
    pub is_guard: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct TrickView {
    pub side: usize,
    pub hats: Vec<Color>,
    /// The hat that the guard's method points to.
    pub found: Option<usize>,
    pub counted: Color,
    /// How many of that colour each row has, and each column.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    /// Whether the guard makes those counts odd.
    pub is_odd: bool,
}

pub fn view(input: TrickInput) -> Result<TrickView> {
    let table = own_table(&input.table, TEN.team(SIDE))?;
    let card = Card::of(&table, input.count as Color);
    let seed = 2 * u64::from(whole::<u32>("seed", input.seed, SEEDS)?) + u64::from(input.is_guard);
    let places = 0..=SIDE * SIDE - 1;
    let mut inner = deal(Size { prisoners: INNER, colors: 2 }, seed);
    for place in list("arranged", &input.arranged, 0..=INNER, places.clone())? {
        let (row, column) = (place / SIDE, place % SIDE);
        if row.max(column) < SIDE - 1 && !input.is_guard {
            inner[row * (SIDE - 1) + column] ^= 1;
        }
    }
    let mut square = Square::around(&inner, &table);
    let counts = |lines: Vec<Vec<Color>>| lines.iter().map(|line| card.count(line)).collect::<Vec<_>>();
    let is_odd = counts(square.rows())[0] % 2 == 1;
    let secret = Random::new(!seed).between(0, *places.end() as i64) as usize;
    let own = optional("flipped", input.flipped, places)?;
    if let Some(place) = if input.is_guard { Some(secret) } else { own } {
        square.flip(place);
    }
    Ok(TrickView {
        side: SIDE,
        found: square.find_flipped(),
        counted: card.counted,
        rows: counts(square.rows()),
        columns: counts(square.columns()),
        is_odd,
        hats: square.hats,
    })
}
