//! A puzzle's rules, as data.

use super::parts::{KINDS, Parts};
use super::shares::Shares;
use serde::{Serialize, Serializer};
use std::ops::Not;
use tsify::Tsify;

pub const MOST_MOVES: usize = 16;
pub const MOST_GOALS: usize = 8;
pub const LARGEST_CUT: i64 = 10_000;
pub const LARGEST_COUNT: i64 = 1_000_000_000_000;
pub const LONGEST_NAME: usize = 200;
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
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
    /// Any one of these wins. With neither these nor `until`, nothing must be left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) goals: Vec<Parts>,
    /// So does any monster that meets one of these conditions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) until: Vec<Until>,
    /// Own names for heads, tails, wings and legs, in that order, such as "penny/pennies" or "red".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) parts: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) title: String,
    /// The kinds of part that the rules mention.
    #[serde(skip)]
    pub(crate) mentions: [bool; 4],
}

/// One way to swing the sword.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Move {
    pub cut: Parts,
    /// It also cuts these shares of the counts before the swing.
    #[serde(default, skip_serializing_if = "Shares::is_none")]
    pub cut_share: Shares,
    #[serde(default, skip_serializing_if = "Parts::is_none")]
    pub grow: Parts,
    /// These shares of the counts before the swing grow too.
    #[serde(default, skip_serializing_if = "Shares::is_none")]
    pub grow_share: Shares,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

/// With "on-last-cut", nothing regrows when the cut alone reaches a goal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Dies {
    #[default]
    AfterRegrowth,
    OnLastCut,
}

pub const DEATHS: [(&str, Dies); 2] =
    [("after-regrowth", Dies::AfterRegrowth), ("on-last-cut", Dies::OnLastCut)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// No swing can be made.
    Stuck,
    /// Exactly one kind of part is left.
    OneKind,
    /// All the puzzle's kinds have the same count.
    Equal,
    /// None of this kind is left, whatever else is.
    No(usize),
    /// Some of this kind are left, and none of any other.
    Only(usize),
}

pub const CONDITIONS: [(&str, Until); 11] = [
    ("stuck", Until::Stuck),
    ("one-kind", Until::OneKind),
    ("equal", Until::Equal),
    ("no-heads", Until::No(0)),
    ("no-tails", Until::No(1)),
    ("no-wings", Until::No(2)),
    ("no-legs", Until::No(3)),
    ("only-heads", Until::Only(0)),
    ("only-tails", Until::Only(1)),
    ("only-wings", Until::Only(2)),
    ("only-legs", Until::Only(3)),
];

impl Until {
    pub fn name(self) -> &'static str {
        CONDITIONS.iter().find(|&&(_, until)| until == self).map_or("", |&(name, _)| name)
    }
}

impl Serialize for Until {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Dies {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

impl Move {
    #[inline]
    pub fn has_shares(&self) -> bool {
        !self.cut_share.is_none() || !self.grow_share.is_none()
    }

    pub fn has_share_of(&self, kind: usize) -> bool {
        self.cut_share.times(kind) + self.grow_share.times(kind) > 0
    }

    pub fn cuts(&self, kind: usize) -> bool {
        self.cut[kind] + self.cut_share.times(kind) > 0
    }

    pub fn cuts_nothing(&self) -> bool {
        self.cut.is_none() && self.cut_share.is_none()
    }

    /// What a count has to be a multiple of, for its shares to be whole.
    pub fn divisor(&self, kind: usize) -> i64 {
        num_integer::lcm(self.cut_share.over(kind), self.grow_share.over(kind))
    }

    pub fn uneven_kind(&self, monster: Parts) -> Option<usize> {
        self.cut_share.uneven_kind(monster).or(self.grow_share.uneven_kind(monster))
    }

    /// What every full swing adds to the counts.
    pub fn change(&self) -> Parts {
        debug_assert!(!self.has_shares(), "what a share changes depends on the monster");
        self.grow - self.cut
    }
}

impl Puzzle {
    /// Whatever sets its fields has to finish with [`Self::tidied`].
    pub(crate) fn new(start: Parts, moves: Vec<Move>) -> Self {
        Self {
            start,
            moves,
            dies: Dies::default(),
            overcut: false,
            limit: None,
            goals: vec![],
            until: vec![],
            parts: vec![],
            title: String::new(),
            mentions: [false; 4],
        }
    }

    /// Notes which kinds are mentioned, and puts the goals in their one way of being written.
    pub(crate) fn tidied(mut self) -> Self {
        for kind in KINDS {
            self.mentions[kind] |= kind < self.parts.len()
                || self.start[kind] > 0
                || self.goals.iter().any(|goal| goal[kind] > 0)
                || self.until.contains(&Until::No(kind))
                || self.until.contains(&Until::Only(kind))
                || self.moves.iter().any(|mv| mv.cut[kind] + mv.grow[kind] > 0 || mv.has_share_of(kind));
        }
        self.until =
            CONDITIONS.iter().map(|&(_, until)| until).filter(|until| self.until.contains(until)).collect();
        if self.until.is_empty() && self.goals == [Parts::NONE] {
            self.goals.clear();
        }
        self
    }

    /// A kind that the new start lacks is still one of the puzzle's.
    pub(crate) fn starting_at(&self, start: Parts) -> Self {
        Self { start, ..self.clone() }.tidied()
    }

    pub(crate) fn kinds(&self) -> Vec<usize> {
        KINDS.filter(|&kind| self.mentions[kind]).collect()
    }

    /// If so, a swing's change is not a constant, and nothing that counts changes may be used.
    pub(crate) fn has_shares(&self) -> bool {
        self.moves.iter().any(Move::has_shares)
    }

    /// Every swing cuts and grows in full, the last one too.
    pub(crate) fn is_plain(&self) -> bool {
        self.dies == Dies::AfterRegrowth && !self.overcut
    }

    #[inline]
    pub(crate) fn is_too_big(&self, monster: Parts) -> bool {
        self.limit.is_some_and(|limit| monster.total() > limit)
    }
}
