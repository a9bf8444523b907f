//! Writing a puzzle down.

use super::letters::{ends_entry, is_in, is_space};
use super::names::word_for;
use crate::monster::rules::parts::{KINDS, Parts};
use crate::monster::rules::shares::Shares;
use crate::monster::rules::{Dies, Puzzle, Until};
use percent_encoding::percent_encode_byte;
use std::fmt::{Display, Formatter, Result};

/// What HTML, Markdown and shortcodes give a meaning to.
const MARKUP: &str = "%<>&\"'`‘’“”„«»[]{}\\";

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// One line, in characters that blog editors leave alone.
    Portable,
    /// An entry a line, with titles as typed, for people to edit.
    Readable,
}

impl Display for Puzzle {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&self.written(Style::Portable))
    }
}

impl Puzzle {
    pub(crate) fn written(&self, style: Style) -> String {
        let mut entries = vec![];
        let word = |kind, count| self.word_for(kind, count);
        let spelled = |counts, shares: &Shares| amount(counts, shares, "all ", &word);
        if !self.parts.is_empty() {
            entries.push(format!("parts={}", list_of(&self.parts)));
        }
        entries.push(spelled(self.start, &Shares::default()));
        for mv in &self.moves {
            let is_all = |shares: &Shares, kind| (shares.times(kind), shares.over(kind)) == (1, 1);
            let reads_as_swap = KINDS.into_iter().any(|grown| {
                is_all(&mv.grow_share, grown)
                    && KINDS.into_iter().any(|kind| kind != grown && is_all(&mv.cut_share, kind))
            });
            let cut = spelled(mv.cut, &mv.cut_share);
            let grow = amount(mv.grow, &mv.grow_share, if reads_as_swap { "1*" } else { "all " }, &word);
            let arrow = if self.parts.is_empty() { ":" } else { ": " };
            let named = if mv.name.is_empty() { "" } else { " name=" };
            entries.push(format!("{cut}{arrow}{grow}{named}{}", escaped(&mv.name, style)));
        }
        entries.extend((self.dies == Dies::OnLastCut).then(|| "dies=on-last-cut".into()));
        entries.extend(self.overcut.then(|| "overcut".into()));
        entries.extend(self.limit.map(|limit| format!("limit={limit}")));
        entries.extend(self.goals.iter().map(|&goal| format!("goal={}", spelled(goal, &Shares::default()))));
        entries.extend(self.until.iter().map(|&until| match until {
            Until::No(kind) => format!("goal=no {}", self.word_for(kind, 0).trim_ascii_start()),
            Until::Only(kind) => format!("goal=only {}", self.word_for(kind, 0).trim_ascii_start()),
            _ => format!("goal={}", until.name()),
        }));
        if !self.title.is_empty() {
            entries.push(format!("title={}", escaped(&self.title, style)));
        }
        entries.join(if style == Style::Portable { "; " } else { "\n" })
    }

    /// A kind's letter, or with own names, a word that none of the others has taken.
    fn word_for(&self, kind: usize, count: i64) -> String {
        let word = word_for(kind, count == 1, &self.parts).unwrap_or_default();
        String::from(if self.parts.is_empty() { "" } else { " " }) + word
    }
}

fn separate(text: &mut String, separator: &str) {
    if !text.is_empty() {
        text.push_str(separator);
    }
}

pub(super) fn list_of(names: &[String]) -> String {
    names.iter().take_while(|name| !name.is_empty()).cloned().collect::<Vec<_>>().join(", ")
}

/// `H/2+1H3T`. `whole` comes before a share of 1. `word` names so many of a kind, and begins with a space if it needs room.
pub(super) fn amount(
    counts: Parts,
    shares: &Shares,
    whole: &str,
    word: &dyn Fn(usize, i64) -> String,
) -> String {
    let is_spaced = word(0, 0).starts_with(' ');
    let (mut text, plus) = (String::new(), if is_spaced { " + " } else { "+" });
    for kind in KINDS.filter(|&kind| shares.times(kind) > 0) {
        separate(&mut text, plus);
        match (shares.times(kind), shares.over(kind)) {
            (1, 1) => text += whole,
            (1, _) => {}
            (times, _) => text += &(times.to_string() + "*"),
        }
        text += word(kind, 2).trim_ascii_start();
        if shares.over(kind) > 1 {
            text += "/";
            text += &shares.over(kind).to_string();
        }
    }
    for (place, kind) in KINDS.filter(|&kind| counts[kind] != 0).enumerate() {
        separate(&mut text, if is_spaced || place == 0 { plus } else { "" });
        text += &(counts[kind].to_string() + &word(kind, counts[kind]));
    }
    if text.is_empty() { "0".into() } else { text }
}

pub(super) fn escaped(words: &str, style: Style) -> String {
    let (mut text, bytes) = (String::new(), words.as_bytes());
    for (at, letter) in words.char_indices() {
        // Editors trim and merge spaces, so only a lone one between words is safe.
        let lone_space = letter == ' ' && at > 0 && at + 1 < bytes.len() && bytes[at - 1] != b' ';
        let is_hex = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_hexdigit);
        let is_unsafe = ends_entry(letter)
            || letter.is_control()
            || is_space(letter) && !lone_space
            || letter == '%' && is_hex(at + 1) && is_hex(at + 2)
            || style == Style::Portable && is_in(MARKUP, letter);
        if is_unsafe {
            text.extend(letter.to_string().bytes().map(percent_encode_byte));
        } else {
            text.push(letter);
        }
    }
    text
}
