//! What makes each kind of proof true.

use crate::monster::Seen;
use crate::monster::classes::Grouping;
use crate::monster::parts::{KINDS, Parts};
use crate::monster::rules::{Dies, Move, Puzzle};
use crate::monster::verdict::{Argument, Count};

/// A proof that needs more swings tried than this is refused. The solver's need far fewer.
const MOST_TRIES: usize = 20_000_000;

pub fn holds(puzzle: &Puzzle, proof: &Argument) -> bool {
    let mut tries = 0;
    let affordable = &mut || {
        tries += 1;
        tries <= MOST_TRIES
    };
    match *proof {
        _ if puzzle.is_goal(puzzle.start) => false,
        Argument::Remainder { weights, modulus } => {
            one_count(puzzle, Count { weights, modulus: Some(modulus) })
        }
        Argument::NeverFalls { weights } => one_count(puzzle, Count { weights, modulus: None }),
        Argument::Forward { ref monsters } => forward(puzzle, monsters),
        Argument::Backward { ref monsters, ref counts } => backward(puzzle, monsters, counts, affordable),
        Argument::Classes { ref grouping, ref classes } => by_classes(puzzle, grouping, classes, affordable),
    }
}

fn set_of(monsters: &[Parts]) -> Seen<()> {
    monsters.iter().map(|&monster| (monster, ())).collect()
}

fn allows(count: &Count, change: Parts) -> bool {
    let weighed = change.weighed_by(count.weights);
    count.modulus.map_or(weighed >= 0, |modulus| modulus > 0 && weighed % i128::from(modulus) == 0)
}

fn is_kept(puzzle: &Puzzle, count: &Count) -> bool {
    puzzle.moves.iter().all(|mv| {
        // A cut that falls short leaves extra parts behind, and they must be harmless too.
        let may_fall_short = |&kind: &usize| puzzle.overcut && mv.cut[kind] > 0 && mv.cut.total() > 1;
        allows(count, mv.change())
            && KINDS.filter(may_fall_short).all(|kind| allows(count, Parts::only(kind, 1)))
    })
}

fn one_count(puzzle: &Puzzle, count: Count) -> bool {
    let ruled_out = |monster: Parts| !allows(&count, monster - puzzle.start);
    let cannot_win_by = |goal: Parts, mv: &Move| {
        // A last cut skips its regrowth and so may break the count: look at the monster before it.
        let by_last_cut = puzzle.dies == Dies::OnLastCut && !ruled_out(goal + mv.cut);
        let by_regrowth = goal.covers(mv.grow) && !ruled_out(goal);
        !by_last_cut && !by_regrowth
    };
    is_kept(puzzle, &count)
        && puzzle.goals.iter().all(|&goal| puzzle.moves.iter().all(|mv| cannot_win_by(goal, mv)))
}

fn forward(puzzle: &Puzzle, monsters: &[Parts]) -> bool {
    let listed = set_of(monsters);
    let stays_listed = |&monster: &Parts| {
        puzzle
            .moves
            .iter()
            .filter_map(|mv| puzzle.swing(monster, mv))
            .all(|after| listed.contains_key(&after))
    };
    listed.contains_key(&puzzle.start)
        && !puzzle.goals.iter().any(|goal| listed.contains_key(goal))
        && monsters.iter().all(stays_listed)
}

fn backward(
    puzzle: &Puzzle,
    monsters: &[Parts],
    counts: &[Count],
    affordable: &mut dyn FnMut() -> bool,
) -> bool {
    let listed = set_of(monsters);
    let accounted_for = |monster: Parts| {
        monster != puzzle.start
            && (listed.contains_key(&monster)
                || puzzle.is_goal(monster)
                || puzzle.is_too_big(monster)
                || counts.iter().any(|count| !allows(count, monster - puzzle.start)))
    };
    let mut has_no_way_in = |target: Parts, mv: &Move| {
        let mut candidates = puzzle.candidates_before(target, mv);
        candidates
            .all(|before| affordable() && (puzzle.swing(before, mv) != Some(target) || accounted_for(before)))
    };
    counts.iter().all(|count| is_kept(puzzle, count))
        && puzzle
            .goals
            .iter()
            .chain(monsters)
            .all(|&target| puzzle.moves.iter().all(|mv| has_no_way_in(target, mv)))
}

fn by_classes(
    puzzle: &Puzzle,
    grouping: &Grouping,
    classes: &[Parts],
    affordable: &mut dyn FnMut() -> bool,
) -> bool {
    if !grouping.modulus.covers(Parts([1; 4])) {
        return false;
    }
    let listed = set_of(classes);
    let is_listed = |monster| listed.contains_key(&grouping.class_of(monster));
    let like_a_goal =
        |monster| puzzle.goals.iter().any(|&goal| grouping.class_of(goal) == grouping.class_of(monster));
    let is_safe = |left: Parts, mv: &Move| {
        is_listed(left + mv.grow) && !(puzzle.dies == Dies::OnLastCut && like_a_goal(left))
    };
    let mut stays_listed = |class: Parts, mv: &Move| {
        // Members larger than these are still large after the cut, and behave like the last.
        let steps = Parts::from_fn(|kind| {
            let is_large = class[kind] >= grouping.below[kind] && mv.cut[kind] > 0;
            if is_large { mv.cut[kind] / grouping.modulus[kind] + 1 } else { 0 }
        });
        Parts::NONE.up_to(steps).all(|step| {
            let member = Parts::from_fn(|kind| class[kind] + step[kind] * grouping.modulus[kind]);
            affordable() && puzzle.cut(member, mv).is_none_or(|left| is_safe(left, mv))
        })
    };
    is_listed(puzzle.start)
        && !puzzle.goals.iter().any(|&goal| is_listed(goal))
        && classes.iter().all(|&class| puzzle.moves.iter().all(|mv| stays_listed(class, mv)))
}
