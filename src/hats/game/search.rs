//! A game as a formula, whose solutions are the plans that are worth more than so much.

use super::Game;
use super::formula::Formula;
use super::plan::{GameRule, tabulate};
use crate::hats::Color;
use crate::meter::{Budget, Meter};
use batsat::Lit;
use rustc_hash::FxHashMap;

const MOST_DEALS: u64 = 1024;
const MOST_PEOPLE: usize = 32;
/// Roughly, for the rows and for the count of lost deals.
const MOST_CLAUSES: usize = 300_000;

/// A literal for each word, of which one is true.
type Choice = Vec<Lit>;

pub struct Search<'a> {
    game: &'a Game,
    deals: Vec<Vec<Color>>,
    formula: Formula,
    /// For each deal, what each person says.
    said: Vec<Vec<Choice>>,
    /// Counts of failures, as `Formula::more_than` gives them: of deals, or of people on each deal.
    failures: Vec<Vec<Lit>>,
}

impl<'a> Search<'a> {
    /// Nothing for a game that is too large. Only plans worth more than `best` can be asked for.
    pub async fn new(game: &'a Game, best: u64, meter: &Meter) -> Option<Self> {
        let deals = game.listed_deals(MOST_DEALS).filter(|_| game.people() <= MOST_PEOPLE)?;
        let listeners = if game.is_in_turn() { game.people() } else { 1 };
        let rows = game.words().len().checked_pow(listeners as u32)?.checked_mul(deals.len())?;
        let losses = game.right.map_or(0, |_| deals.len() - best as usize);
        if rows.max(deals.len() * losses) > MOST_CLAUSES {
            return None;
        }
        let said = vec![vec![]; deals.len()];
        let mut search = Self { game, deals, formula: Formula::new(), said, failures: vec![] };
        for who in 0..game.people() {
            search.add_speaker(who, meter).await;
        }
        search.count_failures(losses);
        Some(search)
    }

    /// Their word is the same wherever they see and hear the same.
    async fn add_speaker(&mut self, who: usize, meter: &Meter) {
        let (game, words) = (self.game, self.game.words().len());
        let tellers = if game.is_in_turn() { 0..who } else { 0..0 };
        let histories = words.pow(tellers.len() as u32);
        let mut rows: FxHashMap<Vec<Color>, Vec<Choice>> = FxHashMap::default();
        // Deals that look the same to them and to everyone they hear go the same way, and share their literals.
        let mut choices: FxHashMap<Vec<Vec<Color>>, Choice> = FxHashMap::default();
        for (hats, said) in self.deals.iter().zip(&mut self.said) {
            let formula = &mut self.formula;
            let sights = tellers.clone().chain([who]).map(|one| game.seen_by(one, hats)).collect();
            let choice = choices.entry(sights).or_insert_with(|| {
                let choice = formula.one_of(words);
                if tellers.is_empty() {
                    return choice;
                }
                let own_rows = rows.entry(game.seen_by(who, hats));
                let own_rows =
                    own_rows.or_insert_with(|| (0..histories).map(|_| formula.one_of(words)).collect());
                for (history, row) in own_rows.iter().enumerate() {
                    let unheard =
                        tellers.clone().map(|one| !said[one][history / words.pow(one as u32) % words]);
                    for (&planned, &spoken) in row.iter().zip(&choice) {
                        formula.require(unheard.clone().chain([!planned, spoken]));
                        if words > 2 {
                            formula.require(unheard.clone().chain([planned, !spoken]));
                        }
                    }
                }
                choice
            });
            said.push(choice.clone());
            meter.spend(histories * words * 8).await;
        }
    }

    fn count_failures(&mut self, most_losses: usize) {
        let (game, formula) = (self.game, &mut self.formula);
        let mut losses = vec![];
        for (hats, said) in self.deals.iter().zip(&self.said) {
            let misses: Vec<_> =
                said.iter().zip(hats).map(|(choice, &hat)| !choice[usize::from(hat)]).collect();
            let Some(right) = game.right else {
                self.failures.push(formula.more_than(&misses, misses.len()));
                continue;
            };
            let lost = formula.fresh();
            if right == 1 {
                formula.require(misses.iter().map(|&miss| !miss).chain([lost]));
            } else {
                let spare = game.people() - right;
                let too_many = formula.more_than(&misses, spare + 1)[spare];
                formula.require([!too_many, lost]);
            }
            for (choice, &miss) in said.iter().zip(&misses).filter(|_| game.pass) {
                formula.require([!miss, choice[game.colors()], lost]);
            }
            losses.push(lost);
        }
        if game.right.is_some() {
            self.failures.push(formula.more_than(&losses, most_losses));
        }
    }

    /// A plan that is worth more, `Some(None)` if there is none, or nothing if the budget runs out.
    pub async fn beat(&mut self, best: u64, budget: Budget<'_>, whole: u64) -> Option<Option<GameRule>> {
        let chances = if self.game.right.is_some() { self.deals.len() } else { self.game.people() };
        for more_than in &self.failures {
            self.formula.require([!more_than[chances - best as usize - 1]]);
        }
        Some(self.formula.solve(budget, whole).await?.then(|| self.found()))
    }

    fn found(&self) -> GameRule {
        let words = self.game.words();
        let rows = tabulate(self.game, &self.deals, |deal, outlook| {
            let chosen = self.said[deal][outlook.who].iter().position(|&word| self.formula.is_true(word));
            words[chosen.unwrap_or(0)]
        });
        GameRule::Table { rows }
    }
}
