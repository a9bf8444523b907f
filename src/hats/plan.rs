//! Plans. A plan is handed a [`View`] and nothing else, so it cannot peek.

use super::Color;
use super::size::{Limit, Size};
use super::table::{Table, signal_of};
use crate::random::Random;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What the prisoners agreed beforehand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Plan {
    /// The table derived by induction, which saves all but the first for certain.
    Derived,
    /// Everyone guesses. The same view always gives the same guess.
    None,
    /// Everyone says red.
    Red,
    /// One names the hat ahead and the next repeats it. A last prisoner left over says red.
    Pairs,
    /// The first names the commonest colour ahead, the lowest in a tie, and all repeat it.
    Majority,
}

/// All that one prisoner knows.
pub struct View<'a> {
    /// The words so far, first speaker first.
    pub heard: &'a [Color],
    /// The hats ahead, nearest first.
    pub seen: &'a [Color],
    /// The row these point to if the prisoner's own hat is red.
    pub row_if_red: u32,
    /// How many rows further on each next colour of their own hat is.
    pub row_stride: u32,
}

/// Why a prisoner said what they did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Signal,
    Deduce,
    Guess,
    Red,
    Tell,
    Repeat,
    Commonest,
    Follow,
    Custom,
}

/// A plan, ready to be used in lines of one size.
pub struct Agreement {
    plan: Plan,
    colors: Color,
    table: Option<Table>,
}

impl Agreement {
    /// The derived plan is written out as a table if that is within `table_limit`.
    pub fn new(plan: Plan, size: Size, table_limit: Limit) -> Self {
        let fits = plan == Plan::Derived && size.within(table_limit).is_ok();
        Self { plan, colors: size.colors, table: fits.then(|| Table::derive(size)) }
    }

    #[inline]
    pub fn decide(&self, view: &View) -> (Color, Reason) {
        match (self.plan, view.heard, view.seen) {
            (Plan::Derived, [], _) => (self.signal(view, 0), Reason::Signal),
            (Plan::Derived, [signal, ..], _) => {
                // Exactly one colour fits, so if none of the others does, the last one must.
                let last = self.colors - 1;
                let fits = (0..last).find(|&own| self.signal(view, own) == *signal);
                (fits.unwrap_or(last), Reason::Deduce)
            }
            (Plan::None, heard, seen) => {
                // Not seeded by the words heard, which could carry news of the guesser's own hat.
                let seed =
                    seen.iter().take(6).fold(heard.len() as u64, |seed, &hat| seed << 3 | u64::from(hat));
                (Random::new(seed).between(0, i64::from(self.colors) - 1) as Color, Reason::Guess)
            }
            (Plan::Pairs, [.., told], _) if view.heard.len() % 2 == 1 => (*told, Reason::Repeat),
            (Plan::Pairs, _, [next, ..]) => (*next, Reason::Tell),
            (Plan::Red | Plan::Pairs, ..) => (0, Reason::Red),
            (Plan::Majority, [], seen) => (commonest(seen), Reason::Commonest),
            (Plan::Majority, [first, ..], _) => (*first, Reason::Follow),
        }
    }

    /// The signal of the row in which this prisoner wears `own`.
    #[inline]
    fn signal(&self, view: &View, own: Color) -> Color {
        match &self.table {
            Some(table) => table.signals[(view.row_if_red + u32::from(own) * view.row_stride) as usize],
            None => signal_of(view.heard.iter().skip(1).chain([&own]).chain(view.seen), self.colors),
        }
    }
}

/// The lowest colour wins a tie.
pub fn commonest(hats: &[Color]) -> Color {
    let mut counts = [0u16; 8];
    for &hat in hats {
        counts[usize::from(hat)] += 1;
    }
    (0..8).rev().max_by_key(|&color| counts[usize::from(color)]).unwrap_or(0)
}
