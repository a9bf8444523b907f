//! Breadth-first search from the start. It can be taken further in a later round.

use super::{MONSTERS_AT_FIRST, MONSTERS_FOR_COUNTING};
use crate::meter::Meter;
use crate::monster::Seen;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;
use crate::monster::verdict::{Argument, Run, as_runs};
use num_bigint::BigUint;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reached {
    Goal,
    Everything,
    Limit,
}

#[derive(Clone, Copy, Default)]
struct Arrival {
    from: u32,
    by: u8,
    depth: u32,
}

pub struct Forward<'a> {
    puzzle: &'a Puzzle,
    /// A goal, once found, is last.
    seen: Seen<Arrival>,
    expanded: usize,
    won: bool,
    /// The least depth of a monster that was left out for being too large to count.
    outgrown_at: i64,
}

/// A swing that is part of some shortest fight: its move, the monster it leaves, and the number
/// of that. All goals share the last number.
pub type Shortcut = (usize, Parts, usize);

impl<'a> Forward<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut seen = Seen::with_capacity_and_hasher(MONSTERS_AT_FIRST, Default::default());
        seen.insert(puzzle.start, Arrival::default());
        Self { puzzle, seen, expanded: 0, won: puzzle.is_goal(puzzle.start), outgrown_at: i64::MAX }
    }

    /// Goes on until `most` monsters in all have had their swings tried.
    pub async fn search(&mut self, most: usize, meter: &Meter) -> Reached {
        self.seen.reserve(most.min(MONSTERS_FOR_COUNTING).saturating_sub(self.len()));
        while !self.won {
            let Some((&monster, &Arrival { depth, .. })) = self.seen.get_index(self.expanded) else {
                return if self.outgrown_at == i64::MAX { Reached::Everything } else { Reached::Limit };
            };
            // The second test caps memory when nearly every swing makes a new monster.
            if self.expanded >= most || self.seen.len() > (2 * most).max(200_000) {
                return Reached::Limit;
            }
            for (by, after) in self.puzzle.outcomes(monster) {
                if !after.is_exact() {
                    self.outgrown_at = self.outgrown_at.min(i64::from(depth) + 1);
                    continue;
                }
                self.seen.entry(after).or_insert(Arrival {
                    from: self.expanded as u32,
                    by: by as u8,
                    depth: depth + 1,
                });
                self.won = self.puzzle.is_goal(after);
                if self.won {
                    break;
                }
            }
            self.expanded += 1;
            meter.spend(self.puzzle.moves.len()).await;
        }
        Reached::Goal
    }

    pub fn len(&self) -> usize {
        self.seen.len()
    }

    /// No plan is shorter than this.
    pub fn at_least(&self) -> i64 {
        self.outgrown_at.min(self.depth() + i64::from(!self.won))
    }

    /// Once a goal is found: whether the shortest fights are few enough to go through, and none of
    /// them was left out. A monster too large to count may meet a condition, but is never listed.
    pub fn can_count(&self) -> bool {
        let mut untried = self.seen.keys().skip(self.expanded.saturating_sub(1));
        self.expanded <= MONSTERS_FOR_COUNTING
            && self.outgrown_at > self.depth()
            && (self.puzzle.until.is_empty() || !untried.any(|&monster| self.puzzle.outgrows(monster)))
    }

    pub fn monster(&self, number: usize) -> Parts {
        self.seen.keys()[number]
    }

    /// The depth of the goal, or else a depth up to which there is none.
    pub fn depth(&self) -> i64 {
        let last = self.seen.len() - 1;
        self.seen[if self.won { last } else { self.expanded.min(last) }].depth.into()
    }

    /// Once a goal is found.
    pub fn plan(&self) -> Vec<Run> {
        as_runs(&self.moves_before(self.seen[self.seen.len() - 1]))
    }

    /// The fewest that lead to a monster, if it is on one of the levels that have been seen whole.
    pub fn moves_to(&self, monster: Parts) -> Option<Vec<usize>> {
        let arrival = self.seen.get(&monster).filter(|arrival| i64::from(arrival.depth) < self.at_least())?;
        Some(self.moves_before(*arrival))
    }

    fn moves_before(&self, last: Arrival) -> Vec<usize> {
        let arrivals = std::iter::successors(Some(last), |arrival| Some(self.seen[arrival.from as usize]));
        let mut moves: Vec<_> = arrivals.take(last.depth as usize).map(|arrival| arrival.by.into()).collect();
        moves.reverse();
        moves
    }

    pub fn proof(&self) -> Argument {
        Argument::Forward { monsters: self.seen.keys().copied().collect() }
    }

    /// Shows `visit` the swings from a monster that go one level deeper, once a goal is found.
    #[inline]
    pub fn deeper(&self, number: usize, mut visit: impl FnMut(Shortcut)) {
        let (depth, last_depth) = (self.seen[number].depth + 1, self.depth() as u32);
        if depth > last_depth {
            return;
        }
        self.puzzle.successors(self.monster(number)).for_each(|(by, after)| {
            let next = if depth == last_depth {
                self.puzzle.is_goal(after).then(|| self.len() - 1)
            } else {
                self.seen.get_index_of(&after).filter(|&next| self.seen[next].depth == depth)
            };
            if let Some(next) = next {
                visit((by, after, next));
            }
        });
    }

    /// For each monster, the number of ways to finish a shortest fight from it.
    pub async fn ways_to_win(&self, meter: &Meter) -> Vec<BigUint> {
        let mut ways = vec![BigUint::ZERO; self.len()];
        let goal = self.len() - 1;
        ways[goal] = 1u32.into();
        for number in (0..self.len()).rev() {
            let (earlier, later) = ways.split_at_mut(number + 1);
            self.deeper(number, |(_, _, next)| earlier[number] += &later[next - number - 1]);
            meter.spend(self.puzzle.moves.len()).await;
        }
        ways
    }
}
