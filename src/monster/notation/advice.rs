//! Text that has a meaning, but probably not the one intended, and the text that has that one.

use super::format::{Style, escaped};
use super::letters::{ends_entry, is_blank, is_comma};
use super::scanner::Scanner;
use super::{SETTINGS, is_among};
use crate::monster::rules::Puzzle;
use percent_encoding::percent_decode_str;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// `goals=1H, 1T` is one goal.
    OneGoal,
    /// `name=Axe, 2H:0` is all one name.
    Swallowed,
    /// `title=50%50` reads "50P".
    Escape,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Advice {
    pub doubt: Doubt,
    /// What is in doubt, as it is read now.
    pub found: String,
    /// The whole text, put right.
    pub mended: String,
}

/// The first doubt about a text.
pub fn advice(text: &str) -> Option<Advice> {
    let puzzle: Puzzle = text.parse().ok()?;
    let mut scanner = Scanner::new(text, &puzzle.parts);
    while scanner.next_entry() {
        let advice = several_goals(text, scanner).or_else(|| {
            let words = words_in(scanner)?;
            swallowed(text, words).or_else(|| stray_escape(text, words))
        });
        if advice.is_some() {
            return advice;
        }
        scanner.remainder();
    }
    None
}

pub(super) fn replaced(text: &str, start: usize, end: usize, replacement: &str) -> String {
    [&text[..start], replacement, &text[end..]].concat()
}

fn several_goals(text: &str, mut scanner: Scanner) -> Option<Advice> {
    let start = scanner;
    scanner.keyword("goals").then_some(())?;
    scanner.sign("=:");
    let mut goals = vec![];
    loop {
        let goal = scanner;
        // A comma inside a number is not between goals.
        while scanner.number(0..=i64::MAX).is_ok()
            && scanner.take(&|next| !is_comma(next) && !ends_entry(next)).is_some()
        {}
        goals.push(["goal=", scanner.since(goal)].concat());
        if !scanner.next_is(&is_comma) || scanner.end_of_entry() {
            break;
        }
        scanner.keyword("and");
    }
    let mended = replaced(text, start.at, scanner.at, &goals.join("\n"));
    (goals.len() > 1).then(|| Advice { doubt: Doubt::OneGoal, found: scanner.since(start).into(), mended })
}

/// Where an entry's title or name begins.
fn words_in(mut scanner: Scanner) -> Option<Scanner> {
    if !scanner.keyword("title") {
        while scanner.word() != "name" {
            scanner.take(&|letter| !ends_entry(letter))?;
        }
    }
    scanner.equals_sign();
    Some(scanner)
}

/// A title or a name runs to the end of its entry, so it takes in a swing or a setting after it.
fn swallowed(text: &str, words: Scanner) -> Option<Advice> {
    let is_gap = |letter| is_comma(letter) || is_blank(letter);
    let mut scanner = words;
    loop {
        scanner.take_while(&|letter| !is_gap(letter) && !ends_entry(letter));
        let gap_start = scanner.at;
        let has_comma = scanner.take_while(&is_gap).chars().any(is_comma);
        if scanner.at == gap_start {
            return None;
        }
        let mut setting = scanner;
        let is_setting = is_among(&setting.word(), SETTINGS) && (has_comma || setting.sign("="));
        let mended = replaced(text, gap_start, scanner.at, "\n");
        if (is_setting || scanner.has_amount()) && mended.parse::<Puzzle>().is_ok() {
            return Some(Advice { doubt: Doubt::Swallowed, found: scanner.remainder().into(), mended });
        }
    }
}

/// An escape that we would not have written ourselves.
fn stray_escape(text: &str, mut words: Scanner) -> Option<Advice> {
    let start = words.at;
    let typed = words.remainder();
    let read = percent_decode_str(typed).decode_utf8().ok()?;
    let is_meant = typed == read
        || [Style::Portable, Style::Readable].iter().any(|&style| escaped(&read, style) == typed);
    let mended = replaced(text, start, words.at, &escaped(typed, Style::Readable));
    (!is_meant).then(|| Advice { doubt: Doubt::Escape, found: read.into(), mended })
}
