//! `<hat-code>`. The reader's program runs elsewhere, and only its answers come here.

use super::size::{SizeInput, read_size};
use crate::error::Result;
use crate::hats::clash::{TableCheck, check_rows};
use crate::hats::heaps::{Heaps, sort_into_heaps};
use crate::hats::interview::Interview;
use crate::hats::line::{Strays, play};
use crate::hats::plan::{Reason, View};
use crate::hats::score::score;
use crate::hats::size::{Limit, Size};
use crate::hats::summary::Value;
use crate::hats::table::Table;
use crate::hats::{Color, Played, Score};
use crate::meter::finish;
use crate::views::input::list;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const LIMIT: Limit = Limit::Lines(1 << 12);

fn size_of(input: &SizeInput) -> Result<Size> {
    read_size(input.prisoners, input.colors, Some(LIMIT))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HatCodeView {
    pub prisoners: usize,
    pub colors: Color,
    /// Everything that the first speaker can see.
    pub rows: Vec<Vec<Color>>,
    /// In a table that a program returns.
    pub most_rows: usize,
}

pub fn view(input: SizeInput) -> Result<HatCodeView> {
    let size @ Size { prisoners, colors } = size_of(&input)?;
    let rows = (0..size.rows()).map(|row| size.row_hats(row)).collect();
    Ok(HatCodeView { prisoners, colors, rows, most_rows: LIMIT.most() })
}

#[derive(Default, Deserialize, Tsify)]
pub struct InterviewInput {
    pub size: SizeInput,
    /// A list for each position that has been asked.
    pub answers: Vec<Vec<f64>>,
}

fn interview(input: &InterviewInput) -> Result<(Size, Interview)> {
    let size = size_of(&input.size)?;
    let mut interview = Interview::new(size);
    for answers in &input.answers {
        interview.answer(&list("answers", answers, 0..=size.rows(), size.palette())?);
    }
    Ok((size, interview))
}

/// Each thing that the next prisoner can hear and see.
#[tsify::declare]
pub type Questions = Vec<(Vec<Color>, Vec<Color>)>;

pub fn questions(input: InterviewInput) -> Result<Questions> {
    Ok(interview(&input)?.1.questions())
}

#[derive(Serialize, Tsify)]
pub struct JudgedPlan {
    pub score: Score,
    /// The worst line.
    pub played: Played,
    /// What the best plan saves for certain.
    pub best: usize,
}

pub fn plan(input: InterviewInput) -> Result<JudgedPlan> {
    let (size, interview) = interview(&input)?;
    let word = |view: &View| interview.word(view.heard, view.seen);
    let score = finish(async |meter| score(size, size, |view| Ok(word(view)), meter).await)?;
    let played = play(&score.worst, size, &Strays::default(), &mut |view| Ok((word(view), Reason::Custom)))?;
    Ok(JudgedPlan { score, played, best: size.prisoners - 1 })
}

#[derive(Default, Deserialize, Tsify)]
pub struct RowsInput {
    pub size: SizeInput,
    pub rows: Vec<Vec<f64>>,
}

pub fn table(input: RowsInput) -> Result<TableCheck> {
    let size = size_of(&input.size)?;
    let read_row = |row: &Vec<f64>| list("rows", row, size.prisoners..=size.prisoners, size.palette());
    Ok(check_rows(size, &input.rows.iter().map(read_row).collect::<Result<Vec<_>>>()?))
}

#[derive(Default, Deserialize, Tsify)]
pub struct SortedInput {
    pub size: SizeInput,
    /// The number of each row's heap.
    pub heaps: Vec<f64>,
}

pub fn summary(input: SortedInput) -> Result<Heaps> {
    let size = size_of(&input.size)?;
    let heaps = list("heaps", &input.heaps, size.rows()..=size.rows(), 0..=size.rows() - 1)?;
    let heap_of = |hats: &[Color]| Value::List(heaps[size.row_number(hats)].to_be_bytes().into());
    Ok(finish(async |meter| sort_into_heaps(&Table::derive(size), &heap_of, meter).await))
}
