//! The hat line. Prisoners stand in file and see only the hats ahead. From the back to the front
//! each says one colour, which all hear, and whoever names their own hat goes free.
//!
//! Position 0 is the back of the line. A *row* is a line of hats that the first speaker can see,
//! and a *table* gives the *signal*, the first word, for each row.

mod bits;
#[cfg(any(test, figures))]
pub(crate) mod card;
mod check;
#[cfg(any(test, boundary))]
pub(crate) mod clash;
#[cfg(any(test, figures))]
pub(crate) mod class;
#[cfg(any(test, figures))]
pub(crate) mod composed;
#[cfg(any(test, figures))]
pub(crate) mod hand;
#[cfg(any(test, figures))]
pub(crate) mod heaps;
#[cfg(any(test, figures))]
pub(crate) mod interview;
pub(crate) mod line;
#[cfg(any(test, figures))]
pub(crate) mod narrow;
pub(crate) mod plan;
#[cfg(any(test, figures))]
pub(crate) mod recipe;
#[cfg(any(test, boundary))]
pub(crate) mod riddle;
pub(crate) mod score;
pub(crate) mod size;
#[cfg(any(test, figures))]
pub(crate) mod story;
#[cfg(any(test, boundary))]
pub(crate) mod summary;
pub(crate) mod table;
#[cfg(test)]
mod tests;

pub use check::{Proved, prove_plan};
pub use line::{Played, play_line};
pub use plan::Plan;
pub use score::{Score, score_plan};

/// A hat colour or a word: 0 is red, 1 is blue, and so on.
pub type Color = u8;
