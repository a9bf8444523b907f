//! Every remainder that a set of changes keeps, found by making their matrix diagonal.

use crate::monster::rules::parts::{KINDS, Parts};

/// Weights and a modulus. A modulus of 0 means that the weighted count never changes at all.
/// A change is a sum of the given ones, some perhaps undone, exactly when it keeps all four.
/// Overflow gives `None`.
pub fn kept_remainders(changes: &[Parts]) -> Option<Vec<([i128; 4], i128)>> {
    let width = changes.len();
    // The last four entries of a row record how it is made of the original rows.
    let row = |kind| {
        changes.iter().map(|change| change[kind]).chain(Parts::only(kind, 1).0).map(i128::from).collect()
    };
    let mut rows: Vec<Vec<i128>> = KINDS.map(row).collect();
    let mut kept = vec![];

    let smallest_entry = |rows: &[Vec<i128>]| {
        let places = (0..rows.len()).flat_map(|row| (0..width).map(move |column| (row, column)));
        places
            .filter(|&(row, column)| rows[row][column] != 0)
            .min_by_key(|&(row, column)| rows[row][column].unsigned_abs())
    };
    let weights = |row: &[i128]| std::array::from_fn(|kind| row[width + kind]);
    while let Some((at, column)) = smallest_entry(&rows) {
        let mut pivot_row = rows.remove(at);
        let pivot = pivot_row[column];
        for row in &mut rows {
            let times = row[column] / pivot;
            for (entry, across) in row.iter_mut().zip(&pivot_row) {
                *entry = entry.checked_sub(across.checked_mul(times)?)?;
            }
        }
        if rows.iter().all(|row| row[column] == 0) {
            // The pivot is alone in its column, so adding that column to others changes only this row.
            pivot_row[..width].iter_mut().for_each(|entry| *entry %= pivot);
            if pivot_row[..width].iter().all(|&entry| entry == 0) {
                kept.push((weights(&pivot_row), pivot.checked_abs()?));
                continue;
            }
            pivot_row[column] = pivot;
        }
        rows.push(pivot_row);
    }
    kept.extend(rows.iter().map(|row| (weights(row), 0)));
    Some(kept)
}
