//! A square of hats in which the last hat of each row and column is the signal for the others.
//! Flipping any one hat spoils just its own row and its own column.

use super::Color;
use super::table::Table;

pub struct Square<'a> {
    /// For a line as long as a side.
    table: &'a Table,
    /// In reading order.
    pub hats: Vec<Color>,
}

impl<'a> Square<'a> {
    /// Adds a last row and column to a square that is one smaller.
    pub fn around(inner: &[Color], table: &'a Table) -> Self {
        let side = table.size.prisoners;
        let with_signal = |row: &[Color]| [row, &[table.signal_for(row)]].concat();
        let mut square = Self { table, hats: inner.chunks(side - 1).flat_map(with_signal).collect() };
        square.hats.extend(square.columns().iter().map(|column| table.signal_for(column)));
        square
    }

    fn side(&self) -> usize {
        self.table.size.prisoners
    }

    pub fn rows(&self) -> Vec<Vec<Color>> {
        self.hats.chunks(self.side()).map(<[_]>::to_vec).collect()
    }

    pub fn columns(&self) -> Vec<Vec<Color>> {
        let column = |index| self.hats.iter().skip(index).step_by(self.side()).copied().collect();
        (0..self.side()).map(column).collect()
    }

    pub fn flip(&mut self, place: usize) {
        self.hats[place] ^= 1;
    }

    /// Where the row with a wrong signal crosses the column with one.
    pub fn find_flipped(&self) -> Option<usize> {
        let last = self.side() - 1;
        let is_spoilt = |line: &Vec<Color>| self.table.signal_for(&line[..last]) != line[last];
        Some(
            self.rows().iter().position(is_spoilt)? * self.side()
                + self.columns().iter().position(is_spoilt)?,
        )
    }
}
