//! Inequalities that every swing keeps, such as "there are never more tails than heads".
//!
//! Each class of monsters gets a lower bound for each of many small weighted counts. They begin at
//! the start's values, and a swing that breaks one lowers it. One that keeps falling is given up.
//! If what remains shuts out every monster that is one swing from a goal, that is a proof.

use super::groupings::for_inequalities;
use crate::meter::Budget;
use crate::monster::Seen;
use crate::monster::rules::parts::{KINDS, LARGEST_EXACT, Parts};
use crate::monster::rules::{Move, Puzzle};
use crate::monster::verdict::Argument;
use crate::monster::verdict::classes::Grouping;
use num_integer::gcd;

/// By the number of kinds.
const LARGEST_WEIGHT: [i64; 5] = [1, 1, 4, 2, 1];
const MOST_CLASSES: usize = 1500;
const MOST_LAST_MONSTERS: usize = 2000;
/// A bound that has fallen this often drops to zero at once, and after twice as often is given up.
const PATIENCE: u8 = 5;
const NO_BOUND: i64 = i64::MIN / 2;

#[derive(Clone, Copy)]
struct Bound {
    least: i64,
    falls: u8,
}

impl Bound {
    /// Whether it had to fall.
    fn lower_to(&mut self, value: i64) -> bool {
        let must_fall = value < self.least;
        if must_fall {
            self.falls += 1;
            self.least = match self.falls / PATIENCE {
                0 => value.min(LARGEST_EXACT),
                1 => value.min(0),
                _ => NO_BOUND,
            };
        }
        must_fall
    }
}

#[derive(Default)]
struct Bounds {
    classes: Seen<()>,
    /// For each class, for each of the weights.
    least: Vec<Vec<Bound>>,
    /// For each class, whether its swings have to be tried again.
    is_due: Vec<bool>,
}

impl Bounds {
    /// Lowers the bounds of a class as far as `values`.
    fn admit(&mut self, class: Parts, values: &[i64]) {
        let (number, known) = self.classes.insert_full(class, ());
        if known.is_none() {
            self.least.push(vec![Bound { least: i64::MAX, falls: 0 }; values.len()]);
            self.is_due.push(true);
        }
        for (bound, &value) in self.least[number].iter_mut().zip(values) {
            self.is_due[number] |= bound.lower_to(if value < -LARGEST_EXACT { NO_BOUND } else { value });
        }
    }
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    grouping: Grouping,
    /// The monsters that are one swing from a goal.
    last_monsters: &'a [Parts],
    budget: Budget<'a>,
}

pub async fn refute(puzzle: &Puzzle, budget: Budget<'_>) -> Option<Argument> {
    if puzzle.has_shares() || !puzzle.until.is_empty() {
        return None;
    }
    let (last_monsters, weights) = (&last_monsters(puzzle)?, small_weights(puzzle));
    let allowance = budget.left();
    for grouping in for_inequalities(puzzle) {
        let search = Search { puzzle, grouping, last_monsters, budget };
        if let Some(bounds) = search.bounds(&weights).await {
            let search = Search { budget: budget.meter.allow(allowance), ..search };
            return Some(search.simplest(weights, bounds).await);
        }
    }
    None
}

fn last_monsters(puzzle: &Puzzle) -> Option<Vec<Parts>> {
    let (mut found, mut tried) = (vec![], 0);
    for &goal in puzzle.listed_goals() {
        for mv in &puzzle.moves {
            for before in puzzle.candidates_before(goal, mv) {
                tried += 1;
                if tried > MOST_LAST_MONSTERS {
                    return None;
                }
                found.extend((puzzle.swing(before, mv) == Some(goal)).then_some(before));
            }
        }
    }
    Some(found)
}

/// The least readable come last.
fn small_weights(puzzle: &Puzzle) -> Vec<Parts> {
    let largest = LARGEST_WEIGHT[puzzle.kinds().len()];
    let reach = Parts::from_fn(|kind| largest * i64::from(puzzle.mentions[kind]));
    let mut sorted = vec![];
    for size in 1..=reach.total() {
        let is_wanted = |weights: &Parts| {
            Parts(weights.0.map(i64::abs)).total() == size && weights.0.into_iter().fold(0, gcd) == 1
        };
        sorted.extend((Parts::NONE - reach).up_to(reach).filter(is_wanted));
    }
    sorted
}

