//! The checker must say no.

use super::oracle::{Truth, breadth_first};
use super::properties::puzzles;
use super::{classic, puzzle};
use crate::monster::parts::Parts;
use crate::monster::solver::backward::Backward;
use crate::monster::solver::by_class;
use crate::monster::solver::invariants::Invariants;
use crate::monster::verdict::Argument;
use crate::monster::{Obstacle, Proof, Run, Verdict, check, solve};
use crate::testing::seeded;
use crate::work::finish;
use proptest::prelude::*;

fn claim(plan: &[(&[usize], i64)]) -> Verdict {
    let plan: Vec<_> = plan.iter().map(|&(moves, times)| Run { moves: moves.to_vec(), times }).collect();
    Verdict::Slain {
        swings: plan.iter().map(Run::swings).sum::<i128>() as i64,
        plan,
        at_least: 0,
        ways: None,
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
        Verdict::Slain { swings: 8, plan, at_least: 8, ways: None },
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
        check(&classic(3, 3), &Verdict::Slain { swings, plan: plan.clone(), at_least, ways })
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
            Argument::Classes { classes, .. } => drop(classes.pop()),
            Argument::Remainder { weights, .. } | Argument::NeverFalls { weights } => *weights = Parts::NONE,
        }
        assert!(!check(&puzzle(text), &Verdict::Impossible { proof }), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_proof_carries_over_to_a_slayable_neighbour(original in puzzles(8), other in puzzles(8)) {
        let proofs = finish(async |meter| {
            let invariants = Invariants::find(&original, meter).await;
            let backward = Backward::refute(&original, &invariants, 200, meter.allow(5_000)).await;
            [invariants.simplest_proof(), backward, by_class::refute(&original, meter.allow(10_000)).await]
        });
        let mut neighbours = vec![original.clone(); 5];
        neighbours[0].start = other.start;
        neighbours[1].moves.push(other.moves[0].clone());
        neighbours[2].dies = other.dies;
        neighbours[3].overcut = true;
        neighbours[4].limit = None;
        for neighbour in neighbours {
            if proofs.iter().flatten().any(|proof| check(&neighbour, &proved(proof.clone()))) {
                prop_assert!(!matches!(breadth_first(&neighbour, 300), Truth::Slain { .. }), "{neighbour}: {proofs:?}");
            }
        }
    }
}
