//! The rules as a Petri net, which looks the same played forwards or backwards: each move needs
//! some counts and then changes them. The size limit becomes a fifth count, the room left.

use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;
use std::array::from_fn;
use std::ops::Range;

pub type Counts = [i128; 5];
pub const PLACES: Range<usize> = 0..5;

#[derive(Clone, Copy)]
pub struct Transition {
    pub needs: Counts,
    pub change: Counts,
}

impl Transition {
    pub fn is_enabled(&self, at: &Counts) -> bool {
        PLACES.into_iter().all(|place| at[place] >= self.needs[place])
    }
}

pub fn moved(at: &Counts, change: &Counts, times: i128) -> Counts {
    from_fn(|place| at[place] + change[place] * times)
}

pub fn counts_of(puzzle: &Puzzle, monster: Parts) -> Counts {
    with_room(monster, puzzle.limit.map_or(0, |limit| limit - monster.total()))
}

fn with_room(Parts([heads, tails, wings, legs]): Parts, room: i64) -> Counts {
    [heads, tails, wings, legs, room].map(i128::from)
}

/// One direction of play, with a transition for each move.
pub struct Net(pub Vec<Transition>);

pub const FRONT: usize = 0;
pub const BACK: usize = 1;

impl Net {
    /// Indexed by [`FRONT`] and [`BACK`].
    pub fn both_ways(puzzle: &Puzzle) -> [Self; 2] {
        let transition = |takes: Parts, gives: Parts| {
            let growth = if puzzle.limit.is_some() { (gives - takes).total() } else { 0 };
            Transition { needs: with_room(takes, growth.max(0)), change: with_room(gives - takes, -growth) }
        };
        [FRONT, BACK].map(|end| {
            let sides = puzzle
                .moves
                .iter()
                .map(|mv| if end == FRONT { (mv.cut, mv.grow) } else { (mv.grow, mv.cut) });
            Self(sides.map(|(takes, gives)| transition(takes, gives)).collect())
        })
    }

    /// The place that comes nearest to blocking a move that is `used`, and how much it has spare.
    pub fn tightest(&self, at: &Counts, used: &dyn Fn(usize) -> bool) -> (i128, usize) {
        let mut tightest = (i128::MAX, 0);
        for (_, transition) in self.0.iter().enumerate().filter(|&(index, _)| used(index)) {
            for place in PLACES.filter(|&place| transition.needs[place] > 0) {
                tightest = tightest.min((at[place] - transition.needs[place], place));
            }
        }
        tightest
    }

    /// A stubborn set: any way from `at` to `target` can be reordered to begin with one of these
    /// moves. It grows from the moves that take `place` in the right direction.
    pub fn worth_trying(&self, at: &Counts, target: &Counts, place: usize) -> u32 {
        let those = |wanted: &dyn Fn(&Transition) -> bool| {
            self.0
                .iter()
                .enumerate()
                .fold(0u32, |set, (index, other)| set | u32::from(wanted(other)) << index)
        };
        let direction = (target[place] - at[place]).signum();
        let mut set = those(&|other| direction == 0 || other.change[place].signum() == direction);
        let mut done = 0;
        while set != done {
            let index = (set & !done).trailing_zeros();
            done |= 1 << index;
            let Transition { needs, change } = &self.0[index as usize];
            let helpers = PLACES
                .filter(|&place| at[place] < needs[place])
                .map(|lacking| those(&|other| other.change[lacking] > 0));
            // A blocked move waits for a helper. One that is free must not jump ahead of its rivals.
            set |= helpers.min_by_key(|helpers| (helpers & !set).count_ones()).unwrap_or_else(|| {
                those(&|other| PLACES.into_iter().any(|place| change[place] < 0 && other.needs[place] > 0))
            });
        }
        set
    }
}
