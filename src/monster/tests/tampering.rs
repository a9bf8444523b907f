//! The checker must say no.

use super::arbitrary::puzzles;
use super::oracle::{Truth, breadth_first};
use super::{classic, puzzle};
use crate::meter::finish;
use crate::monster::rules::parts::Parts;
use crate::monster::solver::backward::Backward;
use crate::monster::solver::invariants::Invariants;
use crate::monster::solver::{by_class, inequalities};
use crate::monster::verdict::Argument;
use crate::monster::verdict::classes::Grouping;
use crate::monster::{Monster, Obstacle, Proof, Puzzle, Run, Verdict, check, solve};
use crate::testing::seeded;
use proptest::prelude::*;

fn claim(plan: &[(&[usize], i64)]) -> Verdict {
    let plan: Vec<_> = plan.iter().map(|&(moves, times)| Run { moves: moves.to_vec(), times }).collect();
    Verdict::Slain {
        swings: plan.iter().map(Run::swings).sum::<i128>() as i64,
        plan,
        at_least: 0,
        ways: None,
        end: None,
    }
}

fn proved(proof: Argument) -> Verdict {
    Verdict::Impossible { proof: Proof(proof) }
}

#[test]
fn tampered_plans_are_rejected() {
    let honest = claim(&[(&[2], 3), (&[3], 3), (&[1], 3)]);
    assert!(check(&classic(3, 3), &honest));
    let Verdict::Slain { plan, .. } = honest else { unreachable!() };
    for tampered in [
        Verdict::Slain { swings: 8, plan, at_least: 8, ways: None, end: None },
        claim(&[(&[2], 3), (&[3], 3), (&[1], 2)]),
        claim(&[(&[1], 3), (&[2], 3), (&[3], 3)]),
        claim(&[(&[2], 3), (&[3], 3), (&[4], 3)]),
        claim(&[(&[99], 0), (&[2], 3), (&[3], 3), (&[1], 3)]),
        claim(&[]),
    ] {
        assert!(!check(&classic(3, 3), &tampered), "{tampered:?}");
    }
}

#[test]
fn a_bound_or_a_count_that_cannot_be_true_is_rejected() {
    let Verdict::Slain { swings, plan, .. } = solve(&classic(3, 3)) else { unreachable!() };
    let is_valid = |at_least, ways: Option<&str>| {
        let ways = ways.map(String::from);
        check(&classic(3, 3), &Verdict::Slain { swings, plan: plan.clone(), at_least, ways, end: None })
    };
    assert_eq!([-1, 0, 9, 10].map(|at_least| is_valid(at_least, None)), [false, true, true, false]);
    assert!(is_valid(9, Some("160")));
    for ways in ["banana", "", "0", "-1", "1.5"] {
        assert!(!is_valid(9, Some(ways)), "{ways}");
    }
    assert!(!check(&classic(3, 3), &Verdict::Undecided { at_least: -1, reason: Obstacle::Budget }));
}

#[test]
fn a_plan_may_not_pass_through_a_goal_or_over_the_limit() {
    let plan = claim(&[(&[0], 1_000_000)]);
    assert!(check(&puzzle("1000000H; 1H:0"), &plan));
    assert!(!check(&puzzle("1000000H; 1H:0; goal=0; goal=4321H"), &plan));
    let plan = claim(&[(&[0], 1000), (&[1], 2000)]);
    assert!(check(&puzzle("1000H; 1H:2T; 1T:0; limit=2000"), &plan));
    assert!(!check(&puzzle("1000H; 1H:2T; 1T:0; limit=1999"), &plan));
}

#[test]
fn a_remainder_must_allow_for_the_finishing_cut() {
    let by_threes = proved(Argument::Remainder { weights: Parts::only(0, 1), modulus: 3 });
    let dragon = "100H; 15H:0; 17H:2H; 19H:13H; 5H:17H";
    assert!(check(&puzzle(dragon), &by_threes));
    assert!(!check(&puzzle(&format!("{dragon}; dies=on-last-cut")), &by_threes));
    assert!(!check(&puzzle(&format!("{dragon}; overcut")), &by_threes));
    assert!(!check(&puzzle(dragon), &proved(Argument::Remainder { weights: Parts::only(0, 1), modulus: 0 })));
}

#[test]
fn a_list_with_an_entry_dropped_is_rejected() {
    for text in ["5H; 1H:1H; 2H:0; 1T:2T; 2T:1H", "10H8T; 3T:1T; 3H:4H3T; 1H:0", "51H; 2H:0; 1T:1H"] {
        let Verdict::Impossible { mut proof } = solve(&puzzle(text)) else { panic!("{text}") };
        match &mut proof.0 {
            Argument::Forward { monsters } | Argument::Backward { monsters, .. } => drop(monsters.pop()),
            Argument::Classes { classes, .. } | Argument::Inequalities { classes, .. } => drop(classes.pop()),
            Argument::Remainder { weights, .. } | Argument::NeverFalls { weights } => *weights = Parts::NONE,
        }
        assert!(!check(&puzzle(text), &Verdict::Impossible { proof }), "{text}");
    }
}

