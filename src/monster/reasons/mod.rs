//! Ways for a reader to see why a monster can be slain, or cannot.

pub mod claim;
pub mod explain;
pub mod ledger;
pub mod map;
pub mod order;
