//! Hats as people type them: a letter for each colour, as in `RRB`.

use super::Color;
use crate::error::Problem;
use crate::typed::is_separator;

pub const LETTERS: [&str; 8] = ["R", "B", "G", "Y", "O", "P", "W", "K"];

/// The letters of the first so many colours, for a message.
pub fn allowed(colors: Color) -> String {
    LETTERS[..colors.into()].join(", ")
}

/// In either case, and however they are separated. Only the first so many `colors` are allowed.
pub fn read_hats(text: &str, colors: Color) -> Result<Vec<Color>, Problem> {
    let color = |letter: char| {
        let is_meant = |&color: &Color| LETTERS[usize::from(color)].starts_with(letter.to_ascii_uppercase());
        (0..colors).find(is_meant).ok_or_else(|| Problem::Letters { allowed: allowed(colors) })
    };
    text.chars().filter(|&letter| !is_separator(letter)).map(color).collect()
}
