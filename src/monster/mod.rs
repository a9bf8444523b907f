//! The monster. It has heads, tails, wings and legs; each *move* of the sword cuts some and
//! grows others. A *swing* is one use of a move. Can it be slain, and in how few swings?

mod before;
pub(crate) mod check;
#[cfg(any(test, figures))]
pub(crate) mod claim;
pub(crate) mod classes;
#[cfg(any(test, figures))]
pub(crate) mod explain;
#[cfg(any(test, boundary))]
pub(crate) mod fight;
pub(crate) mod goals;
#[cfg(any(test, figures))]
pub(crate) mod history;
#[cfg(any(test, figures))]
pub(crate) mod ladder;
#[cfg(any(test, figures))]
pub(crate) mod ledger;
#[cfg(any(test, figures))]
pub(crate) mod map;
pub(crate) mod notation;
pub(crate) mod parts;
#[cfg(any(test, figures))]
pub(crate) mod remainders;
pub(crate) mod rules;
pub(crate) mod shares;
pub(crate) mod solver;
#[cfg(any(test, figures))]
pub(crate) mod surprise;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(any(test, boundary))]
pub(crate) mod textbook;
#[cfg(any(test, figures))]
pub(crate) mod tree;
pub(crate) mod verdict;

pub use check::check;
pub use rules::Puzzle;
pub use solver::solve;
pub use verdict::{Monster, Obstacle, Proof, Run, Verdict};

/// Monsters in the order a search met them, each with what the search knows of it.
type Seen<Notes> = indexmap::IndexMap<parts::Parts, Notes, rustc_hash::FxBuildHasher>;
