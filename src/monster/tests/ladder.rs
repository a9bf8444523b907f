use super::DIFFICULTIES;
use super::puzzle;
use crate::meter::finish;
use crate::monster::Puzzle;
use crate::monster::practice::ladder::{Answer, HEAVIEST, LARGEST_DIVISOR, RUNGS, answer, endless};
use crate::monster::practice::surprise::unslayable;
use crate::monster::reasons::claim::judge;
use crate::monster::rules::parts::Parts;
use crate::monster::verdict::Count;

fn answered(puzzle: &Puzzle) -> Answer {
    finish(async |meter| answer(puzzle, meter).await)
}

fn drawn(level: usize, seed: u64) -> Puzzle {
    finish(async |meter| endless(DIFFICULTIES[level], seed, meter).await)
}

/// Every proof that the controls can make.
fn counts(puzzle: &Puzzle) -> impl Iterator<Item = Count> {
    let reach = Parts(puzzle.mentions.map(|is_used| i64::from(is_used) * HEAVIEST));
    let moduli = || (2..=LARGEST_DIVISOR).map(Some).chain([None]);
    (Parts::NONE - reach)
        .up_to(reach)
        .flat_map(move |weights| moduli().map(move |modulus| Count { weights, modulus }))
}

/// Says whether it can be slain.
fn assert_playable(puzzle: &Puzzle) -> bool {
    let Answer { par, plan, proof } = answered(puzzle);
    match proof {
        Some(proof) => {
            assert!(counts(puzzle).any(|count| count == proof) && judge(puzzle, proof).is_proof, "{puzzle}")
        }
        None => assert_eq!(par, Some(plan.len() as i64), "{puzzle}"),
    }
    par.is_some()
}

#[test]
fn each_rung_has_a_par_or_a_proof_that_the_controls_can_make() {
    let pars = RUNGS.map(|text| assert_playable(&puzzle(text)).then(|| answered(&puzzle(text)).plan.len()));
    assert_eq!(pars.map(|par| par.unwrap_or(0)), [3, 4, 6, 0, 7, 0, 7, 4, 0, 5, 0, 11]);
}

#[test]
fn a_wrong_proof_always_has_a_swing_or_an_ending_that_breaks_it() {
    let endless = (0..12).map(|seed| drawn(seed as usize % 3, seed));
    for puzzle in RUNGS.map(puzzle).into_iter().chain(endless) {
        let can_be_slain = answered(&puzzle).par.is_some();
        for count in counts(&puzzle) {
            let claim = judge(&puzzle, count);
            let is_flawless = claim.changes.iter().all(|change| change.is_kept)
                && claim.endings.iter().all(|ending| ending.is_ruled_out);
            assert_eq!(claim.is_proof, is_flawless, "{puzzle}: {count:?}");
            assert!(!(claim.is_proof && can_be_slain), "{puzzle}: {count:?}");
        }
    }
}

#[test]
fn a_proof_need_not_be_the_solver_s() {
    let rung = puzzle(RUNGS[10]);
    let proves = |heads, tails| {
        judge(&rung, Count { weights: Parts([heads, tails, 0, 0]), modulus: Some(5) }).is_proof
    };
    assert_eq!([proves(2, 1), proves(1, -2), proves(4, 2), proves(1, 1)], [true, true, true, false]);
}

#[test]
fn about_a_third_of_the_endless_monsters_cannot_be_slain() {
    for level in 0..DIFFICULTIES.len() {
        let slain = (0..90).filter(|&seed| assert_playable(&drawn(level, seed))).count();
        assert!((50..=70).contains(&slain), "{slain}");
    }
}

#[test]
fn a_seed_keeps_its_monster() {
    let monsters =
        [(0, 1), (0, 2), (1, 3), (1, 4), (2, 5), (2, 6)].map(|(level, seed)| drawn(level, seed).to_string());
    assert_eq!(
        monsters,
        [
            "3H4T; 1H:0; 2H:1H; 2T:3T",
            "2H5T; 2H:1T; 3H:0; 3T:3H",
            "5H4T; 2H:3H; 3H:1T; 3T:3H; 2T:0",
            "4H3T; 3H:1T; 2H:0; 3T:1H; 1T:3T",
            "2H2T6W; 1H:3H; 3H:2T; 1T:0; 3W:2H",
            "2H2T6W; 2H:0; 1H:3H; 1T:1W; 2W:2H"
        ]
    );
}

#[test]
fn a_worksheet_s_unslayable_monsters_have_short_proofs() {
    for seed in 0..20 {
        let puzzle = finish(async |meter| unslayable(DIFFICULTIES[seed as usize % 2], seed, meter).await);
        assert!(!assert_playable(&puzzle));
    }
}