/// Small weights cannot make an exact monster overflow.
fn weigh(monster: Parts, weights: Parts) -> i64 {
    Parts::from_fn(|kind| monster[kind] * weights[kind]).total()
}

impl Search<'_> {
    /// Bounds that every swing keeps, if they make a proof.
    async fn bounds(&self, weights: &[Parts]) -> Option<Bounds> {
        let mut bounds = Bounds::default();
        let mut values: Vec<_> = weights.iter().map(|&weights| weigh(self.puzzle.start, weights)).collect();
        bounds.admit(self.grouping.class_of(self.puzzle.start), &values);
        // The classes take turns, so that a bound falls for all its reasons before it falls again.
        let mut turn = 0;
        while let Some(number) =
            (turn..bounds.is_due.len()).chain(0..turn).find(|&number| bounds.is_due[number])
        {
            (turn, bounds.is_due[number]) = (number + 1, false);
            let (class, least) = (bounds.classes.keys()[number], bounds.least[number].clone());
            if bounds.classes.len() > MOST_CLASSES || self.lets_win(class, weights, &least).await {
                return None;
            }
            for mv in &self.puzzle.moves {
                for (smallest, open) in self.cases(class, mv) {
                    let change = self.puzzle.cut(smallest, mv).map(|left| left + mv.grow - smallest);
                    values.clear();
                    values.extend(weights.iter().zip(&least).map_while(|(&weights, bound)| {
                        Some(weigh(change?, weights) + lowest(smallest, open, weights, bound.least)?)
                    }));
                    if let Some(change) = change.filter(|_| values.len() == weights.len()) {
                        bounds.admit(self.grouping.class_of(smallest + change), &values);
                    }
                    self.budget.meter.spend(3 + values.len() / 2).await;
                    if self.budget.is_spent() {
                        return None;
                    }
                }
            }
        }
        Some(bounds)
    }

    async fn lets_win(&self, class: Parts, weights: &[Parts], least: &[Bound]) -> bool {
        self.budget.meter.spend(self.last_monsters.len()).await;
        self.last_monsters.iter().any(|&monster| {
            self.grouping.class_of(monster) == class
                && weights.iter().zip(least).all(|(&weights, bound)| weigh(monster, weights) >= bound.least)
        })
    }

    /// Splits a class into sets of monsters that the move changes alike. Each is given by its
    /// smallest monster, and the kinds of which the others have more.
    fn cases(&self, class: Parts, mv: &Move) -> impl Iterator<Item = (Parts, [bool; 4])> {
        let grouping = self.grouping;
        let last = Parts::from_fn(|kind| {
            let is_split = grouping.is_large(class, kind) && mv.cuts(kind);
            if is_split { mv.cut[kind] / grouping.modulus[kind] + 1 } else { 0 }
        });
        Parts::NONE.up_to(last).map(move |step| {
            let open = std::array::from_fn(|kind| grouping.is_large(class, kind) && step[kind] == last[kind]);
            (Parts::from_fn(|kind| class[kind] + step[kind] * grouping.modulus[kind]), open)
        })
    }

    /// Drops the weights that the proof can do without, by halves for as long as that works.
    async fn simplest(&self, mut weights: Vec<Parts>, mut bounds: Bounds) -> Argument {
        let mut stretch = weights.len();
        while stretch > 1 {
            stretch = stretch.div_ceil(2);
            for start in (0..weights.len()).step_by(stretch).rev() {
                let mut fewer = weights.clone();
                fewer.drain(start..weights.len().min(start + stretch));
                // Without any, it would be a proof by classes, which has had its turn.
                if !fewer.is_empty()
                    && let Some(looser) = self.bounds(&fewer).await
                {
                    (weights, bounds) = (fewer, looser);
                }
            }
        }
        let written = |bound: &Bound| Some(bound.least).filter(|&least| least != NO_BOUND);
        let least = bounds.least.iter().map(|least| least.iter().map(written).collect()).collect();
        Argument::Inequalities {
            weights,
            grouping: self.grouping,
            classes: bounds.classes.into_keys().collect(),
            least,
        }
    }
}

/// The lowest weighted count in a case, given that it is at least `least`. `None` if none is.
fn lowest(smallest: Parts, open: [bool; 4], weights: Parts, least: i64) -> Option<i64> {
    let can_go = |sign: i64| KINDS.into_iter().any(|kind| open[kind] && weights[kind].signum() == sign);
    let value = weigh(smallest, weights);
    (value >= least || can_go(1)).then(|| if can_go(-1) { least } else { least.max(value) })
}
