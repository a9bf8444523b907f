//! The figures' exports. A name begins with the build that has it, so that a page downloads only
//! what its figures call.

mod export;
mod game;
mod hats;
mod job;
mod monster;

/// Smaller than the usual allocator, which every build would carry.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// So that an export's Rust type reads as TypeScript.
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const GENERICS: &str = "type Option<T> = T | null; type Vec<T> = T[];";
