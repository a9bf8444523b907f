//! Bad input, as data: the figures word it in the reader's language.

mod typo;

pub(crate) use typo::Typo;

use serde::Serialize;
use serde::de::{self, DeserializeOwned, IntoDeserializer};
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
    #[error("must be {expected}")]
    WrongType { expected: &'static str },
    #[error("is not a known field; the fields are: {allowed}")]
    UnknownField { allowed: String },
    #[error("must be at most {max} with {colors} colours, because the limit is {limit} rows")]
    TooManyRows { max: usize, colors: u8, limit: usize },
    #[error("must be at most {max} with {colors} colours, because the limit is {limit} lines")]
    TooManyLines { max: usize, colors: u8, limit: usize },
    #[error("allows more than {limit} ways to deal the hats, which is the limit")]
    TooManyDeals { limit: usize },
    #[error(
        "allows more than {limit} ways to deal the hats, which are too many to count the wins; leave out right and pass to ask how many are right on the worst deal, or take fewer people"
    )]
    TooManyToWin { limit: usize },
    #[error("must give each colour a different number")]
    RepeatedPoints,
    #[error("must not let anyone see their own hat")]
    OwnHat,
    #[error("can be named only by someone who knows it")]
    NamedUnknown,
    #[error("cannot be given together with {other}")]
    NotBoth { other: &'static str },
    #[error("must have a hat for each of the {people} people")]
    TooFewHats { people: usize },
    #[error("does not fit this game")]
    UnfitPlan,
    #[error("must all come from the stock")]
    NotInStock,
    #[error("no deal of the hats fits, so this story cannot happen")]
    NoDeal,
    #[error("must be two numbers for children: the most that can be muddy, and the most that can be clean")]
    MuddyOrClean,
    #[error("must be ahead, all, neighbours, or whom each person sees, such as 1,2; 2; -")]
    Sight,
    #[error("“{found}” is not a turn such as 0, 1:no, 2:yes, 2:R, 2:upR, 0+1 or all")]
    Turn { found: String },
    #[error("must be at most {max} characters long")]
    TooLong { max: usize },
    #[error("the function threw: {thrown}")]
    FunctionThrew { thrown: String },
    #[error("the function must return {expected}")]
    FunctionReturned { expected: String },
    #[error("must come to at most {max} swings")]
    TooManySwings { max: usize },
    #[error("swing number {swing} cannot be made at that point of the fight")]
    IllegalSwing { swing: usize },
    #[error(
        "“{found}” is not a kind of part; use H, T, W or L, or name your own (two words for one kind go together, as in mouse/mice) with the line parts={parts}"
    )]
    UnknownPart { found: String, parts: String },
    #[error("“{found}” is not a kind of part; did you mean “{near}”? If not, name it in a parts= line")]
    MisspeltPart { found: String, near: String, parts: String },
    #[error(
        "“{found}” could be another word for “{own}”, or a kind of its own; write “{own}” for the first, or parts={parts} for the second"
    )]
    RenamedPart { found: String, own: String, parts: String },
    #[error("“{found}” could stand for “{usual}” or for “{own}”; write the one that you mean in full")]
    AmbiguousLetter { found: String, usual: String, own: String },
    #[error("the rules must have from 1 to {max} swings, such as 2H:0")]
    SwingCount { max: usize },
    #[error("the rules can have at most {max} goals")]
    GoalCount { max: usize },
    #[error("must have no shares, such as half or all: what those change depends on the order of the swings")]
    HasShares,
    #[error("may use only the letters {allowed}")]
    Letters { allowed: String },
    #[error("must have one letter for each prisoner, {count} in all")]
    HatCount { count: usize },
    #[error("must have an entry for each row, each a dash or a digit from 0 to {max}")]
    Signals { lengths: Vec<usize>, max: u8 },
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

impl Typo {
    pub fn of(self, found: &str) -> Problem {
        Problem::Typo { code: self, found: found.into() }
    }
}

impl From<Typo> for Problem {
    fn from(typo: Typo) -> Self {
        typo.of("")
    }
}

/// A type that counts something. All its limits fit an `i64`.
pub(crate) trait Whole: Copy + TryFrom<i64> + TryInto<i64> {}
impl<T: Copy + TryFrom<i64> + TryInto<i64>> Whole for T {}

/// A number from outside, which may be a fraction or NaN, as a whole number within `range`.
pub(crate) fn whole<T: Whole>(field: &str, number: f64, range: RangeInclusive<T>) -> Result<T> {
    let [min, max] = [*range.start(), *range.end()].map(|limit| limit.try_into().unwrap_or(i64::MAX));
    let fits = number.fract() == 0.0 && (min..=max).contains(&(number as i64));
    let whole = T::try_from(number as i64).ok().filter(|_| fits);
    whole.ok_or_else(|| Problem::OutOfRange { min, max }.at(field))
}

pub(crate) fn check_length(field: &str, length: usize, lengths: RangeInclusive<usize>) -> Result<()> {
    let (min, max) = (*lengths.start(), *lengths.end());
    if lengths.contains(&length) { Ok(()) } else { Err(Problem::WrongLength { min, max }.at(field)) }
}

/// The variant of an enum that has this name.
pub(crate) fn variant<T: DeserializeOwned>(name: &str) -> Result<T, Problem> {
    T::deserialize(name.into_deserializer())
}

impl de::Error for Problem {
    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self::NotOneOf { allowed: expected.join(", ") }
    }

    fn custom<T>(_: T) -> Self {
        Self::WrongType { expected: "a name" }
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
