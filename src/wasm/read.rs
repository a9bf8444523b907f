//! Arguments that both the public functions and the figures take.

use super::field::Field;
use crate::error::{Problem, Result};
use crate::hats::Color;
use crate::hats::size::{COLORS, PRISONERS, Size};
use crate::monster::notation::LONGEST_TEXT;
use crate::monster::parts::{KIND_NAMES, Parts};
use crate::monster::rules::{
    DEATHS, LARGEST_COUNT, LARGEST_CUT, LONGEST_NAME, MOST_GOALS, MOST_MOVES, Move, Puzzle,
};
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

fn one_move(mv: &Field) -> Result<Move> {
    let cut_field = mv.object(&["cut", "grow", "name"])?.get("cut")?;
    let cut = parts(&cut_field, 0..=LARGEST_CUT)?;
    if cut.is_none() {
        return Err(cut_field.fail(Problem::CutsNothing));
    }
    let grow = mv.optional("grow", |grow| parts(grow, 0..=LARGEST_CUT))?.unwrap_or_default();
    Ok(Move { cut, grow, name: words(mv, "name")? })
}

pub fn puzzle(puzzle: &Field) -> Result<Puzzle> {
    puzzle.object(&["start", "moves", "dies", "overcut", "limit", "goals", "title"])?;
    Ok(Puzzle {
        start: monster(&puzzle.get("start")?)?,
        moves: puzzle.get("moves")?.list(1..=MOST_MOVES, &one_move)?,
        dies: puzzle.optional("dies", |dies| dies.choice(&DEATHS))?.unwrap_or_default(),
        overcut: puzzle.optional("overcut", Field::flag)?.unwrap_or(false),
        limit: puzzle.optional("limit", |limit| limit.whole(0..=LARGEST_COUNT))?,
        goals: puzzle
            .optional("goals", |goals| goals.list(1..=MOST_GOALS, &monster))?
            .unwrap_or(vec![Parts::NONE]),
        title: words(puzzle, "title")?,
    })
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
