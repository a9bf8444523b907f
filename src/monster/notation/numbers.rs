//! Whole numbers, however they were typed: `1000`, `1,000`, `1'000`, `10^3`, `10³`, `1e3` or `2×10^3`.

use super::is_among;
use super::letters::{SUPERSCRIPTS, TIMES, decomposed, digit, ends_entry, is_in, is_space, plain};
use super::scanner::Scanner;
use crate::error::{Error, Problem, Result, Typo};
use std::ops::RangeInclusive;

/// Reading stops counting here, far above any limit.
const FAR_TOO_LARGE: i64 = 1 << 58;
pub const SCALES: &str = "dozen hundred thousand million billion trillion";
/// Any other is told by the part that follows it.
const SMALL_NUMBERS: &str = "half one two three four five ten";

fn is_digit(letter: char) -> bool {
    digit(letter).is_some()
}

fn raised_digit(letter: char) -> Option<i64> {
    SUPERSCRIPTS.chars().position(|raised| raised == letter).map(|value| value as i64)
}

/// The number that has `digits` after those of `before`.
fn extended(before: i64, digits: &str) -> i64 {
    let digits = digits.chars().filter_map(|letter| digit(letter).or(raised_digit(letter)));
    digits.fold(before, |number, digit| (number * 10 + digit).min(FAR_TOO_LARGE))
}

/// A number that is nothing but digits. One that is too large is no longer exact.
pub fn digits_only(text: &str) -> Option<i64> {
    (!text.is_empty() && text.chars().all(is_digit)).then(|| extended(0, text))
}

fn power(base: i64, exponent: &str) -> i64 {
    (0..extended(0, exponent).min(64)).fold(1, |power: i64, _| power.saturating_mul(base))
}

impl Scanner<'_> {
    pub fn has_number(mut self) -> bool {
        self.sign("-");
        self.next_is(&is_digit)
    }

    /// `None` if no number is next.
    pub fn number(&mut self, range: RangeInclusive<i64>) -> Result<Option<i64>> {
        let start = *self;
        let is_negative = self.sign("-");
        let Some(mut number) = self.factor()? else {
            *self = start;
            return Ok(None);
        };
        if self.attempt(&|ahead| ahead.sign(TIMES) && { *ahead }.next_is(&is_digit)) {
            number = number.saturating_mul(self.factor()?.unwrap_or(1));
        }
        let is_allowed = !is_negative && range.contains(&number);
        is_allowed.then_some(Some(number)).ok_or_else(|| start.fail(Problem::out_of(&range)))
    }

    /// Takes a sign such as `½`, unless a part's name begins with it.
    pub fn fraction_sign(&mut self) -> Option<(i64, i64)> {
        let mut ahead = *self;
        ahead.skip_blanks();
        let sign = ahead.take(&|letter| matches!(letter, '¼'..='¾' | '⅐'..='⅞'));
        let spelled_out = decomposed(&String::from(sign.filter(|_| { *self }.kind().is_none())?));
        let (times, over) = spelled_out.split_once('⁄')?;
        *self = ahead;
        Some((extended(0, times), extended(0, over)))
    }

    pub fn required_number(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        let number = self.number(range.clone())?;
        if let Some(error) = self.number_in_words().filter(|_| number.is_none() || { *self }.keyword(SCALES))
        {
            return Err(error);
        }
        number.ok_or_else(|| self.fail(Problem::out_of(&range)))
    }

    /// The error to give if a number in words is next.
    pub fn number_in_words(self) -> Option<Error> {
        let mut ahead = self;
        let word = ahead.word();
        let is_number = ahead.keyword(SCALES)
            || is_among(&word, SCALES)
            || is_among(&word, SMALL_NUMBERS)
            || !word.is_empty() && { ahead }.kind().is_some();
        is_number.then(|| self.fail(Typo::NumberInWords.of(ahead.since(self))))
    }

    fn factor(&mut self) -> Result<Option<i64>> {
        let Some(number) = self.digits()? else { return Ok(None) };
        let raised = self.take_while(&|letter| raised_digit(letter).is_some());
        Ok(Some(if !raised.is_empty() {
            power(number, raised)
        } else if let Some(exponent) = self.exponent("^") {
            power(number, exponent)
        } else if let Some(exponent) = self.exponent("e") {
            number.saturating_mul(power(10, exponent))
        } else {
            number
        }))
    }

    fn exponent(&mut self, sign: &str) -> Option<&str> {
        let is_next = self.attempt(&|ahead| {
            let is_marked = { *ahead }.kind().is_none() && ahead.sign(sign);
            ahead.sign("+");
            ahead.skip_blanks();
            is_marked && { *ahead }.next_is(&is_digit)
        });
        is_next.then(|| self.take_while(&is_digit))
    }

    /// Their thousands may be grouped by commas, apostrophes or spaces.
    fn digits(&mut self) -> Result<Option<i64>> {
        self.skip_blanks();
        let start = *self;
        let first = self.take_while(&is_digit);
        let mut number = extended(0, first);
        let mut groups_fit =
            first.chars().nth(3).is_none() && first.chars().next().and_then(digit) != Some(0);
        while !first.is_empty() {
            let mut ahead = *self;
            let gap =
                ahead.take(&|letter| is_in(",.'’", plain(letter)) || is_space(letter) && !ends_entry(letter));
            let group = ahead.take_while(&is_digit);
            if gap.is_none() || group.is_empty() {
                return Ok(Some(number));
            }
            if gap == Some('\t') {
                return Err(start.fail(Typo::BeforeTab.of(self.since(start))));
            }
            groups_fit &= group.chars().skip(2).count() == 1 && gap.map(plain) != Some('.');
            if !groups_fit {
                return Err(start.fail(Typo::NotWhole.of(ahead.since(start))));
            }
            number = extended(number, group);
            *self = ahead;
        }
        Ok(None)
    }
}
