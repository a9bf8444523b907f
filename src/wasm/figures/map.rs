//! `<monster-map>`

use super::fight::{Rules, path, puzzle};
use super::job::job;
use super::solver::Solved;
use crate::error::{Result, choose};
use crate::monster::history::{playable, spelled_out};
use crate::monster::map::{Cell, LONGEST_SIDE, ShortestFights, shortest_fights, survey};
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::parts::{KIND_NAMES, LARGEST_EXACT, LETTERS, Parts};
use crate::monster::rules::LARGEST_COUNT;
use crate::monster::{Puzzle, Run, Verdict};
use crate::wasm::field::Field;
use crate::wasm::{read, write};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const ZOOMS: [i64; 7] = [4, 8, 12, 25, 50, 100, LONGEST_SIDE];
const LONGEST_ROUTE: usize = 600;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MapView {
    rules: Rules,
    at: Parts,
    name: String,
    /// The ways to choose the axes.
    slices: Vec<Slice>,
    slice: usize,
    size: i64,
    zooms: Vec<i64>,
    /// The corners of the page that `at` is on.
    low: Parts,
    high: Parts,
    /// Each move that changes the chosen monster, its result, and the name of that.
    swings: Vec<(usize, Parts, String)>,
    /// The reader's fight.
    mine: Vec<Parts>,
    largest_count: i64,
    last_fight: u32,
}

#[derive(Serialize, Tsify)]
struct Slice {
    letters: String,
    #[tsify(type = "[keyof Parts] | [keyof Parts, keyof Parts]")]
    axes: Vec<&'static str>,
}

fn letters(kinds: &[usize]) -> String {
    kinds.iter().map(|&kind| LETTERS[kind]).collect()
}

fn chosen(given: &Field, puzzle: &Puzzle) -> Result<Parts> {
    let named =
        |at: &Field| puzzle.monster_named(&at.text(LONGEST_TEXT)?).map_err(|problem| at.fail(problem));
    let at = given.optional("at", named)?;
    Ok(at.unwrap_or(puzzle.start))
}

/// Counting from 1.
fn fight_number(given: &Field) -> Result<Option<u32>> {
    given.optional("fight", |fight| Ok(fight.whole(1..=u32::MAX.into())? as u32))
}

/// Axes go in the order of the kinds, which is the order that cells are surveyed in.
fn slices(kinds: &[usize]) -> Vec<Vec<usize>> {
    let pairs =
        |&across: &usize| kinds.iter().filter(move |&&up| up > across).map(move |&up| vec![across, up]);
    if kinds.len() < 2 { vec![kinds.to_vec()] } else { kinds.iter().flat_map(pairs).collect() }
}

pub fn view(given: &Field) -> Result<JsValue> {
    let puzzle = puzzle(given)?;
    let (at, slices) = (chosen(given, &puzzle)?, slices(&puzzle.kinds()));
    let names: Vec<_> = slices.iter().map(|kinds| letters(kinds)).collect();
    let slice = given.optional("axes", |axes| {
        let typed = axes.text(100).unwrap_or_default().trim().to_ascii_uppercase();
        let choices: Vec<_> = names.iter().map(String::as_str).zip(0..).collect();
        choose(&typed, &choices).map_err(|problem| axes.fail(problem))
    })?;
    let slice = slice.unwrap_or(0);
    let axes = &slices[slice];
    let reach = axes.iter().map(|&kind| puzzle.start[kind] + 3).max().unwrap_or(0);
    let usual_size = ZOOMS[1..].iter().copied().find(|&zoom| zoom >= reach).unwrap_or(ZOOMS[2]);
    let size = given.optional("size", |size| size.whole(2..=LONGEST_SIDE))?.unwrap_or(usual_size);
    fight_number(given)?;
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
    Ok(write(&MapView {
        at,
        name: puzzle.name_of(at),
        slice,
        size,
        zooms: ZOOMS.to_vec(),
        low: corner(0),
        high: corner(size),
        slices: slices.iter().zip(names).map(described).collect(),
        swings: swings.map(|(index, after)| (index, after, puzzle.name_of(after))).collect(),
        mine: path(given, &puzzle)?.monsters,
        largest_count: LARGEST_COUNT,
        last_fight: u32::MAX,
        rules: Rules::of(puzzle),
    }))
}

/// For `at`: the name of the nearest monster to `monster` that can be chosen.
pub fn name(given: &Field) -> Result<JsValue> {
    let monster = read::parts(&given.get("monster")?, -LARGEST_EXACT..=LARGEST_EXACT)?;
    Ok(puzzle(given)?.name_of(Parts(monster.0.map(|count| count.clamp(0, LARGEST_COUNT)))).into())
}

/// The fewest swings for each monster from a view's `low` to its `high`: −1 if hopeless, −2 if not known.
pub fn cells(given: &Field) -> Result<JsValue> {
    let corner = |name| read::parts(&given.get(name)?, 0..=LARGEST_EXACT);
    let (puzzle, low, high) = (puzzle(given)?, corner("low")?, corner("high")?);
    let code = |cell| match cell {
        Cell::Swings(swings) => swings as f64,
        Cell::Hopeless => -1.0,
        Cell::Unknown => -2.0,
    };
    job(async move |meter| {
        let cells: Vec<_> = survey(&puzzle, low, high, meter).await.into_iter().map(code).collect();
        Ok(js_sys::Float64Array::from(&cells[..]).into())
    })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Routes {
    solved: Solved,
    /// If `fight` asks for them.
    fights: Option<ShortestFights>,
    /// The monsters along the fight asked for, or along the solver's, each with its name.
    route: Vec<(Parts, String)>,
}

pub fn routes(given: &Field) -> Result<JsValue> {
    let whole = puzzle(given)?;
    let (puzzle, number) = (whole.starting_at(chosen(given, &whole)?), fight_number(given)?);
    job(async move |meter| {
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
        Ok(write(&Routes { solved, fights, route }))
    })
}
