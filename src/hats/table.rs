//! The plan as a table, derived by induction on the number of prisoners.

use super::Color;
use super::size::Size;

/// The induction step: the signal of a row once `hat` is appended. With two colours, red keeps
/// the signal and blue flips it.
pub fn extend(signal: Color, hat: Color, colors: Color) -> Color {
    let sum = signal + hat;
    if sum < colors { sum } else { sum - colors }
}

/// The same induction for a single row, which needs no table.
pub fn signal_of<'a>(hats: impl IntoIterator<Item = &'a Color>, colors: Color) -> Color {
    hats.into_iter().fold(0, |signal, &hat| extend(signal, hat, colors))
}

pub struct Table {
    pub size: Size,
    /// By row number.
    pub signals: Vec<Color>,
}

impl Table {
    pub fn derive(size: Size) -> Self {
        let base = size.base();
        let mut signals = vec![0; size.rows()];
        let mut rows = 1;
        for _ in 1..size.prisoners {
            // Last row first, so that each is read before its children overwrite it.
            for row in (0..rows).rev() {
                let signal = signals[row];
                for (child, hat) in signals[row * base..][..base].iter_mut().zip(0..) {
                    *child = extend(signal, hat, size.colors);
                }
            }
            rows *= base;
        }
        Self { size, signals }
    }

    /// The table that works as well, and gives this signal for the row of red hats.
    pub fn starting_with(mut self, first: Color) -> Self {
        for signal in &mut self.signals {
            *signal = extend(*signal, first, self.size.colors);
        }
        self
    }

    pub fn signal_for(&self, hats: &[Color]) -> Color {
        self.signals[self.size.row_number(hats)]
    }

    /// The signal, then the hats ahead.
    pub fn row(&self, number: usize) -> Vec<Color> {
        let mut row = self.size.row_hats(number);
        row.insert(0, self.signals[number]);
        row
    }

    pub fn rows(&self) -> Vec<Vec<Color>> {
        (0..self.signals.len()).map(|number| self.row(number)).collect()
    }

    /// Whether everyone can decide: rows that differ in one hat never share a signal.
    pub fn works(&self) -> bool {
        let base = self.size.base();
        (0..self.size.prisoners as u32 - 1).all(|column| {
            let stride = base.pow(column);
            self.signals.chunks_exact(stride * base).all(|block| {
                (0..stride).all(|first| {
                    let used = (0..base).fold(0u32, |used, hat| used | 1 << block[first + hat * stride]);
                    used + 1 == 1 << base
                })
            })
        })
    }
}
