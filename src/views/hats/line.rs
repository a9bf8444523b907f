//! `<hat-line>`

use super::size::{Sizing, read_size, sizing};
use crate::error::{Problem, Result};
use crate::hats::letters::{allowed, read_hats};
use crate::hats::line::{Played, Strays, deal, play_agreed, size_of};
use crate::hats::plan::Reason;
use crate::hats::reasoning::{Reasoning, reasoning};
use crate::hats::size::{COLORS, PRISONERS, Size};
use crate::hats::{Color, Plan};
use crate::views::input::{SEEDS, list, optional};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
pub struct LineInput {
    pub prisoners: Option<f64>,
    pub colors: Option<f64>,
    pub hats: Option<String>,
    pub seed: Option<f64>,
    pub plan: Option<Plan>,
    pub you: Option<f64>,
    pub answer: Option<String>,
    pub slips: Vec<f64>,
    /// The position whose reasoning is wanted.
    pub explain: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LineView {
    pub size: Sizing,
    pub hats: Vec<Color>,
    pub played: Played,
    /// What each prisoner has heard and seen adds up to this, and leaves this remainder.
    pub known: Vec<(usize, usize)>,
    pub reasoning: Option<Reasoning>,
    pub freed: usize,
    /// How many the derived plan saves whatever the hats, if that is the plan and everyone keeps to it.
    pub certain: Option<usize>,
    /// How many can speak before the line has to wait for the reader.
    pub last: usize,
    pub seed: u32,
    pub next_seed: u32,
}

/// Typed hats say how many prisoners and colours there are, unless those are given too.
fn typed_hats(typed: &str, input: &LineInput) -> Result<(Size, Vec<Color>)> {
    let read = |colors| read_hats(typed, colors).map_err(|problem| problem.at("hats"));
    let needed = read(*COLORS.end())?.into_iter().fold(1, Color::max) + 1;
    let size = read_size(input.prisoners, input.colors.or(Some(needed.into())), None)?;
    let hats = read(size.colors)?;
    if input.prisoners.is_some() && hats.len() != size.prisoners {
        return Err(Problem::HatCount { count: size.prisoners }.at("hats"));
    }
    Ok((size_of(&hats, size.colors)?, hats))
}

fn typed_answer(typed: &str, colors: Color) -> Result<Color> {
    match read_hats(typed, colors).as_deref() {
        Ok(&[color]) => Ok(color),
        _ => Err(Problem::NotOneOf { allowed: allowed(colors) }.at("answer")),
    }
}

pub fn view(input: LineInput) -> Result<LineView> {
    let seed = optional("seed", input.seed, SEEDS)?.unwrap_or(1);
    let (size, hats) = match &input.hats {
        Some(typed) => typed_hats(typed, &input)?,
        None => read_size(input.prisoners, input.colors, None).map(|size| (size, deal(size, seed.into())))?,
    };
    let positions = 0..=size.prisoners - 1;
    let you = optional("you", input.you, positions.clone())?;
    let answer = you.zip(input.answer.map(|typed| typed_answer(&typed, size.colors)).transpose()?);
    let slips = &list("slips", &input.slips, 0..=*PRISONERS.end(), positions)?;
    let plan = input.plan.unwrap_or(Plan::Derived);
    let played = play_agreed(&hats, size, plan, &Strays { slips, answer })?;
    let is_kept_to = played.turns.iter().zip(&played.said).all(|(turn, &word)| turn.meant == word);
    let deduced = played.turns.iter().filter(|turn| turn.reason == Reason::Deduce).count();
    let totals = played.turns.iter().map(|turn| turn.heard_sum + turn.seen_sum);
    Ok(LineView {
        size: sizing(size, None),
        known: totals.map(|total| (total, total % size.base())).collect(),
        reasoning: input.explain.and_then(|speaker| reasoning(&hats, size.colors, &played, speaker as usize)),
        freed: played.freed(),
        certain: (plan == Plan::Derived && is_kept_to).then_some(deduced),
        last: you.filter(|_| answer.is_none()).unwrap_or(size.prisoners),
        next_seed: seed.wrapping_add(1),
        hats,
        played,
        seed,
    })
}
