//! The words for the kinds of part: the built-in ones, and a puzzle's own.
//!
//! A name is written `penny/pennies`, or `red` if it has one form.

use super::letters::{ends_entry, is_blank, is_comma, is_name_letter};
use super::scanner::{Scanner, is_closing, trimmed};
use super::{SETTINGS, is_among};
use crate::error::{Problem, Result, Typo};
use crate::monster::rules::parts::KINDS;

/// In characters, for each form.
const LONGEST_FORM: usize = 40;

/// For each kind: its letter, then its names in English, Spanish and German, with spaces between.
const BUILT_IN: [&str; 4] = [
    "H head/heads cabeza/cabezas Kopf/Köpfe Kopf/Koepfe Kopf/Ko\u{308}pfe",
    "T tail/tails cola/colas Schwanz/Schwänze Schwanz/Schwaenze Schwanz/Schwa\u{308}nze",
    "W wing/wings ala/alas Flügel Fluegel Flu\u{308}gel",
    "L leg/legs pata/patas Bein/Beine",
];

pub fn forms(name: &str) -> impl Iterator<Item = &str> {
    name.split('/')
}

/// The own name first, if there is one.
pub fn names_of(kind: usize, own: &[String]) -> impl Iterator<Item = &str> {
    own.get(kind).map(String::as_str).into_iter().chain(BUILT_IN[kind].split(' '))
}

impl<'a> Scanner<'a> {
    /// Takes the longest name of a part that is next. Of two as long, an own name wins.
    pub fn kind(&mut self) -> Option<(usize, &'a str)> {
        let (start, mut found) = (*self, None);
        for kind in KINDS {
            for (place, name) in names_of(kind, start.names).enumerate() {
                let is_own = place == 0 && kind < start.names.len();
                for form in forms(name) {
                    let mut ahead = start;
                    if ahead.phrase(form) && ahead.at + usize::from(is_own) > self.at {
                        (*self, found) = (ahead, Some((kind, name)));
                    }
                }
            }
        }
        found
    }

    /// Takes the list after `parts=`.
    pub fn name_list(&mut self) -> Result<Vec<String>> {
        let mut names = vec![];
        while names.is_empty() || !self.end_of_entry() {
            let start = *self;
            let typed = self.take_while(&|letter| !is_comma(letter) && !ends_entry(letter));
            add_name(&mut names, trimmed(typed, &is_closing)).map_err(|problem| start.fail(problem))?;
            self.next_is(&is_comma);
        }
        Ok(names)
    }
}

/// Adds the next kind's name, with its spaces tidied, if nothing else can be mistaken for it.
pub fn add_name(names: &mut Vec<String>, typed: &str) -> Result<(), Problem> {
    if names.len() == KINDS.len() {
        return Err(Typo::TooManyKinds.of(typed));
    }
    let mut name = String::new();
    for (place, form) in forms(typed).enumerate() {
        let form = tidy_form(form).filter(|_| place < 2).ok_or_else(|| Typo::BadName.of(typed))?;
        if names.iter().any(|other| has_form(other, &form)) {
            return Err(Typo::Repeated.of(&form));
        }
        name += if place == 0 { "" } else { "/" };
        name += &form;
    }
    names.push(name);
    Ok(())
}

pub fn has_form(name: &str, form: &str) -> bool {
    forms(name).any(|other| {
        let mut scanner = Scanner::new(form, &[]);
        scanner.phrase(other) && scanner.end_of_entry()
    })
}

/// Words, with a space, a hyphen or an invisible joiner between each two.
fn tidy_form(typed: &str) -> Option<String> {
    let (mut scanner, mut form) = (Scanner::new(trimmed(typed, &is_blank), &[]), String::new());
    loop {
        let keyword = { scanner }.word();
        let word = scanner.take_while(&is_name_letter);
        if word.is_empty() || is_among(&keyword, SETTINGS) || is_among(&keyword, "all name") {
            return None;
        }
        form += word;
        match scanner.take(&|_| true) {
            None => return Some(form).filter(|form| form.chars().nth(LONGEST_FORM).is_none()),
            Some(joiner @ ('-' | '\u{200c}' | '\u{200d}')) => form.push(joiner),
            Some(letter) if is_blank(letter) => form.push(' '),
            Some(_) => return None,
        }
        scanner.skip_blanks();
    }
}
