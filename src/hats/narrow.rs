//! One prisoner using the table: each thing heard or seen rules out more rows.

use super::size::count_up;
use super::table::Table;
use num_integer::gcd;

pub struct Narrowing {
    /// For each row, how many clues it fits before one rules it out.
    pub fitted: Vec<u8>,
}

/// The columns that a prisoner knows. The hats come first and the signal last, because the signal
/// is what settles it.
pub fn clues_for(position: usize, prisoners: usize) -> Vec<usize> {
    (1..prisoners).chain([0]).filter(|&column| column != position).collect()
}

/// `clues` are columns, in the order they are used.
pub fn narrow(table: &Table, true_row: usize, clues: &[usize]) -> Narrowing {
    let truth = table.row(true_row);
    let mut row = vec![0; truth.len()];
    let fitted = (table.signals.iter())
        .map(|&signal| {
            row[0] = signal;
            let fits = clues.iter().take_while(|&&column| row[column] == truth[column]).count();
            count_up(&mut row[1..], table.size.colors);
            fits as u8
        })
        .collect();
    Narrowing { fitted }
}

impl Narrowing {
    pub fn rows_left(&self, clues_used: usize) -> impl Iterator<Item = usize> {
        (0..self.fitted.len()).filter(move |&row| usize::from(self.fitted[row]) >= clues_used)
    }
}

/// The row shown when none is named. Links rely on it.
pub fn usual_row(rows: usize) -> usize {
    ((rows * 618 / 1000) | 1) % rows
}

/// A row far from this one. Going on like this visits every row before any comes again.
pub fn next_row(row: usize, rows: usize) -> usize {
    let stride = (usual_row(rows)..).find(|&stride| gcd(stride, rows) == 1).unwrap_or(1);
    (row + stride) % rows
}
