//! What the hat figures ask.

pub mod card;
pub mod class;
pub mod code;
pub mod game;
pub mod heaps;
pub mod line;
pub mod mosaic;
mod own_table;
pub mod patterns;
pub mod planner;
pub mod plans;
pub mod riddle;
pub mod row;
pub mod size;
pub mod table;
pub mod team;
mod tiles;
pub mod trick;
