//! A count of any size. It only needs adding and printing, and a general big-number crate would
//! add a tenth to the download.

use std::fmt::{Display, Formatter, Result};

const BASE: u32 = 1_000_000_000;

/// Groups of nine decimal digits, lowest first. Zero has none.
#[derive(Clone, Default)]
pub struct Tally(Vec<u32>);

impl Tally {
    pub fn one() -> Self {
        Self(vec![1])
    }

    #[cfg(any(test, figures))]
    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, other: &Self) {
        let (mut place, mut carry) = (0, 0);
        while place < other.0.len() || carry > 0 {
            if place == self.0.len() {
                self.0.push(0);
            }
            let sum = self.0[place] + other.0.get(place).unwrap_or(&0) + carry;
            (self.0[place], carry) = (sum % BASE, sum / BASE);
            place += 1;
        }
    }

    /// The count, or `u64::MAX` if it is larger.
    #[cfg(any(test, figures))]
    pub fn capped(&self) -> u64 {
        self.0
            .iter()
            .rev()
            .fold(0, |high: u64, &low| high.saturating_mul(BASE.into()).saturating_add(low.into()))
    }
}

impl Display for Tally {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let mut groups = self.0.iter().rev();
        write!(out, "{}", groups.next().unwrap_or(&0))?;
        groups.try_for_each(|group| write!(out, "{group:09}"))
    }
}

#[test]
fn doubling_agrees_with_built_in_numbers() {
    let mut tally = Tally::one();
    for power in 0..128 {
        assert_eq!(tally.to_string(), (1u128 << power).to_string());
        assert_eq!(tally.capped(), u64::try_from(1u128 << power).unwrap_or(u64::MAX));
        tally.add(&tally.clone());
    }
}
