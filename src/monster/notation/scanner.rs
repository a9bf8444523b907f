//! The words, numbers and signs of the notation, however they were typed.

use crate::error::{Error, Place, Problem, Result};

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Includes the byte-order mark and the invisible characters that pasting brings along.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// Undoes capitals, full-width forms and typographic dashes.
fn plain(letter: char) -> char {
    let narrow = match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => letter,
    };
    narrow.to_ascii_lowercase()
}

fn ends_entry(letter: char) -> bool {
    plain(letter) == ';' || LINE_BREAKS.contains(&letter)
}

/// A position in the text. Copy it to look ahead, or to remember where something began.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Slicing with brackets would bring along 3 kB of wasm to word its panic.
    fn between(&self, start: usize, end: usize) -> &'a str {
        self.text.get(start..end).unwrap_or_default()
    }

    fn rest(&self) -> &'a str {
        self.between(self.at, self.text.len())
    }

    fn take_while(&mut self, wanted: &dyn Fn(char) -> bool) -> &'a str {
        let (start, rest) = (self.at, self.rest());
        self.at += rest.find(|letter| !wanted(letter)).unwrap_or(rest.len());
        self.between(start, self.at)
    }

    fn skip_spaces(&mut self) {
        self.take_while(&|letter| is_space(letter) && !ends_entry(letter));
    }

    /// The next character of this entry.
    pub fn peek(mut self) -> Option<char> {
        self.skip_spaces();
        self.rest().chars().next().filter(|&letter| !ends_entry(letter)).map(plain)
    }

    /// Moves to the next entry, if there is one.
    pub fn next_entry(&mut self) -> bool {
        self.take_while(&|letter| is_space(letter) || ends_entry(letter));
        !self.rest().is_empty()
    }

    /// Takes the next character if it is one of `signs`.
    pub fn sign(&mut self, signs: &str) -> bool {
        let found = self.peek().is_some_and(|next| signs.chars().any(|sign| sign == next));
        if found {
            self.skip_spaces();
            self.at += self.rest().chars().next().map_or(0, char::len_utf8);
        }
        found
    }

    pub fn arrow(&mut self) -> bool {
        let mut ahead = *self;
        while ahead.sign("-=") {}
        let found = ahead.sign(":>→⇒⟶➔➜➝➞");
        if found {
            *self = ahead;
        }
        found
    }

    /// In lower case. Empty if no word is next.
    pub fn word(&mut self) -> String {
        self.skip_spaces();
        let letters =
            self.take_while(&|letter| plain(letter).is_ascii_alphabetic() || ('À'..='ӿ').contains(&letter));
        letters.chars().map(plain).collect()
    }

    pub fn keyword(&mut self, keywords: &[&str]) -> bool {
        let mut ahead = *self;
        let found = keywords.contains(&ahead.word().as_str());
        if found {
            *self = ahead;
        }
        found
    }

    /// A whole number up to `max`, its thousands perhaps grouped by commas or spaces.
    pub fn number(&mut self, max: i64) -> Result<Option<i64>> {
        self.skip_spaces();
        let start = *self;
        let out_of_range = || start.fail(Problem::OutOfRange { min: 0, max });
        let is_digit = |letter| plain(letter).is_ascii_digit();
        let negative = self.sign("-");
        let mut digits: String = self.take_while(&is_digit).chars().map(plain).collect();
        if digits.is_empty() {
            *self = start;
            return Ok(None);
        }
        let mut groups_fit = digits.len() <= 3 && !digits.starts_with('0');
        loop {
            let mut ahead = *self;
            let gap = ahead.take_while(&|letter| {
                matches!(plain(letter), ',' | '.') || is_space(letter) && !ends_entry(letter)
            });
            let group = ahead.take_while(&is_digit);
            if group.is_empty() || gap.chars().count() != 1 {
                break;
            }
            groups_fit &= group.chars().count() == 3 && !gap.chars().map(plain).eq(['.']);
            if !groups_fit {
                return Err(start.fail(Problem::NotWhole { found: self.between(start.at, ahead.at).into() }));
            }
            digits.extend(group.chars().map(plain));
            *self = ahead;
        }
        digits.parse().ok().filter(|&number| !negative && number <= max).map(Some).ok_or_else(out_of_range)
    }

    /// All that is left of this entry, as typed.
    pub fn remainder(&mut self) -> &'a str {
        self.take_while(&|letter| !ends_entry(letter)).trim_matches(is_space)
    }

    /// An error at the next character that is not a space.
    pub fn fail(mut self, problem: Problem) -> Error {
        self.skip_spaces();
        let mut place = Place { line: 1, column: 1 };
        let mut previous = ' ';
        for letter in self.between(0, self.at).chars() {
            if letter == '\n' || letter == '\r' {
                place =
                    Place { line: place.line + usize::from((previous, letter) != ('\r', '\n')), column: 1 };
            } else {
                place.column += 1;
            }
            previous = letter;
        }
        let mut error = problem.at("text");
        error.0.place = Some(place);
        error
    }
}
