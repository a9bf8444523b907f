//! Plays a run of any length in a few steps, with its own reading of the rules.
//!
//! A swing takes each count x to max(x − cut, 0) + grow, whose slope is 0 or 1. So if a lap of
//! the run looks the same n laps later, only shifted, then every lap between is on that straight
//! line too, and can be skipped. That is not so with shares, which are played one by one.

use crate::monster::rules::Until;
use crate::monster::rules::parts::{KINDS, LARGEST_EXACT, Parts};
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{Dies, Move, Puzzle};
use crate::monster::verdict::Run;
use std::array::from_fn;

/// In all the runs of a plan that have a share.
pub const MOST_PLAYED_SINGLY: i128 = 200_000;

/// Wide enough for 2^53 swings of the largest regrowth.
pub type Wide = [i128; 4];

pub fn widen(parts: Parts) -> Wide {
    parts.0.map(i128::from)
}

/// What the plan leaves, if it wins.
pub fn winning_end(puzzle: &Puzzle, plan: &[Run]) -> Option<Wide> {
    let names_real_moves = plan.iter().flat_map(|run| &run.moves).all(|&index| index < puzzle.moves.len());
    if !names_real_moves
        || plan.iter().map(|run| played_singly(puzzle, run)).sum::<i128>() > MOST_PLAYED_SINGLY
    {
        return None;
    }
    let end = plan.iter().try_fold(widen(puzzle.start), |monster, run| play(puzzle, monster, run));
    end.filter(|&monster| is_goal(puzzle, monster))
}

/// How many of its swings cannot be skipped.
pub fn played_singly(puzzle: &Puzzle, run: &Run) -> i128 {
    let has_share = |&index: &usize| puzzle.moves.get(index).is_some_and(Move::has_shares);
    if run.moves.iter().any(has_share) { run.swings() } else { 0 }
}

/// `None` if a swing cannot be made, loses the fight, or comes after the monster is dead.
pub fn play(puzzle: &Puzzle, mut monster: Wide, run: &Run) -> Option<Wide> {
    let mut laps_left = i128::from(run.times);
    let can_skip = played_singly(puzzle, run) == 0;
    while laps_left > 0 {
        let trace = lap(puzzle, monster, &run.moves)?;
        let end = *trace.last()?;
        let shift = from_fn(|kind| end[kind] - monster[kind]);
        let skipped =
            if can_skip { similar_laps(puzzle, &trace, shift, &run.moves, laps_left - 1) } else { 0 };
        monster = shifted(end, shift, skipped);
        laps_left -= skipped + 1;
    }
    Some(monster)
}

pub fn is_goal(puzzle: &Puzzle, monster: Wide) -> bool {
    looks_like_goal(puzzle, monster)
        || puzzle.until.contains(&Until::Stuck)
            && puzzle.moves.iter().all(|mv| taken(puzzle, monster, mv).is_none())
}

/// The goals that a cut can reach before anything regrows.
fn looks_like_goal(puzzle: &Puzzle, monster: Wide) -> bool {
    let counts = || KINDS.filter(|&kind| puzzle.mentions[kind]).map(|kind| monster[kind]);
    let has_one_kind = || counts().filter(|&count| count > 0).count() == 1;
    let is_only =
        |kind: usize| puzzle.until.contains(&Until::Only(kind)) && monster[kind] > 0 && has_one_kind();
    puzzle.listed_goals().iter().any(|&goal| widen(goal) == monster)
        || KINDS.into_iter().any(is_only)
        || puzzle.until.contains(&Until::OneKind) && has_one_kind()
        || puzzle.until.contains(&Until::Equal) && counts().all(|count| Some(count) == counts().next())
        || KINDS.into_iter().any(|kind| monster[kind] == 0 && puzzle.until.contains(&Until::No(kind)))
}

