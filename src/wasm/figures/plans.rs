//! `<hat-plans>`

use super::job::job;
use super::size::{self, Sizing, sizing};
use crate::error::Result;
use crate::hats::plan::PLANS;
use crate::hats::score::score_agreed;
use crate::hats::size::SCORED_LINES;
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct PlansView {
    size: Sizing,
    lines: usize,
}

pub fn view(given: &Field) -> Result<JsValue> {
    let size = size::read(given, Some(SCORED_LINES), 2)?;
    Ok(write(&PlansView { size: sizing(size, Some(SCORED_LINES)), lines: size.rows() * size.base() }))
}

/// `scoreHatPlan`, in slices.
pub fn score(options: &Field) -> Result<JsValue> {
    let (size, plan) = (read::size(options)?, options.get("plan")?.choice(&PLANS)?);
    job(async move |meter| Ok(write(&score_agreed(size, size, plan, meter).await?)))
}
