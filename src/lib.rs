//! Solvers for two classic puzzles: the line of prisoners with hats ([`hats`]) and the monster
//! with heads and tails ([`monster`]).
//!
//! ```
//! use hats_and_hydras::{hats, monster};
//!
//! let score = hats::score_plan(10, 2, hats::Plan::Derived)?;
//! assert_eq!(score.guaranteed, 9);
//!
//! let puzzle: monster::Puzzle = "3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H".parse()?;
//! assert_eq!(monster::solve(&puzzle).swings(), Some(9));
//! # Ok::<(), hats_and_hydras::Error>(())
//! ```

mod error;
pub mod hats;
pub mod monster;
mod random;
#[cfg(test)]
mod testing;
#[cfg(boundary)]
mod wasm;
mod work;

pub use error::Error;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;
