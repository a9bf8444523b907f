//! Judging the numbers and texts of an input.

use crate::error::{Problem, Result, Whole, check_length, whole};
use serde::Deserialize;
use std::ops::RangeInclusive;
use tsify::Tsify;

pub const SEEDS: RangeInclusive<u32> = 0..=u32::MAX;

/// The input of an operation that needs none.
#[derive(Deserialize, Tsify)]
pub struct Nothing {}

pub fn optional<T: Whole>(field: &str, number: Option<f64>, range: RangeInclusive<T>) -> Result<Option<T>> {
    number.map(|number| whole(field, number, range)).transpose()
}

pub fn list<T: Whole>(
    field: &str,
    numbers: &[f64],
    lengths: RangeInclusive<usize>,
    range: RangeInclusive<T>,
) -> Result<Vec<T>> {
    check_length(field, numbers.len(), lengths)?;
    numbers.iter().map(|&number| whole(field, number, range.clone())).collect()
}

pub fn text<'a>(field: &str, text: &'a Option<String>, max: usize) -> Result<Option<&'a str>> {
    match text {
        Some(text) if text.chars().nth(max).is_some() => Err(Problem::TooLong { max }.at(field)),
        _ => Ok(text.as_deref()),
    }
}