/// Some plain counts and some shares of a monster, if those are whole.
fn amount(plain: Parts, shares: &Shares, monster: Wide) -> Option<Wide> {
    let mut amount = widen(plain);
    for kind in KINDS.filter(|&kind| shares.times(kind) > 0) {
        let (scaled, over) = (monster[kind] * i128::from(shares.times(kind)), i128::from(shares.over(kind)));
        amount[kind] += (scaled % over == 0).then(|| scaled / over)?;
    }
    Some(amount)
}

/// What a swing cuts and what then grows, if it can be made.
fn taken(puzzle: &Puzzle, monster: Wide, mv: &Move) -> Option<(Wide, Wide)> {
    let (cut, grow) = (amount(mv.cut, &mv.cut_share, monster)?, amount(mv.grow, &mv.grow_share, monster)?);
    let taken: Wide = from_fn(|kind| cut[kind].min(monster[kind]));
    (taken != [0; 4] && (puzzle.overcut || taken == cut)).then_some((taken, grow))
}

fn shifted(monster: Wide, shift: Wide, laps: i128) -> Wide {
    from_fn(|kind| monster[kind] + shift[kind] * laps)
}

/// The monster at the start, then after each cut and each regrowth in turn.
fn lap(puzzle: &Puzzle, mut monster: Wide, moves: &[usize]) -> Option<Vec<Wide>> {
    let mut trace = vec![monster];
    for &index in moves {
        let mv = puzzle.moves.get(index)?;
        let (taken, grow) = taken(puzzle, monster, mv).filter(|_| !is_goal(puzzle, monster))?;
        let left = shifted(monster, taken, -1);
        let finished = puzzle.dies == Dies::OnLastCut && looks_like_goal(puzzle, left);
        monster = if finished { left } else { shifted(left, grow, 1) };
        let outgrows = mv.has_shares() && monster.iter().any(|&count| count > LARGEST_EXACT.into());
        if outgrows || puzzle.limit.is_some_and(|limit| monster.iter().sum::<i128>() > limit.into()) {
            return None;
        }
        trace.extend([left, monster]);
    }
    Some(trace)
}

/// How many of the next `most` laps are `trace` again, shifted, with no death among them.
fn similar_laps(puzzle: &Puzzle, trace: &[Wide], shift: Wide, moves: &[usize], most: i128) -> i128 {
    if most == 0 {
        return 0;
    }
    let may_die = |step: &usize| step.is_multiple_of(2) || puzzle.dies == Dies::OnLastCut;
    let deaths =
        (0..trace.len()).filter(may_die).filter_map(|step| laps_until_goal(puzzle, trace[step], shift));
    let is_similar = |laps| {
        let expected = trace.iter().map(|&monster| shifted(monster, shift, laps));
        lap(puzzle, shifted(trace[0], shift, laps), moves).is_some_and(|later| later.into_iter().eq(expected))
    };
    let (mut low, mut high) = (0, deaths.fold(most, |most, laps| most.min(laps - 1)));
    let mut guess = high;
    while low < high {
        if is_similar(guess) {
            low = guess
        } else {
            high = guess - 1
        }
        guess = (low + high + 1) / 2;
    }
    low
}

/// The first goal on the way from `monster` that the last lap would not give away. A stretch of
/// laps is stuck, has one kind left or lacks a kind in its middle only if it does at its end too.
fn laps_until_goal(puzzle: &Puzzle, monster: Wide, shift: Wide) -> Option<i128> {
    let mut first = None;
    let mut try_closing = |gap: i128, speed: i128| {
        let laps = gap.checked_div(speed).unwrap_or(0);
        if laps >= 0
            && first.is_none_or(|first| laps < first)
            && looks_like_goal(puzzle, shifted(monster, shift, laps))
        {
            first = Some(laps);
        }
    };
    let moving = KINDS.into_iter().find(|&kind| shift[kind] != 0).unwrap_or(0);
    for goal in puzzle.listed_goals() {
        try_closing(i128::from(goal[moving]) - monster[moving], shift[moving]);
    }
    for kind in KINDS.filter(|_| puzzle.until.contains(&Until::Equal)) {
        try_closing(monster[kind] - monster[moving], shift[moving] - shift[kind]);
    }
    first
}
