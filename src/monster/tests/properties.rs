//! Random puzzles under every rule variation, against plain breadth-first search.

use super::arbitrary::puzzles;
use super::classic;
use super::oracle::{Truth, breadth_first, closed_form, is_won, swing};
use crate::meter::finish;
use crate::monster::check::replay::{play, widen, winning_end};
use crate::monster::reasons::map::{Cell, survey};
use crate::monster::rules::parts::Parts;
use crate::monster::solver::backward::Backward;
use crate::monster::solver::directed::{Aim, Directed};
use crate::monster::solver::forward::{Forward, Reached};
use crate::monster::solver::invariants::Invariants;
use crate::monster::solver::{ROUNDS, Ways, by_class, greedy, inequalities, meeting, settle, targets};
use crate::monster::{Proof, Run, Verdict, check, solve};
use crate::testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_verdict_bound_or_count_is_wrong(puzzle in prop_oneof![puzzles(8), puzzles(40)]) {
        let verdict = finish(async |meter| settle(&puzzle, &ROUNDS[..2], Ways::Count, meter).await);
        prop_assert!(check(&puzzle, &verdict) && !matches!(verdict, Verdict::Slain { end: None, .. }), "{puzzle}: {verdict:?}");
        match (breadth_first(&puzzle, 3000), &verdict) {
            (Truth::Slain { swings, ways }, Verdict::Slain { ways: Some(counted), .. }) => {
                prop_assert_eq!(verdict.fewest_swings(), Some(swings));
                prop_assert_eq!(counted.parse().unwrap_or(u128::MAX), ways);
            }
            (Truth::LongerThan(depth), Verdict::Slain { swings, at_least, .. }) => prop_assert!(depth < *swings && at_least <= swings),
            (Truth::Impossible, Verdict::Impossible { .. }) | (Truth::LongerThan(_), _) => {}
            (truth, _) => prop_assert!(false, "{puzzle}: {truth:?}, but {verdict:?}"),
        }
    }

    /// Forward search settles most small puzzles first, so the other methods are also tried alone.
    #[test]
    fn each_method_is_right_by_itself(puzzle in puzzles(12)) {
        prop_assume!(!puzzle.is_goal(puzzle.start));
        let truth = breadth_first(&puzzle, 2000);
        let (directed, any_plan, proofs) = finish(async |meter| {
            let invariants = Invariants::find(&puzzle, meter).await;
            let proofs = [
                invariants.simplest_proof(),
                Backward::refute(&puzzle, &invariants, 500, meter.allow(20_000)).await,
                by_class::refute(&puzzle, meter.allow(30_000)).await,
                inequalities::refute(&puzzle, meter.allow(30_000)).await,
            ];
            let any_plan = greedy::search(&puzzle, meter.allow(10_000)).await;
            (targets::search(&puzzle, Aim::Shortest, meter.allow(60_000)).await, any_plan, proofs)
        });
        for proof in proofs.into_iter().flatten() {
            let verdict = Verdict::Impossible { proof: Proof(proof) };
            prop_assert!(check(&puzzle, &verdict) && !matches!(truth, Truth::Slain { .. }), "{puzzle}: {verdict:?}");
        }
        let length = directed.plan.map(|plan| plan.iter().map(Run::swings).sum::<i128>() as i64);
        prop_assert!(length.is_none_or(|length| length == directed.bound) || !puzzle.until.is_empty(), "{puzzle}");
        prop_assert!(any_plan.is_none_or(|plan| truth != Truth::Impossible && winning_end(&puzzle, &plan).is_some()));
        match truth {
            Truth::Slain { swings, .. } => prop_assert!(directed.bound <= swings, "{puzzle}"),
            Truth::Impossible => prop_assert_eq!(length, None),
            Truth::LongerThan(depth) => prop_assert!(length.is_none_or(|length| length > depth)),
        }
    }

    #[test]
    fn searching_from_both_ends_meets_on_a_shortest_fight(puzzle in puzzles(30), head_start in 1..20usize) {
        let met = finish(async |meter| {
            let mut forward = Forward::new(&puzzle);
            let goes_on = forward.search(head_start, meter).await == Reached::Limit;
            if goes_on { meeting::search(&puzzle, &forward, 500, meter.allow(20_000)).await } else { Directed::default() }
        });
        let length = met.plan.as_ref().map(|plan| plan.iter().map(Run::swings).sum::<i128>() as i64);
        prop_assert!(met.plan.is_none_or(|plan| winning_end(&puzzle, &plan).is_some() && length == Some(met.bound)), "{puzzle}");
        if let Truth::Slain { swings, .. } = breadth_first(&puzzle, 2000) {
            prop_assert!(met.bound <= swings, "{puzzle}");
        }
    }

    #[test]
    fn every_swing_can_be_taken_back(puzzle in puzzles(60)) {
        for (index, after) in puzzle.successors(puzzle.start) {
            let mut candidates = puzzle.candidates_before(after, &puzzle.moves[index]).take(100_000).enumerate();
            let is_endless = |tried| tried == 99_999 && puzzle.has_shares();
            prop_assert!(candidates.any(|(tried, before)| before == puzzle.start || is_endless(tried)), "{puzzle}");
        }
    }

    #[test]
    fn skipping_laps_is_the_same_as_playing_them(
        puzzle in puzzles(60), picks in vec(any::<prop::sample::Index>(), 1..=3), times in 0..40i64,
    ) {
        let moves: Vec<_> = picks.iter().map(|pick| pick.index(puzzle.moves.len())).collect();
        let one_by_one = (0..times).flat_map(|_| &moves).try_fold(puzzle.start.0, |monster, &index| {
            swing(&puzzle, monster, index).filter(|_| !is_won(&puzzle, &monster)).filter(|&after| Parts(after).is_exact())
        });
        let skipping = play(&puzzle, widen(puzzle.start), &Run { moves: moves.clone(), times });
        prop_assert_eq!(skipping, one_by_one.map(|monster| widen(Parts(monster))));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_classic_rules_agree_with_the_closed_form(
        heads in prop_oneof![0..6i64, 0..=1_000_000_000_000i64],
        tails in prop_oneof![0..6i64, 0..=1_000_000_000_000i64],
    ) {
        let verdict = solve(&classic(heads, tails));
        prop_assert_eq!(verdict.fewest_swings(), closed_form(heads, tails));
        prop_assert!(check(&classic(heads, tails), &verdict) && !matches!(verdict, Verdict::Undecided { .. }), "{verdict:?}");
    }

    #[test]
    fn large_puzzles_get_verdicts_that_check(puzzle in puzzles(500_000_000_000)) {
        let verdict = finish(async |meter| settle(&puzzle, &ROUNDS[..2], Ways::Count, meter).await);
        prop_assert!(check(&puzzle, &verdict), "{puzzle}: {verdict:?}");
    }

    #[test]
    fn no_cell_of_a_map_is_wrong(puzzle in puzzles(8)) {
        let high = Parts([4, 3, 0, 0]);
        let cells = finish(async |meter| survey(&puzzle, Parts::NONE, high, meter).await);
        for (monster, cell) in Parts::NONE.up_to(high).zip(cells) {
            match breadth_first(&puzzle.starting_at(monster), 300) {
                Truth::Slain { swings, .. } => prop_assert_eq!(cell, Cell::Swings(swings), "{}", puzzle),
                Truth::Impossible => prop_assert_eq!(cell, Cell::Hopeless, "{}", puzzle),
                Truth::LongerThan(depth) => prop_assert!(!matches!(cell, Cell::Swings(swings) if swings <= depth), "{puzzle}"),
            }
        }
    }
}
