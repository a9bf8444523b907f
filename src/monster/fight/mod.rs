//! A fight as the reader sees it: each monster along the way, and what every move would do to it.

pub mod history;
pub mod slash;

use crate::error::{Problem, Result};
use crate::monster::check::replay::{MOST_PLAYED_SINGLY, play, played_singly, widen};
use crate::monster::rules::parts::{KINDS, LARGEST_EXACT, Parts};
use crate::monster::rules::{Move, Puzzle};
use crate::monster::verdict::Run;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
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
    /// The count of this kind is not a multiple of `divisor`.
    Uneven {
        kind: usize,
        divisor: i64,
    },
    /// It would leave too many parts to count.
    Outgrows,
    /// The fight is over.
    Over,
}

impl Prospect {
    /// What the cut leaves before anything regrows, if the swing can be made.
    pub fn left(self) -> Option<Parts> {
        match self {
            Self::Changes { left, .. } | Self::Useless { left, .. } | Self::Loses { left, .. } => Some(left),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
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
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Position {
    pub monster: Parts,
    pub condition: Condition,
    /// One for each move.
    pub prospects: Vec<Prospect>,
}

fn prospect(puzzle: &Puzzle, monster: Parts, mv: &Move) -> Prospect {
    let Some(left) = puzzle.cut(monster, mv) else {
        if let Some(kind) = mv.uneven_kind(monster) {
            return Prospect::Uneven { kind, divisor: mv.divisor(kind) };
        }
        let cut = mv.cut + mv.cut_share.of(monster);
        let short = KINDS.into_iter().find(|&kind| monster[kind] < cut[kind]);
        return Prospect::TooFew {
            kind: short.or(KINDS.into_iter().find(|&kind| mv.cuts(kind))).unwrap_or(0),
        };
    };
    match puzzle.regrow(monster, left, mv) {
        after if !after.is_exact() => Prospect::Outgrows,
        after if puzzle.is_too_big(after) => Prospect::Loses { left, after },
        after if after == monster => Prospect::Useless { left, after },
        after => Prospect::Changes { left, after },
    }
}

pub fn position(puzzle: &Puzzle, monster: Parts) -> Position {
    let is_dead = puzzle.is_goal(monster);
    let prospects =
        puzzle.moves.iter().map(|mv| if is_dead { Prospect::Over } else { prospect(puzzle, monster, mv) });
    let condition = match puzzle.outcomes(monster).next() {
        _ if is_dead => Condition::Dead,
        Some(_) => Condition::Alive,
        None => Condition::Invincible,
    };
    Position { monster, condition, prospects: prospects.collect() }
}

/// The position at the start and after each run.
pub fn positions(puzzle: &Puzzle, runs: &[Run]) -> Result<Vec<Position>, Problem> {
    let mut positions = vec![position(puzzle, puzzle.start)];
    let mut singly = 0;
    for (number, run) in runs.iter().enumerate() {
        singly += played_singly(puzzle, run);
        let next =
            if singly <= MOST_PLAYED_SINGLY { after_run(puzzle, &positions[number], run) } else { None };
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
