//! A puzzle's rules, and what one swing does under them.

use super::parts::{KINDS, Parts};
use serde::Serialize;
use std::ops::Not;

pub const MOST_MOVES: usize = 16;
pub const MOST_GOALS: usize = 8;
pub const LARGEST_CUT: i64 = 10_000;
pub const LARGEST_COUNT: i64 = 1_000_000_000_000;
pub const LONGEST_NAME: usize = 200;
#[cfg(any(test, figures))]
pub const CLASSIC: &str = "3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H";

/// A monster, the moves that can be used on it, and what counts as winning.
///
/// Make one from the notation with [`str::parse`], and write it back with `to_string`.
///
/// ```
/// use hats_and_hydras::monster::Puzzle;
///
/// let puzzle: Puzzle = "3 heads, 3 tails \n 2h -> nothing \n 1t -> 2t".parse()?;
/// assert_eq!(puzzle.to_string(), "3H3T; 2H:0; 1T:2T");
/// # Ok::<(), hats_and_hydras::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(boundary, derive(tsify::Tsify))]
pub struct Puzzle {
    pub(crate) start: Parts,
    /// From 1 to 16 moves.
    pub(crate) moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Dies::is_usual")]
    pub(crate) dies: Dies,
    /// Whether a swing may take fewer parts than it could, as long as it takes something.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) overcut: bool,
    /// A swing that leaves more parts than this loses the fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) limit: Option<i64>,
    /// Any one of these wins. By default, nothing left.
    #[serde(default, skip_serializing_if = "is_nothing_left")]
    pub(crate) goals: Vec<Parts>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) title: String,
}

/// One way to swing the sword.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(boundary, derive(tsify::Tsify))]
pub struct Move {
    pub cut: Parts,
    #[serde(default, skip_serializing_if = "Parts::is_none")]
    pub grow: Parts,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

/// With "on-last-cut", nothing regrows when the cut alone reaches a goal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(boundary, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Dies {
    #[default]
    AfterRegrowth,
    OnLastCut,
}

pub const DEATHS: [(&str, Dies); 2] =
    [("after-regrowth", Dies::AfterRegrowth), ("on-last-cut", Dies::OnLastCut)];

impl Dies {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

pub fn is_nothing_left(goals: &[Parts]) -> bool {
    goals == [Parts::NONE]
}

impl Move {
    pub fn change(&self) -> Parts {
        self.grow - self.cut
    }
}

impl Puzzle {
    pub(crate) fn new(start: Parts, moves: Vec<Move>) -> Self {
        let goals = vec![Parts::NONE];
        Self { start, moves, dies: Dies::default(), overcut: false, limit: None, goals, title: String::new() }
    }

    #[cfg(any(test, figures))]
    pub(crate) fn starting_at(&self, start: Parts) -> Self {
        Self { start, ..self.clone() }
    }

    /// The kinds of part that the rules mention.
    pub(crate) fn kinds(&self) -> Vec<usize> {
        let moved = self.moves.iter().flat_map(|mv| [mv.cut, mv.grow]);
        let all = moved.chain(self.goals.iter().copied()).fold(self.start, |sum, parts| sum + parts);
        KINDS.filter(|&kind| all[kind] > 0).collect()
    }

    #[inline]
    pub(crate) fn is_goal(&self, monster: Parts) -> bool {
        self.goals.contains(&monster)
    }

    #[inline]
    pub(crate) fn is_too_big(&self, monster: Parts) -> bool {
        self.limit.is_some_and(|limit| monster.total() > limit)
    }

    /// What is left before regrowth, if there is enough to cut.
    #[inline]
    pub(crate) fn cut(&self, monster: Parts, mv: &Move) -> Option<Parts> {
        if monster.covers(mv.cut) {
            Some(monster - mv.cut)
        } else if self.overcut {
            Some(Parts::from_fn(|kind| (monster[kind] - mv.cut[kind]).max(0))).filter(|&left| left != monster)
        } else {
            None
        }
    }

    #[inline]
    pub(crate) fn regrow(&self, left: Parts, mv: &Move) -> Parts {
        if self.dies == Dies::OnLastCut && self.is_goal(left) { left } else { left + mv.grow }
    }

    /// The monster after a swing, unless the swing cannot be made or loses the fight.
    #[inline]
    pub(crate) fn swing(&self, monster: Parts, mv: &Move) -> Option<Parts> {
        Some(self.regrow(self.cut(monster, mv)?, mv)).filter(|&after| !self.is_too_big(after))
    }

    /// The swings worth trying: each move that changes the monster, by index, with its result.
    #[inline]
    pub(crate) fn successors(&self, monster: Parts) -> impl Iterator<Item = (usize, Parts)> {
        let swing = move |(index, mv)| Some((index, self.swing(monster, mv)?));
        self.moves.iter().enumerate().filter_map(swing).filter(move |&(_, after)| after != monster)
    }

    /// The fewest parts from which `mv` leaves `left`. The most are `left + mv.cut`.
    pub(crate) fn fewest_before(&self, left: Parts, mv: &Move) -> Parts {
        Parts::from_fn(|kind| if self.overcut && left[kind] == 0 { 0 } else { left[kind] + mv.cut[kind] })
    }

    /// Monsters that `mv` might turn into `after`. All that do are among them.
    pub(crate) fn candidates_before(&self, after: Parts, mv: &Move) -> impl Iterator<Item = Parts> {
        let regrown = after.covers(mv.grow).then(|| after - mv.grow);
        let finished = (self.dies == Dies::OnLastCut && self.is_goal(after)).then_some(after);
        [regrown, finished]
            .into_iter()
            .flatten()
            .flat_map(move |left| self.fewest_before(left, mv).up_to(left + mv.cut))
    }
}
