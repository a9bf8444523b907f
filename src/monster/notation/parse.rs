//! Reading a puzzle: the start, then swings and settings in any order.

use super::amount::NOTHING;
use super::diagnosis::{real_cause, two_conditions};
use super::letters::plain;
use super::names::word_for;
use super::offer::Offer;
use super::scanner::{Scanner, is_closing};
use super::{LONGEST_TEXT, NOTATION, SETTINGS, is_among};
use crate::error::{Error, Problem, Result, Typo};
use crate::monster::rules::CONDITIONS;
use crate::monster::rules::parts::{KINDS, Parts};
use crate::monster::rules::{
    DEATHS, LARGEST_COUNT, LARGEST_CUT, LONGEST_NAME, MOST_GOALS, MOST_MOVES, Move, Puzzle, Until,
};
use percent_encoding::percent_decode_str;
use std::str::FromStr;

const SWITCH: [(&str, bool); 4] = [("true", true), ("false", false), ("yes", true), ("no", false)];
const NO: &str = "no sin kein keine keinen";
const ONLY: &str = "only solo sólo nur";

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, NOTATION)
    }
}

pub(super) fn read(text: &str, notation: u8) -> Result<Puzzle> {
    // An escape counts as the character it stands for, so whatever we write can be read.
    let begins_character = |byte: &u8| byte & 0xc0 != 0x80;
    if text.len() > 12 * LONGEST_TEXT
        || percent_decode_str(text).filter(begins_character).nth(LONGEST_TEXT).is_some()
    {
        return Err(Problem::TooLong { max: LONGEST_TEXT }.at("text"));
    }
    let names = own_names(text)?;
    let mut reader = Reader::new(text, &names);
    reader.scanner.notation = notation;
    reader.entries()?;
    reader.offer.error().map_or_else(|| reader.finish(), Err)
}

/// The words that a text uses for its parts, unless a mistake comes before any unknown one.
pub(super) fn words_used<'a>(text: &'a str, names: &'a [String]) -> Option<Offer<'a>> {
    let mut reader = Reader::new(text, names);
    reader.entries().ok().map(|()| reader.offer)
}

pub(super) fn own_names(text: &str) -> Result<Vec<String>> {
    list_of_names(text).map_or(Ok(vec![]), |mut list| list.name_list())
}

