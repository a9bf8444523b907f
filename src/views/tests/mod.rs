//! Each figure's questions, asked as its model asks them.

mod hats;
mod monster;
mod riddle;
mod scenes;

use crate::error::{Problem, Result};

fn typed(text: &str) -> Option<String> {
    Some(text.into())
}

/// The field that an input was refused for, and why.
fn refusal<T>(result: Result<T>) -> (String, Problem) {
    let error = result.err().expect("the input should be refused");
    (error.0.field, error.0.problem)
}

fn out_of_range(field: &str, min: i64, max: i64) -> (String, Problem) {
    (field.into(), Problem::OutOfRange { min, max })
}
