//! What to offer for a text that uses words it has not declared: a spelling, or a `parts=` line.

use super::format::list_of;
use super::names::{form_of, forms, has_form, names_of};
use super::scanner::Scanner;
use super::spelling::{Slip, is_other_form, is_plural, slips};
use crate::error::{Error, Problem, Result, Typo};
use crate::monster::rules::parts::KINDS;

/// Room for four kinds, each in two forms and misspelt once.
const MOST_WORDS: usize = 12;

/// The words that a text uses for its parts.
pub struct Offer<'a> {
    own: &'a [String],
    /// The first name that each kind went by.
    known: [Option<&'a str>; 4],
    pub unknown: Vec<Unknown<'a>>,
}

#[derive(Clone, Copy)]
pub struct Unknown<'a> {
    pub word: &'a str,
    pub place: Scanner<'a>,
    /// Its count is 1.
    pub is_one: bool,
    /// It is a built-in word for this kind, which has another name of its own.
    pub superseded: Option<usize>,
}

/// A known word, or an earlier unknown one, that an unknown one is nearly.
#[derive(Clone, Copy)]
pub struct Near<'a> {
    pub kind: Option<usize>,
    pub form: &'a str,
    pub is_likely: bool,
}

impl<'a> Offer<'a> {
    pub fn new(own: &'a [String]) -> Self {
        Self { own, known: std::array::from_fn(|kind| own.get(kind).map(String::as_str)), unknown: vec![] }
    }

    pub fn note_known(&mut self, kind: usize, name: &'a str) {
        self.known[kind] =
            self.known[kind].or(if name.len() > 1 { Some(name) } else { names_of(kind, &[]).nth(1) });
    }

    pub fn known(&self, kind: usize) -> Option<&'a str> {
        self.known[kind]
    }

    pub fn is_needed(&self) -> bool {
        !self.unknown.is_empty()
    }

    /// The first few unknown words, each once.
    pub fn words(&self) -> Vec<Unknown<'a>> {
        let mut words: Vec<Unknown> = vec![];
        for &used in &self.unknown {
            match words.iter().position(|other| has_form(other.word, used.word)) {
                Some(earlier) => words[earlier].is_one |= used.is_one,
                None if words.len() < MOST_WORDS => words.push(used),
                None => break,
            }
        }
        words
    }

    pub fn near(&self, word: &str) -> Option<Near<'a>> {
        let mut nearest = None;
        for kind in KINDS {
            let names = names_of(kind, self.own).take(if kind < self.own.len() { 1 } else { usize::MAX });
            for form in names.flat_map(forms) {
                let Some(distance @ (_, slip)) = slips(word, form) else { continue };
                let is_likely = slip == Slip::Swapped || slip == Slip::Inside && self.known[kind].is_some();
                if nearest.is_none_or(|(least, _)| distance < least) {
                    nearest = Some((distance, Near { kind: Some(kind), form, is_likely }));
                }
            }
        }
        let lacks_this_form = self.own.iter().any(|name| is_other_form(name, word));
        let known = nearest.map(|(_, near)| near).filter(|_| !lacks_this_form);
        known.filter(|near| near.is_likely).or_else(|| self.near_earlier(word)).or(known)
    }

    fn near_earlier(&self, word: &str) -> Option<Near<'a>> {
        let words = self.words();
        let is_slip = |form: &&str| slips(word, form).is_some_and(|(_, slip)| slip != Slip::Initial);
        let form =
            words.iter().map(|other| other.word).take_while(|other| !has_form(other, word)).find(is_slip)?;
        let is_a_form = words.iter().any(|other| is_other_form(other.word, word));
        (!is_a_form).then_some(Near { kind: None, form, is_likely: true })
    }

    /// A name for each kind, or nothing. An unknown word is a new kind, unless `is_pair` makes it
    /// the second form of an own name.
    pub fn names(&self, is_pair: &dyn Fn(&str, &str) -> bool) -> Result<[String; 4]> {
        let mut names = self.known.map(|name| String::from(name.unwrap_or_default()));
        for Unknown { word, place, is_one, .. } in self.words() {
            let is_own = |kind: usize| kind < self.own.len() || self.known[kind].is_none();
            let pair = KINDS.into_iter().find(|&kind| is_own(kind) && is_pair(&names[kind], word));
            let kind = pair.or(names.iter().position(String::is_empty));
            let name = &mut names[kind.ok_or_else(|| place.fail(Typo::TooManyKinds.of(word)))?];
            *name = match pair {
                None => word.into(),
                Some(_) if is_plural(name, word) || is_one && !is_plural(word, name) => {
                    [word, "/", name].concat()
                }
                Some(_) => [name, "/", word].concat(),
            };
        }
        Ok(names)
    }

    /// What to say of a likely slip, or else of the first unknown word. The line that it offers names them all.
    pub fn error(&self) -> Option<Error> {
        let first = self.unknown.first()?;
        let parts = self.names(&is_other_form).map(|names| list_of(&names));
        for Unknown { word, place, superseded, .. } in self.words() {
            if let (Some(kind), Ok(parts)) = (superseded, &parts) {
                let (found, own) = (word.into(), form_of(&self.own[kind], false).into());
                return Some(place.fail(Problem::RenamedPart { found, own, parts: parts.clone() }));
            }
            if let Some(Near { form, is_likely: true, .. }) = self.near(word) {
                let (found, near, parts) = (word.into(), form.into(), parts.unwrap_or_default());
                return Some(place.fail(Problem::MisspeltPart { found, near, parts }));
            }
        }
        let found = first.word.to_ascii_lowercase();
        Some(
            parts.map_or_else(|error| error, |parts| first.place.fail(Problem::UnknownPart { found, parts })),
        )
    }
}
