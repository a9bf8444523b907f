//! Random puzzles under every rule variation.

use crate::monster::Puzzle;
use crate::monster::rules::parts::Parts;
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{CONDITIONS, Until};
use crate::monster::rules::{Dies, Move};
use proptest::collection::vec;
use proptest::prelude::*;

fn parts(kinds: usize, count: impl Strategy<Value = i64>) -> impl Strategy<Value = Parts> {
    vec(count, kinds).prop_map(|counts| Parts::from_fn(|kind| counts.get(kind).copied().unwrap_or(0)))
}

/// With no shares, and goals that are listed.
fn plain_puzzles(largest_start: i64) -> impl Strategy<Value = Puzzle> {
    (1..=4usize).prop_flat_map(move |kinds| {
        let some = move || parts(kinds, prop_oneof![Just(0), 0..=8 / kinds as i64 + 1]);
        let mv = (some(), some(), 0..kinds).prop_map(|(cut, grow, kind)| Move {
            cut: if cut.is_none() { Parts::only(kind, 1) } else { cut },
            grow,
            ..Move::default()
        });
        let goals = prop_oneof![2 => Just(vec![Parts::NONE]), 1 => vec(some(), 1..=3)];
        let variations = (
            any::<bool>(),
            prop::bool::weighted(0.3),
            prop::option::weighted(0.3, 0..=2 * largest_start),
            goals,
        );
        (parts(kinds, 0..=largest_start), vec(mv, 1..=kinds + 4), variations).prop_map(
            |(start, moves, (last_cut, overcut, limit, goals))| {
                let dies = if last_cut { Dies::OnLastCut } else { Dies::AfterRegrowth };
                Puzzle { dies, overcut, limit, goals, ..Puzzle::new(start, moves) }.tidied()
            },
        )
    })
}

/// For one of the puzzle's moves and kinds: a share to cut and one to grow, and whether the plain cut stays.
type Sharing = (prop::sample::Index, prop::sample::Index, [(i64, i64); 2], bool);

fn share(mut puzzle: Puzzle, (mv, kind, [cut, grow], keeps_cut): Sharing) -> Puzzle {
    let (kind, mv) = (*kind.get(&puzzle.kinds()), mv.get_mut(&mut puzzle.moves));
    mv.cut_share.set(kind, cut.0, cut.1);
    mv.grow_share.set(kind, grow.0, grow.1);
    if mv.cut_share == Shares::default() {
        mv.cut[kind] += 1;
    } else if !keeps_cut {
        mv.cut = Parts::NONE;
    }
    puzzle
}

fn with_conditions(puzzle: Puzzle, until: Vec<Until>, keeps_goals: bool) -> Puzzle {
    let goals = if keeps_goals { puzzle.listed_goals().to_vec() } else { vec![] };
    // To have none of a kind that never appears would be won from the start.
    let kinds = puzzle.kinds();
    let within = |until| match until {
        Until::No(kind) => Until::No(kinds[kind % kinds.len()]),
        Until::Only(kind) => Until::Only(kinds[kind % kinds.len()]),
        _ => until,
    };
    Puzzle { until: until.into_iter().map(within).collect(), goals, mentions: [false; 4], ..puzzle }.tidied()
}

/// A third have shares, and half have goals that are conditions.
pub fn puzzles(largest_start: i64) -> impl Strategy<Value = Puzzle> {
    let fraction = |most| prop_oneof![Just((0, 1)), (1..=most, 1..=4i64)];
    let sharing = (
        any::<prop::sample::Index>(),
        any::<prop::sample::Index>(),
        [fraction(2i64), fraction(3)],
        any::<bool>(),
    );
    let until = prop::sample::subsequence(CONDITIONS.map(|(_, until)| until).to_vec(), 1..=2);
    let (sharings, conditions) = (vec(sharing, 1..=3), (until, any::<bool>()));
    (
        plain_puzzles(largest_start),
        prop::option::weighted(0.33, sharings),
        prop::option::weighted(0.5, conditions),
    )
        .prop_map(|(plain, sharings, conditions)| {
            let puzzle = sharings.into_iter().flatten().fold(plain, share);
            match conditions {
                Some((until, keeps_goals)) => with_conditions(puzzle, until, keeps_goals),
                None => Puzzle { mentions: [false; 4], ..puzzle }.tidied(),
            }
        })
}
