//! Some mistakes trip the reader up far from their cause. This looks at the whole entry to name it.

use super::amount::AND;
use super::letters::{
    digit, ends_entry, is_arrowhead, is_blank, is_comma, is_full_stop, is_name_letter, is_two_way_arrow,
    plain,
};
use super::names::form_of;
use super::scanner::Scanner;
use super::{SETTINGS, is_among};
use crate::error::{Error, Problem, Typo};

/// `is_first` if the monster had not been given before this entry.
pub fn real_cause(entry: Scanner, is_first: bool, error: Error) -> Error {
    if let Some(error) = stray_word(entry, is_first).or_else(|| full_stop(entry, &error)) {
        return error;
    }
    let is_swing = !is_among(&{ entry }.word(), SETTINGS) && has_arrow(entry);
    blame_commas(entry, if is_first && is_swing { entry.fail(Typo::MissingStart.into()) } else { error })
}

/// Entries that were written as sentences, on one line.
fn full_stop(mut entry: Scanner, error: &Error) -> Option<Error> {
    entry.take_while(&|letter| !is_full_stop(letter) && !ends_entry(letter));
    let mut after = entry;
    let goes_on =
        after.take(&is_full_stop).is_some() && after.take(&is_blank).is_some() && !after.end_of_entry();
    let stopped_there = matches!(error.0.problem, Problem::Typo { code: Typo::Unexpected, .. });
    (goes_on && stopped_there).then(|| entry.fail(Typo::FullStop.into()))
}

/// A goal such as `no cats, no mice`. As two goals, either would win, so that is not advised. `no` has its words for no.
pub fn two_conditions(goal: Scanner, no: &str) -> Option<Error> {
    let (mut scanner, mut gone) = (goal, vec![]);
    while scanner.keyword(no)
        && let Some((kind, _)) = scanner.kind()
    {
        gone.push(kind);
        scanner.next_is(&is_comma);
        scanner.keyword(AND);
    }
    let mut left = (0..goal.names.len()).filter(|kind| !gone.contains(kind));
    let problem = match (left.next(), left.next()) {
        (Some(kind), None) => Typo::OnlyMeant.of(form_of(&goal.names[kind], false)),
        _ => Typo::TwoConditions.into(),
    };
    (gone.len() > 1).then(|| goal.fail(problem))
}

/// What is wrong with an entry that begins with a word that the notation does not have.
fn stray_word(entry: Scanner, is_first: bool) -> Option<Error> {
    let mut name = entry;
    if name.word() == "name" {
        name.equals_sign();
        return Some(entry.fail(Typo::NameAlone.of(name.remainder())));
    }
    let is_known = entry.has_amount() || { entry }.keyword("cut") || is_among(&{ entry }.word(), SETTINGS);
    if is_known || !{ entry }.next_is(&is_name_letter) {
        return None;
    }
    let mut rest = entry;
    let words = rest.unknown_name();
    rest.take_while(&|letter| digit(letter).is_none() && !ends_entry(letter));
    let problem = if has_arrow(rest) {
        Typo::NameFirst.of(words)
    } else if is_first {
        Typo::MissingStart.into()
    } else {
        Typo::UnknownSetting.of(&words.to_ascii_lowercase())
    };
    Some(entry.number_in_words().unwrap_or_else(|| entry.fail(problem)))
}

/// Moves past the entry's next arrow, if it has one.
fn find_arrow(scanner: &mut Scanner) -> bool {
    scanner.take_while(&|letter| {
        !is_arrowhead(plain(letter)) && !is_two_way_arrow(letter) && !ends_entry(letter)
    });
    scanner.arrow() || scanner.two_way_arrow()
}

fn has_arrow(mut scanner: Scanner) -> bool {
    find_arrow(&mut scanner)
}

/// Several entries with commas between them fail in many ways.
fn blame_commas(entry: Scanner, error: Error) -> Error {
    let mut comma = entry;
    comma.take_while(&|letter| !is_comma(letter) && !ends_entry(letter));
    let is_goal = { entry }.keyword("goal goals");
    let is_to_blame = { comma }.next_is(&is_comma)
        && match error.0.problem {
            Problem::Typo { code: Typo::MissingStart, .. } => has_arrow(comma),
            Problem::Typo { code: Typo::Repeated, .. } if is_goal => true,
            Problem::Typo { code: Typo::Repeated | Typo::Unexpected, .. } => {
                let mut second = entry;
                find_arrow(&mut second) && has_arrow(second)
            }
            _ => false,
        };
    if is_to_blame { comma.fail(Typo::Commas.into()) } else { error }
}
