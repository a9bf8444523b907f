//! Which swing someone means, when they mark the parts to cut.

use super::Position;
use crate::monster::rules::parts::Parts;
use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Slash {
    /// Those that can be made now, and cut exactly these parts.
    pub moves: Vec<usize>,
    /// Some swing cuts these and more.
    pub may_grow: bool,
}

pub fn read_slash(position: &Position, marked: Parts) -> Slash {
    let cuts = || {
        let numbered = position.prospects.iter().enumerate();
        numbered.filter_map(|(by, prospect)| Some((by, position.monster - prospect.left()?)))
    };
    Slash {
        moves: cuts().filter(|&(_, cut)| cut == marked).map(|(by, _)| by).collect(),
        may_grow: cuts().any(|(_, cut)| cut != marked && cut.covers(marked)),
    }
}
