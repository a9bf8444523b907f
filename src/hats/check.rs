//! Whether a table works: with any one column hidden, the rest must pick out a single row, and
//! every line of hats must have a row.

use super::Color;
use super::bits::BitTable;
use super::size::{PROVED_ROWS, Size};
use super::table::Table;
use crate::error::Result;
use serde::Serialize;

/// The result of [`prove_plan`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(boundary, derive(tsify::Tsify))]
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

/// Two different rows that look the same from one place in the line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(boundary, derive(tsify::Tsify))]
pub struct Clash {
    /// Who cannot decide.
    pub position: usize,
    /// Where the two rows stand in the table.
    pub indices: [usize; 2],
    /// The two rows.
    pub rows: [Vec<Color>; 2],
}

/// Whether a table works, and if not, why.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(boundary, derive(tsify::Tsify))]
pub struct TableCheck {
    pub valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clash: Option<Clash>,
    /// Hats ahead for which there is no row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missing: Option<Vec<Color>>,
}

/// Each row is `[signal, ...hats ahead]` and fits `size`.
pub fn check_rows(size: Size, rows: &[Vec<Color>]) -> TableCheck {
    let mut listed = vec![false; size.rows()];
    for row in rows {
        listed[size.row_number(&row[1..])] = true;
    }
    let missing = listed.iter().position(|listed| !listed).map(|number| size.row_hats(number));
    let clash = clashes(size, rows).next();
    TableCheck { valid: clash.is_none() && missing.is_none(), clash, missing }
}

pub fn clashes(size: Size, rows: &[Vec<Color>]) -> impl Iterator<Item = Clash> {
    (0..size.prisoners).flat_map(move |position| {
        let mut first_with_view = vec![None; size.rows()];
        rows.iter().enumerate().filter_map(move |(index, row)| {
            let view = size.row_number(row[..position].iter().chain(&row[position + 1..]));
            let first = *first_with_view[view].get_or_insert(index);
            (rows[first] != *row).then(|| Clash {
                position,
                indices: [first, index],
                rows: [rows[first].clone(), row.clone()],
            })
        })
    })
}
