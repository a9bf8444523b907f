mod arbitrary;
mod calls;
mod figures;
mod known;
mod ladder;
mod lesson;
mod notation;
mod oracle;
mod properties;
mod reasoning;
mod tampering;
mod told;

use super::Puzzle;
use super::parts::Parts;
use super::rules::CLASSIC;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn classic(heads: i64, tails: i64) -> Puzzle {
    puzzle(CLASSIC).starting_at(Parts([heads, tails, 0, 0]))
}
