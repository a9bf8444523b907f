//! The cheapest way to make a change from fractions of moves: a linear program, solved exactly.
//!
//! This is the dual simplex method with Bland's rule. Entries are kept as whole numbers over one
//! shared denominator (Bareiss), and any overflow gives `None`.

use super::wide::{product, quotient};
use crate::monster::rules::Puzzle;
use crate::monster::rules::goals::Cone;
use crate::monster::rules::parts::{KINDS, Parts};

#[derive(Clone, Copy)]
pub struct Column {
    pub change: Parts,
    pub cost: i128,
}

/// A column for each move, in order. With overcut, also a free one for each kind of part that a
/// short cut can leave behind.
pub fn columns(puzzle: &Puzzle) -> Vec<Column> {
    let can_fall_short = |&kind: &usize| {
        puzzle.overcut && puzzle.moves.iter().any(|mv| mv.cut[kind] > 0 && mv.cut.total() > 1)
    };
    let shortfalls =
        KINDS.filter(can_fall_short).map(|kind| Column { change: Parts::only(kind, 1), cost: 0 });
    puzzle.moves.iter().map(|mv| Column { change: mv.change(), cost: 1 }).chain(shortfalls).collect()
}

/// To reach any monster of the cone is to reach its base with free last columns, which step back.
pub fn columns_to(columns: &[Column], cone: Cone) -> Vec<Column> {
    let steps_back = cone.steps().map(|step| Column { change: Parts::NONE - step, cost: 0 });
    columns.iter().copied().chain(steps_back).collect()
}

pub enum Fractional {
    Best(Tableau),
    /// Weights that no column lowers, though the wanted change does (Farkas' lemma).
    Impossible([i128; 4]),
}

#[derive(Clone)]
pub struct Row {
    /// The column whose amount this row gives, once there is one.
    pub basic: Option<usize>,
    /// The columns, then how this row is made of the first four, then its value.
    pub entries: Vec<i128>,
}

impl Row {
    pub fn value(&self) -> i128 {
        self.entries[self.entries.len() - 1]
    }

    fn negate(&mut self) {
        self.entries.iter_mut().for_each(|entry| *entry = -*entry);
    }
}

pub struct Tableau {
    pub rows: Vec<Row>,
    /// What each column adds to the cost. The value is minus the cost so far.
    pub costs: Row,
    pub denominator: i128,
    width: usize,
}

pub fn minimize(columns: &[Column], wanted: Parts) -> Option<Fractional> {
    let row = |kind: usize| {
        let changes = columns.iter().map(|column| column.change[kind]);
        let entries = changes.chain(Parts::only(kind, 1).0).chain([wanted[kind]]);
        Row { basic: None, entries: entries.map(i128::from).collect() }
    };
    let costs =
        Row { basic: None, entries: columns.iter().map(|column| column.cost).chain([0; 5]).collect() };
    let mut tableau = Tableau { rows: KINDS.map(row).collect(), costs, denominator: 1, width: columns.len() };

    while let Some(leaving) = tableau.row_to_fix() {
        let width = tableau.width;
        let row = &mut tableau.rows[leaving];
        let has_negative = row.entries[..width].iter().any(|&entry| entry < 0);
        if row.value() > 0 || row.value() == 0 && !has_negative {
            row.negate();
        }
        match tableau.entering(leaving)? {
            Some(column) => tableau.pivot(leaving, column)?,
            None => {
                let row = tableau.rows.remove(leaving);
                if row.value() < 0 {
                    return Some(Fractional::Impossible(std::array::from_fn(|kind| {
                        row.entries[width + kind]
                    })));
                }
            }
        }
    }
    Some(Fractional::Best(tableau))
}

impl Tableau {
    fn row_to_fix(&self) -> Option<usize> {
        let unfixed = self.rows.iter().enumerate().filter(|(_, row)| row.basic.is_none() || row.value() < 0);
        unfixed.min_by_key(|(_, row)| row.basic).map(|(index, _)| index)
    }

    /// The column that raises the row's value most cheaply, if any does.
    fn entering(&self, leaving: usize) -> Option<Option<usize>> {
        let (gains, costs) = (&self.rows[leaving].entries, &self.costs.entries);
        let mut best: Option<usize> = None;
        for column in (0..self.width).filter(|&column| gains[column] < 0) {
            let is_cheaper = match best {
                Some(best) => product(costs[column], -gains[best])? < product(costs[best], -gains[column])?,
                None => true,
            };
            if is_cheaper {
                best = Some(column);
            }
        }
        Some(best)
    }

    fn pivot(&mut self, leaving: usize, column: usize) -> Option<()> {
        let mut pivot_row = self.rows.remove(leaving);
        pivot_row.negate();
        pivot_row.basic = Some(column);
        let pivot = pivot_row.entries[column];
        for row in self.rows.iter_mut().chain([&mut self.costs]) {
            let factor = row.entries[column];
            for (entry, &across) in row.entries.iter_mut().zip(&pivot_row.entries) {
                let scaled = product(*entry, pivot)?.checked_sub(product(factor, across)?)?;
                *entry = quotient(scaled, self.denominator);
            }
        }
        self.denominator = pivot;
        self.rows.push(pivot_row);
        Some(())
    }
}
