use super::job::Job;
use super::picture::Tiling;
use crate::error::Result;
use crate::hats::line::{Strays, deal, play_agreed};
use crate::hats::narrow::narrow;
use crate::hats::plan::PLANS;
use crate::hats::score::score_agreed;
use crate::hats::size::{LISTED_ROWS, PRISONERS, SCORED_LINES, Size};
use crate::hats::summary::{LARGEST_DIVISOR, MOST_POINTS, NAMED, Recipe, Value, discover, summarize};
use crate::hats::table::Table;
use crate::hats::{Color, hand};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const ROWS_SHOWN: usize = 4;
const VALUES_SHOWN: usize = 10;

fn settings(options: JsValue) -> Field {
    Field::argument("settings", options)
}

fn listed_table(options: &Field) -> Result<Table> {
    Ok(Table::derive(read::size(options)?.within(LISTED_ROWS)?))
}

fn hand_size(options: &Field) -> Result<Size> {
    let size = read::size(options)?;
    options.get("prisoners")?.whole(2..=hand::most_prisoners(size.colors) as i64)?;
    Ok(size)
}

#[derive(Serialize, Tsify)]
struct HatLimits {
    line: i64,
    scored: usize,
    listed: usize,
    hand: usize,
    points: u8,
    divisor: u8,
}

/// The most prisoners for each use, and the largest numbers in a recipe.
#[wasm_bindgen(js_name = hatLimits, unchecked_return_type = "HatLimits")]
pub fn hat_limits(options: JsValue) -> Result<JsValue> {
    let colors = read::colors(&settings(options))?;
    Ok(write(&HatLimits {
        line: *PRISONERS.end(),
        scored: SCORED_LINES.most_prisoners(colors),
        listed: LISTED_ROWS.most_prisoners(colors),
        hand: hand::most_prisoners(colors),
        points: MOST_POINTS,
        divisor: LARGEST_DIVISOR,
    }))
}

#[wasm_bindgen(js_name = dealHats, unchecked_return_type = "number[]")]
pub fn deal_hats(options: JsValue, seed: u32) -> Result<JsValue> {
    Ok(write(&deal(read::size(&settings(options))?, seed.into())))
}

#[wasm_bindgen(js_name = playLine, unchecked_return_type = "Played")]
pub fn play_line(options: JsValue) -> Result<JsValue> {
    let options = settings(options);
    let colors = read::colors(&options)?;
    let hats = read::hats(&options.get("hats")?, colors)?;
    let you = options.optional("you", |you| you.index(hats.len()))?;
    let answer = options.optional("answer", |word| Ok(word.index(colors.into())? as Color))?;
    let strays = Strays { slips: &read::slips(&options, hats.len())?, answer: you.zip(answer) };
    Ok(write(&play_agreed(&hats, colors, options.get("plan")?.choice(&PLANS)?, &strays)?))
}

#[wasm_bindgen(js_name = scorePlan, unchecked_return_type = "Task<Score>")]
pub fn score_plan(options: JsValue) -> Result<Job> {
    let options = settings(options);
    let (size, plan) = (read::size(&options)?.within(SCORED_LINES)?, options.get("plan")?.choice(&PLANS)?);
    Ok(Job::new(async move |meter| Ok(write(&score_agreed(size, plan, meter).await?))))
}

/// `lines` for scoring or `rows` for a table: how many there are, if that is within the limit.
#[wasm_bindgen(js_name = countHats)]
pub fn count_hats(options: JsValue, whole_lines: bool) -> Result<usize> {
    let size = read::size(&settings(options))?;
    Ok(if whole_lines {
        size.within(SCORED_LINES)?.rows() * size.base()
    } else {
        size.within(LISTED_ROWS)?.rows()
    })
}

#[wasm_bindgen(js_name = judgeTable, unchecked_return_type = "HandTable")]
pub fn judge_table(options: JsValue) -> Result<JsValue> {
    let options = settings(options);
    let size = hand_size(&options)?;
    let signal = |signal: &Field| {
        (!signal.value.is_null()).then(|| Ok(signal.index(size.base())? as Color)).transpose()
    };
    let signals = options.get("signals")?.list(size.rows()..=size.rows(), &signal)?;
    Ok(write(&hand::judge(size, &signals)))
}

#[wasm_bindgen(js_name = tryEveryTable, unchecked_return_type = "Task<EveryTable>")]
pub fn try_every_table(options: JsValue) -> Result<Job> {
    let size = hand_size(&settings(options))?;
    Ok(Job::new(async move |meter| Ok(write(&hand::try_every_table(size, meter).await))))
}

/// The derived table, as tiles in reading order.
#[wasm_bindgen]
pub struct Tiles {
    /// Tiles across.
    pub width: usize,
    /// Tiles down.
    pub height: usize,
    table: Table,
    rows: Vec<usize>,
}

