//! A fight as it is written in an attribute: `1,3,2*500,0.1*4` is two swings and two runs.

use super::{Position, Prospect, positions};
use crate::error::Problem;
use crate::meter::Meter;
use crate::monster::notation::numbers::digits_only;
use crate::monster::rules::Puzzle;
use crate::monster::rules::parts::{LARGEST_EXACT, Parts};
use crate::monster::solver::{ROUNDS, Ways, settle};
use crate::monster::verdict::{Run, Verdict};
use crate::typed::entries;
use std::ops::RangeInclusive;

pub const MOST_RUNS: usize = 1000;
/// In characters.
pub const LONGEST_LIST: usize = 20_000;

pub fn read_runs(puzzle: &Puzzle, list: &str) -> Result<Vec<Run>, Problem> {
    if entries(list).count() > MOST_RUNS {
        return Err(Problem::WrongLength { min: 0, max: MOST_RUNS });
    }
    let number = |text: &str, range: RangeInclusive<i64>| {
        digits_only(text.strip_prefix('+').unwrap_or(text))
            .filter(|number| range.contains(number))
            .ok_or(Problem::out_of(&range))
    };
    let run = |entry: &str| {
        let (moves, times) = entry.split_once('*').unwrap_or((entry, "1"));
        let times = number(times, 1..=LARGEST_EXACT)?;
        let index = |index| Ok(number(index, 0..=puzzle.moves.len() as i64 - 1)? as usize);
        Ok(Run { moves: moves.split('.').map(index).collect::<Result<_, Problem>>()?, times })
    };
    entries(list).map(run).collect()
}

pub fn write_run(Run { moves, times }: &Run) -> String {
    let entry = moves.iter().map(usize::to_string).collect::<Vec<_>>().join(".");
    if *times == 1 { entry } else { format!("{entry}*{times}") }
}

/// Swing by swing, unless there would be more than `most`.
pub fn spelled_out(runs: &[Run], most: usize) -> Vec<Run> {
    if runs.iter().map(Run::swings).sum::<i128>() > most as i128 {
        return runs.to_vec();
    }
    let swings = runs.iter().flat_map(|run| run.moves.repeat(run.times as usize));
    swings.map(Run::once).collect()
}

/// The positions along a plan, unless it is too intricate for an attribute or passes through
/// counts too large to write.
pub fn playable(puzzle: &Puzzle, plan: &[Run]) -> Option<Vec<Position>> {
    let length = || plan.iter().map(|run| write_run(run).len() + 1).sum::<usize>();
    (plan.len() <= MOST_RUNS && length() <= LONGEST_LIST).then(|| positions(puzzle, plan).ok())?
}

/// What a run would do, if it is a single swing.
pub fn prospect_of(before: &Position, run: &Run) -> Option<Prospect> {
    (run.swings() == 1).then(|| before.prospects[run.moves[0]])
}

/// A fight to draw on a tree or a map, without the swings that changed nothing.
#[derive(Default)]
pub struct Path {
    /// As far as the fight is in single swings.
    pub moves: Vec<usize>,
    pub monsters: Vec<Parts>,
}

impl Path {
    pub fn new(puzzle: &Puzzle, runs: &[Run]) -> Result<Self, Problem> {
        let runs = spelled_out(runs, MOST_RUNS);
        let mut path = Self { moves: vec![], monsters: vec![puzzle.start] };
        for (run, pair) in runs.iter().zip(positions(puzzle, &runs)?.windows(2)) {
            match prospect_of(&pair[0], run) {
                Some(Prospect::Useless { .. }) => continue,
                Some(_) if path.moves.len() + 1 == path.monsters.len() => path.moves.push(run.moves[0]),
                _ => {}
            }
            path.monsters.push(pair[1].monster);
        }
        Ok(path)
    }
}

/// In a fight that ends lost, the last of its monsters that is not known to be hopeless.
pub async fn turning_point(puzzle: &Puzzle, monsters: &[Parts], meter: &Meter) -> usize {
    // A hopeless monster stays hopeless, so the place can be found by halving.
    let (mut hopeful, mut hopeless) = (0usize, monsters.len() - 1);
    let halvings = monsters.len().ilog2() as usize + 1;
    for halving in 0..halvings {
        let middle = hopeful.midpoint(hopeless);
        if middle == hopeful {
            break;
        }
        let puzzle = puzzle.starting_at(monsters[middle]);
        match meter.stage(halving, halvings, settle(&puzzle, &ROUNDS, Ways::Skip, meter)).await {
            Verdict::Impossible { .. } => hopeless = middle,
            _ => hopeful = middle,
        }
    }
    hopeful
}
