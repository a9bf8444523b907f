//! What the monster figures ask.

pub mod code;
pub mod deeper;
pub mod fight;
pub mod ladder;
pub mod maker;
pub mod map;
pub mod reasoning;
pub mod search;
pub mod solved;
