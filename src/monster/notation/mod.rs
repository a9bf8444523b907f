//! The notation: `3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H`, then any settings.

pub mod advice;
mod amount;
mod diagnosis;
pub mod format;
mod labels;
mod letters;
pub mod names;
pub mod naming;
pub mod numbers;
mod offer;
pub mod parse;
mod scanner;
mod spelling;
pub mod upgrade;

/// In characters.
pub const LONGEST_TEXT: usize = 10_000;

/// Rules in old links are read as an earlier one: see [`upgrade`].
const NOTATION: u8 = 3;

const SETTINGS: &str = "dies overcut limit goal goals parts title";

/// `list` has spaces between its words.
fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
