mod arbitrary;
mod calls;
mod figures;
mod known;
mod ladder;
mod lesson;
mod naming;
mod notation;
mod oracle;
mod own_names;
mod properties;
mod reasoning;
mod tampering;
mod upgrade;

use super::Puzzle;
use super::practice::surprise::Difficulty;
use super::rules::CLASSIC;
use super::rules::parts::Parts;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn classic(heads: i64, tails: i64) -> Puzzle {
    puzzle(CLASSIC).starting_at(Parts([heads, tails, 0, 0]))
}
