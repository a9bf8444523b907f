//! The functions that the npm package and `wasm-pack build` export.

mod callback;
mod fight;
mod game;
mod hats;
mod monster;
mod packed;
mod riddle;
mod verdict;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
