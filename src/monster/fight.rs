//! A fight as the reader sees it: each monster along the way, and what every move would do to it.

use super::check::replay::{play, widen};
use super::parts::Parts;
use super::rules::Puzzle;
use super::verdict::{LARGEST_EXACT, Run};
use crate::error::{Problem, Result};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(figures, derive(tsify::Tsify))]
#[serde(tag = "effect", rename_all = "kebab-case")]
pub enum Prospect {
    Changes {
        left: Parts,
        after: Parts,
    },
    Useless {
        left: Parts,
        after: Parts,
    },
    /// It would take the monster past the limit, which loses the fight.
    Loses {
        left: Parts,
        after: Parts,
    },
    TooFew {
        kind: usize,
    },
    /// The fight is over.
    Over,
}

impl Prospect {
    /// What the cut leaves before anything regrows, if the swing can be made.
    #[cfg(boundary)]
    pub fn left(self) -> Option<Parts> {
        match self {
            Self::Changes { left, .. } | Self::Useless { left, .. } | Self::Loses { left, .. } => Some(left),
            Self::TooFew { .. } | Self::Over => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(figures, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    Alive,
    Dead,
    /// No swing that keeps the fight going changes it.
    Invincible,
    /// It has grown past the limit.
    Victorious,
}

#[derive(Debug, Serialize)]
#[cfg_attr(figures, derive(tsify::Tsify))]
pub struct Position {
    pub monster: Parts,
    pub condition: Condition,
    /// One for each move.
    pub prospects: Vec<Prospect>,
}

pub fn position(puzzle: &Puzzle, monster: Parts) -> Position {
    let is_dead = puzzle.is_goal(monster);
    let prospects: Vec<_> = (puzzle.moves.iter())
        .map(|mv| match puzzle.cut(monster, mv).map(|left| (left, puzzle.regrow(left, mv))) {
            _ if is_dead => Prospect::Over,
            None => Prospect::TooFew { kind: (0..4).find(|&kind| monster[kind] < mv.cut[kind]).unwrap_or(0) },
            Some((left, after)) if puzzle.is_too_big(after) => Prospect::Loses { left, after },
            Some((left, after)) if after == monster => Prospect::Useless { left, after },
            Some((left, after)) => Prospect::Changes { left, after },
        })
        .collect();
    let condition = match puzzle.successors(monster).next() {
        _ if is_dead => Condition::Dead,
        Some(_) => Condition::Alive,
        None => Condition::Invincible,
    };
    Position { monster, condition, prospects }
}

/// The position at the start and after each run.
pub fn positions(puzzle: &Puzzle, runs: &[Run]) -> Result<Vec<Position>, Problem> {
    let mut positions = vec![position(puzzle, puzzle.start)];
    for (number, run) in runs.iter().enumerate() {
        let next = after_run(puzzle, &positions[number], run);
        positions.push(next.ok_or(Problem::IllegalSwing { swing: number + 1 })?);
    }
    Ok(positions)
}

fn after_run(puzzle: &Puzzle, before: &Position, run: &Run) -> Option<Position> {
    match before.prospects.get(*run.moves.first()?)? {
        Prospect::Over => None,
        &Prospect::Loses { after, .. } if run.swings() == 1 => Some(Position {
            monster: after,
            condition: Condition::Victorious,
            prospects: vec![Prospect::Over; puzzle.moves.len()],
        }),
        _ => {
            let after = play(puzzle, widen(before.monster), run)?;
            let fits = after.iter().all(|&count| count <= LARGEST_EXACT.into());
            fits.then(|| position(puzzle, Parts(after.map(|count| count as i64))))
        }
    }
}
