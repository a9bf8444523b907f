//! Forward search over classes of monsters. There are finitely many, so it always ends, and if no
//! class that it reaches holds a goal, that is a proof.

use super::groupings::for_classes;
use crate::meter::Budget;
use crate::monster::Seen;
use crate::monster::rules::parts::{KINDS, Parts};
use crate::monster::rules::{Move, Puzzle};
use crate::monster::verdict::Argument;
use crate::monster::verdict::classes::{Grouping, Winning};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_CLASSES: usize = 30_000;
/// The checker tries members of each class one by one, so a proof must not need too many.
const MOST_MEMBERS: i64 = 2_000_000;
/// The most members of one class whose shares are worked out.
const MOST_SHARES: i64 = 4000;

pub async fn refute(puzzle: &Puzzle, budget: Budget<'_>) -> Option<Argument> {
    for grouping in for_classes(puzzle) {
        if let Some(classes) = reachable(puzzle, &grouping, budget.portion(budget.left() / 2)).await {
            return Some(simplify(puzzle, grouping, classes, budget).await);
        }
    }
    None
}

/// Makes the grouping coarser for as long as it still proves the point with fewer classes.
async fn simplify(
    puzzle: &Puzzle,
    mut grouping: Grouping,
    mut classes: Vec<Parts>,
    budget: Budget<'_>,
) -> Argument {
    for kind in KINDS {
        let (below, modulus) = (grouping.below[kind], grouping.modulus[kind]);
        let divisors = (1..=modulus.min(12)).filter(|divisor| modulus % divisor == 0).chain([modulus]);
        let mut sizes: Vec<_> = divisors
            .flat_map(|modulus| (0..=below.min(8)).chain([below]).map(move |below| (below, modulus)))
            .collect();
        sizes.retain(|&size| size != (below, modulus));
        while let Some(at) = (0..sizes.len()).min_by_key(|&at| sizes[at].0 + sizes[at].1) {
            let mut coarser = grouping;
            (coarser.below[kind], coarser.modulus[kind]) = sizes.remove(at);
            if let Some(fewer) =
                reachable(puzzle, &coarser, budget).await.filter(|fewer| fewer.len() <= classes.len())
            {
                (grouping, classes) = (coarser, fewer);
                break;
            }
        }
    }
    Argument::Classes { grouping, classes }
}

/// Every class that the start can reach, unless one might win. The size limit is ignored, which
/// only adds classes.
async fn reachable(puzzle: &Puzzle, grouping: &Grouping, budget: Budget<'_>) -> Option<Vec<Parts>> {
    let winning = Winning::new(puzzle, grouping);
    let mut seen = Seen::default();
    seen.insert(grouping.class_of(puzzle.start), ());
    // Small classes first, because a useless grouping then shows itself soon.
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut members = 0;
    let mut fates: [Vec<Fate>; 4] = Default::default();
    while let Some(Reverse((_, _, number))) = queue.pop() {
        let class = seen.keys()[number];
        if winning.after_regrowth(class) {
            return None;
        }
        for mv in &puzzle.moves {
            let (mut to_check, mut effort) = (1i64, 0);
            for kind in KINDS {
                let count = CountClass { grouping, kind, smallest: class[kind] };
                let tried = count.meet(mv, puzzle.overcut, &mut fates[kind]);
                to_check = to_check.min(MOST_MEMBERS + 1) * tried;
                effort +=
                    if mv.has_share_of(kind) { tried.min(MOST_SHARES) as usize } else { fates[kind].len() };
            }
            budget.meter.spend(effort).await;
            members += to_check;
            if members > MOST_MEMBERS || seen.len() > MOST_CLASSES || budget.is_spent() {
                return None;
            }
            let has_none = |kind| class[kind] == 0 && !grouping.is_large(class, kind);
            if KINDS.into_iter().all(|kind| !mv.cuts(kind) || has_none(kind)) {
                continue;
            }
            for choice in Parts::NONE.up_to(Parts::from_fn(|kind| fates[kind].len() as i64 - 1)) {
                budget.meter.spend(3).await;
                let fate = |kind: usize| fates[kind][choice[kind] as usize];
                let (left, after) =
                    (Parts::from_fn(|kind| fate(kind).left), Parts::from_fn(|kind| fate(kind).after));
                if winning.after_cut(left) || seen.len() > MOST_CLASSES || budget.is_spent() {
                    return None;
                }
                if let (number, None) = seen.insert_full(after, ()) {
                    queue.push(Reverse((after.total(), 0i64, number)));
                }
            }
        }
    }
    Some(seen.into_keys().collect())
}

/// The class of one count after a cut, and after the regrowth.
#[derive(Clone, Copy, PartialEq)]
struct Fate {
    left: i64,
    after: i64,
}

/// The class of one kind's count.
struct CountClass<'a> {
    grouping: &'a Grouping,
    kind: usize,
    smallest: i64,
}

impl CountClass<'_> {
    /// Fills `fates` with all that the move can do to it, and returns how many of its members the
    /// checker will try.
    fn meet(&self, mv: &Move, overcut: bool, fates: &mut Vec<Fate>) -> i64 {
        fates.clear();
        if mv.has_share_of(self.kind) {
            self.meet_shares(mv, overcut, fates)
        } else {
            self.meet_counts(mv, overcut, fates)
        }
    }

    fn meet_counts(&self, mv: &Move, overcut: bool, fates: &mut Vec<Fate>) -> i64 {
        let Self { grouping, kind, smallest } = *self;
        let (below, modulus, cut) = (grouping.below[kind], grouping.modulus[kind], mv.cut[kind]);
        let mut leave = |left| fates.push(Fate { left, after: grouping.fold(kind, left + mv.grow[kind]) });
        if smallest < cut && overcut {
            leave(0);
        }
        if smallest < below || cut == 0 {
            if smallest >= cut {
                leave(smallest - cut);
            }
            return 1;
        }
        let mut count = if smallest >= cut { smallest - cut } else { (smallest - cut).rem_euclid(modulus) };
        leave(count);
        while count < below {
            count += modulus;
            leave(count);
        }
        cut / modulus + 2
    }

    /// Once what is left is surely large, the fates of its members come round with the divisor.
    fn meet_shares(&self, mv: &Move, overcut: bool, fates: &mut Vec<Fate>) -> i64 {
        let Self { grouping, kind, smallest } = *self;
        let (below, modulus, divisor) = (grouping.below[kind], grouping.modulus[kind], mv.divisor(kind));
        let to_pass = (divisor * (below + mv.cut[kind]) - smallest).max(0);
        let members = if smallest < below { 1 } else { to_pass / modulus + 2 + divisor };
        if members > MOST_SHARES {
            return MOST_MEMBERS + 1;
        }
        for count in (0..members).map(|step| smallest + step * modulus).filter(|count| count % divisor == 0) {
            let left = count - mv.cut[kind] - mv.cut_share.of_count(kind, count);
            let after = left.max(0) + mv.grow[kind] + mv.grow_share.of_count(kind, count);
            let fate = Fate { left: grouping.fold(kind, left.max(0)), after: grouping.fold(kind, after) };
            if (left >= 0 || overcut) && fates.last() != Some(&fate) {
                fates.push(fate);
            }
        }
        members
    }
}
