//! `<hat-game>`

use crate::error::{Problem, Result, whole};
use crate::hats::Color;
use crate::hats::game::bounds::BoundReason;
use crate::hats::game::plan::{GamePlan, GameRow, GameRule, Outlook, tabulate};
use crate::hats::game::score::{count_right, is_won, score};
use crate::hats::game::solve::{SolvedGame, solve};
use crate::hats::game::{Game, MOST_PEOPLE, Posed, Speaking, Word};
use crate::hats::letters::LETTERS;
use crate::hats::riddle::notation::{Seeing, read_sight, sight_among, write_sight};
use crate::hats::riddle::{LARGEST_STOCK, Sight};
use crate::hats::size::COLORS;
use crate::meter::{Meter, finish};
use crate::random::Random;
use crate::views::input::{SEEDS, list, optional, text};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const USUAL_PEOPLE: usize = 3;
const LONGEST_TEXT: usize = 40_000;
/// A plan is written by hand for a game no larger than this.
const BY_HAND: (usize, u64, usize) = (8, 256, 32);
/// Sight is drawn for no more people than this.
const MOST_DRAWN: usize = 10;
const SILENCE: &str = "-";

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct GameInput {
    pub people: Option<f64>,
    pub colors: Option<f64>,
    pub stock: Option<Vec<f64>>,
    pub sees: Option<String>,
    pub speak: Option<Speaking>,
    pub right: Option<f64>,
    pub pass: bool,
}

impl GameInput {
    /// With the rule for who sees whom, unless that is given person by person.
    fn game(&self) -> Result<(Game, Option<Sight>)> {
        let seeing = read_sight(text("sees", &self.sees, LONGEST_TEXT)?.unwrap_or("ahead"))?;
        let (sight, implied) = match &seeing {
            Seeing::Rule(sight) => (Some(*sight), USUAL_PEOPLE),
            Seeing::Lists(lists) => (None, lists.len()),
        };
        let people = whole("people", self.people.unwrap_or(implied as f64), 1..=MOST_PEOPLE)?;
        let counts = |stock: &Vec<f64>| list("stock", stock, 1..=(*COLORS.end()).into(), 0..=LARGEST_STOCK);
        let posed = Posed {
            colors: optional("colors", self.colors, COLORS)?,
            stock: self.stock.as_ref().map(counts).transpose()?,
            right: optional("right", self.right, 1..=people)?,
            sees: sight_among(seeing, people)?,
            speak: self.speak.unwrap_or_default(),
            pass: self.pass,
        };
        Ok((Game::new(posed)?, sight))
    }
}

fn letter(word: Word) -> &'static str {
    word.map_or(SILENCE, |color| LETTERS[usize::from(color)])
}

/// An attribute holds a plan as entries such as `1RB/R=B`: who, what they see, what they hear, and their word.
fn key(who: usize, seen: impl Iterator<Item = Color>, heard: &[Word]) -> String {
    let letters = seen.map(Some).map(letter).chain(["/"]).chain(heard.iter().copied().map(letter));
    format!("{who}{}", letters.collect::<String>())
}

/// Nothing if they are too many to write by hand.
fn rows_by_hand(game: &Game, choose: impl Fn(&Outlook) -> Word) -> Option<Vec<Vec<GameRow>>> {
    let (most_people, most_deals, most_sights) = BY_HAND;
    let deals = game.listed_deals(most_deals).filter(|_| game.people() <= most_people)?;
    let sights = |who: usize| game.colors().pow(game.sees[who].len() as u32).min(deals.len());
    let is_small = (0..game.people()).all(|who| sights(who) <= most_sights);
    is_small.then(|| tabulate(game, &deals, |_, outlook| choose(outlook)))
}

