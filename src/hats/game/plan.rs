//! What a plan tells each person to say. It is only ever shown what they see and hear.

use super::{Game, Word};
use crate::error::{Problem, Result};
use crate::hats::Color;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct GamePlan {
    pub people: usize,
    pub colors: usize,
    pub rule: GameRule,
}

/// Colours are added up modulo their number. `teams` has the number of each person's team.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum GameRule {
    /// Each has one word, whatever they see.
    Always { words: Vec<Option<Color>> },
    /// Make 0 with the words of the team so far and the hats of the rest of it.
    Add { teams: Vec<usize> },
    /// Suppose that the team's hats add up to your own entry in `sums`.
    Suppose { teams: Vec<usize>, sums: Vec<usize> },
    /// Name the colour that is most left over, taking the words of those whom you cannot see as true.
    Leftover,
    /// Say blue if nobody has spoken and you see no blue after you. Otherwise pass.
    Wait,
    /// In two colours: suppose that your hat and the one that you watch add up to your entry in `sums`. Those who
    /// watch themselves are in no cycle, and say red.
    Cycle { watches: Vec<usize>, sums: Vec<usize> },
    /// Number `members`, or else the first `size` people, from 1. If some colour on your head would make the XOR of the blue hats'
    /// numbers 0, say the other. Otherwise pass.
    Hamming {
        size: usize,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        members: Vec<usize>,
    },
    /// For each person, a word for each thing that can happen to them.
    Table { rows: Vec<Vec<GameRow>> },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameRow {
    /// In the order of their wearers' numbers.
    pub seen: Vec<Color>,
    pub heard: Vec<Option<Color>>,
    pub say: Option<Color>,
}

const BLUE: Color = 1;

/// All that one person has to go on.
pub struct Outlook<'a> {
    pub who: usize,
    pub heard: &'a [Word],
    game: &'a Game,
    hats: &'a [Color],
}

impl Outlook<'_> {
    /// Each person in sight, with their hat.
    pub fn seen(&self) -> impl Iterator<Item = (usize, Color)> {
        self.game.sees[self.who].iter().map(|&other| (other, self.hats[other]))
    }

    fn spoken(&self) -> impl Iterator<Item = (usize, Color)> {
        self.heard.iter().enumerate().filter_map(|(other, word)| Some((other, (*word)?)))
    }

    /// The colour that brings those of the team to `sum`.
    fn making(&self, sum: usize, teams: &[usize], known: impl Iterator<Item = (usize, Color)>) -> Word {
        let of_team = known.filter(|&(other, _)| teams[other] == teams[self.who]);
        let (total, colors) =
            (of_team.map(|(_, color)| usize::from(color)).sum::<usize>(), self.game.colors());
        Some(((sum + colors - total % colors) % colors) as Color)
    }

    fn leftover(&self) -> Word {
        let mut left: Vec<_> = self.game.stock.iter().map(|&hats| hats as isize).collect();
        let unseen = self.spoken().filter(|&(other, _)| !self.game.can_see(self.who, other));
        self.seen().chain(unseen).for_each(|(_, color)| left[usize::from(color)] -= 1);
        (0..left.len()).rev().max_by_key(|&color| left[color]).map(|color| color as Color)
    }
}

/// Everyone's word on one deal, in place of what `said` held.
#[inline]
pub fn play_with(
    game: &Game,
    hats: &[Color],
    said: &mut Vec<Word>,
    mut choose: impl FnMut(&Outlook) -> Word,
) {
    said.clear();
    for who in 0..game.people() {
        let word = choose(&Outlook { who, heard: game.heard(said), game, hats });
        said.push(word);
    }
}

/// Someone's number in a Hamming code, from 1.
#[inline]
fn number_among(size: usize, members: &[usize], who: usize) -> Option<usize> {
    let place = if members.is_empty() { Some(who) } else { members.iter().position(|&member| member == who) };
    place.filter(|&place| place < size).map(|place| place + 1)
}

