//! What wins: the monsters that are listed, and those that meet a condition.

use super::parts::{KINDS, Parts};
use super::puzzle::{Dies, Move, Puzzle, Until};

/// The monsters made from `base` by adding any number of each step. With no step, it is one monster.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cone {
    pub base: Parts,
    /// No two have a kind in common. Those that are not needed are nothing.
    pub steps: [Parts; 4],
}

impl Cone {
    pub fn point(base: Parts) -> Self {
        Self::ray(base, Parts::NONE)
    }

    fn ray(base: Parts, step: Parts) -> Self {
        Self { base, steps: [step, Parts::NONE, Parts::NONE, Parts::NONE] }
    }

    pub fn steps(&self) -> impl Iterator<Item = Parts> {
        self.steps.iter().copied().filter(|step| !step.is_none())
    }

    /// Whether some monster of it has room for all that `mv` regrows.
    pub fn has_room_for(&self, mv: &Move) -> bool {
        KINDS
            .into_iter()
            .all(|kind| self.base[kind] >= mv.grow[kind] || self.steps().any(|step| step[kind] > 0))
    }
}

impl Puzzle {
    /// With neither goals nor conditions, nothing must be left.
    #[inline]
    pub(crate) fn listed_goals(&self) -> &[Parts] {
        if self.goals.is_empty() && self.until.is_empty() { &[Parts::NONE] } else { &self.goals }
    }

    #[inline]
    pub(crate) fn is_goal(&self, monster: Parts) -> bool {
        if self.until.is_empty() { self.is_listed(monster) } else { self.wins(monster.aside(), true) }
    }

    /// Whether a cut that leaves this wins before anything regrows.
    #[inline]
    pub(crate) fn is_last_cut(&self, left: Parts) -> bool {
        self.dies == Dies::OnLastCut
            && if self.until.is_empty() { self.is_listed(left) } else { self.wins(left.aside(), false) }
    }

    /// For a puzzle with no conditions.
    #[inline]
    pub(super) fn is_listed(&self, monster: Parts) -> bool {
        if self.goals.is_empty() { monster.is_none() } else { self.goals.contains(&monster) }
    }

    /// Kept out of the searches' inner loops, which most puzzles run without it.
    #[inline(never)]
    fn wins(&self, monster: Parts, has_regrown: bool) -> bool {
        let is_met = |&until: &Until| (has_regrown || until != Until::Stuck) && self.meets(monster, until);
        self.goals.contains(&monster) || self.until.iter().any(is_met)
    }

    fn meets(&self, monster: Parts, until: Until) -> bool {
        match until {
            Until::Stuck => self.moves.iter().all(|mv| self.cut(monster, mv).is_none()),
            Until::OneKind => monster.0.iter().filter(|&&count| count > 0).count() == 1,
            Until::Equal => {
                let largest = monster.0.into_iter().fold(0, i64::max);
                KINDS.into_iter().all(|kind| !self.mentions[kind] || monster[kind] == largest)
            }
            Until::No(kind) => monster[kind] == 0,
            Until::Only(kind) => monster[kind] > 0 && monster == Parts::only(kind, monster[kind]),
        }
    }

    /// Every goal, unless being stuck is one, which has no such simple shape.
    pub(crate) fn goal_cones(&self) -> Option<Vec<Cone>> {
        Some(self.listed_goals().iter().copied().map(Cone::point).chain(self.condition_cones()?).collect())
    }

    /// The same, without the goals that are listed.
    pub(crate) fn condition_cones(&self) -> Option<Vec<Cone>> {
        let mut cones = vec![];
        for &until in &self.until {
            match until {
                Until::Stuck => return None,
                Until::OneKind => {
                    let alone = self.kinds().into_iter().map(|kind| Parts::only(kind, 1));
                    cones.extend(alone.map(|one| Cone::ray(one, one)));
                }
                Until::Equal => cones.push(Cone::ray(Parts::NONE, Parts(self.mentions.map(i64::from)))),
                Until::Only(kind) => cones.push(Cone::ray(Parts::only(kind, 1), Parts::only(kind, 1))),
                Until::No(gone) => {
                    let step = |kind: usize| Parts::only(kind, (self.mentions[kind] && kind != gone).into());
                    cones.push(Cone { base: Parts::NONE, steps: std::array::from_fn(step) });
                }
            }
        }
        Some(cones)
    }
}
