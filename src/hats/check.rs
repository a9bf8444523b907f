//! Whether a table works: with any one column hidden, the rest must pick out a single row, and
//! every line of hats must have a row.

use super::Color;
use super::bits::BitTable;
use super::size::{PROVED_ROWS, Size};
use super::table::Table;
use crate::error::Result;
use serde::Serialize;
use tsify::Tsify;

/// The result of [`prove_plan`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Proved {
    /// How many rows were checked.
    pub rows: usize,
    /// Whether every prisoner after the first can always decide.
    pub valid: bool,
}

/// Derives the whole table and checks every row of it, up to 2^26 rows.
///
/// ```
/// let proved = hats_and_hydras::hats::prove_plan(10, 2)?;
/// assert_eq!((proved.rows, proved.valid), (512, true));
/// # Ok::<(), hats_and_hydras::Error>(())
/// ```
pub fn prove_plan(prisoners: usize, colors: Color) -> Result<Proved> {
    let size = Size::new(prisoners, colors)?.within(PROVED_ROWS)?;
    let valid = if colors == 2 && prisoners > BitTable::FEWEST_HATS {
        BitTable::derive(prisoners - 1).works()
    } else {
        Table::derive(size).works()
    };
    Ok(Proved { rows: size.rows(), valid })
}
