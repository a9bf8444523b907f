//! What makes each kind of proof true.

use super::classes::{Bounds, by_classes};
use super::lists::{every_way_in, set_of};
use crate::monster::rules::goals::Cone;
use crate::monster::rules::parts::{KINDS, Parts};
use crate::monster::rules::{Dies, Move, Puzzle};
use crate::monster::verdict::{Argument, Count};
use num_integer::gcd;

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
        Argument::Inequalities { ref weights, ref grouping, ref classes, ref least } => {
            Bounds { weights, grouping, classes: set_of(classes), least }.hold(puzzle, affordable)
        }
    }
}

fn allows(count: &Count, change: Parts) -> bool {
    let weighed = change.weighed_by(count.weights);
    count.modulus.map_or(weighed >= 0, |modulus| modulus > 0 && weighed % i128::from(modulus) == 0)
}

fn is_kept(puzzle: &Puzzle, count: &Count) -> bool {
    puzzle.moves.iter().all(|mv| {
        // A cut that falls short leaves extra parts behind, and they must be harmless too.
        let may_fall_short = |&kind: &usize| puzzle.overcut && mv.cut[kind] > 0 && mv.cut.total() > 1;
        !mv.has_shares()
            && allows(count, mv.change())
            && KINDS.filter(may_fall_short).all(|kind| allows(count, Parts::only(kind, 1)))
    })
}

fn one_count(puzzle: &Puzzle, count: Count) -> bool {
    let ruled_out = |goal: Cone| {
        let change = (goal.base - puzzle.start).weighed_by(count.weights);
        let mut steps = goal.steps().map(|step| step.weighed_by(count.weights));
        match count.modulus {
            Some(modulus) => change % steps.fold(modulus.into(), gcd) != 0,
            None => change < 0 && steps.all(|step| step <= 0),
        }
    };
    let cannot_win_by = |goal: &Cone, mv: &Move| {
        // A last cut skips its regrowth and so may break the count: look at the monster before it.
        let by_last_cut =
            puzzle.dies == Dies::OnLastCut && !ruled_out(Cone { base: goal.base + mv.cut, ..*goal });
        let by_regrowth = goal.has_room_for(mv) && !ruled_out(*goal);
        !by_last_cut && !by_regrowth
    };
    let cannot_win = |goal: &Cone| puzzle.moves.iter().all(|mv| cannot_win_by(goal, mv));
    is_kept(puzzle, &count) && puzzle.goal_cones().is_some_and(|goals| goals.iter().all(cannot_win))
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
        && !monsters.iter().any(|&monster| puzzle.is_goal(monster))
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
    counts.iter().all(|count| is_kept(puzzle, count))
        && no_swing_meets_a_condition(puzzle)
        && (puzzle.listed_goals().iter().chain(monsters))
            .all(|&target| every_way_in(puzzle, target, &accounted_for, affordable))
}

/// Endless monsters meet a condition, so a list can only account for them if nothing leads there.
fn no_swing_meets_a_condition(puzzle: &Puzzle) -> bool {
    let is_out_of_reach = |goal: &Cone| {
        puzzle.dies == Dies::AfterRegrowth && !puzzle.moves.iter().any(|mv| goal.has_room_for(mv))
    };
    puzzle.condition_cones().is_some_and(|goals| goals.iter().all(is_out_of_reach))
}
