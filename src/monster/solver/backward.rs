//! Breadth-first search from the goals, over the monsters that can be slain.

use super::invariants::{Invariants, rules_out};
use crate::meter::Budget;
use crate::monster::Seen;
use crate::monster::rules::Puzzle;
use crate::monster::rules::goals::Cone;
use crate::monster::rules::parts::Parts;
use crate::monster::verdict::{Argument, Count};

/// What to do with a monster that turns out to be slayable.
pub enum Finding {
    Keep,
    Ignore,
    Stop,
}

pub struct Backward {
    /// Each monster with its fewest swings, goals first.
    pub distances: Seen<u32>,
    /// Whether there are no others, apart from those ignored.
    pub is_complete: bool,
}

impl Backward {
    /// Goals that are conditions are too many to start from, so then it finds nothing.
    pub async fn search(
        puzzle: &Puzzle,
        most: usize,
        budget: Budget<'_>,
        judge: &mut dyn FnMut(Parts) -> Finding,
    ) -> Self {
        if !puzzle.until.is_empty() {
            return Self { distances: Seen::default(), is_complete: false };
        }
        let mut distances: Seen<u32> = puzzle.listed_goals().iter().map(|&goal| (goal, 0)).collect();
        let mut expanded = 0;
        while let Some((&after, &distance)) = distances.get_index(expanded) {
            expanded += 1;
            for mv in &puzzle.moves {
                budget.meter.spend(1).await;
                for before in puzzle.candidates_before(after, mv) {
                    budget.meter.spend(2).await;
                    if !before.is_exact() {
                        return Self { distances, is_complete: false };
                    }
                    let is_new = puzzle.swing(before, mv) == Some(after) && !distances.contains_key(&before);
                    let finding = if is_new { judge(before) } else { Finding::Ignore };
                    if let Finding::Keep | Finding::Stop = finding {
                        distances.insert(before, distance + 1);
                    }
                    if matches!(finding, Finding::Stop) || distances.len() > most || budget.is_spent() {
                        return Self { distances, is_complete: false };
                    }
                }
            }
        }
        Self { distances, is_complete: true }
    }

    /// A proof, if the search runs out of monsters that no count tells apart from the start.
    pub async fn refute(
        puzzle: &Puzzle,
        invariants: &Invariants<'_>,
        most: usize,
        budget: Budget<'_>,
    ) -> Option<Argument> {
        // The plain search may run out by itself, which makes the simpler proof.
        for (use_counts, budget) in [(false, budget.portion(300)), (true, budget)] {
            let mut counts = vec![];
            let mut judge = |monster| {
                if monster == puzzle.start {
                    Finding::Stop
                } else if puzzle.is_too_big(monster)
                    || use_counts && invariants.rule_out(monster, &mut counts)
                {
                    Finding::Ignore
                } else {
                    Finding::Keep
                }
            };
            let found = Self::search(puzzle, most, budget, &mut judge).await;
            if found.is_complete {
                found.drop_idle(puzzle, &mut counts, budget).await;
                let monsters =
                    found.distances.into_keys().filter(|&monster| !puzzle.is_goal(monster)).collect();
                return Some(Argument::Backward { monsters, counts });
            }
        }
        None
    }

    /// Leaves out each count whose work the later ones do as well.
    async fn drop_idle(&self, puzzle: &Puzzle, counts: &mut Vec<Count>, budget: Budget<'_>) {
        for place in (0..counts.len().saturating_sub(1)).rev() {
            let count = counts.remove(place);
            let mut judge = |monster| {
                let is_ruled_out = |count| rules_out(puzzle, count, Cone::point(monster));
                if self.distances.contains_key(&monster) {
                    Finding::Keep
                } else if puzzle.is_too_big(monster) || counts.iter().any(is_ruled_out) {
                    Finding::Ignore
                } else {
                    Finding::Stop
                }
            };
            if !Self::search(puzzle, usize::MAX, budget, &mut judge).await.is_complete {
                counts.insert(place, count);
            }
        }
    }
}