impl GameRule {
    #[inline]
    pub fn word(&self, outlook: &Outlook) -> Word {
        let who = outlook.who;
        let later = || outlook.seen().filter(|&(other, _)| other > who);
        match self {
            Self::Always { words } => words[who],
            Self::Add { teams } => outlook.making(0, teams, outlook.spoken().chain(later())),
            Self::Suppose { teams, sums } => outlook.making(sums[who], teams, outlook.seen()),
            Self::Leftover => outlook.leftover(),
            Self::Wait => {
                (outlook.spoken().next().is_none() && later().all(|(_, hat)| hat != BLUE)).then_some(BLUE)
            }
            Self::Cycle { watches, sums } => {
                let watched = outlook.seen().find(|&(other, _)| other == watches[who]);
                Some(watched.map_or(0, |(_, hat)| ((sums[who] + usize::from(hat)) % 2) as Color))
            }
            Self::Hamming { size, members } => {
                let own = number_among(*size, members, who)?;
                let blue = outlook.seen().filter(|&(_, hat)| hat == BLUE);
                let code = blue
                    .filter_map(|(other, _)| number_among(*size, members, other))
                    .fold(0, |code, number| code ^ number);
                (code == 0 || code == own).then_some(Color::from(code == 0))
            }
            Self::Table { rows } => {
                let seen: Vec<_> = outlook.seen().map(|(_, hat)| hat).collect();
                rows[who].iter().find(|row| row.seen == seen && row.heard == outlook.heard)?.say
            }
        }
    }
}

impl GamePlan {
    pub fn new(game: &Game, rule: GameRule) -> Self {
        Self { people: game.people(), colors: game.colors(), rule }
    }

    /// For a plan from outside, which may be for another game.
    pub fn play(&self, game: &Game, hats: &[Color]) -> Result<Vec<Word>> {
        let people = game.people();
        let has_everyone = match &self.rule {
            GameRule::Always { words } => words.len() == people,
            GameRule::Add { teams } => teams.len() == people,
            GameRule::Suppose { teams, sums } => teams.len() == people && sums.len() == people,
            GameRule::Cycle { watches, sums } => watches.len() == people && sums.len() == people,
            GameRule::Table { rows } => rows.len() == people,
            GameRule::Leftover | GameRule::Wait | GameRule::Hamming { .. } => true,
        };
        let mut said = vec![];
        if has_everyone
            && (self.people, self.colors) == (people, game.colors())
            && self.has_what_it_needs(game)
        {
            play_with(game, hats, &mut said, |outlook| self.rule.word(outlook));
        }
        let allowed = game.words();
        let fits = said.len() == people && said.iter().all(|word| allowed.contains(word));
        if fits { Ok(said) } else { Err(Problem::UnfitPlan.at("plan")) }
    }

    /// Whether everyone can see and hear what the rule has them look at and listen to.
    fn has_what_it_needs(&self, game: &Game) -> bool {
        let all_pairs = |holds: &dyn Fn(usize, usize) -> bool| {
            (0..game.people()).all(|later| (0..later).all(|earlier| holds(earlier, later)))
        };
        let see_each_other = |one, other| game.can_see(one, other) && game.can_see(other, one);
        match &self.rule {
            GameRule::Always { .. } | GameRule::Leftover => true,
            GameRule::Add { teams } => {
                game.is_in_turn()
                    && all_pairs(&|one, other| teams[one] != teams[other] || game.can_see(one, other))
            }
            GameRule::Suppose { teams, .. } => {
                all_pairs(&|one, other| teams[one] != teams[other] || see_each_other(one, other))
            }
            GameRule::Wait => game.pass && game.is_in_turn(),
            GameRule::Cycle { watches, .. } => {
                watches.iter().enumerate().all(|(who, &other)| who == other || game.can_see(who, other))
            }
            GameRule::Hamming { size, members } => {
                let is_member = |who| number_among(*size, members, who).is_some();
                game.pass
                    && all_pairs(&|one, other| {
                        !is_member(one) || !is_member(other) || see_each_other(one, other)
                    })
            }
            GameRule::Table { rows } => rows.iter().enumerate().all(|(who, rows)| {
                let shape = (game.sees[who].len(), if game.is_in_turn() { who } else { 0 });
                !rows.is_empty() && rows.iter().all(|row| (row.seen.len(), row.heard.len()) == shape)
            }),
        }
    }
}

/// A row for each thing that happens to each person, when all choose their words in this way.
pub fn tabulate(
    game: &Game,
    deals: &[Vec<Color>],
    mut choose: impl FnMut(usize, &Outlook) -> Word,
) -> Vec<Vec<GameRow>> {
    let (mut rows, mut said) = (vec![Vec::<GameRow>::new(); game.people()], vec![]);
    for (deal, hats) in deals.iter().enumerate() {
        play_with(game, hats, &mut said, |outlook| {
            let (own, seen) = (&mut rows[outlook.who], game.seen_by(outlook.who, hats));
            if let Some(row) = own.iter().find(|row| row.seen == seen && row.heard == outlook.heard) {
                return row.say;
            }
            let say = choose(deal, outlook);
            own.push(GameRow { seen, heard: outlook.heard.to_vec(), say });
            say
        });
    }
    rows
}
