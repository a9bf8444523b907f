//! The `parts=` line to offer for a text that uses words it has not declared.

use super::format::list_of;
use super::is_among;
use super::names::{has_form, names_of};
use super::scanner::Scanner;
use crate::error::{Error, Problem, Typo};

/// The words that a text uses for its parts.
#[derive(Default)]
pub struct Offer<'a> {
    /// The first name that each kind went by.
    known: [Option<&'a str>; 4],
    /// Each with its place.
    unknown: Vec<(&'a str, Scanner<'a>)>,
}

impl<'a> Offer<'a> {
    pub fn note_known(&mut self, kind: usize, name: &'a str) {
        self.known[kind].get_or_insert(name);
    }

    pub fn note_unknown(&mut self, word: &'a str, place: Scanner<'a>) {
        self.unknown.push((word, place));
    }

    pub fn is_needed(&self) -> bool {
        !self.unknown.is_empty()
    }

    /// What to say of the first unknown word. The line that it offers names them all.
    pub fn error(&self) -> Option<Error> {
        let &(found, place) = self.unknown.first()?;
        let mut taken: [String; 4] = std::array::from_fn(|kind| {
            let spelled_out =
                |name: &'a str| if name.len() > 1 { Some(name) } else { names_of(kind, &[]).nth(1) };
            let own = place.names.get(kind).map(String::as_str);
            own.or(self.known[kind].and_then(spelled_out)).unwrap_or_default().into()
        });
        for &(word, place) in &self.unknown {
            let is_other_form = |name: &String| is_plural(word, name) || is_plural(name, word);
            let named = taken.iter().position(|name| has_form(name, word) || is_other_form(name));
            let Some(kind) = named.or(taken.iter().position(String::is_empty)) else {
                return Some(place.fail(Typo::TooManyKinds.of(word)));
            };
            let name = &mut taken[kind];
            if name.is_empty() {
                name.push_str(word);
            } else if is_plural(word, name) {
                *name = [name, "/", word].concat();
            } else if is_plural(name, word) {
                *name = [word, "/", name].concat();
            }
        }
        let parts = list_of(&taken);
        Some(place.fail(Problem::UnknownPart { found: found.to_ascii_lowercase(), parts }))
    }
}

/// A guess, good for most English, Spanish and German words. Whoever accepts the offer sees it.
fn is_plural(plural: &str, singular: &str) -> bool {
    let stem = singular.strip_suffix('y').unwrap_or(singular);
    let split = plural.split_at_checked(stem.len()).filter(|_| stem.len() > 2);
    split.is_some_and(|(start, ending)| {
        start.eq_ignore_ascii_case(stem) && is_among(ending, "s ys es ies e n en er")
    })
}
