//! Plans that the reader builds from parts, for hats of two colours.

use super::Color;
use super::plan::{View, commonest};
use super::score::{Score, score};
use super::size::Size;
use crate::error::Result;
use crate::meter::finish;
use serde::{Deserialize, Serialize};

/// What a team's leader says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tells {
    Nothing,
    Next,
    NotNext,
    Commonest,
}

/// What the rest of the team do with the leader's word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Others {
    Ignore,
    Repeat,
    Oppose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
pub struct Composed {
    /// How many are in each team.
    pub team: usize,
    pub tells: Tells,
    pub others: Others,
}

impl Composed {
    /// Every plan for a line of this size, with small teams first.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let replies = |team, tells| {
            [Others::Ignore, Others::Repeat, Others::Oppose].map(|others| Self { team, tells, others })
        };
        let tells = [Tells::Nothing, Tells::Next, Tells::NotNext, Tells::Commonest];
        (2..=size.prisoners).flat_map(move |team| tells.map(|tells| replies(team, tells))).flatten()
    }

    /// Whoever has nothing to go on says red.
    pub fn word(self, view: &View) -> Color {
        match (view.heard.first(), self.tells, self.others) {
            (None, Tells::Nothing, _) | (Some(_), _, Others::Ignore) => 0,
            (None, Tells::Next, _) => view.seen.first().copied().unwrap_or(0),
            (None, Tells::NotNext, _) => view.seen.first().map_or(0, |hat| 1 - hat),
            (None, Tells::Commonest, _) => commonest(view.seen),
            (Some(&heard), _, Others::Repeat) => heard,
            (Some(&heard), _, Others::Oppose) => 1 - heard,
        }
    }

    pub fn score(self, size: Size) -> Result<Score> {
        finish(async |meter| score(size, size.team(self.team), |view| Ok(self.word(view)), meter).await)
    }
}

/// Whether it saves half of the line, which is as well as these parts can do.
pub fn is_good(score: &Score) -> bool {
    2 * score.guaranteed >= score.worst.len()
}
