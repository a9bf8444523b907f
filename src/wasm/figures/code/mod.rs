//! The judges of readers' programs. A program runs elsewhere, and only its answers come here.

pub mod hats;
pub mod monster;
