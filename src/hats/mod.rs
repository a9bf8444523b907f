//! The hat line. Prisoners stand in file and see only the hats ahead. From the back to the front
//! each says one colour, which all hear, and whoever names their own hat goes free.
//!
//! Position 0 is the back of the line. A *row* is a line of hats that the first speaker can see,
//! and a *table* gives the *signal*, the first word, for each row.

mod bits;
pub(crate) mod card;
mod check;
pub(crate) mod clash;
pub(crate) mod class;
pub(crate) mod composed;
pub(crate) mod game;
pub(crate) mod hand;
pub(crate) mod heaps;
pub(crate) mod interview;
pub(crate) mod letters;
pub(crate) mod line;
pub(crate) mod narrow;
pub(crate) mod plan;
pub(crate) mod reasoning;
pub(crate) mod recipe;
pub(crate) mod riddle;
pub(crate) mod score;
pub(crate) mod size;
pub(crate) mod square;
mod stock;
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
