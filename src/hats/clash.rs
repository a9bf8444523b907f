//! Why a table does not work: two rows that somebody cannot tell apart, or a line with no row.

use super::Color;
use super::size::Size;
use serde::Serialize;
use tsify::Tsify;

/// Two different rows that look the same from one place in the line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
pub struct Clash {
    /// Who cannot decide.
    pub position: usize,
    /// Where the two rows stand in the table.
    pub indices: [usize; 2],
    /// The two rows.
    pub rows: [Vec<Color>; 2],
}

/// Whether a table works, and if not, why.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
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
