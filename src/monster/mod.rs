//! The monster. It has heads, tails, wings and legs; each *move* of the sword cuts some and
//! grows others. A *swing* is one use of a move. Can it be slain, and in how few swings?

pub(crate) mod check;
pub(crate) mod fight;
pub(crate) mod notation;
pub(crate) mod practice;
pub(crate) mod reasons;
pub(crate) mod rules;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
pub(crate) mod verdict;

pub use check::check;
pub use rules::Puzzle;
pub use solver::solve;
pub use verdict::{Monster, Obstacle, Proof, Run, Verdict};

/// Monsters in the order a search met them, each with what the search knows of it.
type Seen<Notes> = indexmap::IndexMap<rules::parts::Parts, Notes, rustc_hash::FxBuildHasher>;
