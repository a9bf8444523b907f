//! What makes the proofs about classes of monsters true.

use super::lists::{every_way_in, set_of};
use crate::monster::Seen;
use crate::monster::rules::parts::{KINDS, Parts};
use crate::monster::rules::{Move, Puzzle};
use crate::monster::verdict::classes::{Grouping, Winning};

fn is_sound(grouping: &Grouping) -> bool {
    grouping.modulus.covers(Parts([1; 4]))
}

/// How many times the modulus to add to each count of a class, to have seen all that `mv` does to
/// its members. Larger ones are still large after the cut, and repeat what smaller ones do.
fn steps(grouping: &Grouping, class: Parts, mv: &Move) -> Parts {
    Parts::from_fn(|kind| {
        let (below, modulus, divisor) = (grouping.below[kind], grouping.modulus[kind], mv.divisor(kind));
        if !grouping.is_large(class, kind) {
            0
        } else if mv.has_share_of(kind) {
            let surely_large = divisor.saturating_mul(below + mv.cut[kind]).min(1 << 60);
            (surely_large - class[kind]).max(0) / modulus + 1 + divisor
        } else if mv.cut[kind] > 0 {
            mv.cut[kind] / modulus + 1
        } else {
            0
        }
    })
}

fn member(grouping: &Grouping, class: Parts, step: Parts) -> Parts {
    Parts::from_fn(|kind| class[kind] + step[kind] * grouping.modulus[kind])
}

pub fn by_classes(
    puzzle: &Puzzle,
    grouping: &Grouping,
    classes: &[Parts],
    affordable: &mut dyn FnMut() -> bool,
) -> bool {
    if !is_sound(grouping) {
        return false;
    }
    let (listed, winning) = (set_of(classes), Winning::new(puzzle, grouping));
    let is_listed = |monster| listed.contains_key(&grouping.class_of(monster));
    let is_safe = |member: Parts, mv: &Move| {
        puzzle.cut(member, mv).is_none_or(|left| {
            let after = puzzle.regrow(member, left, mv);
            !winning.after_cut(grouping.class_of(left)) && after.is_exact() && is_listed(after)
        })
    };
    let mut stays_listed = |class: Parts, mv: &Move| {
        let mut members =
            Parts::NONE.up_to(steps(grouping, class, mv)).map(|step| member(grouping, class, step));
        members.all(|member| affordable() && member.is_exact() && is_safe(member, mv))
    };
    is_listed(puzzle.start)
        && !classes.iter().any(|&class| winning.after_regrowth(class))
        && classes.iter().all(|&class| puzzle.moves.iter().all(|mv| stays_listed(class, mv)))
}

/// A proof by inequalities.
pub struct Bounds<'a> {
    pub weights: &'a [Parts],
    pub grouping: &'a Grouping,
    pub classes: Seen<()>,
    /// For each class, for each of the weights.
    pub least: &'a [Vec<Option<i64>>],
}

impl Bounds<'_> {
    pub fn hold(&self, puzzle: &Puzzle, affordable: &mut dyn FnMut() -> bool) -> bool {
        let is_whole = self.least.len() == self.classes.len()
            && self.least.iter().all(|least| least.len() == self.weights.len());
        let mut is_kept = |class: Parts, mv: &Move| {
            let last = steps(self.grouping, class, mv);
            Parts::NONE.up_to(last).all(|step| {
                // The last step stands for all the larger counts as well.
                let open = std::array::from_fn(|kind| {
                    self.grouping.is_large(class, kind) && step[kind] == last[kind]
                });
                (0..=self.weights.len()).all(|_| affordable())
                    && self.is_kept_from(puzzle, member(self.grouping, class, step), open, mv)
            })
        };
        is_whole
            && is_sound(self.grouping)
            && !puzzle.has_shares()
            && puzzle.until.is_empty()
            && self.allow(puzzle.start)
            && self.classes.keys().all(|&class| puzzle.moves.iter().all(|mv| is_kept(class, mv)))
            && (puzzle.listed_goals().iter())
                .all(|&goal| every_way_in(puzzle, goal, &|before| !self.allow(before), affordable))
    }

    fn least_for(&self, monster: Parts) -> Option<&[Option<i64>]> {
        Some(&self.least[self.classes.get_index_of(&self.grouping.class_of(monster))?])
    }

    fn allow(&self, monster: Parts) -> bool {
        let is_met = |(&weights, least): (&Parts, &Option<i64>)| {
            Some(monster.weighed_by(weights)) >= least.map(i128::from)
        };
        self.least_for(monster).is_some_and(|least| self.weights.iter().zip(least).all(is_met))
    }

    /// For `smallest`, and every member of its class that differs only by more of the `open` kinds.
    /// A swing changes them all alike.
    fn is_kept_from(&self, puzzle: &Puzzle, smallest: Parts, open: [bool; 4], mv: &Move) -> bool {
        let (Some(least), Some(left)) = (self.least_for(smallest), puzzle.cut(smallest, mv)) else {
            return true;
        };
        let change = left + mv.grow - smallest;
        let mut promised = vec![];
        for (&weights, least) in self.weights.iter().zip(least) {
            let (value, least) = (smallest.weighed_by(weights), least.map(i128::from));
            let can_go =
                |sign: i64| KINDS.into_iter().any(|kind| open[kind] && weights[kind].signum() == sign);
            if !can_go(1) && Some(value) < least {
                // The inequalities allow none of these monsters.
                return true;
            }
            let lowest = least.max((!can_go(-1)).then_some(value));
            promised.push(lowest.map(|lowest| lowest + change.weighed_by(weights)));
        }
        let is_met = |(promised, needed): (&Option<i128>, &Option<i64>)| *promised >= needed.map(i128::from);
        self.least_for(smallest + change).is_some_and(|needed| promised.iter().zip(needed).all(is_met))
    }
}
