//! The figures in which the reader works out the plan. Each takes `table`, the signals of a small
//! table that works, and goes on in its terms.

pub mod card;
pub mod class;
pub mod heaps;
pub mod mosaic;
pub mod planner;
pub mod team;

use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::size::Size;
use crate::hats::table::Table;
use crate::wasm::field::Field;

const TEN: Size = Size { prisoners: 10, colors: 2 };

/// The signal that the reader's table gives for a row of red hats.
fn first_signal(given: &Field) -> Result<Color> {
    let written = |prisoners, first| {
        let table = Table::derive(TEN.team(prisoners)).starting_with(first);
        (table.signals.iter().map(Color::to_string).collect::<String>(), first)
    };
    let working: Vec<_> =
        (2..=team::LARGEST).flat_map(|prisoners| [written(prisoners, 0), written(prisoners, 1)]).collect();
    let first = given.optional("table", |table| {
        let typed: String =
            table.text(100)?.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()).collect();
        let allowed = working.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(", ");
        let found = working.iter().find(|(text, _)| *text == typed);
        found.map(|&(_, first)| first).ok_or_else(|| table.fail(Problem::NotOneOf { allowed }))
    })?;
    Ok(first.unwrap_or(0))
}

fn own_table(given: &Field, size: Size) -> Result<Table> {
    Ok(Table::derive(size).starting_with(first_signal(given)?))
}

fn seed(given: &Field) -> Result<u64> {
    Ok(given.optional("seed", |seed| seed.whole(0..=u32::MAX.into()))?.unwrap_or(1) as u64)
}

fn color(color: &Field) -> Result<Color> {
    Ok(color.index(TEN.base())? as Color)
}
