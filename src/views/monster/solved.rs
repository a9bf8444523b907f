//! `solveMonster` in slices, with what it takes to put a verdict into words and to act it out.

use super::fight::{Fight, FightInput, read_puzzle};
use crate::error::Result;
use crate::meter::Meter;
use crate::monster::fight::history::{playable, spelled_out, turning_point, write_run};
use crate::monster::reasons::explain::{self, Reading, other_reading};
use crate::monster::rules::parts::Parts;
use crate::monster::solver::{ROUNDS, SHORT_LIST, Ways, settle};
use crate::monster::verdict::Argument;
use crate::monster::{Puzzle, Verdict};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A longer solution is shown a run at a time.
const MOST_SWINGS_ANIMATED: usize = 60;

#[derive(Serialize, Tsify)]
pub struct Solved {
    pub verdict: Verdict,
    /// The plan as entries for `played`. Empty if it cannot be shown.
    pub entries: Vec<String>,
    pub readings: Vec<Reading>,
    /// How long the proof's list was. Only its first few entries are handed over.
    pub listed: usize,
    /// The names of those.
    pub names: Vec<String>,
    /// What the moves cut, without repeats.
    pub cuts: Vec<String>,
    /// The monster that this is about.
    pub start: Parts,
    /// If no swing could be the last: the verdict if the last cut kills.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<Box<Solved>>,
}

impl Solved {
    pub async fn find(puzzle: &Puzzle, meter: &Meter) -> Self {
        let mut solved = Self::new(puzzle, settle(puzzle, &ROUNDS, Ways::Count, meter).await);
        if let Some(other) = other_reading(puzzle) {
            solved.other = Some(Self::new(&other, settle(&other, &ROUNDS, Ways::Count, meter).await).into());
        }
        solved
    }

    pub fn new(puzzle: &Puzzle, mut verdict: Verdict) -> Self {
        let (mut entries, mut readings, mut listed, mut names, mut cuts) =
            (vec![], vec![], 0, vec![], vec![]);
        match &mut verdict {
            Verdict::Slain { plan, .. } => {
                let plan = spelled_out(plan, MOST_SWINGS_ANIMATED);
                if playable(puzzle, &plan).is_some() {
                    entries = plan.iter().map(write_run).collect();
                }
            }
            Verdict::Impossible { proof } => {
                readings = explain::readings(puzzle, &proof.0);
                for cut in puzzle.moves.iter().map(|mv| puzzle.label_of(mv.cut, &mv.cut_share)) {
                    cuts.extend((!cuts.contains(&cut)).then_some(cut));
                }
                if let Argument::Inequalities { least, .. } = &mut proof.0 {
                    least.truncate(SHORT_LIST);
                }
                if let Argument::Forward { monsters: list }
                | Argument::Backward { monsters: list, .. }
                | Argument::Classes { classes: list, .. }
                | Argument::Inequalities { classes: list, .. } = &mut proof.0
                {
                    listed = list.len();
                    list.truncate(SHORT_LIST);
                    names = list.iter().map(|&monster| puzzle.name_of(monster)).collect();
                }
            }
            Verdict::Undecided { .. } => {}
        }
        Self { verdict, entries, readings, listed, names, cuts, start: puzzle.start, other: None }
    }
}

#[derive(Default, Deserialize, Tsify)]
pub struct MonsterInput {
    pub rules: Option<String>,
    pub monster: Parts,
}

/// From `monster`, which a fight may have made larger than any start.
pub async fn solve(input: MonsterInput, meter: &Meter) -> Result<Solved> {
    Ok(Solved::find(&read_puzzle(&input.rules)?.starting_at(input.monster), meter).await)
}

/// How many runs of a lost fight to keep.
#[tsify::declare]
pub type RunsToKeep = usize;

pub async fn retreat(input: FightInput, meter: &Meter) -> Result<RunsToKeep> {
    let Fight { puzzle, step, positions, .. } = input.fight()?;
    let monsters: Vec<_> = positions[..=step].iter().map(|position| position.monster).collect();
    Ok(turning_point(&puzzle, &monsters, meter).await)
}
