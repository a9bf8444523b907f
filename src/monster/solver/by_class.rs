//! Forward search over classes of monsters. There are finitely many, so it always ends, and if no
//! class that it reaches holds a goal, that is a proof.

use crate::monster::Seen;
use crate::monster::classes::Grouping;
use crate::monster::parts::{KINDS, Parts};
use crate::monster::rules::{Dies, Move, Puzzle};
use crate::monster::verdict::Argument;
use crate::work::Budget;
use num_integer::lcm;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_CLASSES: usize = 30_000;
/// The checker tries members of each class one by one, so a proof must not need too many.
const MOST_MEMBERS: i64 = 2_000_000;
const LARGEST_MODULUS: i64 = 20_000;

pub async fn refute(puzzle: &Puzzle, budget: Budget<'_>) -> Option<Argument> {
    for grouping in groupings(puzzle) {
        if let Some(classes) = reachable(puzzle, &grouping, budget.portion(budget.left() / 2)).await {
            return Some(simplify(puzzle, grouping, classes, budget).await);
        }
    }
    None
}

/// From coarse to fine: each kind of part alone, then all together.
fn groupings(puzzle: &Puzzle) -> Vec<Grouping> {
    let largest = |size: fn(&Move) -> Parts, kind: usize| {
        puzzle.moves.iter().map(|mv| size(mv)[kind]).max().unwrap_or(0)
    };
    let small_goals = |kind: usize| {
        puzzle.goals.iter().map(|goal| goal[kind]).filter(|&count| count < 100).max().unwrap_or(0)
    };
    let near = Parts::from_fn(|kind| largest(|mv| mv.cut, kind) + small_goals(kind) + 1);
    let far = Parts::from_fn(|kind| 2 * near[kind] + largest(|mv| mv.grow, kind));
    let period = Parts::from_fn(|kind| {
        let changes = puzzle.moves.iter().map(|mv| mv.change()[kind].abs().max(1));
        changes.fold(1, |period, change| {
            Some(lcm(period, change)).filter(|&both| both <= LARGEST_MODULUS).unwrap_or(period)
        })
    });
    let each = |modulus| Parts([modulus; 4]);
    let kinds = puzzle.kinds();
    let only = |kinds: &[usize], (below, modulus): (Parts, Parts)| Grouping {
        below: Parts::from_fn(|kind| if kinds.contains(&kind) { below[kind] } else { 0 }),
        modulus: Parts::from_fn(|kind| if kinds.contains(&kind) { modulus[kind] } else { 1 }),
    };
    let alone =
        kinds.iter().flat_map(|&kind| [(near, each(1)), (far, period)].map(|sizes| only(&[kind], sizes)));
    let together = [
        (near, each(1)),
        (near, each(2)),
        (near, period),
        (far, each(1)),
        (far, each(12)),
        (far, each(5)),
        (far, each(7)),
    ];
    alone.chain(together.map(|sizes| only(&kinds, sizes))).collect()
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
    let winning: Vec<_> = puzzle.goals.iter().map(|&goal| grouping.class_of(goal)).collect();
    let mut seen = Seen::default();
    seen.insert(grouping.class_of(puzzle.start), ());
    // Small classes first, because a useless grouping then shows itself soon.
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut members = 0;
    let mut remains: [Vec<i64>; 4] = Default::default();
    while let Some(Reverse((_, _, number))) = queue.pop() {
        let class = seen.keys()[number];
        for mv in &puzzle.moves {
            let mut to_check = 1;
            for kind in KINDS {
                to_check *= left_after_cut(
                    grouping,
                    kind,
                    class[kind],
                    mv.cut[kind],
                    puzzle.overcut,
                    &mut remains[kind],
                );
            }
            members += to_check;
            budget.meter.spend(remains.iter().map(Vec::len).sum()).await;
            if winning.contains(&class)
                || members > MOST_MEMBERS
                || seen.len() > MOST_CLASSES
                || budget.is_spent()
            {
                return None;
            }
            if puzzle.overcut
                && KINDS
                    .into_iter()
                    .all(|kind| mv.cut[kind] == 0 || class[kind] == 0 && grouping.below[kind] > 0)
            {
                continue;
            }
            for choice in Parts::NONE.up_to(Parts::from_fn(|kind| remains[kind].len() as i64 - 1)) {
                budget.meter.spend(3).await;
                let left = Parts::from_fn(|kind| remains[kind][choice[kind] as usize]);
                if puzzle.dies == Dies::OnLastCut && winning.contains(&left)
                    || seen.len() > MOST_CLASSES
                    || budget.is_spent()
                {
                    return None;
                }
                let after = grouping.class_of(left + mv.grow);
                if let (number, None) = seen.insert_full(after, ()) {
                    queue.push(Reverse((after.total(), 0i64, number)));
                }
            }
        }
    }
    Some(seen.into_keys().collect())
}

/// Fills `left` with the classes that a cut can leave of one count's class, and returns how many
/// of its members the checker will try.
fn left_after_cut(
    grouping: &Grouping,
    kind: usize,
    class: i64,
    cut: i64,
    overcut: bool,
    left: &mut Vec<i64>,
) -> i64 {
    let (below, modulus) = (grouping.below[kind], grouping.modulus[kind]);
    left.clear();
    if class < cut && overcut {
        left.push(0);
    }
    if class < below || cut == 0 {
        left.extend((class >= cut).then_some(class - cut));
        return 1;
    }
    let mut count = if class >= cut { class - cut } else { (class - cut).rem_euclid(modulus) };
    left.push(count);
    while count < below {
        count += modulus;
        left.push(count);
    }
    cut / modulus + 2
}
