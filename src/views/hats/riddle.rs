//! `<hat-riddle>`

use crate::error::{Problem, Result, whole};
use crate::hats::Color;
use crate::hats::letters::read_hats;
use crate::hats::riddle::judge::{Judgement, Reply, judge};
use crate::hats::riddle::notation::{Seeing, read_sight, read_turns, sight_among, write_sight, write_turns};
use crate::hats::riddle::story::{Dealt, Line, Story, tell};
use crate::hats::riddle::{Deal, HatAnswer, LARGEST_STOCK, MOST_PEOPLE, Riddle, Sight};
use crate::hats::size::COLORS;
use crate::meter::Meter;
use crate::views::input::{list, optional, text};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const USUAL_PEOPLE: usize = 3;
const LONGEST_TEXT: usize = 40_000;

#[derive(Default, Deserialize, Tsify)]
pub struct RiddleInput {
    pub people: Option<f64>,
    pub stock: Option<Vec<f64>>,
    pub sees: Option<String>,
    pub hats: Option<String>,
    pub you: Option<f64>,
    pub turns: Option<String>,
    pub muddy: bool,
    /// A story that is still being made may be one that cannot happen.
    pub making: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct RiddleView {
    pub riddle: Riddle,
    /// The rule for who sees whom, unless it is given person by person.
    pub sight: Option<Sight>,
    pub you: usize,
    pub most_people: usize,
    #[serde(skip)]
    hats: Option<Deal>,
    #[serde(skip)]
    script: Vec<Vec<Line>>,
}

/// Without `people`, there are as many as `hats` or `sees` has. Without `turns`, all but the reader are asked.
pub fn view(input: RiddleInput) -> Result<RiddleView> {
    let hats = text("hats", &input.hats, LONGEST_TEXT)?.map(|typed| read_hats(typed, *COLORS.end()));
    let hats = hats.transpose().map_err(|problem| problem.at("hats"))?;
    let seeing = read_sight(text("sees", &input.sees, LONGEST_TEXT)?.unwrap_or("ahead"))?;
    let implied = match (&hats, &seeing) {
        (Some(hats), _) => hats.len(),
        (None, Seeing::Lists(lists)) => lists.len(),
        (None, Seeing::Rule(_)) => USUAL_PEOPLE,
    };
    let people = whole("people", input.people.unwrap_or(implied as f64), 1..=MOST_PEOPLE)?;
    let stock = match &input.stock {
        Some(stock) => list("stock", stock, 1..=(*COLORS.end()).into(), 0..=LARGEST_STOCK)?,
        None => vec![people, people - 1],
    };
    let sight = if let Seeing::Rule(sight) = seeing { Some(sight) } else { None };
    let riddle = Riddle::new(stock, sight_among(seeing, people)?)?;
    let you = optional("you", input.you, 0..=people - 1)?.unwrap_or(people - 1);
    if input.muddy && riddle.stock.len() > 2 {
        return Err(Problem::MuddyOrClean.at("stock"));
    }
    let script = match text("turns", &input.turns, LONGEST_TEXT)? {
        Some(typed) => read_turns(typed, people, riddle.stock.len())?,
        None => (0..people).filter(|&who| who != you).map(|who| vec![Line::Asked(who)]).collect(),
    };
    let hats = hats.map(|hats| riddle.wearing(&hats)).transpose().map_err(|problem| problem.at("hats"))?;
    Ok(RiddleView { riddle, sight, you, most_people: MOST_PEOPLE, hats, script })
}

pub async fn story(input: RiddleInput, meter: &Meter) -> Result<Story> {
    let making = input.making;
    let RiddleView { riddle, you, hats, script, .. } = view(input)?;
    let story = tell(&riddle, &script, hats, you, meter).await;
    if making || story.truth.as_ref().is_some_and(|truth| truth.fall.is_none()) {
        return Ok(story);
    }
    Err(Problem::NoDeal.at(if story.left[0] == 0 { "stock" } else { "turns" }))
}

#[derive(Default, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ReplyInput {
    /// The story's.
    pub trials: Vec<Option<Dealt>>,
    /// How many turns the story has.
    pub turns: usize,
    pub heard: usize,
    pub color: Option<Color>,
    pub unsure: bool,
}

pub fn judgement(input: ReplyInput) -> Result<Judgement> {
    let reply = input.color.map_or(if input.unsure { Reply::Unsure } else { Reply::NotYet }, Reply::Names);
    Ok(judge(&input.trials, input.heard, input.turns, reply))
}

/// A riddle as the maker's controls have left it.
#[derive(Deserialize, Tsify)]
pub struct RiddleDraft {
    pub people: f64,
    pub stock: Vec<f64>,
    pub seeing: Seeing,
    pub turns: Vec<Vec<HatAnswer>>,
}

#[derive(Serialize, Tsify)]
pub struct WrittenRiddle {
    pub sees: String,
    pub turns: String,
}

/// Its attributes, unless it is past a limit.
pub fn written(draft: RiddleDraft) -> Result<WrittenRiddle> {
    let people = whole("people", draft.people, 1..=MOST_PEOPLE)?;
    let (sees, turns) = (write_sight(&draft.seeing.regrouped(people)), write_turns(&draft.turns));
    view(RiddleInput {
        people: Some(draft.people),
        stock: Some(draft.stock),
        sees: Some(sees.clone()),
        turns: Some(turns.clone()),
        ..RiddleInput::default()
    })?;
    Ok(WrittenRiddle { sees, turns })
}
