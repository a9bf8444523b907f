//! Reading a puzzle: the start, then swings and settings in any order.

use super::LONGEST_TEXT;
use super::scanner::Scanner;
use crate::error::{Error, Problem, Result};
use crate::monster::parts::{KIND_NAMES, Parts};
use crate::monster::rules::{
    DEATHS, LARGEST_COUNT, LARGEST_CUT, LONGEST_NAME, MOST_GOALS, MOST_MOVES, Move, Puzzle,
};
use percent_encoding::percent_decode_str;
use std::str::FromStr;

const NOTHING: [&str; 2] = ["nothing", "none"];
const SWITCH: [(&str, bool); 4] = [("true", true), ("false", false), ("yes", true), ("no", false)];

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // An escape counts as the character it stands for, so whatever we write can be read.
        let begins_character = |byte: &u8| byte & 0xc0 != 0x80;
        if percent_decode_str(text).filter(begins_character).nth(LONGEST_TEXT).is_some() {
            return Err(Problem::TooLong { max: LONGEST_TEXT }.at("text"));
        }
        let mut reader = Reader {
            scanner: Scanner::new(text),
            puzzle: Self { goals: vec![], ..Self::new(Parts::NONE, vec![]) },
            has_start: false,
            settings: vec![],
        };
        while reader.scanner.next_entry() {
            reader.entry()?;
        }
        reader.finish()
    }
}

/// A monster by itself, such as `3H3T`.
impl FromStr for Parts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut scanner = Scanner::new(text);
        let monster = parts(&mut scanner, LARGEST_COUNT)?;
        end_of_entry(scanner).map(|()| monster)
    }
}

/// A number by itself, such as `1,000`.
#[cfg(any(test, figures))]
pub fn count(text: &str) -> Result<i64> {
    let mut scanner = Scanner::new(text);
    let count = number(&mut scanner)?;
    end_of_entry(scanner).map(|()| count)
}

fn number(scanner: &mut Scanner) -> Result<i64> {
    scanner
        .number(LARGEST_COUNT)?
        .ok_or_else(|| scanner.fail(Problem::OutOfRange { min: 0, max: LARGEST_COUNT }))
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    puzzle: Puzzle,
    has_start: bool,
    settings: Vec<String>,
}

impl Reader<'_> {
    fn entry(&mut self) -> Result<()> {
        let word = { self.scanner }.word();
        if !word.is_empty() && !NOTHING.contains(&word.as_str()) && kind_named(&word).is_none() {
            self.setting()?;
        } else if self.has_start {
            self.swing()?;
        } else {
            let entry = self.scanner;
            self.puzzle.start = parts(&mut self.scanner, LARGEST_COUNT)?;
            self.has_start = true;
            if self.scanner.arrow() {
                return Err(entry.fail(Problem::MissingStart));
            }
        }
        end_of_entry(self.scanner)
    }

    fn swing(&mut self) -> Result<()> {
        let (entry, scanner) = (self.scanner, &mut self.scanner);
        if self.puzzle.moves.len() == MOST_MOVES {
            return Err(entry.fail(Problem::SwingCount { max: MOST_MOVES }));
        }
        let cut = parts(scanner, LARGEST_CUT)?;
        if !scanner.arrow() {
            return Err(scanner.fail(Problem::MissingArrow));
        }
        if cut.is_none() {
            return Err(entry.fail(Problem::CutsNothing));
        }
        let grow = parts(scanner, LARGEST_CUT)?;
        let mut name = String::new();
        if scanner.keyword(&["name"]) {
            scanner.sign("=:");
            name = words(scanner)?;
        }
        self.puzzle.moves.push(Move { cut, grow, name });
        Ok(())
    }

    fn setting(&mut self) -> Result<()> {
        let (entry, scanner, puzzle) = (self.scanner, &mut self.scanner, &mut self.puzzle);
        let name = scanner.word();
        if self.settings.contains(&name) {
            return Err(entry.fail(Problem::Repeated { found: name }));
        }
        scanner.sign("=:");
        match name.as_str() {
            "dies" => puzzle.dies = choice(scanner, &DEATHS)?,
            "overcut" => puzzle.overcut = scanner.peek().is_none() || choice(scanner, &SWITCH)?,
            "title" => puzzle.title = words(scanner)?,
            "limit" => puzzle.limit = Some(number(scanner)?),
            "goal" | "goals" if puzzle.goals.len() == MOST_GOALS => {
                return Err(entry.fail(Problem::GoalCount { max: MOST_GOALS }));
            }
            "goal" | "goals" => {
                puzzle.goals.push(parts(scanner, LARGEST_COUNT)?);
                return Ok(());
            }
            _ if self.has_start => return Err(entry.fail(Problem::UnknownSetting { found: name })),
            _ => return Err(entry.fail(Problem::MissingStart)),
        }
        self.settings.push(name);
        Ok(())
    }

    fn finish(mut self) -> Result<Puzzle> {
        if !self.has_start {
            return Err(self.scanner.fail(Problem::MissingStart));
        }
        if self.puzzle.moves.is_empty() {
            return Err(self.scanner.fail(Problem::SwingCount { max: MOST_MOVES }));
        }
        if self.puzzle.goals.is_empty() {
            self.puzzle.goals.push(Parts::NONE);
        }
        Ok(self.puzzle)
    }
}