#[derive(Serialize, Tsify)]
struct Narrowed {
    /// The columns that the prisoner knows, in the order they are used.
    clues: Vec<usize>,
    /// After each number of clues, from none: how many rows still fit, and the first few.
    left: Vec<(usize, Vec<Vec<Color>>)>,
}

#[wasm_bindgen]
impl Tiles {
    /// The table of `{prisoners, colors}`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Tiles> {
        let table = listed_table(&settings(options))?;
        let tiling = Tiling(table.size);
        let [width, height] = tiling.width_and_height();
        let mut rows = vec![0; table.signals.len()];
        (0..rows.len()).for_each(|row| rows[tiling.tile_of(row)] = row);
        Ok(Self { width, height, table, rows })
    }

    /// The signal, then the hats ahead.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn row(&self, number: usize) -> JsValue {
        write(&self.table.row(number % self.rows.len()))
    }

    /// The row that a tile stands for.
    #[wasm_bindgen(js_name = rowAt)]
    pub fn row_at(&self, tile: usize) -> usize {
        self.rows[tile % self.rows.len()]
    }

    /// The tile that stands for a row.
    #[wasm_bindgen(js_name = tileOf)]
    pub fn tile_of(&self, row: usize) -> usize {
        Tiling(self.table.size).tile_of(row)
    }

    /// Each tile's signal.
    pub fn signals(&self) -> Vec<u8> {
        self.rows.iter().map(|&row| self.table.signals[row]).collect()
    }

    /// How many clues each tile fits, for the prisoner at `position` when `row` is true.
    pub fn fitted(&self, row: usize, position: usize) -> Vec<u8> {
        let fitted = narrow(&self.table, row % self.rows.len(), position).fitted;
        self.rows.iter().map(|&row| fitted[row]).collect()
    }

    /// The same clue by clue.
    #[wasm_bindgen(unchecked_return_type = "Narrowed")]
    pub fn narrow(&self, row: usize, position: usize) -> JsValue {
        let narrowing = narrow(&self.table, row % self.rows.len(), position);
        let examples =
            |used| narrowing.rows_left(used).take(ROWS_SHOWN).map(|row| self.table.row(row)).collect();
        let left = (0..=narrowing.clues.len())
            .map(|used| (narrowing.rows_left(used).count(), examples(used)))
            .collect();
        write(&Narrowed { clues: narrowing.clues, left })
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Groups {
    groups: Vec<Group>,
    /// Two rows with the same value and different signals, and that value.
    #[tsify(type = "[[number[], number[]], number | number[]] | null")]
    collision: Option<([Vec<Color>; 2], Value)>,
}

#[derive(Serialize, Tsify)]
struct Group {
    rows: usize,
    values: usize,
    /// The first few values, each with its number of rows and whether another group has it too.
    #[tsify(type = "[number | number[], number, boolean][]")]
    shown: Vec<(Value, usize, bool)>,
}

type Summary = dyn Fn(&[Color]) -> Value;

/// `summary` is a name, or else `points` and `divisor` are a recipe.
#[wasm_bindgen(js_name = groupRows, unchecked_return_type = "Task<Groups>")]
pub fn group_rows(options: JsValue) -> Result<Job> {
    let options = settings(options);
    let table = listed_table(&options)?;
    let (base, colors) = (table.size.base(), table.size.colors);
    let summary: Box<Summary> = match options.optional("summary", |name| name.choice(&NAMED))? {
        Some(named) => Box::new(move |hats| named.of(hats, colors)),
        None => {
            let points = options
                .get("points")?
                .list(base..=base, &|points| Ok(points.whole(0..=MOST_POINTS.into())? as u8))?;
            let recipe =
                Recipe { points, divisor: options.get("divisor")?.whole(2..=LARGEST_DIVISOR.into())? as u8 };
            Box::new(move |hats| Value::Number(recipe.of(hats)))
        }
    };
    Ok(Job::new(async move |meter| {
        let found = summarize(&table, &mut |hats| Ok(summary(hats)), meter).await?;
        let show = |(value, rows): &(Value, usize)| (value.clone(), *rows, found.is_shared(value));
        let groups = (found.groups.iter())
            .map(|group| Group {
                rows: group.iter().map(|(_, rows)| rows).sum(),
                values: group.len(),
                shown: group.iter().take(VALUES_SHOWN).map(show).collect(),
            })
            .collect();
        let collision = found.collision.map(|rows| (rows.clone(), summary(&rows[0][1..])));
        Ok(write(&Groups { groups, collision }))
    }))
}

#[wasm_bindgen(js_name = discoverSummary, unchecked_return_type = "Task<Discovery | null>")]
pub fn discover_summary(options: JsValue) -> Result<Job> {
    let table = listed_table(&settings(options))?;
    Ok(Job::new(async move |meter| Ok(write(&discover(&table, meter).await))))
}
