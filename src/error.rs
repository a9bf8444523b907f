//! Bad input, as data: the figures word it in the reader's language.

use crate::monster::notation::typo::Typo;
use serde::Serialize;
use std::ops::RangeInclusive;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input. Its message names the field and what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(pub(crate) Box<Mistake>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{field}{}: {problem}", .place.map(|place| place.to_string()).unwrap_or_default())]
pub(crate) struct Mistake {
    pub(crate) field: String,
    #[serde(skip)]
    pub(crate) problem: Problem,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<Place>,
}

impl Error {
    /// The argument or field that is wrong, such as `prisoners` or `moves[2].cut`.
    pub fn field(&self) -> &str {
        &self.0.field
    }

    #[cfg(boundary)]
    pub(crate) fn renamed(mut self, field: &str) -> Self {
        self.0.field = field.into();
        self
    }
}

/// Where in a text the trouble is. Lines and columns count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[error(", line {line}, column {column}")]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Problem {
    #[error("must be a whole number from {min} to {max}")]
    OutOfRange { min: i64, max: i64 },
    #[error("must have from {min} to {max} entries")]
    WrongLength { min: usize, max: usize },
    #[error("must be one of: {allowed}")]
    NotOneOf { allowed: String },
    #[cfg(boundary)]
    #[error("must be {expected}")]
    WrongType { expected: &'static str },
    #[cfg(boundary)]
    #[error("is not a known field; the fields are: {allowed}")]
    UnknownField { allowed: String },
    #[error("must be at most {max} with {colors} colours, because the limit is {limit} rows")]
    TooManyRows { max: usize, colors: u8, limit: usize },
    #[error("must be at most {max} with {colors} colours, because the limit is {limit} lines")]
    TooManyLines { max: usize, colors: u8, limit: usize },
    #[cfg(any(test, boundary))]
    #[error("allows more than {limit} ways to deal the hats, which is the limit")]
    TooManyDeals { limit: usize },
    #[cfg(any(test, boundary))]
    #[error("must not let anyone see their own hat")]
    OwnHat,
    #[cfg(boundary)]
    #[error("can be named only by someone who knows it")]
    NamedUnknown,
    #[cfg(figures)]
    #[error("must all come from the stock")]
    NotInStock,
    #[error("must be at most {max} characters long")]
    TooLong { max: usize },
    #[cfg(boundary)]
    #[error("the function threw: {thrown}")]
    FunctionThrew { thrown: String },
    #[cfg(api)]
    #[error("the function must return {expected}")]
    FunctionReturned { expected: String },
    #[cfg(any(test, boundary))]
    #[error("swing number {swing} cannot be made at that point of the fight")]
    IllegalSwing { swing: usize },
    #[error(
        "“{found}” is not a kind of part; use H, T, W or L, or name your own with the line parts={parts}"
    )]
    UnknownPart { found: String, parts: String },
    #[error("the rules must have from 1 to {max} swings, such as 2H:0")]
    SwingCount { max: usize },
    #[error("the rules can have at most {max} goals")]
    GoalCount { max: usize },
    #[cfg(any(test, figures))]
    #[error("may use only the letters {allowed}")]
    Letters { allowed: String },
    #[cfg(figures)]
    #[error("must have one letter for each prisoner, {count} in all")]
    HatCount { count: usize },
    #[cfg(figures)]
    #[error("must have an entry for each row, each a dash or a digit from 0 to {max}")]
    Signals { lengths: Vec<usize>, max: u8 },
    #[cfg(any(test, figures))]
    #[error("must list nodes such as s, s.1 and s.1.3")]
    Nodes,
    #[serde(untagged)]
    #[error("{}", .code.to_string().replace('_', .found))]
    Typo {
        code: Typo,
        #[serde(skip_serializing_if = "String::is_empty")]
        found: String,
    },
}

impl Problem {
    pub fn at(self, field: &str) -> Error {
        Error(Box::new(Mistake { field: field.into(), problem: self, place: None }))
    }

    pub fn out_of(range: &RangeInclusive<i64>) -> Self {
        Self::OutOfRange { min: *range.start(), max: *range.end() }
    }
}

pub(crate) fn within(field: &str, value: usize, range: RangeInclusive<i64>) -> Result<()> {
    match i64::try_from(value) {
        Ok(value) if range.contains(&value) => Ok(()),
        _ => Err(Problem::out_of(&range).at(field)),
    }
}

/// The choice that `name` stands for.
pub(crate) fn choose<T: Copy>(name: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let chosen = choices.iter().find(|(known, _)| *known == name);
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(known, _)| known).collect();
        Problem::NotOneOf { allowed: names.join(", ") }
    })
}
