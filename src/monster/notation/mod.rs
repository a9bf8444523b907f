//! The notation: `3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H`, then any settings.

mod format;
pub mod parse;
mod scanner;

/// In characters.
pub const LONGEST_TEXT: usize = 10_000;
