//! The well-known plans, fitted to a game.

use super::Game;
use super::plan::GameRule;
use super::sight::{circles, cycles, largest_circle};
use crate::hats::Color;

pub struct Candidate {
    pub rule: GameRule,
    /// How many it provably saves on every deal.
    pub saves: usize,
}

/// Each person joins the first team that they get on with. Returns the teams' members.
fn form_teams(game: &Game, gets_on: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut teams: Vec<Vec<usize>> = vec![];
    for who in 0..game.people() {
        match teams.iter_mut().find(|team| team.iter().all(|&earlier| gets_on(earlier, who))) {
            Some(team) => team.push(who),
            None => teams.push(vec![who]),
        }
    }
    teams
}

/// Something for each person, from the number of their team and their place in it.
fn for_everyone(game: &Game, teams: &[Vec<usize>], give: impl Fn(usize, usize) -> usize) -> Vec<usize> {
    let mut given = vec![0; game.people()];
    for (number, team) in teams.iter().enumerate() {
        team.iter().enumerate().for_each(|(place, &who)| given[who] = give(number, place));
    }
    given
}

/// Only the first of each team can be wrong.
fn adding_up(game: &Game) -> Candidate {
    let teams = form_teams(game, |earlier, later| game.can_see(earlier, later));
    let rule = GameRule::Add { teams: for_everyone(game, &teams, |number, _| number) };
    Candidate { rule, saves: game.people() - teams.len() }
}

/// Each sum is supposed by `sharing` people in a row. One of the sums is the true one.
fn splitting_sums(game: &Game, circles: &[Vec<usize>], sharing: usize) -> Candidate {
    let sums = for_everyone(game, circles, |_, place| place / sharing % game.colors());
    let rule = GameRule::Suppose { teams: for_everyone(game, circles, |number, _| number), sums };
    Candidate { rule, saves: circles.iter().map(|circle| circle.len() / game.colors()).sum() }
}

/// All in a cycle are wrong only if the colour changes just once on the way round, which it cannot.
fn round_cycles(game: &Game) -> Option<Candidate> {
    let cycles = cycles(game);
    let mut watches: Vec<_> = (0..game.people()).collect();
    for cycle in &cycles {
        cycle.iter().zip(cycle.iter().cycle().skip(1)).for_each(|(&who, &next)| watches[who] = next);
    }
    let sums = for_everyone(game, &cycles, |_, place| usize::from(place > 0));
    (!cycles.is_empty()).then_some(Candidate { rule: GameRule::Cycle { watches, sums }, saves: cycles.len() })
}

/// Among as many as fit a code, of the most who all see each other.
fn hamming(game: &Game) -> Candidate {
    let mut members = largest_circle(game, &(0..game.people()).collect::<Vec<_>>());
    let size = (1 << (members.len() + 1).ilog2()) - 1;
    members.truncate(size);
    if members.iter().copied().eq(0..size) {
        members.clear();
    }
    Candidate { rule: GameRule::Hamming { size, members }, saves: 0 }
}

/// If every hat is dealt and each person knows all the others, they know their own.
fn leftover(game: &Game) -> Candidate {
    let people = game.people();
    let knows = |who, other| other == who || game.can_see(who, other) || (game.is_in_turn() && other < who);
    let is_certain = game.stock.iter().sum::<usize>() == people
        && (0..people).all(|who| (0..people).all(|other| knows(who, other)));
    Candidate { rule: GameRule::Leftover, saves: if is_certain { people } else { 0 } }
}

/// The commonest colour. Where they may pass, no more speak than have to.
fn always(game: &Game) -> Candidate {
    let color = (0..game.colors()).rev().max_by_key(|&color| game.stock[color]).unwrap_or(0);
    let speakers = game.right.filter(|_| game.pass).unwrap_or(game.people());
    let words = (0..game.people()).map(|who| (who < speakers).then_some(color as Color)).collect();
    let others = game.stock.iter().sum::<usize>() - game.stock[color];
    Candidate { rule: GameRule::Always { words }, saves: game.people().saturating_sub(others) }
}

/// The likeliest to be best come first, and the cheapest to score comes last.
pub fn candidates(game: &Game) -> Vec<Candidate> {
    let circles = circles(game);
    let sharing = if game.pass { game.people() } else { game.right.unwrap_or(1) };
    let may_pass = game.pass && game.colors() > 1;
    let all = [
        (may_pass && game.is_in_turn()).then_some(Candidate { rule: GameRule::Wait, saves: 0 }),
        may_pass.then(|| hamming(game)),
        (!game.is_unlimited()).then(|| leftover(game)),
        game.is_in_turn().then(|| adding_up(game)),
        Some(splitting_sums(game, &circles, sharing)),
        (sharing > 1 && !game.pass).then(|| splitting_sums(game, &circles, 1)),
        (game.colors() == 2).then(|| round_cycles(game)).flatten(),
        Some(always(game)),
    ];
    let mut candidates: Vec<_> = all.into_iter().flatten().collect();
    if game.right.is_none() {
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.saves));
    }
    candidates
}
