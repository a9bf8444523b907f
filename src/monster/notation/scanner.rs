//! The words and signs of the notation, however they were typed.

use super::letters::{
    BULLETS, digit, ends_entry, is_arrowhead, is_blank, is_full_stop, is_in, is_name_letter, is_quote,
    is_same_word, is_space, is_two_way_arrow, plain,
};
use super::{NOTATION, is_among};
use crate::error::{Error, Place, Problem};

/// A position in the text. Copy it to look ahead, or to remember where something began.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    pub at: usize,
    /// The puzzle's own names for its parts.
    pub names: &'a [String],
    /// For old links: see [`super::upgrade`].
    pub notation: u8,
    /// Where a quotation began that has not ended.
    quoted_from: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, names: &'a [String]) -> Self {
        Self { text, at: 0, names, notation: NOTATION, quoted_from: None }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// What has been read from `earlier` to here.
    pub fn since(&self, earlier: Self) -> &'a str {
        trimmed(&self.text[earlier.at..self.at], &is_blank)
    }

    /// Takes the very next character, if it is wanted.
    pub fn take(&mut self, wanted: &dyn Fn(char) -> bool) -> Option<char> {
        let letter = self.rest().chars().next().filter(|&letter| wanted(letter))?;
        self.at += letter.len_utf8();
        Some(letter)
    }

    pub fn take_while(&mut self, wanted: &dyn Fn(char) -> bool) -> &'a str {
        let start = self.at;
        while self.take(wanted).is_some() {}
        &self.text[start..self.at]
    }

    pub fn skip_blanks(&mut self) {
        self.take_while(&is_blank);
    }

    /// Moves on only if `read` succeeds.
    pub fn attempt(&mut self, read: &dyn Fn(&mut Self) -> bool) -> bool {
        let mut ahead = *self;
        let succeeded = read(&mut ahead);
        if succeeded {
            *self = ahead;
        }
        succeeded
    }

    /// Takes the next character that is not blank, if it is wanted.
    pub fn next_is(&mut self, wanted: &dyn Fn(char) -> bool) -> bool {
        self.attempt(&|ahead| {
            ahead.skip_blanks();
            ahead.take(&|letter| wanted(plain(letter))).is_some()
        })
    }

    pub fn sign(&mut self, signs: &str) -> bool {
        self.next_is(&|letter| is_in(signs, letter))
    }

    /// The `=` before a title or a name, which begins at a direction mark if that comes first.
    pub fn equals_sign(&mut self) {
        self.attempt(&|ahead| {
            ahead.take_while(&|letter| is_space(letter) && !ends_entry(letter));
            ahead.take(&|letter| is_in("=:", plain(letter))).is_some()
        });
    }

    /// Moves to the next entry, if there is one, past the bullets and quotes that lead up to it.
    pub fn next_entry(&mut self) -> bool {
        loop {
            self.take_while(&|letter| is_space(letter) || ends_entry(letter));
            if self.attempt(&Self::fence) || self.attempt(&Self::bullet) {
                continue;
            }
            if self.take(&is_quote).is_none() {
                return !self.rest().is_empty();
            }
            self.quoted_from = Some(self.at);
        }
    }

    /// A line that opens or closes a block of code in Markdown.
    fn fence(&mut self) -> bool {
        let is_fence = self.take_while(&|letter| letter == '`').len() >= 3;
        self.word();
        is_fence && self.remainder().is_empty()
    }

    /// `•`, `- `, `1. ` or `1) `.
    fn bullet(&mut self) -> bool {
        let is_numbered = !self.take_while(&|letter| digit(letter).is_some()).is_empty();
        let signs = if is_numbered { ".)" } else { "-*+>" };
        !is_numbered && self.sign(BULLETS) || self.sign(signs) && self.take(&is_blank).is_some()
    }

    /// Takes the rest of the entry, if it is no more than a closing quote or full stop.
    pub fn end_of_entry(&mut self) -> bool {
        self.attempt(&|ahead| {
            let closing = ahead.take_while(&is_closing);
            ahead.quoted_from.take_if(|_| closing.chars().any(is_quote));
            ahead.remainder().is_empty()
        })
    }

    pub fn arrow(&mut self) -> bool {
        self.attempt(&|ahead| {
            while ahead.sign("-=") {}
            let found = ahead.next_is(&is_arrowhead);
            // It makes an emoji of the arrow.
            ahead.sign("\u{fe0f}");
            found
        })
    }

    /// `<->`, `<=>` or `↔`.
    pub fn two_way_arrow(&mut self) -> bool {
        self.attempt(&|ahead| {
            let found = ahead.next_is(&is_two_way_arrow) || ahead.sign("<") && ahead.arrow();
            ahead.sign("\u{fe0f}");
            found
        })
    }

    /// One that may be a keyword, in lower case. Empty if none is next.
    pub fn word(&mut self) -> String {
        self.skip_blanks();
        let is_letter =
            |letter| is_name_letter(letter) && plain(letter) <= 'ӿ' && !matches!(letter, '¡'..='¿');
        self.take_while(&is_letter).chars().map(plain).collect()
    }

    /// Takes one of these words, unless it is a part's name.
    pub fn keyword(&mut self, keywords: &str) -> bool {
        self.attempt(&|ahead| {
            let mut as_name = *ahead;
            is_among(&ahead.word(), keywords) && as_name.kind().is_none()
        })
    }

    /// Takes these words, in either case, unless they are only the beginning of longer ones.
    pub fn phrase(&mut self, phrase: &str) -> bool {
        self.attempt(&|ahead| {
            ahead.skip_blanks();
            let mut expected = Scanner::new(phrase, &[]);
            while is_same_word(ahead.take_while(&is_name_letter), expected.take_while(&is_name_letter)) {
                let is_joined = match expected.take(&|_| true) {
                    None => return true,
                    Some(joiner) if is_blank(joiner) => !ahead.take_while(&is_blank).is_empty(),
                    Some(joiner) => ahead.take(&|letter| plain(letter) == joiner).is_some(),
                };
                if !is_joined {
                    break;
                }
            }
            false
        })
    }

    /// All that is left of this entry, as typed.
    pub fn remainder(&mut self) -> &'a str {
        trimmed(self.take_while(&|letter| !ends_entry(letter)), &is_space)
    }

    /// The remainder, but for the quote that closes this entry or the whole text.
    pub fn free_text(&mut self) -> &'a str {
        let text = self.remainder();
        let mut letters = text.strip_suffix('.').unwrap_or(text).chars();
        let is_open = self.quoted_from.is_some_and(|opening| {
            !self.text[opening..self.at].chars().any(ends_entry) || !{ *self }.next_entry()
        });
        if is_open && letters.next_back().is_some_and(is_quote) {
            self.quoted_from = None;
            return trimmed(letters.as_str(), &is_space);
        }
        text
    }

    /// An error at the next character that is not blank.
    pub fn fail(mut self, problem: Problem) -> Error {
        self.skip_blanks();
        let mut place = Place { line: 1, column: 1 };
        let mut previous = ' ';
        for letter in self.text[..self.at].chars() {
            if is_in("\n\r\u{b}", letter) {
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

pub fn is_closing(letter: char) -> bool {
    is_blank(letter) || is_quote(letter) || is_full_stop(letter)
}

pub fn trimmed<'a>(text: &'a str, unwanted: &dyn Fn(char) -> bool) -> &'a str {
    text.trim_matches(unwanted)
}
