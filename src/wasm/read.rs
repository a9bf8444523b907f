//! Arguments that both the public functions and the figures take.

use super::field::Field;
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::size::{COLORS, PRISONERS, Size};
use crate::monster::goals::CONDITIONS;
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::notation::names::add_name;
use crate::monster::notation::typo::Typo;
use crate::monster::parts::{KIND_NAMES, Parts};
use crate::monster::rules::{
    DEATHS, LARGEST_COUNT, LARGEST_CUT, LONGEST_NAME, MOST_GOALS, MOST_MOVES, Move, Puzzle,
};
use crate::monster::shares::Shares;
use std::ops::RangeInclusive;

pub const MOST_PRISONERS: usize = *PRISONERS.end() as usize;

pub fn colors(options: &Field) -> Result<Color> {
    Ok(options.optional("colors", |colors| colors.whole(COLORS))?.unwrap_or(2) as Color)
}

pub fn size(options: &Field) -> Result<Size> {
    Size::new(options.get("prisoners")?.whole(PRISONERS)? as usize, colors(options)?)
}

pub fn slips(options: &Field, prisoners: usize) -> Result<Vec<usize>> {
    let slips =
        options.optional("slips", |slips| slips.list(0..=MOST_PRISONERS, &|slip| slip.index(prisoners)))?;
    Ok(slips.unwrap_or_default())
}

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

/// A puzzle in the notation. An error is given the field's name.
pub fn rules(text: &Field) -> Result<Puzzle> {
    // An escape counts as one character, and takes up to twelve.
    let puzzle = match text.text(12 * LONGEST_TEXT) {
        Ok(typed) => typed.parse(),
        Err(_) if text.value.is_string() => Err(text.fail(Problem::TooLong { max: LONGEST_TEXT })),
        Err(error) => Err(error),
    };
    puzzle.map_err(|error| error.renamed(&text.name))
}
