//! Some mistakes trip the reader up far from their cause. This looks at the whole entry to name it.

use super::letters::{digit, ends_entry, is_arrowhead, is_comma, is_name_letter, plain};
use super::scanner::Scanner;
use super::{SETTINGS, is_among};
use crate::error::{Error, Problem, Typo};

/// `is_first` if the monster had not been given before this entry.
pub fn real_cause(entry: Scanner, is_first: bool, error: Error) -> Error {
    if let Some(error) = stray_word(entry, is_first) {
        return error;
    }
    let is_swing = !is_among(&{ entry }.word(), SETTINGS) && has_arrow(entry);
    blame_commas(entry, if is_first && is_swing { entry.fail(Typo::MissingStart.into()) } else { error })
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
    scanner.take_while(&|letter| !is_arrowhead(plain(letter)) && !ends_entry(letter));
    scanner.arrow()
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
