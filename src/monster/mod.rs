//! The monster. It has heads, tails, wings and legs; each *move* of the sword cuts some and
//! grows others. A *swing* is one use of a move. Can it be slain, and in how few swings?

pub(crate) mod check;
pub(crate) mod classes;
pub(crate) mod explain;
pub(crate) mod fight;
pub(crate) mod map;
pub(crate) mod notation;
pub(crate) mod parts;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod surprise;
mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
pub(crate) mod verdict;

pub use check::check;
pub use rules::Puzzle;
pub use solver::solve;
pub use verdict::{Obstacle, Proof, Run, Verdict};

/// Monsters in the order a search met them, each with what the search knows of it.
type Seen<Notes> = indexmap::IndexMap<parts::Parts, Notes, rustc_hash::FxBuildHasher>;
