//! Plans that the reader builds from parts, for hats of two colours.

use super::Color;
use super::plan::{View, commonest};

/// What a team's leader says.
#[derive(Debug, Clone, Copy)]
pub enum Tells {
    Nothing,
    Next,
    NotNext,
    Commonest,
}

/// What the rest of the team do with the leader's word.
#[derive(Debug, Clone, Copy)]
pub enum Others {
    Ignore,
    Repeat,
    Oppose,
}

pub const TELLS: [(&str, Tells); 4] = [
    ("nothing", Tells::Nothing),
    ("next", Tells::Next),
    ("not-next", Tells::NotNext),
    ("commonest", Tells::Commonest),
];
pub const OTHERS: [(&str, Others); 3] =
    [("ignore", Others::Ignore), ("repeat", Others::Repeat), ("oppose", Others::Oppose)];

/// Whoever has nothing to go on says red.
pub fn word(tells: Tells, others: Others, view: &View) -> Color {
    match (view.heard.first(), tells, others) {
        (None, Tells::Nothing, _) | (Some(_), _, Others::Ignore) => 0,
        (None, Tells::Next, _) => view.seen.first().copied().unwrap_or(0),
        (None, Tells::NotNext, _) => view.seen.first().map_or(0, |hat| 1 - hat),
        (None, Tells::Commonest, _) => commonest(view.seen),
        (Some(&told), _, Others::Repeat) => told,
        (Some(&told), _, Others::Oppose) => 1 - told,
    }
}
