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

// Each build uses only some of the crate. Dead code is looked for in the one that has everything.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "js", feature = "internal-game")), allow(dead_code))]

mod error;
pub mod hats;
mod meter;
pub mod monster;
mod random;
#[cfg(test)]
mod testing;
mod typed;
#[cfg(any(test, feature = "internal-figures"))]
mod views;
#[cfg(all(target_arch = "wasm32", any(feature = "js", feature = "internal-figures")))]
mod wasm;

pub use error::Error;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;