/// Where the list after `parts=` begins. It may come after the entries that use it.
pub(super) fn list_of_names(text: &str) -> Option<Scanner<'_>> {
    let mut scanner = Scanner::new(text, &[]);
    while scanner.next_entry() {
        if scanner.keyword("parts") {
            scanner.sign("=:");
            return Some(scanner);
        }
        scanner.remainder();
    }
    None
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    offer: Offer<'a>,
    puzzle: Puzzle,
    has_start: bool,
    settings: Vec<String>,
    /// The goals such as `0 wolves`, each with the kinds that it names.
    zeros: Vec<(Scanner<'a>, [bool; 4])>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, names: &'a [String]) -> Self {
        Self {
            scanner: Scanner::new(text, names),
            offer: Offer::new(names),
            puzzle: Puzzle { parts: names.to_vec(), ..Puzzle::new(Parts::NONE, vec![]) },
            has_start: false,
            settings: vec![],
            zeros: vec![],
        }
    }

    fn entries(&mut self) -> Result<()> {
        while self.scanner.next_entry() {
            let (entry, is_first) = (self.scanner, !self.has_start);
            match self.entry() {
                // An unknown word came first, and its message needs the words of the whole text.
                Err(_) if self.offer.is_needed() => drop(self.scanner.remainder()),
                Err(error) => return Err(real_cause(entry, is_first, error)),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Puzzle> {
        if !self.has_start {
            return Err(self.scanner.fail(Typo::MissingStart.into()));
        }
        if self.puzzle.moves.is_empty() {
            return Err(self.scanner.fail(Problem::SwingCount { max: MOST_MOVES }));
        }
        let puzzle = self.puzzle.tidied();
        for (goal, named) in self.zeros.into_iter().filter(|(goal, _)| goal.notation > 1) {
            if let Some(kind) = named.iter().position(|&is_named| is_named)
                && puzzle.kinds().into_iter().any(|other| !named[other])
            {
                let word = word_for(kind, false, &puzzle.parts).unwrap_or_default();
                return Err(goal.fail(Typo::AmbiguousGoal.of(word)));
            }
        }
        Ok(puzzle)
    }

    fn entry(&mut self) -> Result<()> {
        if is_among(&{ self.scanner }.word(), SETTINGS) {
            self.setting()?;
        } else if std::mem::replace(&mut self.has_start, true) {
            self.swing()?;
        } else {
            self.puzzle.start = self.scanner.monster(&mut self.offer)?.counts;
        }
        finish_entry(&mut self.scanner)
    }

    fn swing(&mut self) -> Result<()> {
        let (entry, scanner) = (self.scanner, &mut self.scanner);
        if scanner.keyword("cut") {
            scanner.keyword("off");
        }
        let cut = scanner.amount(LARGEST_CUT, &mut self.offer)?;
        let is_two_way = scanner.two_way_arrow();
        if !is_two_way && !scanner.arrow() {
            return Err(scanner.fail(Typo::MissingArrow.into()));
        }
        scanner.keyword("grow grows");
        let after_arrow = *scanner;
        let grow = scanner.amount(LARGEST_CUT, &mut self.offer)?;
        let is_swap = |grown: &usize| {
            grow.all_of[*grown] && KINDS.into_iter().any(|kind| kind != *grown && cut.all_of[kind])
        };
        if let Some(grown) = KINDS.into_iter().find(is_swap).filter(|_| scanner.notation > 2) {
            return Err(
                after_arrow.fail(Typo::Swap.of(word_for(grown, false, scanner.names).unwrap_or_default()))
            );
        }
        if is_two_way && !(cut.shares.is_none() && grow.shares.is_none()) {
            return Err(entry.fail(Typo::TwoWayShare.into()));
        }
        let mut mv = Move {
            cut: cut.counts,
            cut_share: cut.shares,
            grow: grow.counts,
            grow_share: grow.shares,
            name: String::new(),
        };
        if scanner.keyword("name") {
            mv.name = words(scanner)?;
        }
        let back = is_two_way.then(|| Move { cut: mv.grow, grow: mv.cut, ..mv.clone() });
        for mv in [mv].into_iter().chain(back) {
            if mv.cuts_nothing() {
                return Err(entry.fail(Typo::CutsNothing.into()));
            }
            if self.puzzle.moves.len() == MOST_MOVES {
                return Err(entry.fail(Problem::SwingCount { max: MOST_MOVES }));
            }
            self.puzzle.moves.push(mv);
        }
        Ok(())
    }

    fn setting(&mut self) -> Result<()> {
        let (entry, scanner, puzzle) = (self.scanner, &mut self.scanner, &mut self.puzzle);
        let name = scanner.word();
        if self.settings.contains(&name) {
            return Err(entry.fail(Typo::Repeated.of(&name)));
        }
        if name != "title" {
            scanner.sign("=:");
        }
        match name.as_str() {
            "dies" => puzzle.dies = choice(scanner, &DEATHS)?,
            "overcut" => puzzle.overcut = scanner.end_of_entry() || choice(scanner, &SWITCH)?,
            "title" => puzzle.title = words(scanner)?,
            "limit" => puzzle.limit = Some(scanner.required_number(0..=LARGEST_COUNT)?),
            // The names were read before all else.
            "parts" => drop(scanner.free_text()),
            _ => return self.goal(entry),
        }
        self.settings.push(name);
        Ok(())
    }

    fn goal(&mut self, entry: Scanner) -> Result<()> {
        let (value, scanner, puzzle) = (self.scanner, &mut self.scanner, &mut self.puzzle);
        let first = scanner.word();
        if let Some((_, condition)) = [(NO, Until::No as fn(_) -> _), (ONLY, Until::Only)]
            .iter()
            .find(|(words, _)| is_among(&first, words))
        {
            scanner.sign("-");
            let before_name = *scanner;
            puzzle.until.extend(scanner.part(&mut self.offer, false)?.map(condition));
            let has_name = !scanner.since(before_name).is_empty();
            if let Some(error) = two_conditions(value, NO) {
                return Err(error);
            }
            return has_name.then_some(()).ok_or_else(|| value.fail(Typo::ExpectedGoal.into()));
        }
        *scanner = value;
        // `no-heads` and the like are not read here, because own names may give "heads" to another kind.
        if let Ok(until @ (Until::Stuck | Until::OneKind | Until::Equal)) = choice(scanner, &CONDITIONS) {
            puzzle.until.push(until);
            return Ok(());
        }
        *scanner = value;
        if puzzle.goals.len() == MOST_GOALS {
            return Err(entry.fail(Problem::GoalCount { max: MOST_GOALS }));
        }
        let is_count = value.has_number() || { value }.keyword(NOTHING) || value.number_in_words().is_some();
        if !is_count || { value }.remainder().contains(['=', '<', '>']) {
            return Err(value.fail(Typo::ExpectedGoal.into()));
        }
        let goal = scanner.monster(&mut self.offer)?;
        puzzle.goals.push(goal.counts);
        if goal.counts.is_none() {
            self.zeros.push((value, goal.counted));
        }
        Ok(())
    }
}

pub(super) fn finish_entry(scanner: &mut Scanner) -> Result<()> {
    if scanner.end_of_entry() {
        return Ok(());
    }
    let extra: String = { *scanner }.remainder().chars().take(20).collect();
    Err(scanner.fail(Typo::Unexpected.of(&extra)))
}

fn choice<T: Copy>(scanner: &mut Scanner, choices: &[(&str, T)]) -> Result<T> {
    let start = *scanner;
    let typed = letters_of(scanner.free_text());
    let name = choices.iter().map(|&(name, _)| name).find(|name| letters_of(name) == typed);
    crate::error::choose(name.unwrap_or_default(), choices).map_err(|problem| start.fail(problem))
}

/// Without case, spaces, dashes and quotes, so that `On last cut` is `on-last-cut`.
fn letters_of(text: &str) -> String {
    let letters = text.chars().map(plain);
    letters.filter(|&letter| !is_closing(letter) && letter != '-' && letter != '_').collect()
}

fn words(scanner: &mut Scanner) -> Result<String> {
    scanner.equals_sign();
    let start = *scanner;
    let words = percent_decode_str(scanner.free_text()).decode_utf8();
    let words = words.map_err(|_| start.fail(Typo::BadEscape.into()))?;
    if words.chars().nth(LONGEST_NAME).is_some() {
        return Err(start.fail(Problem::TooLong { max: LONGEST_NAME }));
    }
    Ok(words.into_owned())
}
