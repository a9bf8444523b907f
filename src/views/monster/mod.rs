//! What the monster figures ask.

pub mod code;
pub mod deeper;
pub mod fight;
pub mod ladder;
pub mod ledger;
pub mod maker;
pub mod map;
pub mod proof;
pub mod runaway;
pub mod search;
pub mod solved;
