//! The lesson goes on in the terms of the reader's own table. Its figures take `table`, the signals
//! of a small table that works.

use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::size::Size;
use crate::hats::table::Table;
use crate::typed::is_separator;

pub const TEN: Size = Size { prisoners: 10, colors: 2 };
pub const LARGEST_TEAM: usize = 4;

/// The reader's table, grown to this size.
pub fn own_table(typed: &Option<String>, size: Size) -> Result<Table> {
    Ok(Table::derive(size).starting_with(typed.as_deref().map_or(Ok(0), first_signal)?))
}

/// The signal for a row of red hats.
fn first_signal(typed: &str) -> Result<Color> {
    let written = |prisoners, first| -> String {
        Table::derive(TEN.team(prisoners)).starting_with(first).signals.iter().map(Color::to_string).collect()
    };
    let working: Vec<_> =
        (2..=LARGEST_TEAM).flat_map(|prisoners| [written(prisoners, 0), written(prisoners, 1)]).collect();
    let typed = typed.replace(is_separator, "");
    if !working.contains(&typed) {
        return Err(Problem::NotOneOf { allowed: working.join(", ") }.at("table"));
    }
    Ok(typed.starts_with('1').into())
}
