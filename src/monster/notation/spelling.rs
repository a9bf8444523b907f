//! Guesses at which words are meant as one. They are only ever offered, never acted on unasked.

use super::is_among;
use super::letters::{decomposed, small};

/// How a singular ends, and what its plural may have instead, in English, Spanish and German.
const ENDINGS: [(&str, &str); 7] = [
    ("", "s es e n en er nen ren"),
    ("y", "ies"),
    ("f", "ves"),
    ("fe", "ves"),
    ("man", "men"),
    ("us", "i"),
    ("z", "ces"),
];
/// In letters. Shorter words are too much alike to guess about.
const SHORTEST: usize = 3;
/// A word may have one slip, and another for each so many of its letters.
const LETTERS_FOR_A_SLIP: usize = 8;

/// In small letters, without accents.
fn bare(word: &str) -> String {
    small(&decomposed(word)).filter(|letter| !matches!(letter, '\u{300}'..='\u{36f}')).collect()
}

pub fn is_plural(plural: &str, singular: &str) -> bool {
    let (many, one) = (bare(plural), bare(singular));
    let has_ending = |&(ending, endings): &(&str, &str)| {
        let rest = one.strip_suffix(ending).and_then(|stem| many.strip_prefix(stem));
        rest.is_some_and(|rest| is_among(rest, endings))
    };
    // Apfel, Äpfel.
    let has_umlaut = many == one && singular.is_ascii() && !plural.is_ascii();
    one.len() >= SHORTEST && (has_umlaut || ENDINGS.iter().any(has_ending))
}

pub fn is_other_form(one: &str, other: &str) -> bool {
    is_plural(one, other) || is_plural(other, one)
}

/// How one word could be a slip of the fingers for another, likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// "haeds"
    Swapped,
    /// "heds", but also "logs"
    Inside,
    /// "beads"
    Initial,
}

/// How many slips turn `meant` into `typed`, if they are few.
pub fn slips(typed: &str, meant: &str) -> Option<(usize, Slip)> {
    let (typed, meant) = (bare(typed), bare(meant));
    let length = typed.chars().count().min(meant.chars().count());
    let count = strsim::osa_distance(&typed, &meant);
    let slip = if typed.len() == meant.len() && meant.chars().all(|letter| typed.contains(letter)) {
        Slip::Swapped
    } else if typed.chars().next() == meant.chars().next() {
        Slip::Inside
    } else {
        Slip::Initial
    };
    (length >= SHORTEST && count <= 1 + length / LETTERS_FOR_A_SLIP).then_some((count, slip))
}