fn end_of_entry(scanner: Scanner) -> Result<()> {
    match { scanner }.remainder() {
        "" => Ok(()),
        extra => Err(scanner.fail(Problem::Unexpected { found: extra.chars().take(20).collect() })),
    }
}

/// `h`, `head` and `heads` all name heads.
fn kind_named(word: &str) -> Option<usize> {
    KIND_NAMES
        .iter()
        .position(|name| name.starts_with(word) && [1, name.len() - 1, name.len()].contains(&word.len()))
}

fn parts(scanner: &mut Scanner, max: i64) -> Result<Parts> {
    if scanner.keyword(&NOTHING) {
        return Ok(Parts::NONE);
    }
    let mut counts = [None; 4];
    loop {
        let term = *scanner;
        let first = counts == [None; 4];
        let count = match scanner.number(max)? {
            Some(count) => count,
            None if first => return Err(term.fail(Problem::ExpectedParts)),
            None => break,
        };
        let before_word = *scanner;
        let word = scanner.word();
        match kind_named(&word) {
            Some(kind) if counts[kind].replace(count).is_none() => {}
            Some(_) => return Err(before_word.fail(Problem::Repeated { found: word })),
            None if first && count == 0 && ["", "name"].contains(&word.as_str()) => {
                *scanner = before_word;
                scanner.sign(",");
                break;
            }
            None if word.is_empty() => {
                return Err(term.fail(Problem::MissingPart { found: count.to_string() }));
            }
            None => return Err(before_word.fail(Problem::UnknownPart { found: word })),
        }
        scanner.sign(",+&");
        scanner.keyword(&["and"]);
    }
    Ok(Parts(counts.map(|count| count.unwrap_or(0))))
}

/// Ignores case, spaces, dashes and quotes, so `On last cut` is `on-last-cut`.
fn choice<T: Copy>(scanner: &mut Scanner, choices: &[(&str, T)]) -> Result<T> {
    let start = *scanner;
    let letters = |text: &str| {
        let mut words = Scanner::new(text);
        let mut letters = String::new();
        while words.peek().is_some() {
            let word = words.word();
            if word.is_empty() && !words.sign("-_\"'“”‘’") {
                return None;
            }
            letters += &word;
        }
        Some(letters)
    };
    let typed = letters(scanner.remainder());
    let name = choices.iter().map(|&(name, _)| name).find(|name| letters(name) == typed);
    crate::error::choose(name.unwrap_or_default(), choices).map_err(|problem| start.fail(problem))
}

fn words(scanner: &mut Scanner) -> Result<String> {
    let start = *scanner;
    let words =
        percent_decode_str(scanner.remainder()).decode_utf8().map_err(|_| start.fail(Problem::BadEscape))?;
    if words.chars().count() > LONGEST_NAME {
        return Err(start.fail(Problem::TooLong { max: LONGEST_NAME }));
    }
    Ok(words.into_owned())
}
