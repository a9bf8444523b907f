//! `<monster-fight>`, and the attributes that the other monster figures share with it.

use crate::error::{Problem, Result};
use crate::monster::fight::history::{LONGEST_LIST, MOST_RUNS, Path, prospect_of, read_runs, write_run};
use crate::monster::fight::slash::{Slash, read_slash};
use crate::monster::fight::{Condition, Position, Prospect, positions};
use crate::monster::notation::upgrade::upgraded;
use crate::monster::rules::CLASSIC;
use crate::monster::rules::parts::{KIND_NAMES, Parts};
use crate::monster::{Puzzle, Run};
use crate::views::input::text;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
pub struct RulesInput {
    pub rules: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Rules {
    pub puzzle: Puzzle,
    /// In the notation.
    pub text: String,
    #[tsify(type = "(keyof Parts)[]")]
    pub kinds: Vec<&'static str>,
    /// One for each move.
    pub labels: Vec<String>,
    /// The letter of each kind, in names and labels.
    pub symbols: String,
}

impl Rules {
    pub fn of(puzzle: Puzzle) -> Self {
        let kinds = puzzle.kinds().into_iter().map(|kind| KIND_NAMES[kind]).collect();
        let symbols = puzzle.symbols().into_iter().collect();
        Self { text: puzzle.to_string(), kinds, labels: puzzle.move_labels(), symbols, puzzle }
    }
}

/// The classic puzzle if there is no text.
pub fn read_puzzle(rules: &Option<String>) -> Result<Puzzle> {
    thread_local! {
        /// A reader's program asks about the same rules thousands of times, and parsing would use up its seconds.
        static LAST_READ: RefCell<Option<(String, Puzzle)>> = const { RefCell::new(None) };
    }
    let text = rules.as_deref().unwrap_or(CLASSIC);
    LAST_READ.with_borrow_mut(|last| match last {
        Some((known, puzzle)) if known == text => Ok(puzzle.clone()),
        _ => {
            let puzzle = text.parse::<Puzzle>().map_err(|error| error.renamed("rules"))?;
            *last = Some((text.into(), puzzle.clone()));
            Ok(puzzle)
        }
    })
}

/// A puzzle in the notation.
#[tsify::declare]
pub type RulesText = String;

#[derive(Deserialize, Tsify)]
pub struct OldRules {
    pub rules: String,
    pub notation: u8,
}

/// For the rules of an old link.
pub fn upgrade(input: OldRules) -> Result<RulesText> {
    Ok(upgraded(&input.rules, input.notation))
}

fn runs(field: &str, list: &Option<String>, puzzle: &Puzzle) -> Result<Vec<Run>> {
    read_runs(puzzle, text(field, list, LONGEST_LIST)?.unwrap_or_default())
        .map_err(|problem| problem.at(field))
}

pub fn read_path(path: &Option<String>, puzzle: &Puzzle) -> Result<Path> {
    Path::new(puzzle, &runs("path", path, puzzle)?).map_err(|problem| problem.at("path"))
}

#[derive(Default, Deserialize, Tsify)]
pub struct FightInput {
    pub rules: Option<String>,
    pub played: Option<String>,
    pub undone: Option<String>,
}

pub struct Fight {
    pub puzzle: Puzzle,
    /// Those played, then those undone.
    runs: Vec<Run>,
    /// How many are played.
    pub step: usize,
    pub positions: Vec<Position>,
}

impl FightInput {
    pub fn fight(&self) -> Result<Fight> {
        let puzzle = read_puzzle(&self.rules)?;
        let mut all = runs("played", &self.played, &puzzle)?;
        let step = all.len();
        all.extend(runs("undone", &self.undone, &puzzle)?);
        let positions = positions(&puzzle, &all).map_err(|problem| match problem {
            Problem::IllegalSwing { swing } if swing > step => {
                Problem::IllegalSwing { swing: swing - step }.at("undone")
            }
            _ => problem.at("played"),
        })?;
        Ok(Fight { puzzle, runs: all, step, positions })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FightView {
    pub rules: Rules,
    /// The start, and then one for each run, played or undone.
    pub beats: Vec<Beat>,
    pub step: usize,
    /// What each move would do now.
    pub prospects: Vec<Prospect>,
    pub most_runs: usize,
}

/// A monster in a fight, and how it came to be.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Beat {
    pub monster: Parts,
    pub name: String,
    pub condition: Condition,
    /// Between the cut and the regrowth. Of a longer run, what the monsters at its ends have in common.
    pub left: Parts,
    pub run: Run,
    /// The run, as it is written in `played`.
    pub entry: String,
    pub is_idle: bool,
    /// In the whole fight so far.
    pub swings: f64,
}

pub fn view(input: FightInput) -> Result<FightView> {
    let Fight { puzzle, runs, step, positions } = input.fight()?;
    let runs = [Run { moves: vec![], times: 1 }].into_iter().chain(runs);
    let (mut before, mut swings, mut beats) = (&positions[0], 0.0, vec![]);
    for (run, position @ &Position { monster, condition, .. }) in runs.zip(&positions) {
        let prospect = prospect_of(before, &run);
        let in_common = Parts::from_fn(|kind| monster[kind].min(before.monster[kind]));
        let left = prospect.and_then(Prospect::left).unwrap_or(in_common);
        swings += run.moves.len() as f64 * run.times as f64;
        let (name, entry) = (puzzle.name_of(monster), write_run(&run));
        let is_idle = matches!(prospect, Some(Prospect::Useless { .. }));
        beats.push(Beat { monster, name, condition, left, run, entry, is_idle, swings });
        before = position;
    }
    let prospects = positions[step].prospects.clone();
    Ok(FightView { rules: Rules::of(puzzle), beats, step, prospects, most_runs: MOST_RUNS })
}

#[derive(Deserialize, Tsify)]
pub struct SlashInput {
    pub fight: FightInput,
    pub marked: Parts,
}

pub fn slash(SlashInput { fight, marked }: SlashInput) -> Result<Slash> {
    let Fight { positions, step, .. } = fight.fight()?;
    Ok(read_slash(&positions[step], marked))
}
