//! The fewest swings for every monster in a window, and all the shortest fights through it.

use crate::meter::Meter;
use crate::monster::Seen;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;
use crate::monster::solver::backward::{Backward, Finding};
use crate::monster::solver::forward::{Forward, Reached};
use crate::monster::solver::{MONSTERS_FOR_COUNTING, ROUNDS, Ways, settle};
use crate::monster::verdict::classes::Grouping;
use crate::monster::verdict::{Argument, Verdict};
use serde::Serialize;

pub const LONGEST_SIDE: i64 = 200;
const MONSTERS_SEARCHED: usize = 200_000;
const UNITS_FOR_SOLVING: u64 = 150_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Swings(i64),
    Hopeless,
    Unknown,
}

/// A cell for each of `low.up_to(high)`.
///
/// One search backwards from the goals finds most distances. It is not confined to the window,
/// so they are true ones. The solver is asked about each cell that it does not reach.
pub async fn survey(puzzle: &Puzzle, low: Parts, high: Parts, meter: &Meter) -> Vec<Cell> {
    let monsters: Vec<_> = low.up_to(high).collect();
    let most = MONSTERS_SEARCHED.min(monsters.len() * 8);
    let found = Backward::search(puzzle, most, meter.allow(most as u64 * 50), &mut |_| Finding::Keep).await;

    let budget = meter.allow(UNITS_FOR_SOLVING);
    let mut doomed = Doomed::default();
    let mut cells = Vec::with_capacity(monsters.len());
    for (number, &monster) in monsters.iter().enumerate() {
        meter.spend(2).await;
        cells.push(match found.distances.get(&monster) {
            Some(&swings) => Cell::Swings(swings.into()),
            None if found.is_complete || doomed.includes(monster) => Cell::Hopeless,
            None if budget.is_spent() => Cell::Unknown,
            None => {
                let puzzle = puzzle.starting_at(monster);
                let solving = settle(&puzzle, &ROUNDS[..2], Ways::Skip, meter);
                match meter.stage(number, monsters.len(), solving).await {
                    Verdict::Impossible { proof } => {
                        doomed.learn(proof.0);
                        Cell::Hopeless
                    }
                    verdict => verdict.fewest_swings().map_or(Cell::Unknown, Cell::Swings),
                }
            }
        });
        meter.report(number + 1, monsters.len());
    }
    cells
}

/// A proof by classes holds for every monster in them, so it need not be found again.
#[derive(Default)]
struct Doomed(Vec<(Grouping, Seen<()>)>);

impl Doomed {
    const MOST_PROOFS: usize = 16;

    fn learn(&mut self, proof: Argument) {
        if let Argument::Classes { grouping, classes } = proof {
            self.0.insert(0, (grouping, classes.into_iter().map(|class| (class, ())).collect()));
            self.0.truncate(Self::MOST_PROOFS);
        }
    }

    fn includes(&self, monster: Parts) -> bool {
        self.0.iter().any(|(grouping, classes)| classes.contains_key(&grouping.class_of(monster)))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct ShortestFights {
    /// How many there are, in decimal.
    pub ways: String,
    /// Every swing that is in one of them, as the monsters before and after.
    pub swings: Vec<[Parts; 2]>,
    /// The moves of the one asked for.
    pub chosen: Vec<usize>,
}

/// Fights are numbered from 0 in dictionary order of their moves, going round after the last.
/// `None` if the solver would not count them.
pub async fn shortest_fights(puzzle: &Puzzle, number: u32, meter: &Meter) -> Option<ShortestFights> {
    let mut forward = Forward::new(puzzle);
    if forward.search(MONSTERS_FOR_COUNTING, meter).await != Reached::Goal || !forward.can_count() {
        return None;
    }
    let ways = forward.ways_to_win(meter).await;
    let count = |at: usize| u64::try_from(&ways[at]).unwrap_or(u64::MAX);

    let mut swings = vec![];
    for at in (0..forward.len()).filter(|&at| count(at) > 0) {
        forward.deeper(at, |(_, after, next)| {
            swings.extend((count(next) > 0).then(|| [forward.monster(at), after]))
        });
        meter.spend(puzzle.moves.len()).await;
    }

    let mut to_skip = u64::from(number) % count(0);
    let (mut chosen, mut at) = (vec![], 0);
    for _ in 0..forward.depth() {
        let mut choices = vec![];
        forward.deeper(at, |shortcut| choices.push(shortcut));
        for (by, _, next) in choices {
            let Some(left) = to_skip.checked_sub(count(next)) else {
                chosen.push(by);
                at = next;
                break;
            };
            to_skip = left;
        }
    }
    Some(ShortestFights { ways: ways[0].to_string(), swings, chosen })
}
