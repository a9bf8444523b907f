//! Reads a plain puzzle back from the form that we write it in, so that a page can show a fight
//! before it has downloaded the parser. Whatever it reads is written again and compared, so it can
//! never disagree with the parser. It only gives up.

use super::numbers::digits_only;
use crate::monster::parts::{LETTERS, Parts};
use crate::monster::rules::{
    Dies, LARGEST_COUNT, LARGEST_CUT, LONGEST_NAME, MOST_GOALS, MOST_MOVES, Move, Puzzle,
};
use percent_encoding::percent_decode_str;

/// The entries may be spaced in any way, or be on lines of their own.
pub fn read_back(text: &str) -> Option<Puzzle> {
    let mut entries = text.split([';', '\n']).map(str::trim_ascii).filter(|entry| !entry.is_empty());
    let mut expected = entries.next()?.to_owned();
    let mut puzzle = Puzzle::new(counts(&expected, LARGEST_COUNT)?, vec![]);
    for entry in entries {
        expected += "; ";
        expected += entry;
        match entry.split_once('=').unwrap_or((entry, "")) {
            ("dies", _) => puzzle.dies = Dies::OnLastCut,
            ("overcut", _) => puzzle.overcut = true,
            ("limit", limit) => {
                puzzle.limit = Some(digits_only(limit).filter(|&limit| limit <= LARGEST_COUNT)?)
            }
            ("goal", goal) => puzzle.goals.push(counts(goal, LARGEST_COUNT)?),
            ("title", title) => puzzle.title = words(title)?,
            (swing, name) => puzzle.moves.push(one_move(swing, name)?),
        }
    }
    let fits = (1..=MOST_MOVES).contains(&puzzle.moves.len()) && puzzle.goals.len() <= MOST_GOALS;
    Some(puzzle.tidied()).filter(|puzzle| fits && puzzle.to_string() == expected)
}

fn one_move(swing: &str, name: &str) -> Option<Move> {
    let (cut, grow) = swing.strip_suffix(" name").unwrap_or(swing).split_once(':')?;
    let (cut, grow) = (counts(cut, LARGEST_CUT)?, counts(grow, LARGEST_CUT)?);
    Some(Move { cut, grow, name: words(name)?, ..Move::default() }).filter(|mv| !mv.cuts_nothing())
}

fn counts(mut text: &str, max: i64) -> Option<Parts> {
    let mut counts = Parts::NONE;
    for (count, letter) in counts.0.iter_mut().zip(LETTERS) {
        if let Some((number, rest)) = text.split_once(letter) {
            (*count, text) = (digits_only(number).filter(|&number| number <= max)?, rest);
        }
    }
    Some(counts)
}

fn words(text: &str) -> Option<String> {
    let words = percent_decode_str(text).decode_utf8().ok()?;
    words.chars().nth(LONGEST_NAME).is_none().then(|| words.into_owned())
}