#[test]
fn an_end_must_be_what_the_plan_leaves() {
    let chameleons = puzzle("4H7T9W; 1H1T:2W; 1H1W:2T; 1T1W:2H; goal=one-kind");
    let Verdict::Slain { swings, plan, .. } = solve(&chameleons) else { unreachable!() };
    let is_valid = |end: Option<Parts>| {
        let end = end.map(Monster);
        check(&chameleons, &Verdict::Slain { swings, plan: plan.clone(), at_least: 0, ways: None, end })
    };
    assert_eq!([None, Some(Parts::only(2, 20)), Some(Parts::only(0, 20))].map(is_valid), [true, true, false]);
}

#[test]
fn a_plan_may_not_pass_through_a_condition() {
    let plan = claim(&[(&[0], 1000)]);
    assert!(check(&puzzle("1000H; 1H:1T; goal=1000T"), &plan));
    assert!(!check(&puzzle("1000H; 1H:1T; goal=1000T; goal=equal"), &plan));
}

#[test]
fn a_proof_must_allow_for_whatever_else_is_left() {
    let parity = proved(Argument::Remainder { weights: Parts([1, 1, 0, 0]), modulus: 2 });
    assert!(check(&puzzle("3H; 1H:1T; 2T:0"), &parity));
    assert!(!check(&puzzle("3H; 1H:1T; 2T:0; goal=no H"), &parity));
    let no_way_in = proved(Argument::Backward { monsters: vec![], counts: vec![] });
    assert!(check(&puzzle("3H; 2H:1H; goal=no H"), &no_way_in));
    assert!(!check(&puzzle("3H; 1H:0; goal=no H"), &no_way_in));
}

#[test]
fn a_count_is_no_proof_where_a_swing_has_a_share() {
    let by_twos = proved(Argument::Remainder { weights: Parts::only(0, 1), modulus: 2 });
    assert!(check(&puzzle("3H; 2H:0"), &by_twos));
    assert!(!check(&puzzle("3H; 2H:0; H/3:0"), &by_twos));
}

#[test]
fn a_list_cannot_reach_past_exact_numbers() {
    let doubling = puzzle("1H; all H:2*H; goal=3H");
    let powers = (0..53).map(|power| Parts::only(0, 1 << power)).collect();
    assert!(!check(&doubling, &proved(Argument::Forward { monsters: powers })));
    assert!(!check(&puzzle("1H; all H:all H+1H; goal=1000000000H"), &claim(&[(&[0], 999_999_999)])));
}

#[test]
fn an_inequality_must_be_kept_and_must_shut_out_the_goal() {
    let tame = puzzle("1H; 1H1T:0; 1H:2H1T; overcut; goal=1T");
    let is_valid = |weights, least| {
        let grouping = Grouping { below: Parts::NONE, modulus: Parts([1; 4]) };
        let (weights, classes, least) = (vec![Parts(weights)], vec![Parts::NONE], vec![vec![least]]);
        check(&tame, &proved(Argument::Inequalities { weights, grouping, classes, least }))
    };
    let bounds = [None, Some(-1), Some(0), Some(1), Some(2)];
    assert_eq!(bounds.map(|least| is_valid([1, -1, 0, 0], least)), [false, false, true, false, false]);
    assert!(!is_valid([1, -2, 0, 0], Some(0)));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_proof_carries_over_to_a_slayable_neighbour(original in puzzles(8), other in puzzles(8)) {
        let proofs = finish(async |meter| {
            let invariants = Invariants::find(&original, meter).await;
            let backward = Backward::refute(&original, &invariants, 200, meter.allow(5_000)).await;
            let bounds = inequalities::refute(&original, meter.allow(10_000)).await;
            [invariants.simplest_proof(), backward, bounds, by_class::refute(&original, meter.allow(10_000)).await]
        });
        let mut neighbours = vec![original.clone(); 7];
        neighbours[0].start = other.start;
        neighbours[1].moves.push(other.moves[0].clone());
        neighbours[2].dies = other.dies;
        neighbours[3].overcut = true;
        neighbours[4].limit = None;
        neighbours[5].until = other.until;
        neighbours[6].moves[0].grow_share = other.moves[0].grow_share;
        for neighbour in neighbours.into_iter().map(Puzzle::tidied) {
            if proofs.iter().flatten().any(|proof| check(&neighbour, &proved(proof.clone()))) {
                prop_assert!(!matches!(breadth_first(&neighbour, 300), Truth::Slain { .. }), "{neighbour}: {proofs:?}");
            }
        }
    }
}
