use crate::meter::finish;
use crate::monster::Puzzle;
use crate::monster::rules::CLASSIC;
use crate::monster::textbook::Method;
use crate::monster::textbook::calls::{count, is_level_by_level};
use crate::monster::textbook::inferred::{search_among, tree_of};
use crate::monster::textbook::trace::trace;

#[test]
fn calls_are_counted_without_the_leaves() {
    // Deepening: the start; then the start and 2H. Breadth-first: the start and 2H.
    for (rules, expected) in [("4H; 2H:0", [Some(3), Some(2)]), ("3H; 2H:0", [None, None])] {
        let puzzle: Puzzle = rules.parse().unwrap();
        let calls =
            |method| count(&puzzle, method, &finish(async |meter| trace(&puzzle, method, 20, meter).await));
        assert_eq!([Method::Deepening, Method::Breadth].map(calls), expected);
    }
}

#[test]
fn a_tree_is_recovered_from_the_order_of_its_calls() {
    let puzzle: Puzzle = CLASSIC.parse().unwrap();
    for (method, depth) in [(Method::Deepening, 4), (Method::Breadth, 8)] {
        let real = finish(async |meter| trace(&puzzle, method, depth, meter).await);
        let entered = || real.visits.iter().filter(|visit| !visit.repeat);
        let recovered =
            tree_of(&puzzle, &entered().map(|visit| real.monsters[visit.monster]).collect::<Vec<_>>(), 0)
                .unwrap();
        assert!(recovered.visits.iter().map(|visit| visit.depth).eq(entered().map(|visit| visit.depth)));
        assert_eq!(is_level_by_level(&puzzle, &recovered), method == Method::Breadth);
    }
}

#[test]
fn the_order_within_a_level_does_not_matter_but_a_monster_left_out_does() {
    let puzzle: Puzzle = CLASSIC.parse().unwrap();
    let real = finish(async |meter| trace(&puzzle, Method::Breadth, 8, meter).await);
    let mut entered: Vec<_> = real.visits.iter().filter(|visit| !visit.repeat).collect();
    entered.reverse();
    entered.sort_by_key(|visit| visit.depth);
    let mut calls: Vec<_> = entered.iter().map(|visit| real.monsters[visit.monster]).collect();
    assert!(is_level_by_level(&puzzle, &tree_of(&puzzle, &calls, 0).unwrap()));

    let retraced = [&calls[..], &calls[..3]].concat();
    assert_eq!(search_among(&retraced, 3), calls);
    assert_ne!(search_among(&retraced, 2), calls);

    calls.remove(7);
    assert!(!tree_of(&puzzle, &calls, 0).is_some_and(|tree| is_level_by_level(&puzzle, &tree)));
}

#[test]
fn a_queue_that_remembers_nothing_is_one_whole_tree_and_a_jumble_is_none() {
    let puzzle: Puzzle = CLASSIC.parse().unwrap();
    let mut queue = vec![(puzzle.start, 0)];
    for next in 0..200 {
        let (monster, depth) = queue[next];
        queue.extend(puzzle.successors(monster).map(|(_, after)| (after, depth + 1)));
    }
    let (mut calls, depths): (Vec<_>, Vec<usize>) = queue.into_iter().unzip();
    assert!(calls.windows(2).any(|pair| pair[0] == pair[1]), "twins side by side");
    assert!(tree_of(&puzzle, &calls, 9).unwrap().visits.iter().map(|visit| visit.depth).eq(depths));
    calls.reverse();
    assert!(tree_of(&puzzle, &calls, 9).is_none());
}
