//! Reads a puzzle that is given as an object, for the public functions and the maker's form.

use super::field::Field;
use crate::error::{Result, Typo};
use crate::monster::notation::names::add_name;
use crate::monster::rules::parts::{KIND_NAMES, Parts};
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{
    CONDITIONS, DEATHS, LARGEST_COUNT, LARGEST_CUT, LONGEST_NAME, MOST_GOALS, MOST_MOVES, Move, Puzzle,
};
use std::ops::RangeInclusive;

pub fn parts(parts: &Field, counts: RangeInclusive<i64>) -> Result<Parts> {
    parts.object(&KIND_NAMES)?;
    let mut read = Parts::NONE;
    for (count, name) in read.0.iter_mut().zip(KIND_NAMES) {
        *count = parts.optional(name, |count| count.whole(counts.clone()))?.unwrap_or(0);
    }
    Ok(read)
}

pub fn monster(monster: &Field) -> Result<Parts> {
    parts(monster, 0..=LARGEST_COUNT)
}

fn words(owner: &Field, key: &str) -> Result<String> {
    Ok(owner.optional(key, |words| words.text(LONGEST_NAME))?.unwrap_or_default())
}

fn shares(shares: &Field) -> Result<Shares> {
    shares.object(&KIND_NAMES)?;
    let mut read = Shares::default();
    for (kind, name) in KIND_NAMES.into_iter().enumerate() {
        let fraction = shares
            .optional(name, |fraction| fraction.list(2..=2, &|number| number.whole(1..=LARGEST_CUT)))?;
        if let Some(fraction) = fraction {
            read.set(kind, fraction[0], fraction[1]);
        }
    }
    Ok(read)
}

fn one_move(field: &Field) -> Result<Move> {
    let cut = field.object(&["cut", "cutShare", "grow", "growShare", "name"])?.get("cut")?;
    let mv = Move {
        cut: parts(&cut, 0..=LARGEST_CUT)?,
        cut_share: field.optional("cutShare", shares)?.unwrap_or_default(),
        grow: field.optional("grow", |grow| parts(grow, 0..=LARGEST_CUT))?.unwrap_or_default(),
        grow_share: field.optional("growShare", shares)?.unwrap_or_default(),
        name: words(field, "name")?,
    };
    if mv.cuts_nothing() { Err(cut.fail(Typo::CutsNothing.into())) } else { Ok(mv) }
}

fn own_names(list: &Field) -> Result<Vec<String>> {
    let mut names = vec![];
    for name in list.list(0..=KIND_NAMES.len(), &|name| name.text(LONGEST_NAME))? {
        add_name(&mut names, &name).map_err(|problem| list.fail(problem))?;
    }
    Ok(names)
}

pub fn puzzle(puzzle: &Field) -> Result<Puzzle> {
    puzzle.object(&["start", "moves", "dies", "overcut", "limit", "goals", "until", "parts", "title"])?;
    let (start, moves) =
        (monster(&puzzle.get("start")?)?, puzzle.get("moves")?.list(1..=MOST_MOVES, &one_move)?);
    let conditions = |list: &Field| list.list(0..=CONDITIONS.len(), &|until| until.choice(&CONDITIONS));
    let until = puzzle.optional("until", conditions)?.unwrap_or_default();
    let goal_counts = usize::from(until.is_empty())..=MOST_GOALS;
    let read = Puzzle {
        dies: puzzle.optional("dies", |dies| dies.choice(&DEATHS))?.unwrap_or_default(),
        overcut: puzzle.optional("overcut", Field::flag)?.unwrap_or(false),
        limit: puzzle.optional("limit", |limit| limit.whole(0..=LARGEST_COUNT))?,
        goals: puzzle.optional("goals", |goals| goals.list(goal_counts, &monster))?.unwrap_or_default(),
        until,
        parts: puzzle.optional("parts", own_names)?.unwrap_or_default(),
        title: words(puzzle, "title")?,
        ..Puzzle::new(start, moves)
    };
    Ok(read.tidied())
}
