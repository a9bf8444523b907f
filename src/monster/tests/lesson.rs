//! The classic monster's facts, as the lesson tells them.

use super::oracle::{closed_form, is_won, successors};
use super::{classic, puzzle};
use crate::meter::finish;
use crate::monster::fight::{Condition, Prospect, position, positions};
use crate::monster::reasons::map::{Cell, shortest_fights, survey};
use crate::monster::rules::parts::Parts;
use crate::monster::textbook::trace::trace;
use crate::monster::textbook::{Method, Searched, search};
use crate::monster::{Puzzle, Run, solve};
use std::collections::{BTreeSet, HashSet};

fn searched(puzzle: &Puzzle, method: Method, depth: usize, budget: usize) -> Searched {
    finish(async |meter| search(puzzle, method, depth, budget, &mut |_, _, _, _| {}, meter).await)
}

fn runs(moves: &[usize]) -> Vec<Run> {
    moves.iter().copied().map(Run::once).collect()
}

fn written(monster: Parts) -> String {
    classic(0, 0).label_of(monster, &Default::default())
}

#[test]
fn the_greedy_fight_loses() {
    let fight = positions(&classic(3, 3), &runs(&[1, 3, 1, 2, 3])).unwrap();
    let trail: Vec<_> = fight.iter().map(|position| written(position.monster)).collect();
    assert_eq!(trail, ["3H3T", "1H3T", "2H1T", "1T", "2T", "1H"]);
    assert_eq!(fight[5].condition, Condition::Invincible);
    assert!(positions(&classic(3, 3), &runs(&[1, 1])).is_err());
}

#[test]
fn growing_past_the_limit_ends_the_fight() {
    let rules = puzzle("2T; 1T:2T; 2T:0; limit=2");
    assert_eq!(positions(&rules, &runs(&[0])).unwrap()[1].condition, Condition::Victorious);
    assert!(positions(&rules, &runs(&[0, 1])).is_err());
}

#[test]
fn the_first_two_levels_of_the_tree() {
    let children = |heads, tails| {
        let describe = |prospect: &Prospect| match prospect {
            Prospect::Changes { after, .. } => written(*after),
            Prospect::Useless { .. } => "useless".into(),
            _ => "impossible".into(),
        };
        let prospects = position(&classic(3, 3), Parts([heads, tails, 0, 0])).prospects;
        prospects.iter().map(describe).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(children(3, 3), "useless 1H3T 3H4T 4H1T");
    assert_eq!(children(1, 3), "useless impossible 1H4T 2H1T");
    assert_eq!(children(3, 4), "useless 1H4T 3H5T 4H2T");
    assert_eq!(children(4, 1), "useless 2H1T 4H2T impossible");
}

#[test]
fn nodes_and_distinct_monsters_at_each_depth() {
    // With a goal out of reach, the ninth round walks its whole tree.
    let endless = Puzzle { goals: vec![Parts::only(3, 1)], ..classic(3, 3) };
    let visits = finish(async |meter| trace(&endless, Method::Deepening, 9, meter).await).visits;
    let last_round = &visits[visits.iter().rposition(|visit| visit.depth == 0).unwrap()..];
    let at = |depth| last_round.iter().filter(move |visit| visit.depth == depth).map(|visit| visit.monster);
    assert!((1..=9).map(|depth| at(depth).count()).eq([3, 7, 17, 40, 89, 179, 407, 917, 1932]));
    assert!((1..=9).map(|depth| at(depth).collect::<HashSet<_>>().len()).eq([3, 4, 6, 7, 8, 9, 10, 11, 13]));
}

#[test]
fn deepening_fails_at_eight_and_succeeds_at_nine() {
    let [eight, nine, twenty] =
        [8, 9, 20].map(|depth| searched(&classic(3, 3), Method::Deepening, depth, 1 << 20));
    assert_eq!((eight.found, eight.visited), (false, 4 + 11 + 28 + 68 + 157 + 336 + 743 + 1660));
    assert_eq!((nine.swings, &nine), (Some(9), &twenty));
    assert!(nine.visited - eight.visited < 1660 / 2);
}

#[test]
fn a_search_says_when_it_stops_at_its_budget() {
    for method in [Method::Deepening, Method::Breadth] {
        let expected = Searched { found: false, swings: None, visited: 25, stopped: true };
        assert_eq!(searched(&classic(30, 30), method, 100, 25), expected);
    }
}

#[test]
fn every_method_agrees_on_small_monsters() {
    for Parts([heads, tails, ..]) in Parts::NONE.up_to(Parts([7, 7, 0, 0])) {
        let (puzzle, expected) = (classic(heads, tails), closed_form(heads, tails));
        let peer = pathfinding::prelude::bfs(
            &puzzle.start.0,
            |&at| successors(&puzzle, at),
            |at| is_won(&puzzle, at),
        );
        assert_eq!(peer.map(|path| path.len() as i64 - 1), expected);
        assert_eq!(solve(&puzzle).fewest_swings(), expected);
        for method in [Method::Deepening, Method::Breadth] {
            let result = searched(&puzzle, method, 20, method.budget(&puzzle));
            assert_eq!((result.swings.map(|swings| swings as i64), result.stopped), (expected, false));
        }
    }
}

#[test]
fn the_map_agrees_with_the_closed_form_on_every_cell() {
    for (low, side) in [(Parts::NONE, 200), (Parts::NONE, 3), (Parts([1_000_000, 0, 0, 0]), 8)] {
        let high = low + Parts([side, side, 0, 0]);
        let cells = finish(async |meter| survey(&classic(3, 3), low, high, meter).await);
        let expected =
            low.up_to(high).map(|at| closed_form(at[0], at[1]).map_or(Cell::Hopeless, Cell::Swings));
        assert!(expected.eq(cells));
    }
}

#[test]
fn there_are_166_shortest_fights_of_three_swings_each() {
    let fight = |number| finish(async |meter| shortest_fights(&classic(3, 3), number, meter).await).unwrap();
    let fights: BTreeSet<_> = (0..170).map(|number| fight(number).chosen).collect();
    assert_eq!((fights.len(), fight(0).ways.as_str()), (166, "166"));
    let mut swings = HashSet::new();
    for moves in &fights {
        assert_eq!([0, 1, 2, 3].map(|index| moves.iter().filter(|&&mv| mv == index).count()), [0, 3, 3, 3]);
        let trail = positions(&classic(3, 3), &runs(moves)).unwrap();
        assert_eq!(trail[9].condition, Condition::Dead);
        swings.extend(trail.windows(2).map(|pair| [pair[0].monster, pair[1].monster]));
    }
    assert_eq!(swings, fight(0).swings.into_iter().collect());
}