#[derive(Default, Deserialize, Tsify)]
pub struct OwnPlanInput {
    pub game: GameInput,
    /// Where it has no entry, a person passes if they may, and otherwise says red.
    pub plan: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameView {
    pub people: usize,
    pub colors: usize,
    pub deals: Option<u64>,
    pub sight: Option<Sight>,
    /// Whom each person sees, if they are few enough to draw.
    pub sees: Option<Vec<Vec<usize>>>,
    pub right: Option<usize>,
    /// Nothing if the game is too large for a plan by hand.
    pub own: Option<OwnPlan>,
}

#[derive(Serialize, Tsify)]
pub struct OwnPlan {
    /// For each person, each thing that can happen to them.
    pub rows: Vec<Vec<KeyedRow>>,
    pub worth: u64,
    pub worst: PlayedDeal,
    pub deals: Vec<PlayedDeal>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KeyedRow {
    pub key: String,
    pub row: GameRow,
    /// It comes up on the worst deal.
    pub is_used: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct PlayedDeal {
    pub hats: Vec<Color>,
    pub said: Vec<Option<Color>>,
    pub right: usize,
    /// Nothing if the game has no such thing as winning a deal.
    pub is_won: Option<bool>,
}

fn played(game: &Game, plan: &GamePlan, hats: Vec<Color>) -> Result<PlayedDeal> {
    let said = plan.play(game, &hats)?;
    Ok(PlayedDeal { right: count_right(&hats, &said), is_won: is_won(game, &hats, &said), hats, said })
}

fn own_plan(game: &Game, entries: &[String]) -> Result<Option<OwnPlan>> {
    let words = game.words();
    fn read<'a>(entry: &'a str, words: &[Word]) -> Option<(&'a str, Word)> {
        let (key, written) = entry.split_once('=')?;
        Some((key, *words.iter().find(|&&word| written == letter(word))?))
    }
    let entries: Option<Vec<_>> = entries.iter().map(|entry| read(entry, &words)).collect();
    let entries = entries.ok_or_else(|| Problem::UnfitPlan.at("plan"))?;
    let choose = |outlook: &Outlook| {
        let own = key(outlook.who, outlook.seen().map(|(_, hat)| hat), outlook.heard);
        entries.iter().find(|(key, _)| *key == own).map_or((!game.pass).then_some(0), |&(_, word)| word)
    };
    let Some(rows) = rows_by_hand(game, choose) else { return Ok(None) };
    let plan = GamePlan::new(game, GameRule::Table { rows: rows.clone() });
    let scored = finish(async |meter| score(game, &plan.rule, meter).await);
    let worst = played(game, &plan, scored.worst)?;
    let keyed = |who: usize, row: GameRow| KeyedRow {
        key: key(who, row.seen.iter().copied(), &row.heard),
        is_used: row.seen == game.seen_by(who, &worst.hats) && row.heard == game.heard(&worst.said[..who]),
        row,
    };
    let rows =
        rows.into_iter().enumerate().map(|(who, own)| own.into_iter().map(|row| keyed(who, row)).collect());
    let deals = game.listed_deals(BY_HAND.1).into_iter().flatten().map(|hats| played(game, &plan, hats));
    Ok(Some(OwnPlan {
        rows: rows.collect(),
        worth: scored.worth,
        worst,
        deals: deals.collect::<Result<_>>()?,
    }))
}

pub fn view(input: OwnPlanInput) -> Result<GameView> {
    let (game, sight) = input.game.game()?;
    let (people, colors, deals, right) = (game.people(), game.colors(), game.deal_count(), game.right);
    let sees = (people <= MOST_DRAWN).then(|| game.sees.clone());
    Ok(GameView { people, colors, deals, sight, sees, right, own: own_plan(&game, &input.plan)? })
}

#[derive(Deserialize, Tsify)]
pub struct RegroupInput {
    pub sees: String,
    pub people: f64,
}

#[derive(Serialize, Tsify)]
pub struct Regrouped {
    pub sees: String,
}

/// The attribute for another number of people.
pub fn regrouped(input: RegroupInput) -> Result<Regrouped> {
    let people = whole("people", input.people, 1..=MOST_PEOPLE)?;
    Ok(Regrouped { sees: write_sight(&read_sight(&input.sees)?.regrouped(people)) })
}

#[derive(Serialize, Tsify)]
pub struct GameAnswer {
    pub solved: SolvedGame,
    pub reason: BoundReason,
    /// The plan as an attribute's entries, if it could be written by hand.
    pub entries: Vec<String>,
}

pub async fn answer(input: GameInput, meter: &Meter) -> Result<GameAnswer> {
    let (game, _) = input.game()?;
    let (solved, reason) = solve(&game, meter).await;
    let rows = rows_by_hand(&game, |outlook| solved.plan.rule.word(outlook)).unwrap_or_default();
    let entry = |who, row: &GameRow| {
        format!("{}={}", key(who, row.seen.iter().copied(), &row.heard), letter(row.say))
    };
    let entries = rows.iter().enumerate().flat_map(|(who, own)| own.iter().map(move |row| entry(who, row)));
    Ok(GameAnswer { entries: entries.collect(), solved, reason })
}

#[derive(Deserialize, Tsify)]
pub struct GameTurnInput {
    pub game: GameInput,
    pub plan: GamePlan,
    pub seed: f64,
}

#[derive(Serialize, Tsify)]
pub struct GameTurn {
    pub deal: PlayedDeal,
    pub you: usize,
    pub sees: Vec<usize>,
}

/// A deal under some plan, with a place in it for the reader. They have to speak on two seeds out of three.
pub fn turn(input: GameTurnInput) -> Result<GameTurn> {
    let (game, _) = input.game.game()?;
    let seed: u32 = whole("seed", input.seed, SEEDS)?;
    let (mut random, mut left) = (Random::new(seed.into()), game.stock.clone());
    let mut any = |count: usize| random.between(0, count as i64 - 1) as usize;
    let mut draw = |_| {
        let in_stock: Vec<_> = (0..left.len()).filter(|&color| left[color] > 0).collect();
        let color = in_stock[any(in_stock.len())];
        left[color] -= 1;
        color as Color
    };
    let deal = played(&game, &input.plan, (0..game.people()).map(&mut draw).collect())?;
    let places: Vec<_> =
        (0..game.people()).filter(|&who| deal.said[who].is_some() == (seed % 3 != 2)).collect();
    let you = if places.is_empty() { any(game.people()) } else { places[any(places.len())] };
    Ok(GameTurn { deal, you, sees: game.sees[you].clone() })
}
