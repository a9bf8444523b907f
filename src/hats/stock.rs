//! Dealing from a *stock*: so many hats of each colour.

use super::Color;

/// Without listing them, and at most `u64::MAX`. A further colour goes to any choice of the people,
/// and the colours before it to the rest.
pub fn count_deals(stock: &[usize], people: usize) -> u64 {
    // For each number of colours, the ways to cover each number of heads.
    let mut ways = vec![vec![]; stock.len() + 1];
    let mut choices = vec![1u64];
    for heads in 0..=people {
        ways[0].push(u64::from(heads == 0));
        for (color, &hats) in stock.iter().enumerate() {
            let with = |worn: usize| choices[worn].saturating_mul(ways[color][heads - worn]);
            let sum = (0..=hats.min(heads)).map(with).fold(0, u64::saturating_add);
            ways[color + 1].push(sum);
        }
        choices.push(0);
        for worn in (1..choices.len()).rev() {
            choices[worn] = choices[worn].saturating_add(choices[worn - 1]);
        }
    }
    ways[stock.len()][people]
}

/// Every deal in turn, in dictionary order.
pub struct Deals {
    hats: Vec<Color>,
    left: Vec<usize>,
    has_begun: bool,
}

impl Deals {
    pub fn new(stock: &[usize], people: usize) -> Self {
        Self { hats: vec![0; people], left: stock.to_vec(), has_begun: false }
    }

    pub fn next_deal(&mut self) -> Option<&[Color]> {
        let mut from = if std::mem::replace(&mut self.has_begun, true) { self.raise()? + 1 } else { 0 };
        for (color, left) in self.left.iter_mut().enumerate() {
            let worn = (*left).min(self.hats.len() - from);
            self.hats[from..from + worn].fill(color as Color);
            (*left, from) = (*left - worn, from + worn);
        }
        (from == self.hats.len()).then_some(&self.hats)
    }

    /// Takes hats back from the end, until someone can have a later colour, and gives them that.
    fn raise(&mut self) -> Option<usize> {
        let mut latest = self.left.iter().rposition(|&left| left > 0).unwrap_or(0);
        for (who, hat) in self.hats.iter_mut().enumerate().rev() {
            let worn = usize::from(*hat);
            self.left[worn] += 1;
            if worn < latest {
                let color = (worn + 1..=latest).find(|&color| self.left[color] > 0)?;
                self.left[color] -= 1;
                *hat = color as Color;
                return Some(who);
            }
            latest = worn;
        }
        None
    }

    pub fn listed(mut self) -> Vec<Vec<Color>> {
        std::iter::from_fn(|| self.next_deal().map(<[_]>::to_vec)).collect()
    }
}
