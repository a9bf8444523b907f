//! Shapes in who sees whom, found however the people are numbered.

use super::Game;
use std::collections::VecDeque;

/// The search for a large circle takes only so many steps back.
const STEPS: u32 = 2000;

fn are_friends(game: &Game, one: usize, other: usize) -> bool {
    game.can_see(one, other) && game.can_see(other, one)
}

/// The most of these people, as far as can be found, who all see each other. Earlier ones are preferred.
pub fn largest_circle(game: &Game, people: &[usize]) -> Vec<usize> {
    let (mut circle, mut best, mut steps) = (vec![], vec![], STEPS);
    // For each length of the circle, those who could still join it, the likeliest last.
    let mut open: Vec<Vec<usize>> = vec![people.iter().rev().copied().collect()];
    while let Some(waiting) = open.last_mut().filter(|_| steps > 0) {
        let may_beat = circle.len() + waiting.len() > best.len();
        if let Some(next) = waiting.pop().filter(|_| may_beat) {
            let friends = waiting.iter().copied().filter(|&other| are_friends(game, next, other)).collect();
            circle.push(next);
            open.push(friends);
        } else {
            if circle.len() > best.len() {
                best.clone_from(&circle);
            }
            circle.pop();
            open.pop();
            steps -= 1;
        }
    }
    best.sort();
    best
}

/// Everyone, in circles who all see each other. Whoever has the least choice chooses first.
pub fn circles(game: &Game) -> Vec<Vec<usize>> {
    let friends_of =
        |who: usize| game.sees[who].iter().copied().filter(move |&other| game.can_see(other, who));
    let mut choice: Vec<_> = (0..game.people()).map(|who| Some(friends_of(who).count())).collect();
    let mut circles = vec![];
    while let Some(first) =
        (0..choice.len()).filter(|&who| choice[who].is_some()).min_by_key(|&who| choice[who])
    {
        let mut friends: Vec<_> = friends_of(first).filter(|&other| choice[other].is_some()).collect();
        friends.sort_by_key(|&other| choice[other]);
        let mut circle = largest_circle(game, &friends);
        circle.push(first);
        circle.sort();
        for &member in &circle {
            choice[member] = None;
            friends_of(member).for_each(|other| choice[other] = choice[other].map(|count| count - 1));
        }
        circles.push(circle);
    }
    circles
}

/// A shortest way by sight from someone back to them, among those who are free.
fn cycle_through(game: &Game, start: usize, is_free: &[bool]) -> Option<Vec<usize>> {
    let (mut seen_by, mut queue) = (vec![None; game.people()], VecDeque::from([start]));
    while let Some(who) = queue.pop_front() {
        if game.can_see(who, start) {
            let mut cycle: Vec<_> = std::iter::successors(Some(who), |&later| seen_by[later]).collect();
            cycle.reverse();
            return Some(cycle);
        }
        for &other in &game.sees[who] {
            if is_free[other] && seen_by[other].is_none() {
                seen_by[other] = Some(who);
                queue.push_back(other);
            }
        }
    }
    None
}

/// Cycles with nobody in common. In each, everyone sees the next, and the last sees the first.
pub fn cycles(game: &Game) -> Vec<Vec<usize>> {
    let mut is_free = vec![true; game.people()];
    let mut in_sight: Vec<_> = game.sees.iter().map(Vec::len).collect();
    let mut cycles = vec![];
    // Those who see nobody free go first, at no cost, which is all there is to do where sight has no cycle.
    while let Some(who) = (0..game.people()).filter(|&who| is_free[who]).min_by_key(|&who| in_sight[who]) {
        let cycle = cycle_through(game, who, &is_free);
        for &taken in cycle.as_deref().unwrap_or(&[who]) {
            is_free[taken] = false;
            (0..game.people()).for_each(|other| in_sight[other] -= usize::from(game.can_see(other, taken)));
        }
        cycles.extend(cycle);
    }
    cycles
}
