//! So many of each part, and so much: `3H3T`, `2 heads and 1 tail`, `H/2+1H`, `all H` or `0`.

use super::letters::{TIMES, is_blank, is_comma, is_in, is_name_letter};
use super::names::is_superseded;
use super::numbers::SCALES;
use super::offer::{Offer, Unknown};
use super::scanner::Scanner;
use crate::error::{Problem, Result, Typo};
use crate::monster::rules::parts::Parts;
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{LARGEST_COUNT, LARGEST_CUT};

pub const NOTHING: &str = "nothing none nada nichts";
pub const AND: &str = "and y und";
/// As in "all of the heads".
const FILLERS: &str = "of the de las los der";
/// Cyrillic and Greek.
const LOOK_ALIKES: &str = "НТнтΗΤ";

#[derive(Default)]
pub struct Amount {
    pub counts: Parts,
    pub shares: Shares,
    /// The kinds that were given a count, though it may be 0.
    pub counted: [bool; 4],
    /// The kinds whose share was written with `all`.
    pub all_of: [bool; 4],
}

/// A number of one part, or a share of it.
struct Term {
    /// `None` for a word that the offer has noted.
    kind: Option<usize>,
    times: i64,
    /// `None` for a plain count.
    over: Option<i64>,
}

impl<'a> Scanner<'a> {
    pub fn monster(&mut self, offer: &mut Offer<'a>) -> Result<Amount> {
        let start = *self;
        let monster = self.amount(LARGEST_COUNT, offer).map_err(|mut error| {
            // Its advice to write `all` is only for a swing.
            if let Problem::Typo { code: Typo::MissingCount, .. } = error.0.problem {
                error.0.problem = Typo::ExpectedParts.into();
            }
            error
        })?;
        monster.shares.is_none().then_some(monster).ok_or_else(|| start.fail(Typo::MisplacedShare.into()))
    }

    pub fn amount(&mut self, max: i64, offer: &mut Offer<'a>) -> Result<Amount> {
        if self.keyword(NOTHING) || self.attempt(&Self::lone_zero) {
            self.sign(",");
            return Ok(Amount::default());
        }
        if !self.has_term() {
            return Err(self.number_in_words().unwrap_or_else(|| self.fail(Typo::ExpectedParts.into())));
        }
        let (mut counts, mut shares, mut given) = (Parts::NONE, Shares::default(), [[false; 2]; 4]);
        let mut all_of = [false; 4];
        while self.has_term() {
            let is_all = { *self }.keyword("all");
            let Term { kind, times, over } = self.term(max, offer, &mut given)?;
            match (kind, over) {
                (Some(kind), Some(over)) => {
                    shares.set(kind, times, over);
                    all_of[kind] = is_all && times == over;
                }
                (Some(kind), None) => counts[kind] = times,
                (None, _) => {}
            }
            if { *self }.attempt(&|ahead| ahead.sign("-") && ahead.has_term()) {
                return Err(self.fail(Typo::Minus.into()));
            }
            self.next_is(&|sign| is_comma(sign) || is_in("+&", sign));
            self.keyword(AND);
        }
        Ok(Amount { counts, shares, all_of, counted: given.map(|[count, _]| count) })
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
            || { self }.fraction_sign().is_some()
            || { self }.kind().is_some()
            || self.keyword("all")
            || !self.unknown_name().is_empty() && self.sign("/")
    }

    /// `given` has, for each kind, whether it has had a count and whether a share.
    fn term(&mut self, max: i64, offer: &mut Offer<'a>, given: &mut [[bool; 2]; 4]) -> Result<Term> {
        let start = *self;
        let is_all = self.keyword("all");
        let (mut times, mut over) = match self.fraction_sign() {
            Some((times, over)) => (Some(times), Some(over)),
            None => (if is_all { None } else { self.number(0..=max)? }, self.operand("/÷", 1)?),
        };
        if self.fraction_sign().is_some() {
            return Err(start.fail(Typo::NotWhole.of(self.since(start))));
        }
        let mut is_share = is_all || self.sign(TIMES);
        while self.attempt(&|ahead| ahead.keyword(FILLERS) && { *ahead }.next_is(&is_name_letter)) {}
        let before_name = *self;
        let kind = self.part(offer, times == Some(1) && over.is_none())?;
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

    /// `None` if no word is next, or one that the offer has noted.
    pub fn part(&mut self, offer: &mut Offer<'a>, is_one: bool) -> Result<Option<usize>> {
        self.skip_blanks();
        let start = *self;
        if let Some((kind, name)) = self.sure_kind()? {
            if self.notation > 2 && is_superseded(kind, name, self.names) {
                offer.unknown.push(Unknown {
                    word: self.since(start),
                    place: start,
                    is_one,
                    superseded: Some(kind),
                });
                return Ok(None);
            }
            offer.note_known(kind, name);
            return Ok(Some(kind));
        }
        if { start }.keyword(SCALES)
            && let Some(error) = start.number_in_words()
        {
            return Err(error);
        }
        let word = self.unknown_name();
        if word.len() == 2 && word.chars().all(|letter| is_in(LOOK_ALIKES, letter)) {
            return Err(start.fail(Typo::LookAlike.of(word)));
        }
        let mut after_x = start;
        let goes_on = after_x.sign("x") && after_x.at < self.at;
        if goes_on && ({ after_x }.kind().is_some() || { after_x }.take(&is_blank).is_some()) {
            return Err(start.fail(Typo::AmbiguousTimes.of(self.since(after_x))));
        }
        if !word.is_empty() {
            offer.unknown.push(Unknown { word, place: start, is_one, superseded: None });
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
