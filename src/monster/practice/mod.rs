//! Monsters to practise on.

pub mod ladder;
pub mod surprise;
