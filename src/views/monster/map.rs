//! `<monster-map>`

use super::fight::{Rules, read_path, read_puzzle};
use super::solved::{MonsterInput, Solved};
use crate::error::{Result, choose};
use crate::meter::Meter;
use crate::monster::fight::history::{playable, spelled_out};
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::reasons::map::{Cell, LONGEST_SIDE, ShortestFights, shortest_fights, survey};
use crate::monster::rules::LARGEST_COUNT;
use crate::monster::rules::parts::{KIND_NAMES, LETTERS, Parts};
use crate::monster::{Puzzle, Run, Verdict};
use crate::views::input::{optional, text};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const ZOOMS: [i64; 7] = [4, 8, 12, 25, 50, 100, LONGEST_SIDE];
const LONGEST_ROUTE: usize = 600;

#[derive(Default, Deserialize, Tsify)]
pub struct MapInput {
    pub rules: Option<String>,
    pub at: Option<String>,
    pub axes: Option<String>,
    pub size: Option<f64>,
    /// Which of the shortest fights, counting from 1.
    pub fight: Option<f64>,
    pub path: Option<String>,
}

impl MapInput {
    fn chosen(&self, puzzle: &Puzzle) -> Result<Parts> {
        match text("at", &self.at, LONGEST_TEXT)? {
            Some(name) => puzzle.monster_named(name).map_err(|problem| problem.at("at")),
            None => Ok(puzzle.start),
        }
    }

    fn fight_number(&self) -> Result<Option<u32>> {
        optional("fight", self.fight, 1..=u32::MAX)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapView {
    pub rules: Rules,
    pub at: Parts,
    pub name: String,
    /// The ways to choose the axes.
    pub slices: Vec<Slice>,
    pub slice: usize,
    pub size: i64,
    pub zooms: Vec<i64>,
    /// The corners of the page that `at` is on.
    pub low: Parts,
    pub high: Parts,
    /// Each move that changes the chosen monster, its result, and the name of that.
    pub swings: Vec<(usize, Parts, String)>,
    /// The reader's fight.
    pub mine: Vec<Parts>,
    pub largest_count: i64,
    pub last_fight: u32,
}

#[derive(Serialize, Tsify)]
pub struct Slice {
    pub letters: String,
    #[tsify(type = "[keyof Parts] | [keyof Parts, keyof Parts]")]
    pub axes: Vec<&'static str>,
}

fn letters(kinds: &[usize]) -> String {
    kinds.iter().map(|&kind| LETTERS[kind]).collect()
}

/// Axes go in the order of the kinds, which is the order that cells are surveyed in.
fn slices(kinds: &[usize]) -> Vec<Vec<usize>> {
    let pairs =
        |&across: &usize| kinds.iter().filter(move |&&up| up > across).map(move |&up| vec![across, up]);
    if kinds.len() < 2 { vec![kinds.to_vec()] } else { kinds.iter().flat_map(pairs).collect() }
}

pub fn view(input: MapInput) -> Result<MapView> {
    let puzzle = read_puzzle(&input.rules)?;
    let (at, slices) = (input.chosen(&puzzle)?, slices(&puzzle.kinds()));
    let names: Vec<_> = slices.iter().map(|kinds| letters(kinds)).collect();
    let choices: Vec<_> = names.iter().map(String::as_str).zip(0..).collect();
    let slice =
        input.axes.as_ref().map_or(Ok(0), |typed| choose(&typed.trim().to_ascii_uppercase(), &choices));
    let slice = slice.map_err(|problem| problem.at("axes"))?;
    let axes = &slices[slice];
    let reach = axes.iter().map(|&kind| puzzle.start[kind] + 3).max().unwrap_or(0);
    let usual_size = ZOOMS[1..].iter().copied().find(|&zoom| zoom >= reach).unwrap_or(ZOOMS[2]);
    let size = optional("size", input.size, 2..=LONGEST_SIDE)?.unwrap_or(usual_size);
    input.fight_number()?;
    let corner = |offset: i64| {
        Parts::from_fn(|kind| {
            at[kind] + if axes.contains(&kind) { offset - at[kind] % (size + 1) } else { 0 }
        })
    };
    let described = |(kinds, letters): (&Vec<usize>, String)| Slice {
        letters,
        axes: kinds.iter().map(|&kind| KIND_NAMES[kind]).collect(),
    };
    let swings = puzzle.successors(at).filter(|_| !puzzle.is_goal(at));
    Ok(MapView {
        at,
        name: puzzle.name_of(at),
        slice,
        size,
        zooms: ZOOMS.to_vec(),
        low: corner(0),
        high: corner(size),
        slices: slices.iter().zip(names).map(described).collect(),
        swings: swings.map(|(index, after)| (index, after, puzzle.name_of(after))).collect(),
        mine: read_path(&input.path, &puzzle)?.monsters,
        largest_count: LARGEST_COUNT,
        last_fight: u32::MAX,
        rules: Rules::of(puzzle),
    })
}

#[tsify::declare]
pub type MonsterName = String;

/// For `at`: the nearest to `monster` that can be chosen.
pub fn name(input: MonsterInput) -> Result<MonsterName> {
    Ok(read_puzzle(&input.rules)?.name_of(Parts(input.monster.0.map(|count| count.clamp(0, LARGEST_COUNT)))))
}

#[derive(Default, Deserialize, Tsify)]
pub struct WindowInput {
    pub rules: Option<String>,
    pub low: Parts,
    pub high: Parts,
}

/// The fewest swings for each monster from a view's `low` to its `high`: −1 if hopeless, −2 if not known.
#[tsify::declare]
pub type Cells = Vec<i64>;

pub async fn cells(input: WindowInput, meter: &Meter) -> Result<Cells> {
    let code = |cell| match cell {
        Cell::Swings(swings) => swings,
        Cell::Hopeless => -1,
        Cell::Unknown => -2,
    };
    Ok(survey(&read_puzzle(&input.rules)?, input.low, input.high, meter)
        .await
        .into_iter()
        .map(code)
        .collect())
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Routes {
    pub solved: Solved,
    /// If `fight` asks for them.
    pub fights: Option<ShortestFights>,
    /// The monsters along the fight asked for, or along the solver's, each with its name.
    pub route: Vec<(Parts, String)>,
}

pub async fn routes(input: MapInput, meter: &Meter) -> Result<Routes> {
    let whole = read_puzzle(&input.rules)?;
    let (puzzle, number) = (whole.starting_at(input.chosen(&whole)?), input.fight_number()?);
    let solved = Solved::find(&puzzle, meter).await;
    let fights = match number {
        Some(number) => shortest_fights(&puzzle, number - 1, meter).await,
        None => None,
    };
    let plan = match (&fights, &solved.verdict) {
        (Some(fights), _) => fights.chosen.iter().copied().map(Run::once).collect(),
        (None, Verdict::Slain { plan, .. }) => spelled_out(plan, LONGEST_ROUTE),
        _ => vec![],
    };
    let positions = playable(&puzzle, &plan).unwrap_or_default();
    let route = positions.iter().map(|at| (at.monster, puzzle.name_of(at.monster))).collect();
    Ok(Routes { solved, fights, route })
}
