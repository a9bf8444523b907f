//! What the proofs that list monsters, or classes of them, have in common.

use crate::monster::Seen;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::Parts;

pub fn set_of(monsters: &[Parts]) -> Seen<()> {
    monsters.iter().map(|&monster| (monster, ())).collect()
}

/// Whether `holds` of every monster that one swing turns into `target`.
pub fn every_way_in(
    puzzle: &Puzzle,
    target: Parts,
    holds: &dyn Fn(Parts) -> bool,
    affordable: &mut dyn FnMut() -> bool,
) -> bool {
    puzzle.moves.iter().all(|mv| {
        puzzle.candidates_before(target, mv).all(|before| {
            affordable() && before.is_exact() && (puzzle.swing(before, mv) != Some(target) || holds(before))
        })
    })
}
