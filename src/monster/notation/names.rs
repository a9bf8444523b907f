//! The words for the kinds of part: the built-in ones, and a puzzle's own.
//!
//! A name is written `penny/pennies`, or `red` if it has one form.

use super::letters::{ends_entry, is_blank, is_comma, is_name_letter, small};
use super::scanner::{Scanner, is_closing, trimmed};
use super::{SETTINGS, is_among};
use crate::error::{Problem, Result, Typo};
use crate::monster::rules::parts::KINDS;

/// In characters, for each form.
const LONGEST_FORM: usize = 40;

/// For each kind: its letter, then its names in English, Spanish and German, with spaces between.
const BUILT_IN: [&str; 4] = [
    "H head/heads cabeza/cabezas Kopf/Köpfe Kopf/Koepfe",
    "T tail/tails cola/colas Schwanz/Schwänze Schwanz/Schwaenze",
    "W wing/wings ala/alas Flügel Fluegel",
    "L leg/legs pata/patas Bein/Beine",
];

pub fn forms(name: &str) -> impl Iterator<Item = &str> {
    name.split('/')
}

/// The singular or the plural.
pub fn form_of(name: &str, is_one: bool) -> &str {
    name.split_once('/').map_or(name, |(one, many)| if is_one { one } else { many })
}

/// The own name first, if there is one.
pub fn names_of(kind: usize, own: &[String]) -> impl Iterator<Item = &str> {
    own.get(kind).map(String::as_str).into_iter().chain(BUILT_IN[kind].split(' '))
}

/// The first word that can only be read as this kind.
pub fn word_for(kind: usize, is_one: bool, own: &[String]) -> Option<&str> {
    names_of(kind, own).map(|name| form_of(name, is_one)).find(|word| {
        let read = Scanner::new(word, own).kind();
        read.is_some_and(|(read, name)| read == kind && rival(kind, name, own).is_none())
    })
}

/// If `name` is a kind's built-in letter, another kind's own name that begins with it.
fn rival<'a>(kind: usize, name: &str, own: &'a [String]) -> Option<&'a str> {
    let is_letter = name.len() == 1 && own.get(kind).is_none_or(|own| own != name);
    let others = own.iter().enumerate().filter(|&(other, _)| is_letter && other != kind);
    others.flat_map(|(_, other)| forms(other)).find(|form| small(form).next() == small(name).next())
}

/// Whether `name` is a built-in word for a kind whose own name is something else, as "heads" is after `parts=horn`.
pub fn is_superseded(kind: usize, name: &str, own: &[String]) -> bool {
    let is_built_in =
        |own: &String| BUILT_IN[kind].split(' ').flat_map(forms).any(|form| has_form(own, form));
    name.len() > 1 && own.get(kind).is_some_and(|own| own != name && !is_built_in(own))
}

impl<'a> Scanner<'a> {
    /// Takes the longest name of a part that is next. Of two as long, an own name wins, and after
    /// that a built-in word whose singular or plural is one.
    pub fn kind(&mut self) -> Option<(usize, &'a str)> {
        let (start, own) = (*self, self.names);
        let (mut found, mut best) = (None, (0, false, false));
        for kind in KINDS {
            for (place, name) in names_of(kind, own).enumerate() {
                for form in forms(name) {
                    let mut ahead = start;
                    if !ahead.phrase(form) {
                        continue;
                    }
                    let owner = own.iter().position(|own| forms(name).any(|form| has_form(own, form)));
                    let owner = owner.filter(|_| start.notation > 1);
                    let rank = (ahead.at, place == 0 && kind < own.len(), owner.is_some());
                    if rank > best {
                        found = Some(owner.map_or((kind, name), |owner| (owner, &own[owner])));
                        (*self, best) = (ahead, rank);
                    }
                }
            }
        }
        found
    }

    /// The same, but it refuses a letter that could be read in two ways.
    pub fn sure_kind(&mut self) -> Result<Option<(usize, &'a str)>> {
        let start = *self;
        let Some((kind, name)) = self.kind() else { return Ok(None) };
        match rival(kind, name, self.names).filter(|_| self.notation > 1) {
            Some(own) => {
                let usual = word_for(kind, false, self.names).unwrap_or_default().into();
                Err(start.fail(Problem::AmbiguousLetter { found: name.into(), usual, own: own.into() }))
            }
            None => Ok(Some((kind, name))),
        }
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
    // The kinds that have no own name must keep a word to be written with.
    if KINDS.into_iter().any(|kind| word_for(kind, true, names).is_none()) {
        names.pop();
        return Err(Typo::BadName.of(typed));
    }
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
