//! What a puzzle is, what wins it, and what one swing does.

mod before;
mod cut;
pub mod goals;
pub mod parts;
mod puzzle;
pub mod shares;
mod swing;

pub use puzzle::*;
