//! `<monster-search>`

use super::fight::{FightInput, Rules, read_path, read_puzzle};
use crate::error::Result;
use crate::meter::Meter;
use crate::monster::Puzzle;
use crate::monster::fight::history::LONGEST_LIST;
use crate::monster::reasons::explain::other_reading;
use crate::monster::rules::parts::Parts;
use crate::monster::textbook::trace::{Trace, TracedVisit, trace};
use crate::monster::textbook::tree::{MOST_NODES, Tree, read_ids};
use crate::monster::textbook::{DEPTHS, Method, Searched, USUAL_DEPTH};
use crate::views::input::{optional, text};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
pub struct SearchInput {
    pub rules: Option<String>,
    pub depth: Option<f64>,
    pub path: Option<String>,
    pub open: Option<String>,
    /// The fight inside the figure.
    pub played: Option<String>,
    pub undone: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchView {
    pub rules: Rules,
    pub depth: usize,
    /// The moves of the reader's fight.
    pub path: Vec<usize>,
    /// The ids of the open nodes. The one touched last is last.
    pub open: Vec<String>,
    pub tree: Tree,
    pub most_nodes: usize,
    /// No swing could be the last.
    pub has_no_end: bool,
}

fn read_depth(depth: Option<f64>) -> Result<usize> {
    Ok(optional("depth", depth, DEPTHS)?.unwrap_or(USUAL_DEPTH))
}

pub fn view(SearchInput { rules, depth, path, open, played, undone }: SearchInput) -> Result<SearchView> {
    let puzzle = FightInput { rules, played, undone }.fight()?.puzzle;
    let open = text("open", &open, LONGEST_LIST)?.unwrap_or_default();
    let open = read_ids(open).map_err(|problem| problem.at("open"))?;
    Ok(SearchView {
        depth: read_depth(depth)?,
        path: read_path(&path, &puzzle)?.moves,
        tree: Tree::new(&puzzle, &open),
        open: open.into_iter().map(String::from).collect(),
        most_nodes: MOST_NODES,
        has_no_end: other_reading(&puzzle).is_some(),
        rules: Rules::of(puzzle),
    })
}

/// The lists down to `heights` have an entry for each visit. Thousands of objects would hold the page up.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    /// Indices into the names.
    pub monsters: Vec<usize>,
    pub depths: Vec<usize>,
    pub parents: Vec<usize>,
    pub moves: Vec<usize>,
    pub repeats: Vec<usize>,
    /// The nodes entered so far.
    pub totals: Vec<usize>,
    /// Whether the reader's fight passes through.
    pub mine: Vec<usize>,
    /// How far down the picture of its round, from 0 to 1.
    pub heights: Vec<f32>,
    pub names: Vec<String>,
    /// The first few monsters, for a picture small enough to show them.
    pub parts: Vec<Parts>,
    pub stops: Vec<usize>,
    pub deepest: usize,
    pub levels: Vec<usize>,
    pub last_moves: Vec<usize>,
    pub result: Searched,
    pub budget: usize,
}

/// Leaves are evenly spaced, and every other node is in the middle of its own.
fn heights(visits: &[TracedVisit]) -> Vec<f32> {
    let mut leaves = vec![0.0f32; visits.len()];
    for (index, visit) in visits.iter().enumerate().rev() {
        leaves[index] = leaves[index].max(1.0);
        if visit.depth > 0 {
            leaves[visit.parent] += leaves[index];
        }
    }
    let (mut next_free, mut in_round) = (vec![0.0; visits.len()], 1.0);
    let height = |(index, visit): (usize, &TracedVisit)| {
        if visit.depth == 0 {
            in_round = leaves[index];
        } else {
            next_free[index] = next_free[visit.parent];
            next_free[visit.parent] += leaves[index];
        }
        (next_free[index] + leaves[index] / 2.0) / in_round
    };
    visits.iter().enumerate().map(height).collect()
}

#[derive(Deserialize, Tsify)]
pub struct TraceInput {
    pub rules: Option<String>,
    pub method: Method,
    pub depth: Option<f64>,
    pub path: Option<String>,
}

/// `searchMonster` in slices, with every visit.
pub async fn recording(input: TraceInput, meter: &Meter) -> Result<Recording> {
    let puzzle = read_puzzle(&input.rules)?;
    let (depth, path) = (read_depth(input.depth)?, read_path(&input.path, &puzzle)?);
    Ok(record(&puzzle, trace(&puzzle, input.method, depth, meter).await, &path.moves, meter).await)
}

/// `path` is the moves of the reader's fight.
pub async fn record(puzzle: &Puzzle, trace: Trace, path: &[usize], meter: &Meter) -> Recording {
    let (mine, last_moves, levels) = (trace.along(path), trace.last_moves(), trace.levels());
    let Trace { visits, monsters, result, budget, stops } = trace;
    let column = |entry: fn(&TracedVisit) -> usize| visits.iter().map(entry).collect();
    let (mut names, preview) = (vec![], monsters.iter().copied().take(MOST_NODES).collect());
    for monster in monsters {
        meter.spend(8).await;
        names.push(puzzle.name_of(monster));
    }
    Recording {
        monsters: column(|visit| visit.monster),
        depths: column(|visit| visit.depth),
        parents: column(|visit| visit.parent),
        moves: column(|visit| visit.by),
        repeats: column(|visit| visit.repeat.into()),
        totals: column(|visit| visit.total),
        mine: mine.into_iter().map(usize::from).collect(),
        heights: heights(&visits),
        deepest: visits.iter().map(|visit| visit.depth).max().unwrap_or(0),
        levels,
        names,
        parts: preview,
        stops,
        last_moves,
        result,
        budget,
    }
}
