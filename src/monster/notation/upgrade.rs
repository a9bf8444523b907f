//! Rules from old links, which are in an earlier notation.
//!
//! In notation 2, a built-in word meant its kind whatever that was named, `all` of one kind could be cut
//! and `all` of another grown, and a few characters had no meaning of their own. In notation 1, besides,
//! H, T, W and L always meant the four kinds in order, a built-in word meant its usual kind unless it
//! was itself an own name, and `goal=0 wolves` meant that nothing is left.

use super::NOTATION;
use super::letters::{digit, is_two_way_arrow};
use super::parse::read;

/// A word processor's line breaks, and a tab between digits, were spaces.
fn with_old_spaces(text: &str) -> String {
    let letters: Vec<_> = text.chars().collect();
    let is_digit = |place: Option<usize>| place.and_then(|place| digit(*letters.get(place)?)).is_some();
    let as_it_was = |(place, &letter): (usize, &char)| match letter {
        '\u{b}' | '\u{c}' => ' ',
        '\t' if is_digit(place.checked_sub(1)) && is_digit(Some(place + 1)) => ' ',
        _ => letter,
    };
    letters.iter().enumerate().map(as_it_was).collect()
}

/// Text that means today what `text` meant then. It is left as typed if it already does, or meant nothing.
pub fn upgraded(text: &str, notation: u8) -> String {
    let spaced = with_old_spaces(text);
    // An arrow could be a part's name, and gives way to one that still can.
    let renamed = || read(&spaced.replace(is_two_way_arrow, "⬌"), notation);
    match read(&spaced, notation).or_else(|_| renamed()) {
        Ok(meant) if read(text, NOTATION).as_ref() != Ok(&meant) => meant.to_string(),
        _ => text.into(),
    }
}
