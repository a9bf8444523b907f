//! The ways of sorting monsters into classes that are worth trying, from coarse to fine.

use crate::monster::rules::parts::Parts;
use crate::monster::rules::{Move, Puzzle};
use crate::monster::verdict::classes::Grouping;
use num_integer::{gcd, lcm};

const LARGEST_MODULUS: i64 = 20_000;

/// What to keep exact, and the modulus for the rest.
type Sizes = (Parts, Parts);

fn each(number: i64) -> Parts {
    Parts([number; 4])
}

fn largest(puzzle: &Puzzle, size: fn(&Move) -> Parts) -> Parts {
    Parts::from_fn(|kind| puzzle.moves.iter().map(|mv| size(mv)[kind]).max().unwrap_or(0))
}

/// Just past the counts from which one cut can reach a small goal.
fn near(puzzle: &Puzzle) -> Parts {
    let small_goals = |kind: usize| {
        puzzle.listed_goals().iter().map(|goal| goal[kind]).filter(|&count| count < 100).max().unwrap_or(0)
    };
    largest(puzzle, |mv| mv.cut) + Parts::from_fn(small_goals) + each(1)
}

/// A multiple of as many of the numbers as a modulus has room for.
fn common_multiple(numbers: impl Iterator<Item = i64>) -> i64 {
    numbers.fold(1, |multiple, number| {
        Some(lcm(multiple, number.max(1))).filter(|&both| both <= LARGEST_MODULUS).unwrap_or(multiple)
    })
}

/// The other kinds are not told apart at all.
fn only(kinds: &[usize], (below, modulus): Sizes) -> Grouping {
    Grouping {
        below: Parts::from_fn(|kind| if kinds.contains(&kind) { below[kind] } else { 0 }),
        modulus: Parts::from_fn(|kind| if kinds.contains(&kind) { modulus[kind] } else { 1 }),
    }
}

/// Each kind of part alone, then all together.
pub fn for_classes(puzzle: &Puzzle) -> Vec<Grouping> {
    let changes = |kind: usize| {
        let plain = puzzle.moves.iter().filter(move |mv| !mv.has_share_of(kind));
        plain.map(move |mv| (mv.grow[kind] - mv.cut[kind]).abs())
    };
    let near = near(puzzle);
    let far = near + near + largest(puzzle, |mv| mv.grow);
    let period = Parts::from_fn(|kind| common_multiple(changes(kind)));
    let mut alone = vec![(near, each(1)), (far, period)];
    if puzzle.has_shares() {
        // The remainder that the plain moves keep, and finer ones that tell when shares are whole.
        let kept = Parts::from_fn(|kind| changes(kind).fold(0, gcd).max(1));
        let divisor = Parts::from_fn(|kind| common_multiple(puzzle.moves.iter().map(|mv| mv.divisor(kind))));
        let finer = |modulus: &Parts| {
            Some(Parts::from_fn(|kind| (modulus[kind] * divisor[kind]).min(LARGEST_MODULUS)))
        };
        let moduli = std::iter::successors(Some(kept), finer).take(4).chain((2..=12).map(each));
        alone.extend(moduli.map(|modulus| (far + far + far, modulus)));
    }
    let together = [
        (near, each(1)),
        (near, each(2)),
        (near, period),
        (far, each(1)),
        (far, each(12)),
        (far, each(5)),
        (far, each(7)),
    ];
    let kinds = puzzle.kinds();
    let alone = kinds.iter().flat_map(|&kind| alone.iter().map(move |&sizes| only(&[kind], sizes)));
    alone.chain(together.map(|sizes| only(&kinds, sizes))).collect()
}

/// The first has one class, and so gives plain inequalities.
pub fn for_inequalities(puzzle: &Puzzle) -> Vec<Grouping> {
    let (near, kinds) = (near(puzzle), puzzle.kinds());
    let coarse = [1, 2, 3].map(|modulus| (each(0), each(modulus)));
    let fine = [1, 2, 3, 4, 5, 6].map(|modulus| (near, each(modulus)));
    coarse.into_iter().chain(fine).map(|sizes| only(&kinds, sizes)).collect()
}
