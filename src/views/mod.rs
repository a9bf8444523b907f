//! What the figures ask. It may change freely.
//!
//! An *operation* takes a figure's attributes and answers at once, with all that the figure draws.
//! A *task* is a long computation: an `async fn` that also takes a [`Meter`](crate::meter::Meter).
//!
//! A number that a person can type comes in as an `f64`, NaN if it was no number, so that it can be
//! refused here with its name and its limits.

pub mod hats;
pub mod input;
pub mod monster;
#[cfg(test)]
mod tests;
