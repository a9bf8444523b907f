//! Writing a puzzle down, in characters that blog editors leave alone.

use crate::monster::parts::{KINDS, LETTERS, Parts};
use crate::monster::rules::{Dies, Puzzle, is_nothing_left};
use percent_encoding::percent_encode_byte;
use std::fmt::{Display, Formatter, Result, Write};

/// Our own separators, and what HTML, Markdown and shortcodes give a meaning to.
const ESCAPED: &str = ";；%<>&\"'`‘’“”„«»[]{}\\";

impl Display for Parts {
    fn fmt(&self, out: &mut Formatter) -> Result {
        if self.is_none() {
            return out.write_char('0');
        }
        let mut present = KINDS.zip(LETTERS).filter(|&(kind, _)| self[kind] != 0);
        present.try_for_each(|(kind, letter)| write!(out, "{}{letter}", self[kind]))
    }
}

#[cfg(any(test, figures))]
impl Puzzle {
    /// With a count for each of the puzzle's kinds, as in `1H0T`.
    pub(crate) fn name_of(&self, monster: Parts) -> String {
        self.kinds().into_iter().map(|kind| format!("{}{}", monster[kind], LETTERS[kind])).collect()
    }

    /// `2T`, or `2T:1H` where another move cuts the same.
    pub(crate) fn move_labels(&self) -> Vec<String> {
        let is_shared = |cut| self.moves.iter().filter(|other| other.cut == cut).count() > 1;
        (self.moves.iter())
            .map(|mv| if is_shared(mv.cut) { format!("{}:{}", mv.cut, mv.grow) } else { mv.cut.to_string() })
            .collect()
    }
}

impl Display for Puzzle {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "{}", self.start)?;
        for mv in &self.moves {
            write!(out, "; {}:{}", mv.cut, mv.grow)?;
            write_words(out, " name=", &mv.name)?;
        }
        if self.dies == Dies::OnLastCut {
            out.write_str("; dies=on-last-cut")?;
        }
        if self.overcut {
            out.write_str("; overcut")?;
        }
        if let Some(limit) = self.limit {
            write!(out, "; limit={limit}")?;
        }
        if !is_nothing_left(&self.goals) {
            self.goals.iter().try_for_each(|goal| write!(out, "; goal={goal}"))?;
        }
        write_words(out, "; title=", &self.title)
    }
}

fn write_words(out: &mut Formatter, label: &str, words: &str) -> Result {
    if !words.is_empty() {
        out.write_str(label)?;
    }
    for (at, letter) in words.char_indices() {
        // Editors trim and merge spaces, so only a lone one between words is safe.
        let lone_space = letter == ' ' && at > 0 && at + 1 < words.len() && words.as_bytes()[at - 1] != b' ';
        let unsafe_letter = ESCAPED.chars().any(|escaped| escaped == letter)
            || letter.is_control()
            || super::scanner::is_space(letter);
        if unsafe_letter && !lone_space {
            letter
                .encode_utf8(&mut [0; 4])
                .bytes()
                .try_for_each(|byte| out.write_str(percent_encode_byte(byte)))?;
        } else {
            out.write_char(letter)?;
        }
    }
    Ok(())
}
