//! How many prisoners and colours, and the limits on both.

use super::Color;
use crate::error::{Problem, Result, whole};
use std::ops::RangeInclusive;

pub const PRISONERS: RangeInclusive<usize> = 1..=1000;
pub const COLORS: RangeInclusive<Color> = 2..=8;

pub const LISTED_ROWS: Limit = Limit::Rows(1 << 16);
pub const PROVED_ROWS: Limit = Limit::Rows(1 << 26);
pub const SCORED_LINES: Limit = Limit::Lines(1 << 24);
pub const LINES_SCORED_BY_CALLBACK: Limit = Limit::Lines(1 << 16);

#[derive(Clone, Copy)]
pub enum Limit {
    Rows(usize),
    Lines(usize),
}

impl Limit {
    pub fn most(self) -> usize {
        let (Self::Rows(limit) | Self::Lines(limit)) = self;
        limit
    }

    pub fn most_prisoners(self, colors: Color) -> usize {
        let hats = self.most().ilog(colors.into()) as usize;
        // A row leaves out the first speaker's own hat.
        hats + usize::from(matches!(self, Self::Rows(_)))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub prisoners: usize,
    pub colors: Color,
}

impl Size {
    pub fn new(prisoners: usize, colors: Color) -> Result<Self> {
        let colors = whole("colors", colors.into(), COLORS)?;
        Ok(Self { prisoners: whole("prisoners", prisoners as f64, PRISONERS)?, colors })
    }

    pub fn within(self, limit: Limit) -> Result<Self> {
        let (max, colors) = (limit.most_prisoners(self.colors), self.colors);
        let problem = match limit {
            _ if self.prisoners <= max => return Ok(self),
            Limit::Rows(limit) => Problem::TooManyRows { max, colors, limit },
            Limit::Lines(limit) => Problem::TooManyLines { max, colors, limit },
        };
        Err(problem.at("prisoners"))
    }

    /// The size of a team of up to this many.
    pub fn team(self, prisoners: usize) -> Self {
        Self { prisoners: prisoners.min(self.prisoners), ..self }
    }

    pub fn base(self) -> usize {
        self.colors.into()
    }

    /// The colours that a hat can have.
    pub fn palette(self) -> RangeInclusive<Color> {
        0..=self.colors - 1
    }

    /// Only for a size that is within a limit.
    pub fn rows(self) -> usize {
        self.base().pow(self.prisoners as u32 - 1)
    }

    /// A row's number is its hats read as digits.
    pub fn row_number<'a>(self, hats: impl IntoIterator<Item = &'a Color>) -> usize {
        hats.into_iter().fold(0, |number, &hat| number * self.base() + usize::from(hat))
    }

    pub fn row_hats(self, mut number: usize) -> Vec<Color> {
        let mut hats = vec![0; self.prisoners - 1];
        for hat in hats.iter_mut().rev() {
            *hat = (number % self.base()) as Color;
            number /= self.base();
        }
        hats
    }
}

/// Turns `digits` like an odometer. False once it is back at all zeros.
pub fn count_up(digits: &mut [u8], base: u8) -> bool {
    digits.iter_mut().rev().any(|digit| {
        *digit = if *digit + 1 == base { 0 } else { *digit + 1 };
        *digit != 0
    })
}
