//! How a riddle's sight and turns are written in attributes.

use super::story::Line;
use super::{HatAnswer, MOST_PEOPLE, MOST_TURNS, Sight};
use crate::error::{Problem, Result, check_length, variant, whole};
use crate::hats::Color;
use crate::hats::letters::{LETTERS, read_hats};
use crate::hats::size::COLORS;
use crate::typed::{entries, is_decimal};
use serde::{Deserialize, Serialize};

/// Who sees whom: a rule, or a list for each person.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "internal-figures", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Seeing {
    Rule(Sight),
    Lists(Vec<Vec<usize>>),
}

impl Seeing {
    /// Whoever leaves is no longer seen, and a newcomer sees nobody unless sight has a rule.
    pub fn regrouped(self, people: usize) -> Self {
        let Self::Lists(mut lists) = self else { return self };
        lists.resize(people, vec![]);
        for seen in &mut lists {
            seen.retain(|&other| other < people);
        }
        Self::Lists(lists)
    }
}

/// Digits only. A number too large to hold is still past every limit.
fn number(text: &str) -> Option<usize> {
    is_decimal(text).then(|| text.parse().unwrap_or(usize::MAX))
}

/// `ahead`, `all`, `neighbours`, or such as `1,2; 2; -; -`.
pub fn read_sight(text: &str) -> Result<Seeing> {
    if let Ok(sight) = variant(&text.trim().to_ascii_lowercase()) {
        return Ok(Seeing::Rule(sight));
    }
    let list = |seen: &str| match seen.trim() {
        "-" | "–" | "—" => Some(vec![]),
        seen => entries(seen).map(number).collect(),
    };
    let lists: Option<_> = text.split(';').map(list).collect();
    lists.map(Seeing::Lists).ok_or_else(|| Problem::Sight.at("sees"))
}

pub fn write_sight(seeing: &Seeing) -> String {
    match seeing {
        Seeing::Rule(Sight::Ahead) => "ahead".into(),
        Seeing::Rule(Sight::All) => "all".into(),
        Seeing::Rule(Sight::Neighbours) => "neighbours".into(),
        Seeing::Lists(lists) => joined(lists, ";", |seen| or_dash(joined(seen, ",", usize::to_string))),
    }
}

/// Such as `0, 1:no, 0:yes+2:R, all, 1:upR+2:downR`, or `-` for none.
pub fn read_turns(text: &str, people: usize, colors: usize) -> Result<Vec<Vec<Line>>> {
    let mut text = text.to_ascii_lowercase();
    for (spaced, sign) in [(" :", ":"), (": ", ":"), (" +", "+"), ("+ ", "+")] {
        text = text.replace(spaced, sign);
    }
    let turns: Vec<_> = entries(&text).filter(|&turn| turn != "-").collect();
    check_length("turns", turns.len(), 0..=MOST_TURNS)?;
    let read_turn = |turn: &str| {
        let mut lines = vec![];
        for entry in turn.split('+') {
            lines.extend(read_entry(entry, people, colors)?);
        }
        check_length("turns", lines.len(), 0..=MOST_PEOPLE).map(|()| lines)
    };
    turns.into_iter().map(read_turn).collect()
}

/// One speaker or `all`, and perhaps what they say.
fn read_entry(entry: &str, people: usize, colors: usize) -> Result<Vec<Line>> {
    let unreadable = || Problem::Turn { found: entry.chars().take(20).collect() }.at("turns");
    let (who, said) = entry.split_once(':').map_or((entry, None), |(who, said)| (who, Some(said)));
    let speakers = match who {
        "all" => (0..people).collect(),
        _ => vec![whole("turns", number(who).ok_or_else(unreadable)? as f64, 0..=people - 1)?],
    };
    let Some(said) = said else { return Ok(speakers.into_iter().map(Line::Asked).collect()) };
    let color = |letter: &str| match read_hats(letter, *COLORS.end()).as_deref() {
        Ok(&[color]) => whole("turns", color.into(), 0..=colors as Color - 1),
        _ => Err(unreadable()),
    };
    let answer = match (said, said.strip_prefix("up"), said.strip_prefix("down")) {
        ("no" | "yes", ..) => HatAnswer::spoken(0, said == "yes", None),
        (_, Some(letter), _) => HatAnswer::by_hand(0, true, color(letter)?),
        (.., Some(letter)) => HatAnswer::by_hand(0, false, color(letter)?),
        _ => HatAnswer::spoken(0, true, Some(color(said)?)),
    };
    Ok(speakers.into_iter().map(|who| Line::Given(HatAnswer { who, ..answer })).collect())
}

/// A turn in which nobody speaks is left out.
pub fn write_turns(turns: &[Vec<HatAnswer>]) -> String {
    let write_answer = |&HatAnswer { who, knows, color, hand }: &HatAnswer| match color {
        Some(color) => {
            let gesture = hand.map_or("", |is_raised| if is_raised { "up" } else { "down" });
            format!("{who}:{gesture}{}", LETTERS[usize::from(color)])
        }
        None => format!("{who}:{}", if knows { "yes" } else { "no" }),
    };
    let spoken: Vec<_> = turns.iter().filter(|turn| !turn.is_empty()).collect();
    or_dash(joined(&spoken, ",", |turn| joined(turn, "+", write_answer)))
}

fn joined<T>(entries: &[T], separator: &str, write: impl Fn(&T) -> String) -> String {
    entries.iter().map(write).collect::<Vec<_>>().join(separator)
}

fn or_dash(list: String) -> String {
    if list.is_empty() { "-".into() } else { list }
}

/// For each of so many people, whom they see.
pub fn sight_among(seeing: Seeing, people: usize) -> Result<Vec<Vec<usize>>> {
    let lists = match seeing {
        Seeing::Rule(sight) => return Ok(sight.among(people)),
        Seeing::Lists(lists) => lists,
    };
    check_length("sees", lists.len(), people..=people)?;
    for seen in &lists {
        check_length("sees", seen.len(), 0..=people.max(MOST_PEOPLE))?;
        for &other in seen {
            whole("sees", other as f64, 0..=people - 1)?;
        }
    }
    Ok(lists)
}
