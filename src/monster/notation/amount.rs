//! So many of each part, and so much: `3H3T`, `2 heads and 1 tail`, `H/2+1H`, `all H` or `0`.

use super::letters::{TIMES, is_comma, is_in, is_name_letter};
use super::numbers::SCALES;
use super::offer::Offer;
use super::scanner::Scanner;
use crate::error::{Result, Typo};
use crate::monster::rules::parts::Parts;
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{LARGEST_COUNT, LARGEST_CUT};

const NOTHING: &str = "nothing none nada nichts";
const AND: &str = "and y und";
/// Cyrillic and Greek.
const LOOK_ALIKES: &str = "НТнтΗΤ";

/// A number of one part, or a share of it.
struct Term {
    /// `None` for a word that the offer has noted.
    kind: Option<usize>,
    times: i64,
    /// `None` for a plain count.
    over: Option<i64>,
}

impl<'a> Scanner<'a> {
    pub fn monster(&mut self, offer: &mut Offer<'a>) -> Result<Parts> {
        let start = *self;
        let (monster, shares) = self.amount(LARGEST_COUNT, offer)?;
        shares.is_none().then_some(monster).ok_or_else(|| start.fail(Typo::MisplacedShare.into()))
    }

    pub fn amount(&mut self, max: i64, offer: &mut Offer<'a>) -> Result<(Parts, Shares)> {
        let (mut counts, mut shares) = (Parts::NONE, Shares::default());
        if self.keyword(NOTHING) || self.attempt(&Self::lone_zero) {
            self.sign(",");
            return Ok((counts, shares));
        }
        if !self.has_term() {
            return Err(self.number_in_words().unwrap_or_else(|| self.fail(Typo::ExpectedParts.into())));
        }
        let mut given = [[false; 2]; 4];
        while self.has_term() {
            let Term { kind, times, over } = self.term(max, offer, &mut given)?;
            match (kind, over) {
                (Some(kind), Some(over)) => shares.set(kind, times, over),
                (Some(kind), None) => counts[kind] = times,
                (None, _) => {}
            }
            self.next_is(&|sign| is_comma(sign) || is_in("+&", sign));
            self.keyword(AND);
        }
        Ok((counts, shares))
    }

    fn lone_zero(&mut self) -> bool {
        let is_zero = matches!(self.number(0..=0), Ok(Some(0)));
        is_zero
            && ({ *self }.keyword("name")
                || !{ *self }.next_is(&|next| is_name_letter(next) || is_in("*/", next)))
    }

    pub fn has_amount(self) -> bool {
        { self }.keyword(NOTHING) || self.has_term()
    }

    fn has_term(mut self) -> bool {
        self.has_number()
            || { self }.kind().is_some()
            || self.keyword("all")
            || !self.unknown_name().is_empty() && self.sign("/")
    }

    /// `given` has, for each kind, whether it has had a count and whether a share.
    fn term(&mut self, max: i64, offer: &mut Offer<'a>, given: &mut [[bool; 2]; 4]) -> Result<Term> {
        let start = *self;
        let is_all = self.keyword("all");
        let mut times = if is_all { None } else { self.number(0..=max)? };
        let mut over = self.operand("/÷", 1)?;
        let mut is_share = is_all || self.sign(TIMES);
        let before_name = *self;
        let kind = self.part(offer)?;
        let name = self.since(before_name);
        if name.is_empty() {
            return Err(start.fail(Typo::MissingPart.of(self.since(start))));
        }
        if times.is_none() {
            times = self.operand(TIMES, 0)?;
            is_share |= times.is_some();
        }
        if over.is_none() {
            over = self.operand("/÷", 1)?;
        }
        let over = over.or(is_share.then_some(1));
        if times.is_none() && over.is_none() {
            return Err(start.fail(Typo::MissingCount.of(name)));
        }
        if kind.is_some_and(|kind| std::mem::replace(&mut given[kind][usize::from(over.is_some())], true)) {
            return Err(before_name.fail(Typo::Repeated.of(&name.to_ascii_lowercase())));
        }
        Ok(Term { kind, times: times.unwrap_or(1), over })
    }

    /// The number after one of these signs.
    fn operand(&mut self, signs: &str, least: i64) -> Result<Option<i64>> {
        if !self.sign(signs) {
            return Ok(None);
        }
        self.required_number(least..=LARGEST_CUT).map(Some)
    }

    fn part(&mut self, offer: &mut Offer<'a>) -> Result<Option<usize>> {
        if let Some((kind, name)) = self.kind() {
            offer.note_known(kind, name);
            return Ok(Some(kind));
        }
        let start = *self;
        if { start }.keyword(SCALES)
            && let Some(error) = start.number_in_words()
        {
            return Err(error);
        }
        let word = self.unknown_name();
        if word.len() == 2 && word.chars().all(|letter| is_in(LOOK_ALIKES, letter)) {
            return Err(start.fail(Typo::LookAlike.of(word)));
        }
        if !word.is_empty() {
            offer.note_unknown(word, start);
        }
        Ok(None)
    }

    /// Takes words for as long as they might be the name of a part.
    pub fn unknown_name(&mut self) -> &'a str {
        let start = *self;
        let next_word = |ahead: &mut Self| {
            let is_first = ahead.at == start.at;
            let is_keyword = { *ahead }.keyword("name") || !is_first && { *ahead }.keyword(AND);
            let is_joined = !is_first && ahead.take(&|letter| letter == '-').is_some();
            if !is_joined {
                ahead.skip_blanks();
            }
            !is_keyword && !ahead.take_while(&is_name_letter).is_empty()
        };
        while self.attempt(&next_word) {}
        self.since(start)
    }
}
