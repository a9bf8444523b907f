//! What the figures call. These are built into `hats-and-hydras.js` and may change freely.

mod hats;
mod job;
mod monster;
mod picture;
